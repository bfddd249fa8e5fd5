/**
 * Whose view a screen shows when several people share it. With cards, a hand is in the page only while its owner has
 * asked to see it. The curtain's buttons stand away from the board and the cards, where no finger has just been.
 */

import { openMenu } from "../lib/dialog.js";
import { button, byId, h, refill } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { nameAt } from "../lib/words.js";
import { isMyTurn, playedHere, putOutBy } from "./facts.js";

/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @param {Session} session
 * @param {Stage} stage
 */
function draw(session, { shown: { table, steps }, sender }) {
  // The screen may be in the next hands already, and the table does not say yet whose turn it is.
  if (sender) return h("h2", {}, say("curtain-sending", { name: nameAt(table, sender) }));
  const next = isMyTurn(table) ? table.to_act : null;
  const others = playedHere(table).filter((seat) => seat !== next && !putOutBy(steps, seat));
  const offer = (/** @type {string} */ seat) => ({
    label: say("curtain-show", { name: nameAt(table, seat) }),
    icon: "eye",
    run: () => session.showHand(seat),
  });
  const look = () => openMenu(say("curtain-look"), others.map(offer));
  return [
    h("h2", {}, next ? say("curtain-pass", { name: nameAt(table, next) }) : say("curtain-hidden")),
    next && button(offer(next).label, offer(next).run, { kind: "compact lift" }),
    others.length > 0 && button(say("curtain-joker"), look, { kind: "compact" }),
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
    refill(curtain, down && [table.to_act, table.seq, table.seats, stage.sender], () => down && draw(session, stage));
    // What is being played is for everybody to watch, and may change whose turn it is.
    for (const each of curtain.querySelectorAll("button")) each.disabled = stage.isBusy;
    // The curtain itself takes the focus, not its button: a second press of Enter must not show the next hand.
    if (down && !wasDown) curtain.focus();
    if (wasDown && !down) stage.focus();
  }

  stage.addEventListener("change", followTheTurn);
  for (const type of ["change", "play"]) stage.addEventListener(type, update);
  // The page may be kept as it is, for Back or for a picture of the app.
  for (const type of ["pagehide", "blur"]) addEventListener(type, () => session.cover());
  document.addEventListener("visibilitychange", () => session.cover());
}
