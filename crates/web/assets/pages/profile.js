/** One player, as anybody may see them. */

import "../lib/shell.js";
import { toastFailure } from "../lib/announcer.js";
import { catalog, get, post } from "../lib/api.js";
import { confirmFirst } from "../lib/dialog.js";
import { button, byId, fill, h, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { LANGUAGE, say } from "../lib/say.js";
import { subject } from "../lib/site.js";
import { ratingText } from "../lib/words.js";
import { account, readerKnown } from "../players/account.js";
import { openChallenge } from "../players/challenges.js";
import { ratingGraph } from "../players/rating-graph.js";
import { line, sheet } from "../players/sheet.js";

/** @import { Game, Profile, Tally } from "parlour" */

/** @param {string} label @param {Tally} tally @param {Record<string, string>} search */
function tallyLine(label, { wins, draws, losses }, search) {
  const games = h(
    "a",
    { href: `/archive?${new URLSearchParams(search)}` },
    say("profile-tally", { wins, draws, losses }),
  );
  return wins + draws + losses > 0 && line(label, games);
}

/** @param {Profile} profile @param {Game} game */
function career({ name, ratings, careers, is_own }, { name: game, title }) {
  const [rating, { history, results, head_to_head, mistakes }] = [ratings[game], careers[game]];
  const standing = rating.provisional
    ? say("profile-provisional", { count: rating.games })
    : say("profile-settled", { count: rating.games });
  const tallies = [
    tallyLine(say("profile-results"), results, { player: name, game }),
    tallyLine(say("profile-against", { name }), head_to_head, { opponent: name, game }),
  ];
  return sheet(
    title,
    rating.games > 0
      ? h("p", { class: "rating" }, h("strong", {}, ratingText(rating)), h("span", { class: "help" }, standing))
      : h("p", { class: "muted" }, say("profile-unrated")),
    history.length > 1 && ratingGraph(history),
    tallies.some(Boolean) && h("ul", { class: "plain" }, tallies),
    is_own &&
      (tallies[0] || mistakes.length > 0) && [
        h("h3", {}, say("profile-mistakes")),
        mistakes.length > 0 &&
          h(
            "ul",
            { class: "plain" },
            mistakes.map(([kind, count]) => line(say("profile-mistake", { kind }), count)),
          ),
        h("p", { class: "help" }, say("profile-mistakes-help")),
      ],
  );
}

/** @param {Profile} profile */
async function changeBlock({ id, name, is_blocked }) {
  if (
    !is_blocked &&
    !(await confirmFirst(say("profile-block-question", { name }), say("profile-block-help"), say("profile-block")))
  )
    return;
  await post("account/blocks", { player: id, is_blocked: !is_blocked });
  await draw();
}

async function draw() {
  const [profile, games] = await Promise.all([get(`players/${subject()}/profile`), catalog(), readerKnown]);
  const { name, since, banned, is_own, is_blocked } = profile;
  document.title = `${name} · Parlour`;
  const date = new Date(since).toLocaleDateString(LANGUAGE);
  const block = () => changeBlock(profile).catch(toastFailure);
  const actions = [
    !is_own &&
      !banned &&
      !is_blocked &&
      button(say("challenge"), () => openChallenge(games, name), { kind: "compact primary" }),
    linkButton(say("profile-games"), `/archive?${new URLSearchParams({ player: name })}`, { kind: "compact" }),
    !is_own &&
      account?.player &&
      button(is_blocked ? say("profile-unblock") : say("profile-block"), block, { kind: "compact quiet" }),
  ];
  fill(
    byId("head"),
    h("h1", {}, h("bdi", {}, name), profile.bot && [" ", h("span", { class: "badge" }, say("new-bot"))]),
    h("p", { class: "lede" }, banned ? say("profile-banned") : say("profile-since", { date })),
    h("div", { class: "row" }, actions),
  );
  fill(
    byId("careers"),
    games.map((game) => career(profile, game)),
  );
}

draw().catch((error) => showFailure(say("profile-failure"), error));
