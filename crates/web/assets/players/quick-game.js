/** Playing somebody now, or a bot if nobody comes. */

import { toastFailure } from "../lib/announcer.js";
import { get, isRefusal, post, postOnce, reason } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { clockName } from "../lib/words.js";
import { keepBout, matchedBot } from "../match-me/climb.js";

/** @import { Game, NewSeek, Pairing } from "parlour" */

const OFFER_A_BOT_MS = 12_000;
const RETRY_MS = 2000;

/** @param {Game} game @param {NewSeek} terms */
async function playBot(game, { clock }) {
  const [[own, other], bot] = [game.seats, matchedBot(game)];
  const { id } = await postOnce("tables", { game: game.name, clock, seats: { [own]: "human", [other]: bot } });
  keepBout(game, { id, bot, seats: 2 });
  return id;
}

/** @param {Game} game @param {NewSeek} terms */
export async function seek(game, terms) {
  const [status, offer] = [h("p", { role: "status" }, say("quick-looking")), h("div", { class: "stack" })];
  const stop = h(
    "div",
    { class: "buttons" },
    button(say("cancel"), () => dialog.close()),
  );
  const wanted = [game.title, clockName(terms.clock), terms.rated && say("rated")].filter(Boolean).join(" · ");
  const dialog = openDialog(say("quick-title"), [h("p", { class: "muted" }, wanted), status, offer, stop]);
  const bot = button(say("quick-bot"), () => dialog.close("bot"), { kind: "primary", icon: "bot" });
  setTimeout(() => fill(offer, h("p", { role: "status" }, say("quick-nobody")), bot), OFFER_A_BOT_MS);
  const leave = () => {
    dialog.close();
    navigator.sendBeacon("/api/seeks/cancel");
  };
  addEventListener("pagehide", leave);
  const closed = new Promise((resolve) => dialog.addEventListener("close", () => resolve(null)));
  /** @type {Pairing | null} */
  let found = null;
  try {
    // Its reply gives a new browser its cookie.
    await get("server");
    while (dialog.open && !found?.table) {
      const asked = post("seeks", terms).then(
        (pairing) => (fill(status, say("quick-looking")), pairing),
        async (error) => {
          if (isRefusal(error)) throw error;
          fill(status, reason(error));
          return new Promise((resolve) => setTimeout(resolve, RETRY_MS, null));
        },
      );
      found = await Promise.race([asked, closed]);
    }
    // Somebody may have been found at the last moment, and would wait in vain.
    const table = found?.table ?? (await post("seeks/cancel", {})).table;
    const id = table ?? (dialog.returnValue === "bot" && (await playBot(game, terms)));
    if (id) location.assign(`/t/${id}`);
  } catch (error) {
    toastFailure(error);
  }
  removeEventListener("pagehide", leave);
  dialog.close();
}
