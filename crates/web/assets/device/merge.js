/** Adding the progress and settings of a saved file to this browser's. */

import { recall, remember } from "../lib/storage.js";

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
