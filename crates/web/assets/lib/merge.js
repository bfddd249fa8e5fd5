/** Adding the progress and settings of a saved file, or of another device, to this browser's. */

import { recall, remember } from "./storage.js";

/** @typedef {(own: any[], theirs: any[]) => any[]} Merge */

/** @type {Merge} */
function union(own, theirs) {
  const identity = (/** @type {any} */ item) => JSON.stringify(item?.id ?? item);
  const known = new Set(own.map(identity));
  return [...own, ...theirs.filter((item) => !known.has(identity(item)))];
}

/** The oldest bout comes first, and the file's count as older. One that the file saw to its end is over. @type {Merge} */
function mergeBouts(own, theirs) {
  const ended = new Map(theirs.filter((bout) => bout?.stage === "over").map((bout) => [bout.id, bout]));
  const known = new Set(own.map((bout) => bout?.id));
  const updated = own.map((bout) => (bout?.stage === "over" ? bout : (ended.get(bout?.id) ?? bout)));
  return [...theirs.filter((bout) => !known.has(bout?.id)), ...updated];
}

/** The latest analysis comes first. Another revision of one that is here is kept beside it. @type {Merge} */
function mergeAnalyses(own, theirs) {
  const revisions = new Map(own.map((each) => [each?.source?.id, each?.source?.revision]));
  const added = theirs.flatMap((each) => {
    const { id, revision } = each?.source ?? {};
    if (!revisions.has(id)) return [each];
    const copy = `${id}-${revision}`;
    return revisions.get(id) === revision || revisions.has(copy)
      ? []
      : [{ ...each, source: { ...each.source, id: copy } }];
  });
  return [...own, ...added].sort((one, other) => other?.at - one?.at);
}

/** @type {Map<string, Merge>} */
const MERGES = new Map([
  ["climb", mergeBouts],
  ["analyses", mergeAnalyses],
]);

/**
 * Adds what storage.js's `everything` gave on another day or device. A list gains what it lacks; any other value stays.
 * @param {Record<string, unknown>} kept
 * @returns {boolean} whether all of it could be stored
 */
export function mergeIn(kept) {
  const merged = Object.entries(kept).map(([key, text]) => {
    try {
      /** @type {[unknown, unknown]} */
      const [theirs, own] = [JSON.parse(String(text)), recall(key, null)];
      if (!Array.isArray(theirs) || !Array.isArray(own)) return remember(key, own ?? theirs);
      return remember(key, (MERGES.get(key.split(".")[0]) ?? union)(own, theirs));
    } catch {
      return false;
    }
  });
  return merged.every(Boolean);
}

/** @param {string | undefined} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * Both sides' changes since `base`, all as text by key. Lists only gain, and of a setting that both changed `own` stays.
 * @param {Record<string, string>} base
 * @param {Record<string, string>} own
 * @param {Record<string, string>} theirs
 */
export function mergeChanges(base, own, theirs) {
  const merged = Object.keys({ ...own, ...theirs }).map((key) => {
    const [was, here, there] = [base, own, theirs].map((side) => parsed(side[key]));
    if (here === null || there === null) return [key, here ?? there];
    if (own[key] === base[key] || theirs[key] === base[key]) return [key, own[key] === base[key] ? there : here];
    if (Array.isArray(here) && Array.isArray(there))
      return [key, (MERGES.get(key.split(".")[0]) ?? union)(here, there)];
    const changed = Object.entries(here).filter(([name, value]) => value !== was?.[name]);
    return [key, { ...there, ...Object.fromEntries(changed) }];
  });
  return Object.fromEntries(merged.map(([key, value]) => [key, JSON.stringify(value)]));
}
