/** The organiser's desk: the next round, names, claims, and the tournament's own settings. */

import { toastFailure } from "../lib/announcer.js";
import { get, post } from "../lib/api.js";
import { numberField } from "../form/clock.js";
import { confirmFirst, openForm } from "../lib/dialog.js";
import { button, byId, h, refill, set } from "../lib/dom.js";
import { field, toggle } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { daysOf } from "../lib/words.js";
import { playerInput } from "../players/name-input.js";
import { namesField, seasonField, seasonsOf } from "./names.js";
import { openClaim, openEntering } from "./own.js";

/** @import { StandingView, TournamentCommand, TournamentView } from "parlour" */
/** @import { MenuItem } from "../lib/dialog.js" */
/** @import { Tournament } from "./event.js" */

/** @param {Tournament} tournament */
function openNames(tournament) {
  const { element, names } = namesField(say("tournament-names"), say("tournament-names-help"));
  element.querySelector("textarea")?.toggleAttribute("autofocus");
  openForm(say("desk-add"), [element], { verb: say("desk-add") }, () =>
    tournament.tell({ type: "add", names: names() }),
  );
}

/** @param {Tournament} tournament */
async function openSettings(tournament) {
  const { name, season, planned_rounds, pairings, open, online } = tournament.view;
  /** Only what is changed is sent, so that another organiser's changes stand. @type {Extract<TournamentCommand, {type: "change"}>} */
  const change = { type: "change" };
  const title = h("input", {
    class: "input",
    required: true,
    maxlength: 60,
    value: name,
  });
  title.addEventListener("input", () => (change.name = title.value));
  const { element, input } = seasonField(seasonsOf(await get("tournaments").catch(() => [])), season?.name ?? "");
  input.addEventListener("input", () => (change.season = input.value));
  const fields = [
    field(say("tournament-name"), title),
    numberField(
      say("tournament-round-total"),
      { value: planned_rounds, min: pairings.length || 1, max: 50 },
      (rounds) => (change.rounds = rounds),
    ),
    element,
    toggle(say("desk-open"), say("desk-open-help"), open, (on) => (change.open = on)),
    toggle(say("tournament-online"), say("desk-online-help"), online, (on) => (change.online = on)),
  ];
  openForm(say("desk-settings"), fields, { verb: say("join-save") }, () => tournament.tell(change));
}

/** @param {Tournament} tournament */
function openOrganisers(tournament) {
  const input = playerInput({ required: true });
  const rows = tournament.view.organisers.map(({ id, name }) => {
    const row = h("li", { class: "spread" }, h("bdi", {}, name));
    const dismiss = () => tournament.tell({ type: "dismiss", player: id }).then(() => row.remove(), toastFailure);
    row.append(button(say("desk-dismiss"), dismiss, { kind: "compact quiet" }));
    return row;
  });
  const fields = [
    h("ul", { class: "plain" }, rows),
    field(say("desk-organiser-name"), input, say("desk-organiser-help")),
  ];
  openForm(say("desk-organisers"), fields, { verb: say("desk-appoint") }, () =>
    tournament.tell({ type: "appoint", player: input.value.trim() }),
  );
}

/** What an organiser needs less often. @param {Tournament} tournament @returns {(MenuItem | false)[]} */
export function deskMenu(tournament) {
  const { id, host, mine, pairings, standings, state } = tournament.view;
  if (!host) return [];
  const round = pairings.length;
  const unpair = async () =>
    (await confirmFirst(say("desk-unpair", { round }), say("desk-unpair-help"), say("desk-unpair", { round }))) &&
    tournament.tell({ type: "unpair", round }).catch(toastFailure);
  const remove = async () =>
    (await confirmFirst(say("desk-delete"), say("desk-delete-help"), say("desk-delete"))) &&
    post(`tournaments/${id}/delete`, {}).then(() => location.assign("/tournaments"), toastFailure);
  return [
    { label: say("desk-settings"), icon: "settings", run: () => openSettings(tournament) },
    state === "over" && { label: say("desk-add"), icon: "pencil", run: () => openNames(tournament) },
    { label: say("desk-organisers"), icon: "person", run: () => openOrganisers(tournament) },
    !mine && state !== "over" && { label: say("desk-play"), icon: "check", run: () => openEntering(tournament) },
    !mine &&
      standings.some(({ player }) => !player) && {
        label: say("own-claim"),
        icon: "link",
        run: () => openClaim(tournament),
      },
    round > 0 &&
      pairings[round - 1].boards.every(({ result }) => !result) && {
        label: say("desk-unpair", { round }),
        icon: "undo",
        run: unpair,
      },
    round === 0 && { label: say("desk-delete"), icon: "close", run: remove },
  ];
}

/** @param {Tournament} tournament @param {StandingView} standing */
function claimRow(tournament, { name: entrant, claimant }) {
  const tell = (/** @type {TournamentCommand} */ command) => () => tournament.tell(command).catch(toastFailure);
  return (
    claimant &&
    h(
      "div",
      { class: "notice stack" },
      h("p", {}, say("desk-claim", { player: claimant.name, name: entrant })),
      h(
        "div",
        { class: "row" },
        button(say("desk-confirm"), tell({ type: "confirm", entrant, player: claimant.id }), {
          kind: "compact primary",
        }),
        button(say("challenge-decline"), tell({ type: "refuse", entrant, player: claimant.id }), { kind: "compact" }),
      ),
    )
  );
}

/** How many boards lack a result, and the round that could be paired now. @param {TournamentView} view */
function progress({ pairings, planned_rounds, system, clock }) {
  const open = pairings.flatMap(({ boards }) => boards).filter(({ result }) => !result);
  const mayWait = system === "round-robin" && (daysOf(clock) || open.every(({ live }) => !live));
  const isDue = pairings.length < planned_rounds && (open.length === 0 || mayWait);
  return { open: open.length, next: isDue ? pairings.length + 1 : 0 };
}

/** The button that pairs the next round, if that can be done. @param {Tournament} tournament */
export function pairButton(tournament) {
  const { open, next: round } = progress(tournament.view);
  const label = say("desk-pair", { round });
  async function pair() {
    if (open > 0 && !(await confirmFirst(label, say("desk-open-boards", { count: open }), label))) return;
    control.disabled = true;
    await tournament.pair(round).then(() => byId("choice").scrollIntoView(), toastFailure);
    control.disabled = false;
  }
  const control = set(button(label, pair, { kind: open > 0 ? "" : "primary" }), { "data-focus": "pair" });
  return tournament.view.host && round > 0 && control;
}

/** @param {Tournament} tournament */
export function mountDesk(tournament) {
  tournament.show((view) => {
    const [{ open, next }, claims] = [progress(view), view.standings.filter(({ claimant }) => claimant)];
    const count = view.standings.filter(({ withdrawn, no_show }) => !withdrawn && !no_show).length;
    refill(byId("desk"), [view.host, view.state, open, next, count, claims], () => {
      if (!view.host || (view.state === "over" && claims.length === 0)) return null;
      const buttons = [pairButton(tournament), button(say("desk-add"), () => openNames(tournament))];
      return h(
        "section",
        { class: "card stack", "aria-label": say("desk-title") },
        h("p", {}, open > 0 ? say("desk-open-boards", { count: open }) : say("desk-ready", { count })),
        view.state !== "over" && h("div", { class: "row" }, buttons),
        claims.map((standing) => claimRow(tournament, standing)),
      );
    });
  });
}
