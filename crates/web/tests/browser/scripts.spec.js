// While a board shows a step, it changes its own copy of the view event by event. That copy must end where the rules do.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { api } from "./table.js";

/** For each game: its controls, whole games, the parts of the view that its scripts keep, and the events to be met. */
const GAMES = {
  "chinese-checkers": {
    controls: "StarControls",
    file: "games.pgn",
    kept: ["pieces", "finished"],
    events: ["finish", "move"],
  },
  barragoon: {
    controls: "BarragoonControls",
    file: "records.pgn",
    kept: ["tiles", "barragoons", "captured"],
    events: ["move", "place"],
  },
  "kings-duel": {
    controls: "DuelControls",
    file: "games.pgn",
    kept: ["players", "hand", "discards", "draw_pile"],
    events: ["attack", "blind", "draw", "duel", "joker", "lay", "move", "out", "pair", "reshuffle"],
  },
};
/** How many steps of one kind are tried. */
const SAMPLES = 2;

/** Steps are of one kind if they have the same events, with the same fields filled in. */
const kindOf = ({ events }) =>
  events.map((event) => [
    event.type,
    ...Object.keys(event).filter((key) => event[key]),
    Object.keys(event.captured ?? {}),
  ]);

/** A few steps of each kind in the game's records, each with the line that leads to it. */
async function samples(page, game, file) {
  const [counts, found] = [new Map(), []];
  for (const record of readFileSync(`crates/${game}/tests/data/${file}`, "utf8").split(/^(?=\[Game )/m)) {
    if (!record.startsWith("[Game ")) continue;
    const { options, position, cards, nodes } = await api(page, "study/tree", { record });
    const { id } = await api(page, "tables", { record });
    const { steps, seats } = await api(page, `tables/${id}?from=0`);
    for (const step of steps) {
      const kind = JSON.stringify(kindOf(step));
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      if (counts.get(kind) > SAMPLES) continue;
      const lines = [step.index, step.index + 1].map((length) => ({
        game,
        options,
        position,
        actions: nodes.slice(0, length).map((node) => node.action),
        cards: cards + nodes.slice(0, length).reduce((run, node) => run + node.cards, ""),
      }));
      found.push({ step, lines, seats: seats.map(({ seat }) => seat) });
    }
  }
  return found;
}

/** The board's copy of the view after it has shown a step, whose action it has `foreseen` or not. */
const viewAfter = (page, game, controls, scene, last, foreseen) =>
  page.evaluate(
    async ([game, controls, { view, legal, guide, seat }, { action, step }, foreseen]) => {
      const paths = ["common/table", `${game}/look`, `${game}/controls`];
      const [{ Table }, { look }, module] = await Promise.all(paths.map((path) => import(`/assets/boards/${path}.js`)));
      const table = new Table(document.createElement("div"), { onAction() {} }, look, module[controls]);
      table.show({ view, legal, guide, bottom: seat });
      if (foreseen) {
        table.controls.from = guide.actions[action]?.from ?? null;
        table.commit(action);
      }
      await table.animate(step);
      return table.scene.view;
    },
    [game, controls, scene, last, foreseen],
  );

/** `value` with its heaps in order, and without what only a board notes. */
function settled(value, key) {
  if (typeof value === "string") return ["hand", "pile", "discards"].includes(key) ? [...value].sort().join("") : value;
  if (Array.isArray(value)) return value.toSorted();
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).filter(([name]) => name !== "stealing");
  return Object.fromEntries(entries.map(([name, part]) => [name, settled(part, name)]));
}

test.use({ flags: "--max-tables 0" });

for (const [game, { controls, file, kept, events }] of Object.entries(GAMES)) {
  test(`the scripts of ${game} lead to the view that the rules give, for every seat`, async ({ page }) => {
    await page.goto("/");
    const tried = await samples(page, game, file);
    const met = tried.flatMap(({ step }) => step.events.map(({ type }) => type));
    expect(met).toEqual(expect.arrayContaining(events));
    const keep = (view) => settled(Object.fromEntries(kept.map((key) => [key, view[key]])));
    for (const { step, lines, seats } of tried) {
      for (const seat of seats) {
        const [before, after] = await Promise.all(lines.map((line) => api(page, "study/scene", { ...line, seat })));
        for (const foreseen of seat === step.seat ? [false, true] : [false]) {
          const view = await viewAfter(page, game, controls, before.scene, after.last, foreseen);
          expect.soft(keep(view), `${after.last.action} as ${seat} sees it`).toEqual(keep(after.scene.view));
        }
      }
    }
  });
}
