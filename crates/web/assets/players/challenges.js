/** Challenging a player, and the challenges that wait for the reader. */

import { toastFailure } from "../lib/announcer.js";
import { catalog, get, post, postOnce } from "../lib/api.js";
import { openForm } from "../lib/dialog.js";
import { button, h, linkButton, refill } from "../lib/dom.js";
import { field } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { clockName } from "../lib/words.js";
import { account, readerKnown, signInAddress } from "./account.js";
import { playerInput } from "./name-input.js";
import { ALL_CLOCKS, termsFields } from "./terms.js";

/** @import { Challenge, Game } from "parlour" */

/** @param {Game[]} games @param {string} [name] whom, if that is known */
export function openChallenge(games, name = "") {
  if (!account?.player) return location.assign(signInAddress());
  const [input, { terms, fields }] = [playerInput({ required: true, value: name }), termsFields(games, ALL_CLOCKS)];
  openForm(
    say("challenge-title"),
    [field(say("challenge-whom"), input), ...fields],
    { verb: say("challenge") },
    async () => {
      const { id: player } = await get(`players/${encodeURIComponent(input.value.trim())}`);
      const { seats } = games.find((game) => game.name === terms.game) ?? games[0];
      const [own, target] = Math.random() < 0.5 ? seats : seats.toReversed();
      const { id } = await postOnce("tables", { ...terms, seats: { [own]: "human", [target]: "open" } });
      await post(`tables/${id}/challenges`, { player, target }).catch(async (error) => {
        await post(`tables/${id}/commands`, { type: "cancel" }).catch(() => {});
        throw error;
      });
      location.assign(`/t/${id}`);
    },
  );
}

/** @param {Challenge} challenge @param {Game[]} games @param {() => unknown} refresh */
function row({ from, table }, games, refresh) {
  const decline = () => post(`tables/${table.id}/decline`, {}).then(refresh, toastFailure);
  return h(
    "li",
    { class: "challenge card stack" },
    h("strong", {}, games.find(({ name }) => name === table.game)?.title ?? table.game),
    h("p", {}, h("a", { href: `/players/${from.id}` }, h("bdi", {}, from.name))),
    h("p", { class: "help" }, [table.rated && say("rated"), clockName(table.clock)].filter(Boolean).join(" · ")),
    h(
      "div",
      { class: "row" },
      linkButton(say("challenge-accept"), `/t/${table.id}#join`, { kind: "primary compact" }),
      button(say("challenge-decline"), decline, { kind: "compact" }),
    ),
  );
}

/** Keeps `host` filled with them, and settles once it first has been. @param {HTMLElement} host */
export async function followChallenges(host) {
  async function refresh() {
    if (!account?.player) return;
    const [challenges, games] = await Promise.all([get("challenges"), catalog()]);
    host.hidden = challenges.length === 0;
    refill(host, challenges, () => [
      h("h2", {}, say("challenges")),
      h(
        "ul",
        { class: "table-rows plain" },
        challenges.map((challenge) => row(challenge, games, refresh)),
      ),
    ]);
  }
  // The page's own list tells of an outage.
  const look = () => refresh().catch(() => {});
  addEventListener("news", look);
  await readerKnown.then(look);
}
