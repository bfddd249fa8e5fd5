/** How the game ended and why, and what to do next. */

import { toastFailure } from "../lib/announcer.js";
import { request } from "../lib/api.js";
import { button, byId, h, icon, linkButton, refill, saveFile } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { verdict, winners } from "../lib/words.js";

/** @import { Table } from "../lib/types.js" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Session} session */
export async function downloadRecord(session) {
  try {
    const record = await (await request(session.route("record"))).blob();
    saveFile(`${session.game.name}-${new Date().toLocaleDateString("sv")}.pgn`, record);
  } catch (error) {
    toastFailure(error);
  }
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function nextSteps(session, table) {
  const rematch = () => session.send({ type: "offer", kind: "rematch" });
  const mayAsk = table.can.includes("rematch") && !table.rematch && table.offers.length === 0;
  return [
    table.rematch && linkButton("Go to the rematch", `/t/${table.rematch}`, { kind: "lift", icon: "again" }),
    mayAsk && button("Rematch", rematch, { kind: "lift", icon: "again" }),
    table.length > 0 &&
      table.can.includes("record") &&
      linkButton("Review", `/analysis#table=${table.id}&review`, { icon: "graph" }),
    linkButton("New game", `/new/${table.game}`),
    table.can.includes("record") && button("Download", () => downloadRecord(session), { icon: "download" }),
  ];
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountResult(session, stage) {
  const panel = byId("result");
  let before = stage.shown.table;

  stage.addEventListener("change", () => {
    const { table } = stage.shown;
    const over = table.state === "over";
    const best = winners(table);
    panel.hidden = !over;
    refill(
      panel,
      over && [verdict(table), table.status, table.can, table.rematch, table.offers.length],
      () =>
        over && [
          icon(best.length === 1 ? "crown" : best.length ? "draw" : "flag"),
          h("h2", {}, verdict(table)),
          h("p", {}, table.status),
          h("div", { class: "row" }, nextSteps(session, table)),
        ],
    );
    if (over && before.state !== "over") {
      sound(best.some((seat) => table.mine.includes(seat)) ? "win" : "end");
      panel.focus();
    }
    if (table.rematch && !before.rematch && table.mine.length > 0) location.assign(`/t/${table.rematch}`);
    before = table;
  });
}
