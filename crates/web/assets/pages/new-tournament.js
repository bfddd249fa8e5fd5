/** The form that makes a tournament. */

import "../lib/shell.js";
import { clockFields, numberField } from "../form/clock.js";
import { inPlainWords, optionFields } from "../form/options.js";
import { catalog, get, postOnce } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { field, nameInput, segments, select, toggle } from "../lib/fields.js";
import { LANGUAGE, say } from "../lib/say.js";
import { settings } from "../lib/settings.js";
import { daysOf } from "../lib/words.js";
import { account, becomePlayer, readerKnown } from "../players/account.js";
import { form } from "../players/sheet.js";
import { namesField, seasonField, seasonsOf } from "../tournaments/names.js";

/** @import { Game, NewTournament, TournamentSummary, TournamentView } from "parlour" */

/** @typedef {Pick<TournamentView, "game" | "options" | "system" | "rounds" | "online" | "wait_seconds" | "rated" | "bots"> & {clock: import("parlour").Control | null}} Plan */

const LARGEST_TABLE = 4;

/** A club mostly plays as it did last time. @param {Game[]} games @param {TournamentView} [last] @returns {Plan} */
function firstPlan(games, last) {
  const { game, options, system, rounds, online, clock, wait_seconds, rated, bots } = last ?? {
    ...{ game: games[0].name, options: {}, system: /** @type {const} */ ("swiss"), rounds: 5, online: true },
    ...{ clock: { base: 600, increment: 5 }, wait_seconds: 300, rated: false, bots: false },
  };
  return { game, options, system, rounds, online, clock, wait_seconds, rated, bots };
}

/** The game, how many sit at a table, and its options. @param {Game[]} games @param {Plan} plan */
function gameFields(games, plan) {
  const [count, options] = [h("div"), h("div")];
  function draw() {
    const game = games.find(({ name }) => name === plan.game) ?? games[0];
    const sizes = Object.keys(game.seats_by_players).filter((size) => Number(size) <= LARGEST_TABLE);
    const choices = sizes.map((value) => ({ value, label: value }));
    const chosen = plan.options.players ?? String(game.seats.length);
    fill(
      count,
      sizes.length > 1 &&
        segments(say("tournament-table-size"), choices, chosen, (size) => (plan.options.players = size)),
    );
    fill(options, optionFields(game, plan.options));
  }
  draw();
  const titles = games.map(({ name, title }) => ({ value: name, label: title }));
  const choose = (/** @type {string} */ game) => {
    Object.assign(plan, { game, options: {} });
    draw();
  };
  return { choice: [field(say("terms-game"), select(titles, plan.game, choose)), count], options };
}

/** @param {Plan} plan */
function systemFields(plan) {
  const rounds = h("div");
  const draw = () =>
    fill(
      rounds,
      plan.system === "swiss"
        ? numberField(
            say("tournament-round-total"),
            { value: (plan.rounds ??= 5), min: 1, max: 50 },
            (count) => (plan.rounds = count),
          )
        : h("p", { class: "help" }, say("tournament-round-robin-help")),
    );
  const systems = [
    { value: "swiss", label: say("tournament-swiss") },
    { value: "round-robin", label: say("tournament-round-robin") },
  ];
  draw();
  const choose = (/** @type {string} */ system) => Object.assign(plan, { system }) && draw();
  return [segments(say("tournament-system"), systems, plan.system, choose), rounds];
}

/** @param {Plan} plan */
function placeFields(plan) {
  const wait = h("div");
  const online = h(
    "div",
    { class: "stack" },
    h("div", {}, clockFields(plan, true)),
    wait,
    toggle(say("tournament-bots"), say("tournament-bots-help"), plan.bots, (on) => (plan.bots = on)),
  );
  function draw() {
    const range = { value: Math.ceil(plan.wait_seconds / 60), min: 1, max: 60 };
    const minutes = numberField(say("tournament-wait-minutes"), range, (count) => (plan.wait_seconds = 60 * count));
    fill(wait, daysOf(plan.clock) ? h("p", { class: "help" }, say("tournament-league-help")) : minutes);
    online.hidden = !plan.online;
  }
  online.firstChild?.addEventListener("change", draw);
  draw();
  const places = [
    { value: "online", label: say("tournament-online"), icon: "phone" },
    { value: "wood", label: say("tournament-on-wood"), icon: "person" },
  ];
  const choose = (/** @type {string} */ place) => Object.assign(plan, { online: place === "online" }) && draw();
  return [segments(say("tournament-where"), places, plan.online ? "online" : "wood", choose), online];
}

/** @param {Game[]} games @param {TournamentSummary[]} own @param {TournamentView} [last] */
function showForm(games, own, last) {
  const plan = firstPlan(games, last);
  const date = new Date().toLocaleDateString(LANGUAGE, { day: "numeric", month: "long" });
  const name = h("input", {
    class: "input",
    required: true,
    maxlength: 60,
    value: say("tournament-usual-name", { date }),
  });
  const [{ choice, options }, season] = [
    gameFields(games, plan),
    seasonField(seasonsOf(own), last?.season?.name ?? ""),
  ];
  const list = namesField(say("tournament-names"), say("tournament-names-or-link"));
  const ownName = nameInput(settings.name);
  const naming = field(say("join-name"), ownName, say("tournament-own-name-help"));
  naming.hidden = Boolean(account?.player);
  const rated = toggle(say("rated"), say("tournament-rated-help"), plan.rated, (on) => (plan.rated = on));
  const fields = [
    field(say("tournament-name"), name),
    choice,
    systemFields(plan),
    placeFields(plan),
    rated,
    list.element,
    season.element,
    naming,
    options,
  ];

  async function make() {
    if (!account?.player && ownName.value.trim()) await becomePlayer(ownName.value.trim());
    /** @type {NewTournament} */
    const request = {
      ...plan,
      rounds: plan.system === "swiss" ? plan.rounds : null,
      name: name.value,
      season: season.input.value,
      entrants: list.names(),
    };
    const { id } = await postOnce("tournaments", request).catch((error) => {
      throw new Error(inPlainWords(games.find((game) => game.name === plan.game) ?? games[0], error));
    });
    // Back does not lead to a form that would make it again, and nor does a second press meanwhile.
    location.replace(`/tournaments/${id}`);
    await new Promise(() => {});
  }
  fill(byId("terms"), form(fields, say("tournament-make"), make));
  byId("terms").hidden = false;
}

try {
  // The server's reply gives a new browser its cookie.
  const [games, own] = await Promise.all([catalog(), get("tournaments"), get("server"), readerKnown]);
  const last = own.find(({ host }) => host);
  showForm(games, own, last && (await get(`tournaments/${last.id}`).catch(() => undefined)));
} catch (error) {
  showFailure(say("tournament-failure"), error);
}
