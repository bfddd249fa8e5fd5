// Plays an action on the page's board as a person would: with the mouse, a finger or the keyboard.
// Each waits until the board offers the action, and returns once it has been chosen.

/** @import { Locator, Page } from "@playwright/test" */

const space = (name, state = "") => `[data-space="${name}"]${state}`;
const target = (name) => space(name, "[data-target]");
const card = (rank) => `[data-card="${rank}"]:not([aria-disabled])`;
const offer = (action) => `[data-action="${action}"]`;

/** The selectors to press, in order. @param {string} game @param {string} action */
function presses(game, action) {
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

/** @param {Page} page @param {string} game @param {string} action @param {(element: Locator) => Promise<void>} press */
async function perform(page, game, action, press) {
  const board = page.locator(`[data-board="${game}"]`);
  for (const selector of presses(game, action)) {
    // The last of a rank is the one that no twin overlaps.
    const element = board.locator(selector).last();
    await element.waitFor();
    const waits = (await element.getAttribute("data-target")) === "hop";
    await press(element);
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
