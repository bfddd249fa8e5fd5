/** The seats that are still empty, and what can be done about each. */

import { openDialog } from "../lib/dialog.js";
import { button, byId, h, refill, token } from "../lib/dom.js";
import { field, select } from "../lib/fields.js";
import { levelChoices } from "../lib/levels.js";
import { say } from "../lib/say.js";
import { seatName } from "../lib/words.js";
import { openSeats } from "./facts.js";
import { openInvite } from "./invites.js";
import { leave, offerSeat } from "./join.js";

/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @param {Session} session
 * @param {string} target
 */
function seatBot(session, target) {
  let bot = "level:3";
  const seat = () => {
    dialog.close();
    void session.send({ type: "seat-bot", target, bot });
  };
  const dialog = openDialog(say("waiting-bot-for", { seat: target }), [
    field(
      say("waiting-how-strong"),
      select(levelChoices(session.game), bot, (level) => (bot = level)),
    ),
    h("div", { class: "buttons" }, button(say("waiting-seat-the-bot"), seat, { kind: "primary" })),
  ]);
}

/**
 * @param {Session} session
 * @param {string} seat
 */
function emptySeat(session, seat) {
  const { host, mine, rated, public: listed } = session.table;
  return h(
    "li",
    { class: "row" },
    token(seat),
    h("span", { class: "label" }, seatName(seat)),
    host && button(say("waiting-invite"), () => openInvite(session, seat), { kind: "compact primary", icon: "link" }),
    host && !rated && button(say("waiting-seat-a-bot"), () => seatBot(session, seat), { kind: "compact" }),
    mine.length === 0 &&
      (host || listed) &&
      button(say("waiting-sit"), () => offerSeat(session, { target: seat }), { kind: "compact" }),
    !host && (mine.length > 0 || !listed) && h("span", { class: "help" }, say("waiting-not-here")),
  );
}

/** @param {Session} session */
function guestsRow(session) {
  const words = session.game.cards ? say("waiting-for-cards") : say("waiting-for-start");
  const way = button(say("waiting-leave"), () => leave(session), { kind: "compact" });
  return h("li", { class: "row" }, h("span", { class: "label help" }, words), way);
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountWaiting(session, stage) {
  const panel = byId("waiting");
  stage.addEventListener("change", () => {
    const { table } = stage.shown;
    const open = table.state === "waiting" ? openSeats(table) : [];
    panel.hidden = open.length === 0;
    const mayLeave = table.can.includes("leave");
    refill(panel, [open, table.mine, table.host, mayLeave], () => [
      ...open.map((seat) => emptySeat(session, seat)),
      mayLeave && guestsRow(session),
    ]);
  });
}
