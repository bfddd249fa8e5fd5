// Plays an action on the page's board as a person would: with the mouse, a finger or the keyboard.
// Each waits until the board offers the action, and returns once it has been chosen.

/** @import { Locator, Page } from "@playwright/test" */

const space = (name, state = "") => `[data-space="${name}"]${state}`;
const target = (name) => space(name, "[data-target]");
const card = (rank) => `[data-card="${rank}"]:not([aria-disabled])`;
const offer = (action) => `[data-action="${action}"]`;

/** The selectors to press, in order. @param {string} game @param {string} action */
export function presses(game, action) {
  if (action === "pass" || action === "defend:blind") return [offer(action)];
  if (action.startsWith("joker:")) return [card("X"), offer(action)];
  if (action.startsWith("defend:")) return [card(action.at(-1))];
  if (action.includes("@")) {
    const [pair, where, face] = action.split(/[@:]/);
    if (game === "barragoon") return [target(where), `[data-face="${face}"]`];
    return pair ? [`[data-pair="${pair}"]`, target(where)] : [target(where)];
  }
  const [from, to, rank] = action.split(/[-x:]/);
  return [space(from, "[data-source]"), target(to), ...(rank ? [card(rank)] : [])];
}

/** @param {Page} page @param {string} game @param {string} action @param {(element: Locator, isLast?: boolean) => Promise<void>} press */
async function perform(page, game, action, press) {
  const board = page.locator(`[data-board="${game}"]`);
  const selectors = presses(game, action);
  for (const selector of selectors) {
    // The last of a rank is the one that no twin overlaps.
    const element = board.locator(selector).last();
    await element.waitFor();
    if (selector.endsWith("[data-source]") && (await element.getAttribute("aria-pressed"))) continue;
    const waits = (await element.getAttribute("data-target")) === "hop";
    await press(element, selector === selectors.at(-1));
    // A marble that could jump on waits to be told that it stops.
    if (waits) await press(board.locator("[data-space][aria-pressed]"));
  }
  const confirm = board.locator("[data-confirm]");
  if (await confirm.isVisible()) await press(confirm);
}

/** Only a card's left edge is sure to show. @param {Locator} element */
const aim = async (element) => ((await element.getAttribute("data-card")) ? { position: { x: 10, y: 24 } } : {});

/** @param {Page} page @param {string} game @param {string} action */
export const playByClicking = (page, game, action) =>
  perform(page, game, action, async (element) => element.click(await aim(element)));

/** Needs a context with `hasTouch`. @param {Page} page @param {string} game @param {string} action */
export const playByTapping = (page, game, action) =>
  perform(page, game, action, async (element) => element.tap(await aim(element)));

const MOST_TABS = 400;

/** Presses Tab or Shift+Tab until the focus is on an element, or inside it. @param {Page} page @param {Locator} element */
async function tabTo(page, element) {
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await element.evaluate((wanted) => {
      const focus = document.activeElement;
      if (wanted.contains(focus)) return null;
      return focus.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${element}`);
}

/** Uses real key presses alone. @param {Page} page @param {string} game @param {string} action */
export const playByKeyboard = (page, game, action) =>
  perform(page, game, action, async (element) => {
    const name = await element.getAttribute("data-space");
    await tabTo(page, name ? page.locator(`[data-board="${game}"] .board-spaces`) : element);
    if (name) await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  });

/** The middle of an element, on the screen. @param {Locator} element */
export async function middle(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps the very middle of each space in turn, whether or not the board offers it. @param {Page} page */
export async function tapSpaces(page, ...names) {
  for (const name of names) {
    const { x, y } = await middle(page.locator(`[data-board] ${space(name)}`));
    await page.touchscreen.tap(x, y);
  }
}

const DOUBLE_TAP_MS = 150;

/** Taps an element, and then the same spot, whatever is there by then. @param {Locator} element */
export async function doubleTap(element) {
  const [page, { position }] = [element.page(), await aim(element)];
  await element.tap({ position, trial: true });
  const box = await element.boundingBox();
  const { x, y } = position ? { x: box.x + position.x, y: box.y + position.y } : await middle(element);
  const [screen, start] = [await page.context().newCDPSession(page), Date.now()];
  // Each touch says when it was made, as a real one does, however late a busy machine delivers it.
  for (const after of [0, DOUBLE_TAP_MS]) {
    await page.waitForTimeout(Math.max(0, start + after - Date.now()));
    const timestamp = (start + after) / 1000;
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  await screen.detach();
}

/** Plays as `playByTapping` does, with the last tap doubled. @param {Page} page @param {string} action */
export const playByDoubleTapping = (page, game, action) =>
  perform(page, game, action, async (element, isLast) =>
    isLast ? doubleTap(element) : element.tap(await aim(element)),
  );
