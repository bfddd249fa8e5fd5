/** Who sits where, whether they are here, and their clocks. */

import { announce } from "../lib/announcer.js";
import { get } from "../lib/api.js";
import { byId, h, refill, token } from "../lib/dom.js";
import { levelOf } from "../lib/levels.js";
import { say } from "../lib/say.js";
import { IS_STATIC } from "../lib/site.js";
import { capital, decimal, isBot, playerName, ratingText, seatName } from "../lib/words.js";
import { hasCompany } from "./facts.js";

/** @import { Seated, SeatView, TableView } from "parlour" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

const LOW_MS = 20_000;
const TICK_MS = 100;

/** @param {number} ms */
function clockFace(ms) {
  if (ms < 10_000) return `0:0${decimal(Math.floor(ms / 100) / 10, 1)}`;
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (hours >= 24) return say("player-days-left", { days: Math.floor(hours / 24), hours: hours % 24 });
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** A player's rating, with what this game has done to it. @param {Seated} known */
function ratingAt({ rating, change }) {
  const gain = Math.round(change?.[1] ?? 0);
  return change ? `${Math.round(change[0])} (${gain < 0 ? "−" : "+"}${Math.abs(gain)})` : ratingText(rating);
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 * @param {Record<string, Seated> | undefined} seated the players among those at the table, once they are known
 */
function player(table, seat, seated) {
  const known = seated?.[seat.seat];
  const name = known?.name ?? playerName(seat);
  const remote = hasCompany(table) && seat.player === "human" && !table.mine.includes(seat.seat);
  const notes = [
    known?.is_bot && say("new-bot"),
    known && table.rated && ratingAt(known),
    name !== seatName(seat.seat) && seatName(seat.seat),
    table.mine.includes(seat.seat) && (table.mine.length === 1 ? say("player-you") : say("player-here")),
    seat.takeover && isBot(seat) && say("player-stand-in", { level: levelOf(seat.player) }),
    remote && seated && !known && seat.name && say("player-guest"),
    remote && (seat.present ? say("player-online") : say("player-away")),
  ];
  const acting = table.state === "live" && table.to_act === seat.seat;
  return h(
    "li",
    {
      class: "player",
      "aria-current": acting && "true",
      "data-presence": remote && (seat.present ? "online" : "away"),
    },
    token(seat.seat),
    h(
      "span",
      { class: "player-name" },
      h("bdi", {}, known ? h("a", { href: `/players/${known.id}` }, name) : name),
      h("span", { class: "help" }, capital(notes.filter(Boolean).join(" · "))),
    ),
    table.clock && h("span", { class: "clock", role: "timer", "data-clock": seat.seat }),
  );
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountPlayers(session, stage) {
  const list = byId("players");
  let [warned, identified] = [false, ""];
  /** @type {Record<string, Seated> | undefined} */
  let seated;

  /** Clocks follow the server at once, whatever the board is still animating. */
  function tick() {
    const { clock, mine } = session.table;
    if (!clock) return;
    for (const face of list.querySelectorAll("[data-clock]")) {
      const seat = face.getAttribute("data-clock") ?? "";
      const running = clock.running === seat;
      const left = Math.max(0, clock.remaining_ms[seat] - (running ? session.elapsed : 0));
      refill(face, clockFace(left), () => clockFace(left));
      face.classList.toggle("running", running && session.isInTouch);
      face.classList.toggle("unknown", running && !session.isInTouch);
      face.classList.toggle("low", left < LOW_MS);
      if (!running || !mine.includes(seat)) continue;
      if (left < LOW_MS && !warned) announce(say("player-low-time"));
      warned = left < LOW_MS;
    }
  }

  /** Asks who the people are whenever one comes, goes or is renamed, and for their new ratings at the end. */
  async function identify() {
    const { table } = stage.shown;
    const company = JSON.stringify([table.state, table.seats.map(({ player, name }) => [player, name])]);
    if (company === identified || !(hasCompany(table) || table.rated) || IS_STATIC) return;
    identified = company;
    const found = await get(`tables/${table.id}/players`).catch(() => undefined);
    if (identified !== company) return;
    if (!found) return void (identified = "");
    seated = found;
    draw();
  }

  function draw() {
    const { table } = stage.shown;
    list.classList.toggle("names-only", !table.clock && !hasCompany(table));
    list.dataset.count = String(table.seats.length);
    refill(list, [table.seats, table.to_act, table.state, table.mine, seated], () =>
      table.seats.map((seat) => player(table, seat, seated)),
    );
    tick();
  }

  stage.addEventListener("change", () => {
    draw();
    void identify();
  });
  if (session.table.clock) setInterval(tick, TICK_MS);
}
