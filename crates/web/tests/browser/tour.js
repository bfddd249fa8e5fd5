// A walk through every page and most of what opens on them. It reads no word, so it works in any language.

import { solve } from "./exercise.js";
import { playByClicking } from "./gestures.js";
import { api, duelPosition, sitDown } from "./table.js";

const GAMES = ["chinese-checkers", "barragoon", "kings-duel"];
const BLUNDERED =
  '[Game "barragoon"]\n[Position "white=3d2 brown=2d5 barragoons=a5:x turn=white"]\n\nd2-d4 d5-d6 d4-e5 d6xe5';

const space = (page, name) => page.locator(`#board [data-space=${name}]`);
const menuItem = (page, icon) => page.locator(`dialog .menu button:has([href="#icon-${icon}"])`).first();

/** Makes the steps of a walk. `look(name)` is called wherever there is something new to see. */
function steps(page, look) {
  async function see(name, drawn) {
    await page.locator(drawn).first().waitFor();
    await look(name);
  }
  return {
    see,
    async visit(path, drawn) {
      await page.goto(path);
      await see(path, drawn);
    },
    /** Presses each of `controls` in turn, looks at the dialog that the last opens, and closes it. */
    async peek(name, controls, drawn = "dialog") {
      for (const control of controls) await (typeof control === "string" ? page.locator(control) : control).click();
      await see(name, drawn);
      await page.keyboard.press("Escape");
    },
  };
}

async function site(page, look) {
  const { see, visit, peek } = steps(page, look);
  await visit("/lobby", "#tables h2");
  await peek("settings", ["#settings"]);
  await visit("/games", "#tables h2");
  await peek("open a record", ["#open-record"]);
  const seats = { white: "human", brown: "open" };
  const clock = { base: 600, increment: 5 };
  await api(page, "tables", { game: "barragoon", seats, public: true, clock, options: { setup: "open" } });
  await api(page, "tables", { game: "barragoon", record: BLUNDERED, seats: { white: "human", brown: "level:2" } });
  await visit("/games", ".table-row");
  await visit("/", "#daily h2");
  for (const game of GAMES) {
    await visit(`/rules/${game}`, ".cover svg");
    await page.goto(`/new/${game}`);
    await page.locator("summary").click();
    await page.locator("[value=minutes]").check();
    await see(`/new/${game}`, ".seat");
  }
  await page.locator("#count [value='4']").check();
  await page.locator("[value=open]").last().check();
  await see("four seats", "#online .switch");
  await visit("/cellar", ".empty");
  await visit("/t/nosuchtable", ".empty");
}

async function tables(page, look) {
  const { see, peek } = steps(page, look);
  await sitDown(page, { game: "chinese-checkers", seats: { red: "human", blue: "level:1" } });
  await page.locator("#overlay").click();
  await playByClicking(page, "chinese-checkers", "d1-e5");
  await page.locator("#board[data-seq='2']").waitFor();
  await page.locator("#hint").click();
  await see("a hint", ".prompt button");
  await peek("the menu", ["#more"]);
  await peek("the table's rules", ["#more", menuItem(page, "book")], ".facts");
  await peek("notation", ["#typed [type=button]"]);
  await page.locator("#more").click();
  await menuItem(page, "flag").click();
  await see("resigning", "dialog .danger");
  await page.locator("dialog .danger").click();
  await see("the result", "#result h2");

  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "human" }, names: { white: "Ada" } });
  await space(page, "d2").click();
  await space(page, "d6").click();
  await see("a refusal", "[data-refused]");
  for (const action of ["d2-d5", "d8xd5"]) await playByClicking(page, "barragoon", action);
  await page.locator("[data-space=d4][data-target]").click();
  await page.locator("[data-face=ne]").hover();
  await see("the faces", "[data-face=ne][data-weighed]");

  const position = duelPosition({ red: ["f1,f8", "99KX"], white: ["f11,f9", "4"] });
  await sitDown(page, { game: "kings-duel", position, seats: { red: "human", white: "level:1" }, clock: { days: 3 } });
  await see("a hand", "[data-pair]");
  await playByClicking(page, "kings-duel", "f8xf9:K");
  await see("a duel", "#story strong");

  const seats = { red: "human", blue: "human", white: "open" };
  await sitDown(page, { game: "kings-duel", options: { players: "3" }, seats, names: { red: "Ada", blue: "Ben" } });
  await see("an empty seat", "#waiting button");
  await peek("an invite", ["#waiting .primary"], "dialog .share input");
  await page.locator("#waiting button").nth(1).click();
  await page.locator("dialog .primary").click();
  await see("the curtain", "#curtain .lift");
}

async function learning(page, look) {
  const { see, visit } = steps(page, look);
  await visit("/learn", ".game:last-child .cover svg");
  for (const game of GAMES) await visit(`/learn/${game}`, "#list li");
  await page.locator("#show").click();
  await see("a clue", "#ask mark");
  await page.goto("/learn/barragoon#two-ways");
  await page.locator("#typed-action").fill("d2-d9");
  await page.keyboard.press("Enter");
  await see("a wrong try", "#wrong strong");
  await page.goto("/puzzles");
  await see("/puzzles", "#list li");
  const { puzzles } = await api(page, "puzzles");
  const { id, game } = puzzles.find(({ id }) => page.url().endsWith(id));
  await solve(page, game, `puzzles/${id}`, playByClicking);
  await see("a puzzle solved", "#done h2");
  await visit("/openings/barragoon", "#best a");
}

async function analysis(page, look) {
  const { see, visit, peek } = steps(page, look);
  await page.addInitScript(() => localStorage.setItem("parlour.engine", "false"));
  await visit("/analysis#game=chinese-checkers", ".book-rows");
  await page.locator("#engine-on").check();
  await see("the best lines", "#lines .line");
  await page.locator("#engine-on").uncheck();
  for (const id of ["fresh", "comment", "play-on", "more"]) await peek(id, [`#${id}`]);
  for (const game of GAMES) {
    await page.goto("/lobby");
    await page.goto(`/analysis#game=${game}`);
    await page.locator("#board [data-board]").waitFor();
    await page.locator("#edit").click();
    await see(`setting up ${game}`, "[data-brush]");
  }
  const table = { game: "barragoon", record: BLUNDERED, seats: { white: "human", brown: "human" } };
  const { id } = await api(page, "tables", table);
  await page.goto("/lobby");
  await page.goto(`/analysis#table=${id}&review`);
  await page.locator(".lesson").first().click();
  await see("a review", "#verdict strong");
  await page.locator(".lessons-head button").first().click();
  await see("trying again", "#exercise button");
}

async function players(page, look) {
  const { see, visit, peek } = steps(page, look);
  await visit("/account", "#sheets form");
  await api(page, "players", { name: "Ada" });
  const call = async (route, body, token) =>
    (
      await fetch(new URL(`/api/${route}`, page.url()), {
        method: "POST",
        body: JSON.stringify(body),
        headers: { authorization: `Bearer ${token}` },
      })
    ).json();
  const { token } = await call("players", { name: "Ben" });
  const table = { game: "barragoon", seats: { white: "human", brown: "open" }, rated: true };
  for (let game = 0; game < 20; game += 1) {
    const { id, invites } = await api(page, "tables", table);
    await call(`tables/${id}/join`, { invite: invites.brown }, token);
    await (game % 2 ? call : (route, body) => api(page, route, body))(
      `tables/${id}/commands`,
      { type: "resign" },
      token,
    );
  }
  await call(`tables/${(await call("tables", table, token)).id}/challenges`, { player: "Ada", target: "brown" }, token);
  await visit("/lobby", ".challenge");
  await peek("a challenge", ["#quick .row button:last-of-type"]);
  await peek("seeking", ["#quick .primary"]);
  await visit("/account", ".line");
  await peek("deleting", ["#sheets .danger"]);
  for (const name of ["Ada", "Ben"]) await visit(`/players/${name}`, ".rating-graph");
  await visit("/leaderboard#barragoon", "tbody tr");
  await visit("/archive", ".table-row");
  await page.locator(".table-row").first().click();
  await see("a rated game", "#players a");
}

async function tournaments(page, look) {
  const { see, visit, peek } = steps(page, look);
  await visit("/tournaments/new", "#terms form");
  const entrants = ["Ada", "Ben", "Zoë", "Jürg", "Åsa", "Noël", "Léa"];
  const asked = { name: "Öl", season: "2027", game: "kings-duel", entrants };
  const { id: three } = await api(page, "tournaments", { ...asked, options: { players: "3" } });
  await api(page, `tournaments/${three}/rounds`, {});
  await page.goto(`/tournaments/${three}`);
  await peek("places", [page.locator(".sides .button").first()]);
  const { id } = await api(page, "tournaments", asked);
  await api(page, `tournaments/${id}/rounds`, {});
  for (const result of ["red", "draw"]) await api(page, `tournaments/${id}/results`, { round: 1, board: 1, result });
  await api(page, "players", { name: "Ben" });
  await api(page, `tournaments/${id}/commands`, { type: "enter" });
  await visit(`/tournaments/${id}`, ".corrections");
  await peek("a tournament's settings", ["#head .row button:last-child", menuItem(page, "settings")], "dialog .switch");
  await page.locator("[value=crosstable]").check();
  await see("a crosstable", ".part");
  await visit(`/tournaments/${id}/wall`, ".pairings");
  await visit("/tournaments", ".table-row");
  await page.locator("#tournaments h2 a").click();
  await see("a season", ".scores");
}

export const WALKS = { site, tables, learning, analysis, players, tournaments };
