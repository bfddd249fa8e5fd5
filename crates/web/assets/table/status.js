/** The line that says who has to do what, the warning under it, the offline notice and the tab's title. */

import { announce } from "../lib/announcer.js";
import { byId, fill, h, refill, token } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { nameAt, verdict } from "../lib/words.js";
import { hasCompany, isMyTurn } from "./facts.js";

/** @import { Table } from "../lib/types.js" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/** A drop that mends itself faster than this is not worth a notice. */
const OFFLINE_GRACE_MS = 800;

/** @param {Table} table */
function headline(table) {
  if (table.state === "waiting") return "The table is set";
  if (table.state === "over" || !table.to_act) return verdict(table);
  return isMyTurn(table) && table.mine.length === 1 ? "Your turn" : `${nameAt(table, table.to_act)}’s turn`;
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountStatus(session, stage) {
  const line = byId("status");
  let said = "";
  let wasMine = isMyTurn(stage.shown.table);

  stage.addEventListener("change", () => {
    const { table } = stage.shown;
    const [lead, mine] = [headline(table), isMyTurn(table)];
    const detail = table.status;
    const seat = table.state === "live" && table.to_act;
    refill(line, [lead, detail, seat], () => [
      seat && token(seat),
      h("p", {}, h("strong", {}, lead), h("span", {}, detail)),
    ]);
    line.classList.toggle("mine", mine);
    line.hidden = table.state === "over";
    refill(byId("warning"), [table.warning, table.state], () => table.state === "live" && table.warning);

    // Other people's actions are spoken as they are played, so only the player's own turn needs saying.
    const sentence = mine || table.state === "over" ? `${lead.replace(/!$/, "")}. ${detail}` : "";
    if (sentence !== said) announce(sentence);
    said = sentence;
    if (mine && !wasMine && (hasCompany(table) || document.hidden)) sound("turn");
    wasMine = mine;
    document.title = `${mine ? `● ${lead} · ` : ""}${session.game.title} · Parlour`;
  });

  const showLine = () => fill(byId("offline"), !session.online && "You are offline. Reconnecting… Your game is safe.");
  session.addEventListener("line", () => {
    if (!session.online) return void setTimeout(showLine, OFFLINE_GRACE_MS);
    if (byId("offline").hasChildNodes()) announce("Back online.");
    showLine();
  });
}
