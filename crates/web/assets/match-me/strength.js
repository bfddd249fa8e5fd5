/** Which level suits a player, from their results: a Bayesian estimate of their Elo, which may drift from game to game. */

/** @typedef {{bot: string, elo: number}} Rung */
/** @typedef {{bot: string, seats: number, share: number}} Result the player's share of a game against one level */

/** The Elo between two of the strengths that are weighed. */
const GRAIN = 20;
/** How far beyond the first and the last level a player may be. */
const MARGIN = 200;
/** The share of belief in a strength that passes to each of its neighbours, in each of so many passes a game. */
const DRIFT = 0.25;
const PASSES = 6;
/** The next level is at most this share of the ladder above the best that the player has beaten. */
const LEAP = 1 / 7;

/** @param {number[]} belief */
const drift = (belief) =>
  belief.map((own, at) => own + DRIFT * ((belief[at - 1] ?? own) + (belief[at + 1] ?? own) - 2 * own));

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @param {Rung[]} ladder
 * @param {Result[]} results
 */
function estimate(ladder, results) {
  const length = Math.ceil((ladder[ladder.length - 1].elo + 2 * MARGIN) / GRAIN) + 1;
  const strengths = Array.from({ length }, (_, at) => at * GRAIN - MARGIN);
  let belief = strengths.map(() => 1 / length);
  for (const { bot, seats, share } of results) {
    const elo = ladder.find((rung) => rung.bot === bot)?.elo ?? 0;
    const fits = belief.map((before, at) => {
      const chance = 1 / (1 + (seats - 1) * 10 ** ((elo - strengths[at]) / 400));
      return before * chance ** share * (1 - chance) ** (1 - share);
    });
    const total = sum(fits);
    belief = fits.map((fit) => fit / total);
    for (let pass = 0; pass < PASSES; pass++) belief = drift(belief);
  }
  return sum(belief.map((weight, at) => weight * strengths[at]));
}

/**
 * The place on the ladder of the best level that the player has beaten, or -1.
 * @param {Rung[]} ladder
 * @param {Result[]} results
 */
export const bestBeaten = (ladder, results) =>
  ladder.findLastIndex((rung) => results.some(({ bot, share }) => bot === rung.bot && share === 1));

/**
 * The place on the ladder of the level to play next. It is the first until the player has won.
 * @param {Rung[]} ladder
 * @param {Result[]} results oldest first
 */
export function nextRung(ladder, results) {
  const [best, strength] = [bestBeaten(ladder, results), estimate(ladder, results)];
  const gaps = ladder.map(({ elo }) => Math.abs(elo - strength));
  return Math.min(gaps.indexOf(Math.min(...gaps)), best < 0 ? 0 : best + Math.ceil(LEAP * ladder.length));
}
