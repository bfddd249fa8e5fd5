/** The three courses, and how far this browser has come in each. */

import "../lib/shell.js";
import { catalog, get } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { gameCard } from "../lib/game-card.js";
import { done } from "../study/progress.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Lesson } from "../study/types.js" */

/** @param {Game} game */
async function courseCard(game) {
  const { name } = game;
  /** @type {Lesson[]} */
  const lessons = await get(`lessons/${name}`);
  const count = lessons.filter(({ id }) => done(name).has(id)).length;
  const verb = count === 0 ? "Begin" : count < lessons.length ? "Carry on" : "Go again";
  const progress = count ? `${count} of ${lessons.length} lessons done` : `${lessons.length} short lessons`;
  return gameCard(game, progress, [[verb, `/learn/${name}`]]);
}

try {
  fill(byId("courses"), await Promise.all((await catalog()).map(courseCard)));
} catch (error) {
  showFailure("The lessons could not be fetched", error);
}
