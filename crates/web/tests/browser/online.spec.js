// People on different devices, over plain HTTP under a name that browsers do not trust.

import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { playByClicking, playByTapping } from "./gestures.js";
import {
  actions,
  button,
  chooseFromMenu,
  sitDown,
  sitDownTogether,
  status,
  tableId,
  takeSeat,
  typeAction,
} from "./table.js";

test.use({ tolerated: /status of 401/ });

const BARRAGOON = { game: "barragoon", seats: { white: "human", brown: "open" } };
const result = (page) => page.getByRole("region", { name: "Result" });
const link = (page) => page.getByRole("textbox", { name: "Link" });

test("a guest is invited, plays and talks, and what people write stays text", async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor(PHONE)];
  await ada.goto("/new/barragoon");
  expect(await ada.evaluate(() => [isSecureContext, navigator.clipboard])).toEqual([false, undefined]);
  await ada.getByLabel("White’s name").fill("Ada");
  await ada.getByRole("group", { name: "Who plays Brown" }).getByLabel("Online").check();
  await button(ada, "Set the table and invite").click();
  await button(ada, "Copy").click();
  await expect(ada.getByRole("dialog")).toContainText("Copied");

  await ben.goto((await link(ada).inputValue()).replace(/^.*(?=\/t\/)/, ""));
  await expect(ben.getByRole("dialog")).toContainText("At the table: Ada");
  await expectAccessible(ben);
  await takeSeat(ben, "<i>Ben</i>");
  await expect(ben).not.toHaveURL(/invite/);
  await expect(ada.getByRole("dialog")).toHaveCount(0);
  await expect(ada.locator("#players")).toContainText("<i>Ben</i>Brown · online");
  await expect(button(ada, "Hint")).toBeHidden();

  await playByClicking(ada, "barragoon", "d2-d5");
  await expect(ben).toHaveTitle(/Your turn/);
  await playByTapping(ben, "barragoon", "c8-c6");
  await expect(actions(ada)).toHaveCount(2);

  await ben.getByLabel("Say something").fill("<img src=x onerror=alert(1)>");
  await ben.keyboard.press("Enter");
  await expect(ada.getByRole("log")).toContainText("<i>Ben</i> <img src=x onerror=alert(1)>");
  await expect(ada.locator("main i, main img")).toHaveCount(0);
  await expectAccessible(ada);
});

test("the invite offers to let the network in, and then carries its address", async ({ page, parlour, visitor }) => {
  await sitDown(page, BARRAGOON);
  await button(page, "Invite").click();
  await button(page, "Let devices on my network join").click();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expect(link(page)).toHaveValue(new RegExp(`^http://127.0.0.2:${parlour.port}/t/.*#invite=`));
  await expectAccessible(page);
  const ben = await visitor();
  await ben.goto(await link(page).inputValue());
  await takeSeat(ben, "Ben");
  await expect(status(page)).toContainText("Your turn");
});

test("takebacks, draws and rematches need consent", async ({ visitor }) => {
  const { ada, ben, id } = await sitDownTogether(visitor, BARRAGOON);
  await typeAction(ada, "d2-d5");
  await button(ada, "Undo").click();
  await expect(ben.locator("#prompts")).toContainText("Ada asks to take back Ada’s “d2 to d5”");
  await button(ben, "Accept").click();
  await expect(actions(ada)).toHaveCount(0);

  await chooseFromMenu(ben, "Offer a draw");
  await button(ada, "Decline").click();
  await expect(ben.getByRole("log")).toContainText("said no to the offer of a draw");
  await chooseFromMenu(ada, "Offer a draw");
  await button(ben, "Accept").click();
  await expect(result(ada)).toContainText("A draw");

  await button(ben, "Rematch").click();
  await button(ada, "Accept").click();
  await expect(status(ben)).toContainText("Your turn");
  await expect(status(ada)).toContainText("Ben’s turn");
  expect(tableId(ada)).not.toBe(id);
});

test("a joker is played out of turn, and a spectator sees no hand", async ({ visitor }) => {
  const position =
    "red=f1,f3 red-horseman=f1 red-hand=K red-pile= white=f9,f11 white-horseman=f11 white-hand=2X white-pile= discards= turn=red round=1 phase=duel";
  const { ada, ben, id } = await sitDownTogether(visitor, {
    game: "kings-duel",
    position,
    seats: { red: "human", white: "open" },
  });
  const spectator = await visitor();
  await spectator.goto(`/t/${id}`);
  await expect(ada.locator("#spectators")).toHaveText("1 spectator");
  await expect(ben.getByText("may know the cards")).toBeVisible();
  await playByClicking(ben, "kings-duel", "joker:white:red");
  await expect(ben.locator('[data-card="K"]')).toBeVisible();
  await expect(ada.locator("[data-card]")).toHaveCount(0);
  await expect(actions(spectator)).toHaveText(["white joker on Red"]);
  await expect(spectator.locator("[data-card]")).toHaveCount(0);
});

test("a browser that drops says so, and catches up without a reload", async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor()];
  let line;
  let cut = false;
  await ben.routeWebSocket(/events/, (socket) => (cut ? socket.close() : (line = socket).connectToServer()));
  const { id, invites } = await sitDown(ada, BARRAGOON);
  await ben.goto(`/t/${id}#invite=${invites.brown}`);
  await takeSeat(ben, "Ben");
  await ben.evaluate(() => (window.neverReloaded = true));

  cut = true;
  await line.close();
  await expect(ben.locator("#offline")).toContainText("offline");
  await playByClicking(ada, "barragoon", "d2-d5");
  await ada.getByLabel("Say something").fill("Still there?");
  await ada.keyboard.press("Enter");
  await expect(ada.getByRole("log")).toContainText("Still there?");

  cut = false;
  await expect(ben.locator("#offline")).toBeHidden();
  await expect(actions(ben)).toHaveText(["white d2 to d5"]);
  await expect(ben.getByRole("log").getByText("Still there?")).toHaveCount(1);
  await playByClicking(ben, "barragoon", "c8-c6");
  await expect(actions(ada)).toHaveCount(2);
  expect(await ben.evaluate(() => window.neverReloaded)).toBe(true);
});

test.describe("where a name is given again on a new device", () => {
  test.use({ tolerated: /status of (401|422)/ });

  test("a private link moves a seat and is revoked, and the host can replace a lost one", async ({ visitor }) => {
    const { ada, ben } = await sitDownTogether(visitor, BARRAGOON);
    const phone = await visitor(PHONE);
    await chooseFromMenu(ben, "Play my seat on another device");
    const opened = await link(ben).inputValue();
    await ben.keyboard.press("Escape");
    await phone.goto(opened);
    await expect(phone.locator("#players")).toContainText("BenBrown · you");
    expect(phone.url()).not.toContain("#");

    await chooseFromMenu(ben, "Revoke the links to my seat");
    await button(ben, "Revoke them").click();
    await expect(phone.locator("#players")).not.toContainText("you");
    await phone.goto(opened);
    await expect(phone.getByRole("dialog")).toContainText("has been opened or revoked");

    await button(ada, "More").click();
    await expect(button(ada, "Resign")).toBeVisible();
    await expect(button(ada, "New link for Ben")).toHaveCount(0);
    await ada.keyboard.press("Escape");
    await ben.close();
    await expect(ada.locator("#players")).toContainText("away");
    await chooseFromMenu(ada, "New link for Ben");
    await button(ada, "Make a new link").click();
    await phone.goto(await link(ada).inputValue());
    await takeSeat(phone, "Ben");
  });
});

test("a public table is joined from the lobby, filled with a bot and called off", async ({ visitor }) => {
  const [ada, ben] = [await visitor(), await visitor()];
  const seats = { red: "human", green: "open", purple: "open" };
  await sitDown(ada, { game: "chinese-checkers", options: { players: "3" }, seats, public: true });
  await ben.goto("/lobby");
  await ben.getByRole("link", { name: /Take a seat/ }).waitFor();
  await expectAccessible(ben);
  await ben.getByRole("link", { name: /Take a seat/ }).click();
  await takeSeat(ben, "Ben");
  await expect(button(ada, "Seat a bot")).toHaveCount(1);
  await button(ada, "Seat a bot").click();
  await button(ada, "Seat the bot").click();
  await expect(status(ada)).toContainText("Your turn");
  await typeAction(ada, "c1-e5");

  await ben.goto("/games");
  await ben.getByRole("link", { name: /Your turn/ }).click();
  await expect(ben.locator("#prompts")).toContainText("called off unless you begin within 2 minutes");
  await expect(ben.locator("#readers")).toContainText("Anybody on this server can read this");
  await button(ada, "More").click();
  await expect(ada.getByRole("dialog")).toContainText("Resign");
  await expect(ada.getByRole("dialog")).not.toContainText(/Cancel|Call the game off|New link/);
  await ada.keyboard.press("Escape");
  await chooseFromMenu(ben, "Call the game off");
  await button(ben, "Call the game off").click();
  await expect(result(ada)).toContainText("Ben (Green) called the game off");
});

test("a clock runs for the seat waited for", async ({ visitor }) => {
  const { ada, ben } = await sitDownTogether(visitor, { ...BARRAGOON, clock: { base: 300, increment: 5 } });
  await typeAction(ada, "d2-d5");
  await playByClicking(ben, "barragoon", "c8-c6");
  await expect(ben.locator('.running[data-clock="white"]')).toHaveText(/^4:5\d$/);
  await expect(ben.locator(".clock.running")).toHaveCount(1);
});

test.describe("with little patience", () => {
  test.use({ flags: "--absence 2s" });

  test("the win is claimed from somebody who has left", async ({ visitor }) => {
    const { ada, ben } = await sitDownTogether(visitor, { ...BARRAGOON, public: true });
    await typeAction(ada, "d2-d5");
    await playByClicking(ben, "barragoon", "c8-c6");
    await playByClicking(ada, "barragoon", "c2-c3");
    await ben.close();
    await expect(ada.locator("#players")).toContainText("away");
    await button(ada, "Claim the win").click();
    await expect(result(ada)).toContainText("You win!");
  });

  test("a bot plays for somebody who has left, until they open the table again", async ({ visitor }) => {
    const seats = { red: "human", green: "open", purple: "level:1" };
    const options = { players: "3", "max-rounds": "2" };
    const { ada, ben, id } = await sitDownTogether(visitor, { game: "chinese-checkers", options, seats });
    await ben.goto("/lobby");
    await typeAction(ada, "c1-e5");
    await button(ada, "Let a bot play for now").click();
    await expect(actions(ada)).toHaveCount(3);
    await ben.goto(`/t/${id}`);
    await expect(ada.getByRole("log")).toContainText("Ben (Green) is back");
    await chooseFromMenu(ben, "Resign");
    await button(ben, "Resign").click();
    await expect(ada.locator("#players")).toContainText("level 5 bot plays on");
    await typeAction(ada, "e5-e6");
    await expect(result(ben).getByRole("listitem").last()).toHaveText("3.You(resigned)");
    await expect(result(ben).getByRole("heading")).not.toContainText(/You|Ben/);
    await expectAccessible(ben);
  });
});

for (const hints of [false, true]) {
  test(`a live game with hints ${hints ? "on offers" : "off keeps back"} its record`, async ({ visitor }) => {
    const { ada, ben } = await sitDownTogether(visitor, { ...BARRAGOON, hints });
    await playByClicking(ada, "barragoon", "d2-d5");
    await button(ben, "More").click();
    await expect(button(ben, /^(Download the record|Analyse)$/)).toHaveCount(hints ? 2 : 0);
    await button(ben, "Rules at this table").click();
    await expect(ben.getByRole("dialog")).toContainText(hints ? "Hints are allowed" : "that rests on honour");
    await chooseFromMenu(ada, "Resign");
    await button(ada.getByRole("dialog"), "Resign").click();
    await expect(button(result(ada), "Download")).toBeVisible();
  });
}
