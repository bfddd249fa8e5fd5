/** A lesson or a puzzle on the board. The server judges each try, from the actions that were right so far. */

import { addressing, sentence, withoutAction } from "../lib/address.js";
import { announce } from "../lib/announcer.js";
import { Problem, post, reason } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { byId, fill, h, icon } from "../lib/dom.js";
import { fitBoard } from "../lib/frame.js";
import { sound } from "../lib/sounds.js";
import { sinceLastAction, tellStory } from "../lib/story.js";
import { mountTyped } from "../lib/typed.js";
import { capital, narrate } from "../lib/words.js";

/** @import { Board } from "../boards/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Stand } from "./types.js" */

/**
 * @typedef {object} Brief
 * @property {string} game
 * @property {string} route
 * @property {string} eyebrow
 * @property {string} title
 * @property {Child} rule
 * @property {string} miss what to say of a legal but wrong action, where the task has no words of its own
 * @property {(helped: boolean) => {title: string, words: string, onward: HTMLElement[]}} finish
 */

export class Exercise {
  /** @type {{brief: Brief, stand: Stand, actions: string[], helped: boolean, busy: boolean} | null} */
  #run = null;
  /** @type {Board | undefined} */
  #board;
  #openings = 0;
  #inWords = (/** @type {string} */ action) => action;

  constructor() {
    mountTyped((action) => this.#attempt(action));
    byId("show").addEventListener("click", () => this.#showAnswer());
    byId("again").addEventListener("click", () => this.#again());
    for (const id of ["board", "wrong"]) byId(id).addEventListener("pointerdown", () => fill(byId("wrong")));
  }

  /** @param {Brief} brief */
  async open(brief) {
    const opening = ++this.#openings;
    const [module, stand] = await Promise.all([loadBoard(brief.game), post(brief.route, { actions: [] })]);
    if (opening !== this.#openings) return;
    const isFirst = !this.#run;
    this.#run = { brief, stand, actions: [], helped: false, busy: false };
    const attempt = (/** @type {string} */ action) => void this.#attempt(action);
    this.#inWords = module.inWords;
    this.#board?.destroy();
    this.#board = module.createBoard(byId("board"), { onAction: attempt, onRefused: attempt, announce, sound });
    document.title = `${brief.title} · ${brief.eyebrow} · Parlour`;
    fill(byId("eyebrow"), brief.eyebrow);
    fill(byId("title"), brief.title);
    fill(byId("rule"), brief.rule);
    fill(byId("wrong"));
    byId("exercise").hidden = false;
    this.#draw();
    if (isFirst) return fitBoard(byId("exercise"));
    scrollTo(0, 0);
    byId("title").focus({ preventScroll: true });
    announce(`${byId("rule").textContent} ${stand.task?.ask}`);
  }

  /** @param {string} sentences the rules' words, to be said to the player */
  #address(sentences) {
    if (!this.#run) return sentences;
    const { view, seat } = this.#run.stand.scene;
    const { seats } = /** @type {{seats: string[]}} */ (view);
    return addressing(Object.fromEntries(seats.map((each) => [each, capital(each)])), seat)(sentences);
  }

  #again() {
    if (this.#run) this.open(this.#run.brief).catch((error) => this.#complain("", reason(error)));
  }

  /** @param {string} action */
  async #attempt(action) {
    const run = this.#run;
    if (!run?.stand.task || run.busy) return;
    run.busy = true;
    fill(byId("wrong"));
    try {
      /** @type {Stand} */
      const stand = await post(run.brief.route, { actions: [...run.actions, action] });
      if (run !== this.#run) return;
      if (stand.missed) this.#complain("Not quite.", stand.task?.miss ?? run.brief.miss);
      else await this.#advance(stand, action);
    } catch (error) {
      if (run !== this.#run) return;
      const isRule = error instanceof Problem && error.status === 422;
      this.#complain(
        isRule ? "Not allowed." : "",
        isRule ? sentence(this.#address(withoutAction(reason(error)))) : reason(error),
      );
    }
    run.busy = false;
    if (run !== this.#run) return;
    this.#draw();
    if (!run.stand.task) this.#finish(run.brief.finish(run.helped));
  }

  /**
   * @param {Stand} stand
   * @param {string} action
   */
  async #advance(stand, action) {
    const [run, board] = [this.#run, this.#board];
    if (!run) return;
    run.actions.push(action);
    run.stand = stand;
    for (const step of stand.steps) {
      announce(this.#address(narrate(step)));
      await board?.animate(step).catch(reportError);
    }
    if (stand.task) announce(stand.task.ask);
  }

  /**
   * @param {string} lead
   * @param {string} words
   */
  #complain(lead, words) {
    fill(byId("wrong"), h("span", {}, h("strong", {}, lead), " ", words));
    byId("wrong").scrollIntoView({ block: "nearest" });
  }

  #showAnswer() {
    const answer = this.#run?.stand.task?.answer;
    if (!this.#run || this.#run.busy || !answer) return;
    this.#run.helped = true;
    fill(byId("wrong"));
    this.#draw(answer);
    announce(`Try ${this.#inWords(answer)}.`);
    byId("ask").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} [answer] an action to point out */
  #draw(answer) {
    if (!this.#run) return;
    const { scene, steps, task } = this.#run.stand;
    this.#board?.show({
      view: scene.view,
      guide: scene.guide,
      legal: task ? scene.legal : [],
      bottom: scene.seat,
      marked: steps,
      spots: task?.spots,
      arrows: answer ? [{ action: answer, kind: "hint" }] : [],
    });
    if (task)
      fill(byId("ask"), h("span", {}, task.ask, answer && " Try: ", answer && h("mark", {}, this.#inWords(answer))));
    tellStory(byId("story"), sinceLastAction(steps, scene.seat), scene.seat, (text) => this.#address(text));
    byId("exercise").toggleAttribute("data-done", !task);
    byId("done").hidden = Boolean(task);
    byId("show").toggleAttribute("disabled", !task);
  }

  /** @param {ReturnType<Brief["finish"]>} ending */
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
