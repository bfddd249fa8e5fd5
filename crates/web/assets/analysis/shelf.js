/** The analyses that somebody has worked on in this browser, so that leaving the page loses none. */

import { recall, remember } from "../lib/storage.js";

/** @import { Source } from "./sources.js" */

/** @typedef {{source: Source, at: number}} Shelved `at` is in milliseconds since 1970 */

const MOST_SHELVED = 50;

/** @returns {Shelved[]} the latest first */
export const shelved = () =>
  recall("analyses", /** @type {any[]} */ ([])).filter(
    (each) => typeof each?.source?.flat?.game === "string" && Array.isArray(each.source.flat.nodes),
  );

/**
 * Whether `source` may take the place of its namesake: another tab, or an entry further on in this one's history, may
 * have worked on that since.
 * @param {Source} source
 */
export const isLatest = ({ id, revision }) =>
  shelved().every(({ source }) => source.id !== id || source.revision === revision);

/**
 * @param {Source} source
 * @returns {boolean} whether it was kept
 */
export function shelve(source) {
  const others = shelved().filter((each) => each.source.id !== source.id);
  return remember("analyses", [{ source, at: Date.now() }, ...others].slice(0, MOST_SHELVED));
}
