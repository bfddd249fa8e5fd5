/**
 * Whose view a screen shows when several people share it. With cards, a curtain falls between them: the page goes over
 * to the spectator's view, so that no hand is in it until its owner asks.
 */

import { button, byId, h, refill, token } from "../lib/dom.js";
import { nameAt, narrate } from "../lib/words.js";
import { isMyTurn, playedHere } from "./facts.js";

/** @import { Session, Snapshot } from "./session.js" */
/** @import { Stage } from "./stage.js" */

const RECAPPED_STEPS = 2;

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountCurtain(session, stage) {
  const curtain = byId("curtain");
  /** @type {string | null} */
  let waitedFor = null;

  function chooseViewer() {
    const { table } = stage.shown;
    if (table.mine.length < 2 || stage.shown !== session.latest) return;
    const changed = table.to_act !== waitedFor;
    waitedFor = table.to_act;
    if (!session.game.cards || table.state === "over")
      session.viewAs(isMyTurn(table) ? table.to_act : (table.seat ?? table.mine[0]));
    else if (changed && isMyTurn(table) && table.seat !== table.to_act) session.viewAs(null);
  }

  /** @param {Snapshot} snapshot */
  function draw({ table, steps }) {
    const next = isMyTurn(table) ? table.to_act : null;
    const others = playedHere(table).filter((seat) => seat !== next);
    const recap = steps.slice(-RECAPPED_STEPS).map(narrate).join(" ");
    return h(
      "div",
      { class: "curtain-card" },
      next && token(next),
      h("h2", {}, next ? `Pass the screen to ${nameAt(table, next)}` : "The hands are hidden"),
      recap && h("p", { class: "small" }, recap),
      next && button(`Show ${nameAt(table, next)}’s hand`, () => session.viewAs(next), { kind: "large lift" }),
      h("p", { class: "small" }, "Or look out of turn, to play a joker:"),
      h(
        "div",
        { class: "row" },
        others.map((seat) => button(nameAt(table, seat), () => session.viewAs(seat), { kind: "compact" })),
      ),
    );
  }

  stage.addEventListener("change", () => {
    chooseViewer();
    const { table } = stage.shown;
    const down =
      session.game.cards && table.mine.length > 1 && table.state === "live" && table.seat === null && !stage.past;
    const wasDown = !curtain.hidden;
    curtain.hidden = !down;
    byId("board").inert = down;
    refill(curtain, down && [table.seq, table.seats], () => down && draw(stage.shown));
    // The curtain itself takes the focus, not its button: a second press of Enter must not show the next hand.
    if (down && !wasDown) curtain.focus({ preventScroll: true });
    if (wasDown && !down && !stage.past) stage.focus();
  });
}
