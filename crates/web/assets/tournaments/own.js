/** The reader's own part: entering, claiming a name, and where they play next. */

import { toastFailure } from "../lib/announcer.js";
import { openForm } from "../lib/dialog.js";
import { button, byId, h, linkButton, refill } from "../lib/dom.js";
import { field, nameInput, select } from "../lib/fields.js";
import { allOf, say } from "../lib/say.js";
import { settings } from "../lib/settings.js";
import { seatName } from "../lib/words.js";
import { account, becomePlayer, signInAddress } from "../players/account.js";
import { form } from "../players/sheet.js";
import { openEntrant } from "./entrant-menu.js";
import { goToSeat, nextBoard } from "./seat.js";
import { figure, waitWords } from "./words.js";

/** @import { StandingView } from "parlour" */
/** @import { Tournament } from "./event.js" */

/** A guest's field for a name, and the making of their player. @param {string} name */
function naming(name) {
  const input = nameInput(name, { required: true });
  const signIn = h(
    "p",
    { class: "help" },
    h("a", { href: signInAddress() }, account?.player ? say("join-not-you") : say("join-sign-in")),
  );
  return {
    input,
    fields: [!account?.player && field(say("join-name"), input), signIn],
    ready: async () => account?.player ?? becomePlayer(input.value.trim()),
  };
}

/** @param {Tournament} tournament */
export function openClaim(tournament) {
  const names = tournament.view.standings.filter(({ player }) => !player).map(({ name }) => name);
  const { input, fields, ready } = naming("");
  const choices = ["", ...names.sort((a, b) => a.localeCompare(b))].map((name) => ({ value: name, label: name }));
  const list = select(choices, "", (name) => (input.value = name.slice(0, input.maxLength)));
  list.required = true;
  openForm(
    say("own-claim"),
    [field(say("own-which-name"), list, say("own-claim-help")), ...fields],
    { verb: say("own-that-is-me") },
    async () => {
      await ready();
      await tournament.tell({ type: "claim", entrant: list.value });
    },
  );
}

/** @param {Tournament} tournament @param {boolean} isOpen @param {boolean} hasNames */
function waysIn(tournament, isOpen, hasNames) {
  const { fields, ready } = naming(settings.name);
  const claim = hasNames && button(say("own-claim"), () => openClaim(tournament), { kind: "compact" });
  const enter = async () => {
    await ready();
    await tournament.tell({ type: "enter" });
  };
  const verb = account?.player ? say("own-enter-as", { name: account.player.name }) : say("own-enter");
  return [isOpen && form(fields, verb, enter), claim && h("div", { class: "row" }, claim)];
}

/** @param {Tournament} tournament @param {StandingView} own */
function situation(tournament, own) {
  const { view } = tournament;
  const next = nextBoard(view, own);
  const score = say("own-score", { place: own.place, points: figure(own.points) });
  if (view.state === "over") return [h("h2", {}, score)];
  const more = button(say("own-options"), () => openEntrant(tournament, own.name), { kind: "compact" });
  if (next) {
    const { round, board, part } = next;
    return [
      h("h2", {}, say("own-board", { round, board: board.board })),
      h("p", {}, say("own-seat", { colour: seatName(part.seat ?? ""), names: allOf(part.opponents) })),
      h(
        "div",
        { class: "row" },
        board.live && linkButton(say("own-to-seat"), `/t/${board.table}`, { kind: "primary" }),
        more,
      ),
    ];
  }
  if (own.withdrawn || own.no_show) {
    const back = button(say("entrant-rejoin"), () => tournament.tell({ type: "rejoin" }).catch(toastFailure), {
      kind: "primary",
    });
    return [h("p", {}, own.withdrawn ? say("own-withdrawn") : say("own-no-show")), h("div", { class: "row" }, back)];
  }
  return [
    h("h2", {}, view.state === "entering" ? say("own-entered", { name: own.name }) : score),
    h("p", {}, own.rounds.at(-1)?.kind === "bye" ? say("own-bye") : say("own-wait")),
    view.online && h("p", { class: "help" }, waitWords(view)),
    h("div", { class: "row" }, more),
  ];
}

/** @param {Tournament} tournament */
export function mountOwn(tournament) {
  tournament.show((view) => {
    const own = view.standings.find(({ name }) => name === view.mine);
    const asked = view.standings.find(({ claimant }) => claimant && claimant.id === account?.player?.id);
    const [isOpen, hasNames] = [view.open && view.state !== "over", view.standings.some(({ player }) => !player)];
    const data = own ? [own, view.state, nextBoard(view, own)] : [asked?.name, isOpen, hasNames, account?.player];
    refill(byId("own"), data, () => {
      const retract = () =>
        tournament
          .tell({ type: "refuse", entrant: asked?.name ?? "", player: asked?.claimant?.id ?? "" })
          .catch(toastFailure);
      const waiting = asked && [
        h("p", {}, say("own-asked", { name: asked.name })),
        h("div", { class: "row" }, button(say("cancel"), retract, { kind: "compact" })),
      ];
      const content = own
        ? situation(tournament, own)
        : (waiting ?? (view.host ? [] : waysIn(tournament, isOpen, hasNames)));
      return content.some(Boolean) && h("section", { class: "card stack", "aria-label": say("own-title") }, content);
    });
    goToSeat(view);
  });
  document.addEventListener("close", () => goToSeat(tournament.view), true);
}

/** An organiser's way to play too, which takes no room until it is wanted. @param {Tournament} tournament */
export function openEntering(tournament) {
  const { fields, ready } = naming(settings.name);
  openForm(say("desk-play"), fields, { verb: say("own-enter") }, async () => {
    await ready();
    await tournament.tell({ type: "enter" });
  });
}
