/** The bots' levels, as a form offers them. */

/** @import { Game } from "./types.js" */

const FEELS = ["first steps", "easy", "casual", "steady", "sharp", "strong", "expert", "full strength"];

/** `3.25` for `level:3.25`. @param {string} bot */
export const levelOf = (bot) => Number(bot.slice("level:".length));

/** @param {Game} game */
export const levelChoices = ({ levels }) =>
  levels.map(({ bot }) => {
    const level = levelOf(bot);
    return { value: bot, label: Number.isInteger(level) ? `Level ${level}: ${FEELS[level - 1]}` : `Level ${level}` };
  });

/**
 * @param {Game} game
 * @param {string} name
 */
export const isLevel = ({ levels }, name) => levels.some(({ bot }) => bot === name);
