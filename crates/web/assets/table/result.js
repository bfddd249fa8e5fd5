/** How the game ended and why, and what to do next. */

import { toastFailure } from "../lib/announcer.js";
import { request } from "../lib/api.js";
import { button, byId, h, icon, linkButton, refill, saveFile, token } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { sound } from "../lib/sounds.js";
import { nameAt, verdict, winners } from "../lib/words.js";
import { boutAt, climbShown, follow } from "../match-me/climb.js";
import { sequelButton } from "../match-me/sequel.js";
import { statusWords } from "./status.js";

/** @import { TableView } from "parlour" */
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
 * @param {TableView} table
 */
function nextSteps(session, table) {
  const rematch = () => session.send({ type: "offer", kind: "rematch" });
  const isBout = boutAt(session.game, table.id) && table.mine.length === 1;
  const mayAsk = !isBout && table.can.includes("rematch") && !table.rematch && table.offers.length === 0;
  return [
    table.rematch &&
      linkButton(say("result-to-rematch"), address(`/t/${table.rematch}`), { kind: "lift", icon: "again" }),
    table.tournament && linkButton(say("tournament"), `/tournaments/${table.tournament}`, { kind: "lift" }),
    isBout && sequelButton(session.game, table),
    mayAsk && button(say("result-rematch"), rematch, { kind: "lift", icon: "again" }),
    table.length > 0 &&
      table.can.includes("record") &&
      linkButton(say("review"), address(`/analysis#table=${table.id}&review`), { icon: "graph" }),
    !table.tournament && linkButton(say("new-game"), address(`/new/${table.game}`)),
    table.can.includes("record") && button(say("result-download"), () => downloadRecord(session), { icon: "download" }),
  ];
}

/**
 * Everybody's place, where there are more than the result tells.
 * @param {TableView} table
 */
function standings(table) {
  const { ending, seats, result } = table;
  if (!ending || seats.length < 3 || result === "*" || ending.cause === "agreement") return null;
  const rows = [...seats]
    .sort((a, b) => ending.places[a.seat] - ending.places[b.seat])
    .map(({ seat, takeover }) => {
      const note = takeover && (takeover === "resignation" ? say("result-resigned") : say("result-bot-finished"));
      const name = table.mine.join() === seat ? say("you") : nameAt(table, seat);
      return h("li", {}, `${ending.places[seat]}.`, token(seat), h("bdi", {}, name), note);
    });
  return h("ul", { class: "places plain", "aria-label": say("result-places") }, rows);
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountResult(session, stage) {
  const panel = byId("result");
  let before = stage.shown.table;

  // Players wait here between rounds. A phone that wakes has missed the word, and has only its socket's return.
  const { tournament } = session.table;
  const lookAhead = () =>
    panel.hidden || import("../tournaments/seat.js").then(({ findSeat }) => findSeat(tournament ?? ""));
  if (tournament) for (const type of ["news", "visibilitychange"]) addEventListener(type, lookAhead);

  stage.addEventListener("change", () => {
    const { table } = stage.shown;
    const over = table.state === "over";
    const best = winners(table);
    follow(session.game, table);
    panel.hidden = !over;
    refill(
      panel,
      over && [verdict(table), table.status, table.can, table.rematch, table.offers.length],
      () =>
        over && [
          icon(best.length === 1 ? "crown" : best.length ? "draw" : "flag"),
          h("h2", {}, verdict(table)),
          h("p", {}, statusWords(table)),
          standings(table),
          boutAt(session.game, table.id) && climbShown(session.game),
          h("div", { class: "row" }, nextSteps(session, table)),
        ],
    );
    if (over && before.state !== "over") {
      const own = table.seats.filter(({ seat, takeover }) => table.mine.includes(seat) && !takeover);
      sound(own.some(({ seat }) => best.includes(seat)) ? "win" : "end");
      panel.focus();
    }
    if (table.rematch && !before.rematch && table.mine.length > 0) location.assign(address(`/t/${table.rematch}`));
    before = table;
  });
}
