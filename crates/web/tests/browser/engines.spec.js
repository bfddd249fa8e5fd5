// A short run of each game in the other two browser engines.

import { writeFileSync } from "node:fs";
import { ENGINES } from "./engines.js";
import { expect, test } from "./fixtures.js";
import { INSTALLING } from "./host.js";
import { presses } from "./gestures.js";
import { duelPosition } from "./table.js";

const RUNS = [
  { game: "chinese-checkers", seats: ["red", "blue"], actions: ["d1-e5", "n1-m5"], told: "Blue steps from n1 to m5" },
  { game: "barragoon", seats: ["white", "brown"], actions: ["d2-d5", "d8xd5", "@a3:x"], told: "on a3" },
  {
    game: "kings-duel",
    seats: ["red", "white"],
    position: duelPosition({ red: ["f1,f7", "K"], white: ["f11,f8", "2"] }),
    actions: ["f7xf8:K", "defend:2"],
    told: "Red shows a king and White a 2",
  },
];

const makeTable = async (table) => {
  const { postOnce } = await import(new URL("lib/api.js", document.querySelector('link[rel="icon"]').href).href);
  return (await postOnce("tables", JSON.parse(table))).id;
};

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} plays each game, and opens a link to an analysis, and plays a bot on the static site`, async ({
    parlour,
    host,
  }) => {
    const page = await launch();
    const text = (selector) => page.run((each) => document.querySelector(each)?.textContent ?? "", selector);
    const isThere = (selector) => page.run((each) => Boolean(document.querySelector(each)), selector);
    async function press(selector) {
      await expect.poll(() => isThere(`${selector}:not(:disabled, [data-arriving])`), selector).toBe(true);
      await page.click(selector);
    }
    try {
      await page.visit(`${parlour.url}/lobby`);
      expect(await isThere("[data-outdated]")).toBe(false);
      for (const { game, seats, position, actions, told } of RUNS) {
        const request = { game, position, seats: Object.fromEntries(seats.map((seat) => [seat, "human"])) };
        await page.visit(`${parlour.url}/t/${await page.run(makeTable, JSON.stringify(request))}`);
        for (const [seq, action] of actions.entries()) {
          await expect.poll(() => isThere(`#board[data-seq="${seq}"]`)).toBe(true);
          if (game === "kings-duel") await press("#curtain .lift");
          for (const selector of presses(game, action)) await press(`[data-board] ${selector}`);
        }
        await expect.poll(() => text("#story")).toContain(told);
        writeFileSync(test.info().outputPath(`${game}.png`), await page.picture());
      }
      const pack = async (record) => (await import("/assets/lib/packed.js")).pack(record);
      await page.visit(`${parlour.url}/analysis#record=${await page.run(pack, '[Game "barragoon"]\n\n1. d2-d5')}`);
      await expect.poll(() => text("#actions")).toContain("d2-d5");

      await page.visit(host.url);
      await expect.poll(() => page.run(() => navigator.serviceWorker.controller !== null), INSTALLING).toBe(true);
      host.stop();
      const table = { game: "barragoon", seats: { white: "human", brown: "level:3" } };
      await page.visit(host.at(`/t/${await page.run(makeTable, JSON.stringify(table))}`));
      await expect.poll(() => isThere('#board[data-seq="0"]')).toBe(true);
      for (const selector of presses("barragoon", "d2-d5")) await press(`[data-board] ${selector}`);
      await expect.poll(() => page.run(() => document.querySelectorAll("#actions button").length)).toBeGreaterThan(1);
    } finally {
      await page.close();
    }
  });
}
