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
  const both = { items: ["red", "white"], joiner: "list-and" };
  const marble = { id: "chinese-checkers-marble", seat: "white", hole: "q1" };
  const said = {
    "You may duel and turn in pairs, then move": { id: "kings-duel-to-duel", seat: "red", stuck: "no" },
    "You fly from f3 to f6.": { id: "kings-duel-flew", seat: "red", from: "f3", to: "f6" },
    "you draws a card.": { id: "kings-duel-drew", seat: "blue", card: "hidden" },
    "You have no move and pass.": { id: "chinese-checkers-passed", seat: "red" },
    "Red Rum plays a joker and steals an 8 from you.": {
      id: "kings-duel-stole",
      seat: "white",
      victim: "red",
      card: 8,
    },
    "Red Rum wins: you have no tile that can move": { id: "barragoon-won-by-blockade", winner: "white", loser: "red" },
    "Your target is full, and Red Rum’s marble on q1 counts too": {
      id: "chinese-checkers-full",
      seat: "red",
      count: 1,
      marbles: { items: [marble], joiner: "list-and" },
    },
    "a checker is laid in its own arm, and f9 is not in yours": {
      id: "kings-duel-outside-arm",
      colour: "red",
      space: "f9",
    },
    "You and Red Rum draw, having finished in the same round": { id: "chinese-checkers-drawn", seats: both },
    "as the server said it": { id: "kings-duel-unnamed-seats" },
  };
  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "human" } });
  async function address(messages) {
    const { addressing } = await import("/assets/lib/address.js");
    const told = addressing({ red: "Ann", white: "Red Rum", blue: "you" }, "red");
    return messages.map((message) => told({ text: "as the server said it", message }));
  }
  expect(await page.evaluate(address, Object.values(said))).toEqual(Object.keys(said));
});
