/**
 * What this browser remembers, as JSON in `localStorage` under `parlour.` and one of these keys. Browsers keep what
 * older and newer versions wrote, so a key never changes its meaning, and what is read is never trusted.
 *
 * - `settings`: see settings.js; theme.js reads it too. The language is not among them: see language.js
 * - `plan.GAME`: the last new-game form
 * - `climb.GAME`: the games against Match me; see match-me/climb.js
 * - `done.GAME`, `done.puzzles`: the ids of the lessons and puzzles done
 * - `hinted.puzzles`, `missed.puzzles`: the ids of the puzzles in which a hint was ever taken, or a wrong action tried
 * - `puzzle`: the id of the last puzzle opened
 * - `record`: the saved game on its way to the form or the analysis board
 * - `analyses`: the latest analyses that were worked on; see analysis/shelf.js
 * - `reviews`: the latest finished reviews; see analysis/kept-reviews.js
 * - `opening-key`: the key under which saved games are opened, so that each gets one table
 * - `analysed`, `engine`, `play-on`: the analysis board's last game, whether its engine is on, and its last bot
 * - `book`: whether the analysis board shows the opening book
 * - `sync.base`, `sync.parked`: see players/progress.js
 * - `seated`: the last table that a tournament's page has gone to
 * - `terms`: the last game, clock and rating that were asked of somebody; `no-reminders`: the offer of pushes was declined
 *
 * Games that are played with no server are in IndexedDB instead: see worker/database.js.
 */

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

/**
 * `value`, with `model` standing in for it, or for any of its fields, that is missing or of another kind. Fields that
 * the model lacks or has as null, and the items of arrays, are left for the caller to check.
 * @template T
 * @param {T} model
 * @param {any} value
 * @returns {T}
 */
export function shapedLike(model, value) {
  if (model === null) return value ?? null;
  if (kindOf(value) !== kindOf(model)) return model;
  if (kindOf(model) !== "object") return value;
  const fields = Object.entries(Object(model)).map(([name, field]) => [name, shapedLike(field, value[name])]);
  return { ...value, ...Object.fromEntries(fields) };
}

/**
 * What is kept under `key`, in the shape of `fallback`. Where storage is refused or damaged, the site works on.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return shapedLike(fallback, JSON.parse(localStorage.getItem(`parlour.${key}`) ?? "null"));
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it was kept, which private windows and full disks may refuse
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`parlour.${key}`, JSON.stringify(value));
    dispatchEvent(new CustomEvent("remembered", { detail: key }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key one that is known to be there */
export const forget = (key) => localStorage.removeItem(`parlour.${key}`);

/** All that is kept of the present reader, as text by its key. */
export function everything() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => /^parlour\.(?!sync\.)/.test(key));
    return Object.fromEntries(own.map(([key, text]) => [key.slice("parlour.".length), text]));
  } catch {
    return {};
  }
}
