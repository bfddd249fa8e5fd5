/** A game's course. The address names the lesson, so that Back and links work. */

import "../lib/shell.js";
import { gameNamed, get, Problem } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { byId, fill, h, icon, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { counted } from "../lib/words.js";
import { Exercise, revealCurrent } from "../study/exercise.js";
import { done, markDone } from "../study/progress.js";

/** @import { Lesson } from "../study/types.js" */

const name = location.pathname.split("/")[2];
const fail = (/** @type {unknown} */ error) =>
  showFailure("The lesson could not be opened", error, ["Go to the course", location.pathname]);

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} current
 */
function drawList(lessons, current) {
  const finished = done(name);
  const item = (/** @type {Lesson} */ { id, title }, /** @type {number} */ index) => {
    const mark = h(
      "span",
      { class: "tick", "data-done": finished.has(id), "aria-hidden": "true" },
      finished.has(id) ? icon("check") : index + 1,
    );
    const said = finished.has(id) && h("span", { class: "unseen" }, " (done)");
    return h("li", {}, h("a", { href: `#${id}`, "aria-current": id === current.id && "step" }, mark, title, said));
  };
  fill(byId("list"), h("ol", { class: "course plain" }, lessons.map(item)));
  fill(byId("tally"), `${lessons.filter(({ id }) => finished.has(id)).length} of ${lessons.length} done`);
  revealCurrent();
}

/**
 * What follows a lesson. Only somebody who has done them all is told that they are ready.
 * @param {Lesson[]} lessons
 * @param {Lesson} current
 * @param {boolean} isNew whether it has just been done for the first time
 */
function ending(lessons, current, isNew) {
  const [next, left] = [lessons.at(lessons.indexOf(current) + 1), lessons.filter(({ id }) => !done(name).has(id))];
  const link = (/** @type {string} */ label, /** @type {string} */ href) => [linkButton(label, href, { kind: "lift" })];
  const words = current.done;
  if (left.length === 0 && (isNew || !next))
    return { title: "You are ready to play!", words, onward: link("Play your first game", `/new/${name}`) };
  if (next) return { title: "Well done!", words, onward: link("Next lesson", `#${next.id}`) };
  const title = `Well done! ${counted(left.length, "lesson")} to go.`;
  return { title, words, onward: link(`Go to “${left[0].title}”`, `#${left[0].id}`) };
}

async function start() {
  const [game, module, lessons] = await Promise.all([
    gameNamed(name),
    loadBoard(name),
    /** @type {Promise<Lesson[]>} */ (get(`lessons/${name}`)),
  ]);
  const exercise = new Exercise();
  let onward = "";

  async function open() {
    if (!["", "#main", ...lessons.map(({ id }) => `#${id}`)].includes(location.hash))
      throw new Problem("There is no such lesson. Its link may be cut short.", 404);
    const lesson =
      lessons.find(({ id }) => `#${id}` === location.hash) ??
      lessons.find(({ id }) => !done(name).has(id)) ??
      lessons[0];
    const [place, { id, title, rule, figure }] = [lessons.indexOf(lesson), lesson];
    const next = lessons.at(place + 1);
    history.replaceState(null, "", `#${id}`);
    onward = next ? `#${next.id}` : `/new/${name}`;
    await exercise.open({
      game: name,
      route: `lessons/${name}/${id}`,
      eyebrow: `${game.title}, ${place + 1} of ${lessons.length}`,
      title,
      rule: [figure && h("span", { class: "figure", "aria-hidden": "true" }, module.figure(figure)), h("p", {}, rule)],
      finish() {
        const isNew = !done(name).has(id);
        markDone(name, id);
        drawList(lessons, lesson);
        return ending(lessons, lesson, isNew);
      },
    });
    drawList(lessons, lesson);
  }

  byId("skip").addEventListener("click", () => location.assign(onward));
  addEventListener("hashchange", () => location.hash !== "#main" && open().catch(fail));
  await open();
}

start().catch(fail);
