/** The three courses, and how far this browser has come in each. */

import "../lib/shell.js";
import { catalog, get } from "../lib/api.js";
import { cover } from "../lib/boards.js";
import { byId, fill, h, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { done } from "../study/progress.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Lesson } from "../study/types.js" */

/** @param {Game} game */
async function courseCard({ name, title, summary }) {
  /** @type {Lesson[]} */
  const lessons = await get(`lessons/${name}`);
  const count = lessons.filter(({ id }) => done(name).has(id)).length;
  const verb = count === 0 ? "Begin" : count < lessons.length ? "Carry on" : "Go again";
  const links = [
    linkButton(verb, `/learn/${name}`, { kind: "primary" }),
    linkButton("Rules", `/rules/${name}`, { kind: "quiet" }),
  ];
  for (const link of links) link.append(h("span", { class: "unseen" }, `: ${title}`));
  const progress = count ? `${count} of ${lessons.length} lessons done` : `${lessons.length} short lessons`;
  const words = [h("p", { class: "eyebrow" }, progress), h("h2", {}, title), h("p", { class: "muted" }, summary)];
  return h(
    "li",
    { class: "game card" },
    cover(name),
    h("div", { class: "game-words" }, words),
    h("div", { class: "row" }, links),
  );
}

try {
  fill(byId("courses"), await Promise.all((await catalog()).map(courseCard)));
} catch (error) {
  showFailure("The lessons could not be fetched", error);
}
