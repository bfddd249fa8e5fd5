/** The three courses, and how far this browser has come in each. */

import "../lib/shell.js";
import { catalog, get } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { gameCard } from "../lib/game-card.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { readerKnown } from "../players/account.js";
import { done } from "../study/progress.js";

/** @import { Game, LessonView } from "parlour" */

/** @param {Game} game */
async function courseCard(game) {
  const { name } = game;
  /** @type {LessonView[]} */
  const lessons = await get(`lessons/${name}`);
  await readerKnown;
  const count = lessons.filter(({ id }) => done(name).has(id)).length;
  const verb = count === 0 ? say("learn-begin") : count < lessons.length ? say("learn-carry-on") : say("learn-again");
  const progress = say("learn-progress", { count, all: lessons.length });
  return gameCard(game, progress, [[verb, address(`/learn/${name}`)]]);
}

try {
  fill(byId("courses"), await Promise.all((await catalog()).map(courseCard)));
} catch (error) {
  showFailure(say("learn-failure"), error);
}
