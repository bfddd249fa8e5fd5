/**
 * Whose view a screen shows when several people share it. With cards, a hand is in the page only while its owner has
 * asked to see it. The curtain's buttons stand away from the board and the cards, where no finger has just been.
 */

import { button, byId, h, refill } from "../lib/dom.js";
import { nameAt } from "../lib/words.js";
import { isMyTurn, playedHere, putOutBy } from "./facts.js";

/** @import { Session, Snapshot } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @param {Session} session
 * @param {Snapshot} snapshot
 */
function draw(session, { table, steps }) {
  const next = isMyTurn(table) ? table.to_act : null;
  const others = playedHere(table).filter((seat) => seat !== next && !putOutBy(steps, seat));
  const show = (/** @type {string} */ seat) => () => session.showHand(seat);
  const looks = others.map((seat) => button(nameAt(table, seat), show(seat), { kind: "compact" }));
  return [
    h(
      "div",
      { class: "curtain-row" },
      h("h2", {}, next ? `Pass the screen to ${nameAt(table, next)}` : "The hands are hidden"),
      next && button(`Show ${nameAt(table, next)}’s hand`, show(next), { kind: "compact lift" }),
    ),
    looks.length > 0 && h("div", { class: "curtain-row" }, h("p", {}, "Look out of turn, for a joker:"), looks),
  ];
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountCurtain(session, stage) {
  const curtain = byId("curtain");

  /** Without cards nothing is secret, and the screen follows whoever is to act. */
  function followTheTurn() {
    const { table } = stage.shown;
    if (session.game.cards || table.mine.length < 2 || stage.shown !== session.latest) return;
    session.viewAs(isMyTurn(table) ? table.to_act : (table.seat ?? table.mine[0]));
  }

  function update() {
    const { table } = stage.shown;
    const down = session.isShared && playedHere(table).length > 0 && table.seat === null;
    const wasDown = !curtain.hidden;
    curtain.hidden = !down;
    refill(curtain, down && [table.to_act, table.seq, table.seats], () => down && draw(session, stage.shown));
    // What is being played is for everybody to watch, and may change whose turn it is.
    for (const each of curtain.querySelectorAll("button")) each.disabled = stage.isBusy;
    // The curtain itself takes the focus, not its button: a second press of Enter must not show the next hand.
    if (down && !wasDown) curtain.focus({ preventScroll: true });
    if (wasDown && !down) stage.focus();
  }

  stage.addEventListener("change", followTheTurn);
  for (const type of ["change", "play"]) stage.addEventListener(type, update);
  // The page may be kept as it is, for Back or for a picture of the app.
  for (const type of ["pagehide", "blur"]) addEventListener(type, () => session.cover());
  document.addEventListener("visibilitychange", () => session.cover());
}
