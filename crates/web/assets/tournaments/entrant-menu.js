/** What an entrant can do about their own entry, and an organiser about anybody's. */

import { toastFailure } from "../lib/announcer.js";
import { confirmFirst, openForm, openMenu } from "../lib/dialog.js";
import { field, nameInput, toggle } from "../lib/fields.js";
import { say } from "../lib/say.js";

/** @import { StandingView, TournamentCommand } from "parlour" */
/** @import { Tournament } from "./event.js" */

/** @param {Tournament} tournament @param {StandingView} standing */
function openByes(tournament, { name: entrant, requested_byes }) {
  const { pairings, planned_rounds } = tournament.view;
  const changes = new Map();
  const fields = Array.from({ length: planned_rounds - pairings.length }, (_, index) => {
    const round = pairings.length + 1 + index;
    return toggle(say("tournament-round", { round }), "", requested_byes.includes(round), (wanted) =>
      changes.set(round, wanted),
    );
  });
  openForm(say("entrant-ask-bye"), fields, { verb: say("join-save") }, async () => {
    for (const [round, wanted] of changes) await tournament.tell({ type: "bye", entrant, round, wanted });
  });
}

/** @param {Tournament} tournament @param {string} entrant */
function openRename(tournament, entrant) {
  const input = nameInput(entrant, { maxlength: 40, required: true, autofocus: true });
  openForm(say("entrant-rename"), [field(say("tournament-name"), input)], { verb: say("join-save") }, () =>
    tournament.tell({ type: "rename", entrant, name: input.value }),
  );
}

/** @param {Tournament} tournament @param {string} entrant */
export function openEntrant(tournament, entrant) {
  const { standings, host, pairings, planned_rounds, rounds } = tournament.view;
  const standing = standings.find(({ name }) => name === entrant);
  if (!standing) return;
  const tell = (/** @type {TournamentCommand} */ command) => () => tournament.tell(command).catch(toastFailure);
  const [isOut, goesOn] = [standing.withdrawn || standing.no_show, pairings.length < planned_rounds];
  const isUnpaired = standing.rounds.every(({ kind }) => kind === "unpaired");
  const release = async () =>
    (await confirmFirst(
      entrant,
      say("entrant-release-help", { name: standing.player?.name ?? "" }),
      say("entrant-release"),
    )) && tell({ type: "release", entrant })();
  openMenu(entrant, [
    // A round robin may have ended only because they withdrew.
    (goesOn || (host && rounds === null)) &&
      isOut && { label: say("entrant-rejoin"), icon: "again", run: tell({ type: "rejoin", entrant }) },
    goesOn && !isOut && { label: say("entrant-ask-bye"), icon: "forward", run: () => openByes(tournament, standing) },
    goesOn &&
      !isUnpaired &&
      !standing.withdrawn && { label: say("entrant-withdraw"), icon: "flag", run: tell({ type: "withdraw", entrant }) },
    isUnpaired && { label: say("entrant-remove"), icon: "close", run: tell({ type: "remove", entrant }) },
    host && { label: say("entrant-rename"), icon: "pencil", run: () => openRename(tournament, entrant) },
    host && standing.player !== null && { label: say("entrant-release"), icon: "link", run: release },
    standing.player !== null && {
      label: say("profile"),
      icon: "person",
      run: () => location.assign(`/players/${standing.player?.id}`),
    },
  ]);
}
