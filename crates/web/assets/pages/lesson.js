/** A game's course. The address names the lesson, so that Back and links work. */

import "../lib/shell.js";
import { gameNamed, get, Problem } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { byId, fill, h, icon, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { say } from "../lib/say.js";
import { address, subject } from "../lib/site.js";
import { readerKnown } from "../players/account.js";
import { Exercise, revealCurrent } from "../study/exercise.js";
import { done, markDone } from "../study/progress.js";

/** @import { LessonView } from "parlour" */

const name = subject();
const fail = (/** @type {unknown} */ error) =>
  showFailure(say("course-failure"), error, [say("course-go"), location.pathname]);

/**
 * @param {LessonView[]} lessons
 * @param {LessonView} current
 */
function drawList(lessons, current) {
  const finished = done(name);
  const item = (/** @type {LessonView} */ { id, title }, /** @type {number} */ index) => {
    const mark = h(
      "span",
      { class: "tick", "data-done": finished.has(id), "aria-hidden": "true" },
      finished.has(id) ? icon("check") : index + 1,
    );
    const said = finished.has(id) && h("span", { class: "unseen" }, ` ${say("course-done")}`);
    return h("li", {}, h("a", { href: `#${id}`, "aria-current": id === current.id && "step" }, mark, title, said));
  };
  fill(byId("list"), h("ol", { class: "course plain" }, lessons.map(item)));
  fill(
    byId("tally"),
    say("course-tally", { count: lessons.filter(({ id }) => finished.has(id)).length, all: lessons.length }),
  );
  revealCurrent();
}

/**
 * What follows a lesson. Only somebody who has done them all is told that they are ready.
 * @param {LessonView[]} lessons
 * @param {LessonView} current
 * @param {boolean} isNew whether it has just been done for the first time
 */
function ending(lessons, current, isNew) {
  const [next, left] = [lessons.at(lessons.indexOf(current) + 1), lessons.filter(({ id }) => !done(name).has(id))];
  const link = (/** @type {string} */ label, /** @type {string} */ href) => [linkButton(label, href, { kind: "lift" })];
  const words = current.done;
  if (left.length === 0 && (isNew || !next))
    return { title: say("course-ready"), words, onward: link(say("course-first-game"), address(`/new/${name}`)) };
  if (next) return { title: say("course-well-done"), words, onward: link(say("course-next"), `#${next.id}`) };
  const title = say("course-left", { count: left.length });
  return { title, words, onward: link(say("course-go-to", { title: left[0].title }), `#${left[0].id}`) };
}

async function start() {
  const [game, module, lessons] = await Promise.all([gameNamed(name), loadBoard(name), get(`lessons/${name}`)]);
  const exercise = new Exercise();
  let onward = "";

  async function open() {
    if (!["", "#main", ...lessons.map(({ id }) => `#${id}`)].includes(location.hash))
      throw new Problem(say("course-no-such-lesson"), 404);
    const lesson =
      lessons.find(({ id }) => `#${id}` === location.hash) ??
      lessons.find(({ id }) => !done(name).has(id)) ??
      lessons[0];
    const [place, { id, title, rule, figure }] = [lessons.indexOf(lesson), lesson];
    const next = lessons.at(place + 1);
    history.replaceState(null, "", `#${id}`);
    onward = next ? `#${next.id}` : address(`/new/${name}`);
    await exercise.open({
      game: name,
      route: `lessons/${name}/${id}`,
      eyebrow: say("course-place", { title: game.title, count: place + 1, all: lessons.length }),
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
  await readerKnown;
  await open();
}

start().catch(fail);
