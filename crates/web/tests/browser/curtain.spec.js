// A shared screen has a hand in it only while its owner has asked to see it.

import { KEEPING_PAGES } from "../../../../playwright.config.js";
import { expect, expectAccessible, onPhones, test } from "./fixtures.js";
import { doubleTap, middle, playByDoubleTapping, playByTapping } from "./gestures.js";
import { actions, api, button, duelPosition, march, sitDown } from "./table.js";

test.use({
  launchOptions: KEEPING_PAGES,
  tolerated: /WebSocket|ERR_CONNECTION/,
});

const NAMES = { red: "Ann", white: "Bob", blue: "Cy" };
const SHARED = { game: "kings-duel", seats: { red: "human", white: "human" }, names: { red: "Ann", white: "Bob" } };
const AT_ARMS = { ...SHARED, position: duelPosition({ red: ["f1,f7", "47K"], white: ["f11,f8", "29X"] }) };

const curtain = (page) => page.getByRole("region", { name: "Curtain" });
const hand = (page) =>
  page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card).join(""));

/** The button that shows a hand, which for somebody who is not to act is in a menu. */
async function asking(page, name) {
  await expect(curtain(page)).toContainText("Pass the screen");
  const ask = button(page, `Show ${name}’s hand`);
  if (await ask.isHidden()) await button(page, "Joker…").tap();
  return ask;
}

async function show(page, name, cards) {
  await (await asking(page, name)).tap();
  await expect.poll(() => hand(page)).toBe(cards);
}

/** Sends an event, and gives the number of cards in the page before anything else has run. */
const cardsAfter = (page, target, type) =>
  page.evaluate(
    ([name, event]) => {
      window[name].dispatchEvent(new Event(event));
      return document.querySelectorAll("[data-card]").length;
    },
    [target, type],
  );

async function readTheRulesAndGoBack(page) {
  await page.evaluate(() => location.assign("/rules/kings-duel"));
  await page.waitForURL("/rules/kings-duel");
  await page.goBack({ waitUntil: "commit" });
  await page.locator("[data-board]").waitFor();
}

onPhones(() => {
  test("a duel is watched with no hand up, and a face-down card leaves no trace @anywhere", async ({ page }) => {
    await sitDown(page, AT_ARMS);
    await expect(curtain(page)).toContainText("Pass the screen to Ann");
    await show(page, "Ann", "47K");
    await playByDoubleTapping(page, "kings-duel", "f7xf8:K");
    await expect(curtain(page)).toContainText("Pass the screen to Bob");
    expect(await hand(page)).toBe("");
    expect(await page.content()).not.toMatch(/f7xf8:K|with (a|the) (king|K)\b/i);
    await expectAccessible(page);

    await doubleTap(button(curtain(page), "Show Bob’s hand"));
    await expect.poll(() => hand(page)).toBe("29X");
    await expect(actions(page)).toHaveCount(1);
    await page.evaluate(() => {
      window.cardsAtTheReveal = new Promise((resolve) => {
        const watch = () =>
          document.querySelector("#announcer").textContent.includes("shows") &&
          resolve(document.querySelectorAll("[data-card]").length);
        new MutationObserver(watch).observe(document.body, { subtree: true, childList: true });
      });
    });
    await playByTapping(page, "kings-duel", "defend:2");
    expect(await page.evaluate(() => window.cardsAtTheReveal)).toBe(0);
    await expect(page.locator("#story")).toContainText("Ann shows a king and Bob a 2");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a finger that is down while the curtain goes presses nothing behind it", async ({ page }) => {
    await sitDown(page, AT_ARMS);
    const ask = button(curtain(page), "Show Ann’s hand");
    await ask.tap();
    const [touch, point] = [await page.context().newCDPSession(page), await middle(button(page, "Hide hand"))];
    await button(page, "Hide hand").tap();
    await expect(ask).toBeEnabled();
    await page.evaluate(() => addEventListener("click", (event) => (window.clicked = event.target.textContent)));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await ask.dispatchEvent("click");
    await expect(curtain(page)).toBeHidden();
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await button(page, "Hide hand").waitFor();
    expect(await page.evaluate(() => window.clicked)).not.toBe("Hide hand");
  });

  test("leaving the page, the tab or the app covers a hand at once", async ({ page }) => {
    await sitDown(page, AT_ARMS);
    for (const [target, type] of [
      ["window", "blur"],
      ["document", "visibilitychange"],
    ]) {
      await show(page, "Ann", "47K");
      expect(await cardsAfter(page, target, type)).toBe(0);
    }
    await show(page, "Ann", "47K");
    await page.evaluate(() =>
      addEventListener("pageshow", () => (window.cardsOnReturn = document.querySelectorAll("[data-card]").length)),
    );
    await readTheRulesAndGoBack(page);
    await expect(curtain(page)).toBeVisible();
    // A page that had been loaded afresh would not have the listener.
    expect(await page.evaluate(() => window.cardsOnReturn)).toBe(0);
  });

  test("while an action is on its way, the curtain offers nobody's hand", async ({ page, parlour }) => {
    await sitDown(page, AT_ARMS);
    await show(page, "Ann", "47K");
    parlour.freeze();
    await playByTapping(page, "kings-duel", "f7-f6");
    await expect(curtain(page)).toHaveText("Sending Ann’s action…");
    expect(await hand(page)).toBe("");
  });

  test("a thief's hand goes with the joker, and any hand without the server", async ({ page, parlour }) => {
    await sitDown(page, AT_ARMS);
    await show(page, "Bob", "29X");
    await playByTapping(page, "kings-duel", "joker:white:red");
    await expect(curtain(page)).toContainText("Pass the screen to Ann");
    expect(await hand(page)).toBe("");
    await expect(page.locator("#story")).toContainText(/Bob plays a joker and steals a card from Ann/);

    await button(curtain(page), "Show Ann’s hand").tap();
    await expect.poll(() => hand(page)).toHaveLength(2);
    parlour.freeze();
    await button(page, "Hide hand").tap();
    expect(await hand(page)).toBe("");
    await expect(curtain(page)).toBeVisible();
  });

  for (const seats of [
    ["red", "white"],
    ["red", "blue", "white"],
  ]) {
    test(`through a whole game of ${seats.length}, no hand is up but that of whoever asked`, async ({ page }) => {
      const each = (value) => Object.fromEntries(seats.map((seat) => [seat, value(seat)]));
      const options = { players: String(seats.length), "max-rounds": String(8 - 2 * seats.length) };
      const position = duelPosition({
        red: ["f1,f5,e6", "447KX"],
        ...(seats.length > 2 && { blue: ["a6,d6", "33QX"] }),
        white: ["f11,f6,f7", "299JX"],
      });
      const { id } = await sitDown(page, {
        game: "kings-duel",
        options,
        position,
        seats: each(() => "human"),
        names: each((seat) => NAMES[seat]),
      });
      const seen = (seat) => api(page, `tables/${id}?seat=${seat}`);
      let luck = seats.length;
      const oneIn = (odds) => (luck = (luck * 48271) % 2147483647) % odds === 0;
      const expectCovered = async () => {
        await expect(curtain(page)).toBeVisible();
        expect(await hand(page)).toBe("");
      };
      const upsets = [() => page.reload(), () => readTheRulesAndGoBack(page), () => button(page, "Hide hand").tap()];

      let isUp = false;
      for (let table = await seen("none"); table.state === "live"; table = await seen("none")) {
        await page.locator(`#board[data-seq="${table.seq}"]`).waitFor();
        const other = seats.find((seat) => seat !== table.to_act && oneIn(4));
        const thief = !isUp && other && (await seen(other)).legal.length > 0 && other;
        const own = await seen(thief || table.to_act);
        if (!isUp) {
          await expectCovered();
          const ask = await asking(page, NAMES[own.seat]);
          await (oneIn(2) ? doubleTap(ask) : ask.tap());
        }
        await expect.poll(() => hand(page)).toBe(own.view.hand);
        await expect(curtain(page)).toBeHidden();
        if (oneIn(4)) {
          upsets.push(upsets.shift());
          await upsets[0]();
          isUp = false;
          continue;
        }
        const action = march({ legal: own.legal.filter((each) => thief || !each.startsWith("joker")) });
        await (oneIn(2) ? playByDoubleTapping : playByTapping)(page, "kings-duel", action);
        await page.locator(`#board[data-seq="${table.seq + 1}"]`).waitFor();
        const after = await seen("none");
        expect(after.seq).toBe(table.seq + 1);
        const mayStayUp = !thief && after.to_act === own.seat && !action.startsWith("defend");
        // A slow answer covers a hand too.
        isUp = mayStayUp && (await curtain(page).isHidden());
      }
      await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    });
  }
});
