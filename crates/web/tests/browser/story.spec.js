// The page says what has happened, in words, and calls each person one thing.

import { expect, onPhones, test } from "./fixtures.js";
import { playByTapping } from "./gestures.js";
import { actions, api, button, duelPosition, sitDown, sitDownTogether, status } from "./table.js";

const FOREIGN_MARBLE =
  "red=m5,i5,n2,n3,n4,o1,o2,o3,p1,p2 green=q1,e11,e12,e13,f10,f11,f12,g10,g11,h10 purple=e1,e2,e3,e5,f1,f2,f3,g1,g2,h1 turn=red round=30";

const story = (page) => page.locator("#story");

onPhones(() => {
  test("two kings that jokers stole are told beside the board", async ({ page }) => {
    const position = duelPosition({ red: ["f1,f3", "KK"], white: ["f11,f9", "XX"] });
    const { id, invites } = await sitDown(page, {
      game: "kings-duel",
      position,
      seats: { red: "human", white: "open" },
    });
    const post = (route, data, token) =>
      fetch(new URL(`/api/tables/${id}/${route}`, page.url()), {
        method: "POST",
        headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
        body: JSON.stringify(data),
      });
    const { token } = await (await post("join", { invite: invites.white, name: "Bob" })).json();
    for (const seq of [0, 1]) await post("actions", { seq, action: "joker:white:red" }, token);
    await expect(story(page)).toHaveText(/^(Bob plays a joker and steals a king from you\. ){2}/);
    await expect(story(page)).toBeInViewport({ ratio: 1 });
    await expect(actions(page)).toHaveText(["white joker on Red", "white joker on Red"]);
    await expect(status(page)).toContainText(/Your turn\s*You /);
  });

  test.describe("with bots that would take their time", () => {
    test.use({ flags: "--bot-pace 3s" });

    test("somebody who is put out is told by whom, and skips to the result", async ({ page }) => {
      await sitDown(page, {
        game: "kings-duel",
        options: { players: "3", "max-rounds": "30" },
        position: duelPosition({ red: ["f1", "2"], blue: ["a6,f2,e6", ""], white: ["f11,f9", "39"] }, "blue").replace(
          "phase=duel",
          "phase=defend duel=f2xf1:K",
        ),
        seats: { red: "human", blue: "level:4", white: "level:1" },
      });
      await playByTapping(page, "kings-duel", "defend:2");
      await expect(page.locator("#prompts")).toContainText("Level 4 bot put you out.");
      await expect(button(page, "Start again")).toBeInViewport({ ratio: 1 });
      await button(page, "Skip to the result").tap();
      await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    });
  });

  test("a win with a foreign marble in the target says so, and marks it", async ({ page }) => {
    await sitDown(page, {
      game: "chinese-checkers",
      options: { players: "3" },
      position: FOREIGN_MARBLE,
      seats: { red: "human", green: "human", purple: "human" },
      names: { red: "Ann", green: "Bob" },
    });
    for (const action of ["m5-n1", "e11-e10", "e5-f5"]) await playByTapping(page, "chinese-checkers", action);
    await expect(page.getByRole("region", { name: "Result" })).toContainText(
      "Ann wins by finishing first. Ann’s target is full, and Bob’s marble on q1 counts too",
    );
    await expect(page.locator("[data-foreign]")).toHaveCount(1);
  });
});

test("a hint is in words, and the other side's move is told", async ({ visitor }) => {
  const { ada, ben, id } = await sitDownTogether(visitor, {
    game: "barragoon",
    seats: { white: "human", brown: "open" },
    hints: true,
  });
  await api(ada, `tables/${id}/actions`, { seq: 0, action: "d2-d5" });
  await expect(story(ben)).toContainText(/^Ada.* d2 to d5/);
  await button(ben, "Hint").click();
  await expect(ben.locator("#prompts")).toContainText(/Hint: [a-g]\d (to|takes) [a-g]\d/);
});

test("the rules' sentences are said of you and of people by name", async ({ page }) => {
  const said = {
    "Red may duel and turn in pairs, then move": "You may duel and turn in pairs, then move",
    "Red flies from f3 to f6. White draws a card.": "You fly from f3 to f6. Red Rum draws a card.",
    "Red has no move and passes.": "You have no move and pass.",
    "White plays a joker and steals a king from Red.": "Red Rum plays a joker and steals a king from you.",
    "White wins: Red has no tile that can move": "Red Rum wins: you have no tile that can move",
    "Red's target is full, and White's marble on q1 counts too":
      "Your target is full, and Red Rum’s marble on q1 counts too",
    "write a joker as in joker:red:white": "write a joker as in joker:red:white",
    "pink is not a seat in this game: use red or white": "pink is not a seat in this game: use red or white",
    "Red and White draw at the round limit": "You and Red Rum draw at the round limit",
  };
  await page.goto("/lobby");
  const address = async (sentences) =>
    sentences.map((await import("/assets/lib/address.js")).addressing({ red: "Ann", white: "Red Rum" }, "red"));
  expect(await page.evaluate(address, Object.keys(said))).toEqual(Object.values(said));
});
