/** The bots' levels, as a form offers them. */

import { say } from "./say.js";

/** @import { Game } from "parlour" */

/** `3.25` for `level:3.25`. @param {string} bot */
export const levelOf = (bot) => Number(bot.slice("level:".length));

/** @param {Game} game */
export const levelChoices = ({ levels }) =>
  levels.map(({ bot }) => {
    const level = levelOf(bot);
    return { value: bot, label: Number.isInteger(level) ? say("level-with-feel", { level }) : say("level", { level }) };
  });

/**
 * @param {Game} game
 * @param {string} name
 */
export const isLevel = ({ levels }, name) => levels.some(({ bot }) => bot === name);

/** Every game takes any quarter, though it offers only those that can be told apart in it. */
const ANY_LEVEL = /^level:([1-7](\.(25|5|75))?|8)$/;

/**
 * The offered level that plays as `name` does, if that is a level.
 * @param {Game} game
 * @param {string} name
 */
export const offeredLevel = ({ levels }, name) =>
  ANY_LEVEL.test(name) ? levels.findLast(({ bot }) => levelOf(bot) <= levelOf(name))?.bot : undefined;

/**
 * The bot that a record means by a player's `name`, if any. A match numbers bots that share a name.
 * @param {Game} game
 * @param {string | null | undefined} name
 */
export function recordedBot({ baselines }, name) {
  const bot = name?.replace(/ #\d+$/, "") ?? "";
  return bot === "random" || ANY_LEVEL.test(bot) || baselines.includes(bot) ? bot : undefined;
}
