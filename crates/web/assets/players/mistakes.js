/** Tells the server which kinds of mistake the review of a player's own game has found. */

import { post } from "../lib/api.js";
import { account, readerKnown } from "./account.js";

/** @import { Review } from "../analysis/review.js" */
/** @import { Node } from "../analysis/tree.js" */

/**
 * @param {Review} review
 * @param {{table: string, seat: string}} own
 * @param {Node[]} played the game as it was, since the main line may be changed
 */
export function reportMistakes(review, { table, seat }, played) {
  async function report() {
    await readerKnown;
    const isWhole = played.every((node) => review.judgements.has(node));
    if (!account?.player || review.isRunning || !isWhole || played.length === 0) return;
    /** @type {Record<string, number>} */
    const reasons = {};
    for (const judgement of played.map((node) => review.judgements.get(node))) {
      const kind = judgement?.seat === seat && judgement.better?.facts.kind;
      if (kind) reasons[kind] = (reasons[kind] ?? 0) + 1;
    }
    // The next look at this review tells it again.
    await post("account/reviews", { table, reasons }).catch(() => {});
  }
  review.addEventListener("running", report);
  void report();
}
