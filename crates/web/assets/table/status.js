/** The line that says who has to do what, the warning under it, the offline notice and the tab's title. */

import { addressingAt } from "../lib/address.js";
import { announce } from "../lib/announcer.js";
import { byId, fill, h, refill, token } from "../lib/dom.js";
import { countThisGame } from "../lib/game-count.js";
import { say } from "../lib/say.js";
import { sound } from "../lib/sounds.js";
import { nameAt, sentences, verdict, winners } from "../lib/words.js";
import { hasCompany, isMyTurn, playedHere } from "./facts.js";

/** @import { TableView } from "parlour" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/** A drop that mends itself faster than this is not worth a notice. */
const OFFLINE_GRACE_MS = 800;

/** @param {TableView} table */
function headline(table) {
  if (table.state === "waiting") return say("status-set");
  if (table.state === "over" || !table.to_act) return verdict(table);
  return isMyTurn(table) && table.mine.length === 1
    ? say("your-turn")
    : say("status-turn", { name: nameAt(table, table.to_act) });
}

/**
 * The table's status, said of the people at it. Some name empty seats, people or stand-ins themselves, and stay as they are.
 * @param {TableView} table
 */
export function statusWords(table) {
  const hasStandIn = table.seats.some(({ seat, takeover }) => takeover && winners(table).includes(seat));
  return table.state === "waiting" || table.result === "*" || hasStandIn
    ? table.status
    : addressingAt(table)({ text: table.status, message: table.status_message });
}

/**
 * A page cannot tell its own line's failure from the server's, and only the server's stops the time.
 * @param {TableView} table
 */
function offlineNotice(table) {
  const lead = say("status-offline");
  if (table.state === "over" || table.mine.length === 0) return lead;
  if (table.state === "live" && table.clock) return sentences([lead, say("status-clocks-run")]);
  if (table.state === "waiting" && (table.clock || table.public)) return sentences([lead, say("status-will-not-wait")]);
  const mayBeLeftBehind = playedHere(table).length > 0 && hasCompany(table) && (table.public || table.seats.length > 2);
  return sentences([lead, mayBeLeftBehind ? say("status-may-go-on") : say("status-safe")]);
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
    const detail = statusWords(table);
    const seat = table.state === "live" && table.to_act;
    refill(line, [lead, detail, seat], () => [
      seat && token(seat),
      h("p", {}, h("strong", {}, lead), h("span", {}, detail)),
    ]);
    line.classList.toggle("mine", mine);
    line.hidden = table.state === "over";
    refill(byId("warning"), [table.warning, table.state], () => table.state === "live" && table.warning);

    const exposed = table.seats.filter(({ hand_may_be_known }) => hand_may_be_known && table.state !== "over");
    const cautions = [
      table.host_knows_cards && !table.host && say("status-host-knows"),
      ...exposed.map((each) => say("status-hand-known", { name: nameAt(table, each.seat) })),
    ];
    const caution = sentences(cautions);
    byId("known-cards").hidden = !caution;
    refill(byId("known-cards"), caution, () => caution);

    // Other people's actions are spoken as they are played, so only the player's own turn needs saying.
    const sentence =
      mine || table.state === "over"
        ? say("status-spoken", { lead: lead.replace(/\p{Sentence_Terminal}$/u, ""), detail })
        : "";
    if (sentence !== said) announce(sentence);
    said = sentence;
    if (mine && !wasMine && (hasCompany(table) || document.hidden)) sound("turn");
    wasMine = mine;
    if (table.mine.length > 0 || table.host) countThisGame({ id: table.id, state: table.state, your_turn: mine });
    document.title = `${mine ? `● ${lead} · ` : ""}${session.game.title} · Parlour`;
  });

  const showLine = () => fill(byId("offline"), !session.online && offlineNotice(session.table));
  session.addEventListener("line", () => {
    if (!session.online) return void setTimeout(showLine, OFFLINE_GRACE_MS);
    if (byId("offline").hasChildNodes()) announce(say("status-online"));
    showLine();
  });
}
