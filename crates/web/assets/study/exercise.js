/** A lesson or a puzzle on the board. The server judges each try, from the actions that were right so far. */

import { addressing, ruleBehind } from "../lib/address.js";
import { announce } from "../lib/announcer.js";
import { Problem, post, reason } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { button, byId, fill, h, icon, refill } from "../lib/dom.js";
import { fitBoard } from "../lib/frame.js";
import { say } from "../lib/say.js";
import { sound } from "../lib/sounds.js";
import { sinceLastAction, tellStory } from "../lib/story.js";
import { mountTyped } from "../lib/typed.js";
import { narrate, seatName, sentences } from "../lib/words.js";

/** @import { RefutationView, Stand } from "parlour" */
/** @import { Board, BoardModule } from "../boards/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Help } from "./progress.js" */

/**
 * @typedef {object} Assignment
 * @property {string} game
 * @property {`lessons/${string}` | `puzzles/${string}`} route
 * @property {string} eyebrow
 * @property {string} title
 * @property {Child} rule
 * @property {(help: Help) => void} [onHelp]
 * @property {(isHinted: boolean) => {title: string, words: string, onward: HTMLElement[]}} finish
 */

/**
 * One way through an exercise, from its start.
 * @typedef {object} Run
 * @property {Assignment} assignment
 * @property {BoardModule} module
 * @property {Stand} stand
 * @property {string[]} actions those that were right
 * @property {"clue" | "answer" | null} hint how much of the next action has been told
 * @property {boolean} isHinted whether any of any action has
 * @property {RefutationView | null} refutation the one that the board shows, until the solver goes back
 * @property {boolean} busy
 */

/**
 * The first step of a hint, unless the task already rings that piece.
 * @param {Run} run
 */
function clueOf({ module, stand: { task, scene } }) {
  const clue = task && module.clue(task.answer, scene.guide);
  return clue?.space && task?.spots.includes(clue.space) ? null : clue;
}

export class Exercise {
  /** @type {Run | null} */
  #run = null;
  /** @type {Board | undefined} */
  #board;
  #openings = 0;

  constructor() {
    mountTyped((action) => this.#attempt(action));
    byId("show").addEventListener("click", () => this.#giveHint());
    byId("again").addEventListener("click", () => this.#again());
    for (const id of ["board", "wrong"])
      byId(id).addEventListener("pointerdown", () => this.#run?.refutation || fill(byId("wrong")));
  }

  /** @param {Assignment} assignment */
  async open(assignment) {
    const opening = ++this.#openings;
    const [module, stand] = await Promise.all([loadBoard(assignment.game), post(assignment.route, { actions: [] })]);
    if (opening !== this.#openings) return;
    const isFirst = !this.#run;
    this.#run = { assignment, module, stand, actions: [], hint: null, isHinted: false, refutation: null, busy: false };
    const attempt = (/** @type {string} */ action) => void this.#attempt(action);
    this.#board?.destroy();
    this.#board = module.createBoard(byId("board"), { onAction: attempt, onRefused: attempt, announce, sound });
    document.title = `${assignment.title} · ${assignment.eyebrow} · Parlour`;
    fill(byId("eyebrow"), assignment.eyebrow);
    fill(byId("title"), assignment.title);
    fill(byId("rule"), assignment.rule);
    fill(byId("wrong"));
    byId("exercise").hidden = false;
    this.#draw();
    if (isFirst) return fitBoard(byId("exercise"));
    scrollTo(0, 0);
    byId("title").focus({ preventScroll: true });
    announce(`${byId("rule").textContent} ${stand.task?.ask}`);
  }

  /** How the rules' words are said to the player. */
  get #address() {
    const scene = this.#run?.stand.scene;
    const { seats = [] } = /** @type {{seats?: string[]}} */ (scene?.view ?? {});
    return addressing(Object.fromEntries(seats.map((seat) => [seat, seatName(seat)])), scene?.seat);
  }

  #again() {
    if (this.#run) this.open(this.#run.assignment).catch((error) => this.#complain("", reason(error)));
  }

  /** @param {string} action */
  async #attempt(action) {
    const run = this.#run;
    if (!run?.stand.task || run.busy) return;
    run.busy = true;
    this.#goBack();
    try {
      const stand = await post(run.assignment.route, { actions: [...run.actions, action] });
      if (run !== this.#run) return;
      if (stand.missed) await this.#miss(run, stand);
      else await this.#advance(run, stand, action);
    } catch (error) {
      if (run !== this.#run) return;
      const rule = error instanceof Problem && error.status === 422 && error.refusal;
      if (rule) this.#complain(say("exercise-illegal"), ruleBehind(rule, this.#address));
      else this.#complain("", reason(error));
    }
    run.busy = false;
    if (run !== this.#run) return;
    this.#draw();
    if (!run.stand.task) this.#finish(run.assignment.finish(run.isHinted));
  }

  /**
   * @param {Run} run
   * @param {Stand} stand
   * @param {string} action
   */
  async #advance(run, stand, action) {
    run.actions.push(action);
    [run.stand, run.hint] = [stand, null];
    await this.#play(run, stand.steps);
    if (stand.task && run === this.#run) announce(stand.task.ask);
  }

  /**
   * @param {Run} run
   * @param {Stand} stand
   */
  async #miss(run, { refutation, task }) {
    run.assignment.onHelp?.("missed");
    if (!refutation) return this.#complain(say("exercise-missed"), task?.miss ?? "");
    await this.#play(run, refutation.steps);
    if (run !== this.#run) return;
    run.refutation = refutation;
    const back = button(say("try-again"), () => this.#tryAgain(), { kind: "compact", icon: "undo" });
    this.#complain(say("exercise-missed"), refutation.verdict, back);
    // Somebody who types goes on typing, which goes back too.
    if (document.activeElement !== byId("typed-action")) back.focus({ preventScroll: true });
  }

  /**
   * @param {Run} run
   * @param {Stand["steps"]} steps
   */
  async #play(run, steps) {
    for (const step of steps) {
      if (run !== this.#run) return;
      announce(narrate(step, this.#address));
      await this.#board?.animate(step).catch(reportError);
    }
  }

  /** Takes away what was said of the last try, and its refutation from the board. */
  #goBack() {
    fill(byId("wrong"));
    if (!this.#run?.refutation) return;
    this.#run.refutation = null;
    this.#draw();
  }

  #tryAgain() {
    this.#goBack();
    /** @type {SVGElement | null} */ (byId("board").querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
    announce(byId("ask").textContent ?? "");
  }

  /**
   * @param {string} lead
   * @param {string} words
   * @param {HTMLElement} [remedy]
   */
  #complain(lead, words, remedy) {
    fill(byId("wrong"), h("span", {}, h("strong", {}, lead), " ", words), remedy);
    byId("wrong").scrollIntoView({ block: "nearest" });
  }

  #giveHint() {
    const run = this.#run;
    if (!run?.stand.task || run.busy) return;
    [run.hint, run.isHinted] = [!run.hint && clueOf(run) ? "clue" : "answer", true];
    run.assignment.onHelp?.("hinted");
    this.#goBack();
    this.#draw();
    announce(say("exercise-try-spoken", { what: byId("ask").querySelector("mark")?.textContent ?? "" }));
    byId("ask").scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const run = this.#run;
    if (!run) return;
    const { refutation, hint, module } = run;
    const [{ scene, steps }, { task }, clue] = [refutation ?? run.stand, run.stand, clueOf(run)];
    const open = refutation ? null : task;
    this.#board?.show({
      view: scene.view,
      guide: scene.guide,
      legal: open ? scene.legal : [],
      bottom: scene.seat,
      marked: steps,
      spots: open && hint === "clue" && clue?.space ? [...open.spots, clue.space] : open?.spots,
      arrows: open && hint === "answer" ? [{ action: open.answer, kind: "hint" }] : [],
    });
    if (task) {
      const told = hint && (hint === "clue" ? clue?.words : module.inWords(task.answer));
      fill(byId("ask"), h("span", {}, task.ask, told && ` ${say("exercise-try")} `, told && h("mark", {}, told)));
    }
    if (refutation) {
      // In order, unlike a story, since each action answers the one before.
      const sequel = steps.slice(1).map((step) => narrate(step, this.#address));
      refill(byId("story"), { sequel }, () => sentences(sequel));
    } else tellStory(byId("story"), sinceLastAction(steps, scene.seat), scene.seat, this.#address);
    byId("exercise").toggleAttribute("data-done", !task);
    byId("done").hidden = Boolean(task);
    byId("show").toggleAttribute("disabled", !task);
    fill(byId("show"), icon("hint"), !hint && clue ? say("hint") : say("exercise-show"));
  }

  /** @param {ReturnType<Assignment["finish"]>} ending */
  #finish({ title, words, onward }) {
    fill(byId("done"), icon("check"), h("h2", {}, title), h("p", {}, words), h("div", { class: "row" }, onward));
    sound("win");
    announce(`${title} ${words}`);
    onward[0].focus();
  }
}

/** Scrolls the list beside the board, and not the page, until its current item is in the middle. */
export function revealCurrent() {
  const list = byId("list");
  const current = list.querySelector("[aria-current]");
  if (current)
    list.scrollTop += current.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2;
}
