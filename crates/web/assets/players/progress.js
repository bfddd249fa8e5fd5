/**
 * Keeps the progress and settings in this browser's storage in step with their player's on the server.
 *
 * Pages read and write storage alone. `sync.base` is what both sides last agreed on, by which each side's changes are
 * told apart. While somebody else uses the browser, a reader's own lies in `sync.parked`.
 */

import { get, post, Problem } from "../lib/api.js";
import { changeSettings } from "../lib/settings.js";
import { everything, forget, recall, remember } from "../lib/storage.js";

/** @import { Account } from "parlour" */
/** @typedef {Record<string, string>} Kept as text, by its key */
/** @typedef {{player: string, revision: number, kept: Kept}} Base the guest's `player` is empty */

const FOLLOWS = /^(settings$|(done|hinted|missed|climb)\.)/;
const PAUSE_MS = 500;

/** @type {Base} */
const NOTHING = { player: "", revision: 0, kept: {} };

const own = () => Object.fromEntries(Object.entries(everything()).filter(([key]) => FOLLOWS.test(key)));
/** @type {(one: Kept, other: Kept) => boolean} */
const areSame = (one, other) => Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);

/** @param {Kept} kept */
function replaceOwn(kept) {
  const before = own();
  for (const key of Object.keys({ ...before, ...kept }).filter((each) => FOLLOWS.test(each))) {
    if (!(key in kept)) forget(key);
    else if (kept[key] !== before[key]) remember(key, JSON.parse(kept[key]));
  }
  if (kept.settings !== before.settings && kept.settings) changeSettings({});
}

const merging = () => import("../lib/merge.js");

/**
 * Parks the last reader's progress and brings out that of `player`. Gives whether what the page shows is outdated.
 * @param {string} player
 * @param {boolean} inherits whether what is here becomes theirs too
 */
async function changeReader(player, inherits) {
  const { mergeChanges } = await merging();
  const base = recall("sync.base", NOTHING);
  if (base.player === player) return false;
  /** @type {Record<string, {base: Base, kept: Kept} | undefined>} */
  const { [player]: waiting, ...parked } = recall("sync.parked", {});
  const isAtServer = base.player !== "" && areSame(own(), base.kept);
  if (!inherits && !isAtServer) parked[base.player] = { base, kept: own() };
  // With no room to park it, it stays.
  if (!remember("sync.parked", parked)) return false;
  replaceOwn(inherits ? mergeChanges({}, own(), waiting?.kept ?? {}) : (waiting?.kept ?? {}));
  return remember("sync.base", waiting?.base ?? { ...NOTHING, player }) && !inherits;
}

/** Merges both sides' changes, and sends the server what it lacks. @param {string} player @param {number} [known] its revision */
async function exchange(player, known) {
  const base = recall("sync.base", NOTHING);
  if (base.player !== player || ((known ?? base.revision) === base.revision && areSame(own(), base.kept))) return;
  const [theirs, { mergeChanges }] = await Promise.all([get("account/progress"), merging()]);
  if (recall("sync.base", NOTHING).player !== player) return;
  // A server that has gone back to a backup has not thereby undone anything.
  replaceOwn(mergeChanges(theirs.revision < base.revision ? {} : base.kept, own(), theirs.kept));
  remember("sync.base", { player, ...theirs });
  const kept = own();
  if (areSame(kept, theirs.kept)) return;
  try {
    await post("account/progress", { player, revision: theirs.revision, kept });
  } catch (error) {
    if (error instanceof Problem && error.status === 409) return exchange(player);
    throw error;
  }
  if (recall("sync.base", NOTHING).player === player)
    remember("sync.base", { player, revision: theirs.revision + 1, kept });
}

/** Whose progress this page shows. @type {string | undefined} */
let reader;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let timer = 0;

/** What cannot be sent now goes with the next page. @param {number} [known] */
export const sendProgress = (known) =>
  (queue = queue.then(() => (reader ? exchange(reader, known) : undefined)).catch(() => {}));

/**
 * @param {Account} account
 * @param {boolean} isHandover
 * @returns {Promise<boolean>} whether the page was drawn from somebody else's progress
 */
export async function keepInStep({ player, revision }, isHandover) {
  const last = recall("sync.base", NOTHING).player;
  reader = player?.id ?? "";
  // A new player keeps the guest's progress, and so does a guest whose session has ended by itself.
  const inherits = !isHandover && (!player || (last === "" && revision === 0));
  const isOthers = last !== reader && (await changeReader(reader, inherits));
  await sendProgress(revision);
  return isOthers;
}

addEventListener("remembered", (event) => {
  if (!FOLLOWS.test(/** @type {CustomEvent} */ (event).detail)) return;
  clearTimeout(timer);
  timer = setTimeout(sendProgress, PAUSE_MS);
});

// Another tab, or a page that was left for this one, may have handed the browser to somebody else.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => {
    const now = recall("sync.base", { player: reader ?? "" }).player;
    if (reader !== undefined && now !== reader) location.reload();
  });
}
