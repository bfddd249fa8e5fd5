/** The best players of each game. */

import "../lib/shell.js";
import { catalog, get } from "../lib/api.js";
import { byId, fill, h, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { field, select } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { ratingText } from "../lib/words.js";
import { account, readerKnown } from "../players/account.js";

/** @import { Leader } from "parlour" */

/** @param {Leader[]} leaders */
function table(leaders) {
  const heads = [
    say("leaderboard-place"),
    say("leaderboard-player"),
    say("leaderboard-rating"),
    say("leaderboard-games"),
  ];
  const rows = leaders.map((leader, index) =>
    h(
      "tr",
      { "aria-current": leader.id === account?.player?.id && "true" },
      h("td", {}, index + 1),
      h("th", { scope: "row" }, h("a", { href: `/players/${leader.id}` }, h("bdi", {}, leader.name))),
      h("td", {}, ratingText(leader)),
      h("td", {}, leader.games),
    ),
  );
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      heads.map((words) => h("th", { scope: "col" }, words)),
    ),
  );
  return h("table", { class: "card" }, head, h("tbody", {}, rows));
}

/** @param {string} game */
async function show(game) {
  history.replaceState(null, "", `#${game}`);
  const [leaders, bots] = await Promise.all([
    get(`leaderboards/${game}`),
    get(`leaderboards/${game}?bots=true`),
    readerKnown,
  ]);
  if (location.hash !== `#${game}`) return;
  const nobody = [
    h("h2", {}, say("leaderboard-nobody")),
    linkButton(say("quick-title"), "/lobby", { kind: "primary" }),
  ];
  fill(
    byId("leaders"),
    leaders.length > 0 ? table(leaders) : h("div", { class: "empty" }, nobody),
    bots.length > 0 && [h("h2", {}, say("leaderboard-bots")), table(bots)],
  );
}

const fail = (/** @type {unknown} */ error) => showFailure(say("leaderboard-failure"), error);

try {
  const choices = (await catalog()).map(({ name, title }) => ({ value: name, label: title }));
  const { value } = choices.find((choice) => location.hash === `#${choice.value}`) ?? choices[0];
  fill(
    byId("choice"),
    field(
      say("terms-game"),
      select(choices, value, (game) => show(game).catch(fail)),
    ),
  );
  await show(value);
} catch (error) {
  fail(error);
}
