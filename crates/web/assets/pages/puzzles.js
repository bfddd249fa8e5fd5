/** The puzzles. The address names the one on the board. */

import "../lib/shell.js";
import { catalog, get, Problem } from "../lib/api.js";
import { byId, fill, h, icon, linkButton, token } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { select } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { difficultyName, phrases } from "../lib/words.js";
import { readerKnown } from "../players/account.js";
import { Exercise, revealCurrent } from "../study/exercise.js";
import { done, hasHad, markDone, markHelp } from "../study/progress.js";

/** @import { Game, PuzzleView } from "parlour" */

const DIFFICULTIES = [1, 2, 3, 4, 5];
const NO_PUZZLE = say("puzzles-no-such");

/** @param {unknown} error */
function fail(error) {
  showFailure(say("puzzles-failure"), error, [say("puzzles-another"), address("/puzzles")]);
}

/**
 * What is true of a puzzle that has just been played to its end, and is not yet marked as done for that.
 * @param {string} id
 * @param {boolean} isHinted whether a hint was taken this time
 */
function praise(id, isHinted) {
  if (done("puzzles").has(id)) return say("puzzles-solved-before");
  if (isHinted) return say("puzzles-hinted");
  if (hasHad("hinted", id)) return say("puzzles-hinted-before");
  return hasHad("missed", id) ? say("puzzles-missed-before") : say("puzzles-unaided");
}

class Collection {
  #exercise = new Exercise();
  /** The difficulty that is listed; 0 for all. */
  #difficulty = 0;

  /**
   * @param {Game[]} games
   * @param {PuzzleView[]} puzzles
   * @param {string} daily
   */
  constructor(games, puzzles, daily) {
    this.games = games.filter(({ name }) => puzzles.some(({ game }) => game === name));
    this.puzzles = puzzles;
    this.daily = daily;
    const last = recall("puzzle", "");
    this.current = puzzles.find(({ id }) => id === last) ?? puzzles[0];
  }

  /** Opens the puzzle that the address names, or else the first that is left from where the visitor last was. */
  async open() {
    const named = this.puzzles.find(({ id }) => `#${id}` === location.hash);
    if (!named && !["", "#main"].includes(location.hash)) throw new Problem(NO_PUZZLE, 404);
    const puzzle = (this.current = named ?? (done("puzzles").has(this.current.id) ? this.next() : this.current));
    const { id, game, seat, difficulty } = puzzle;
    const filters = () => [...byId("filters").querySelectorAll("select")];
    const inUse = filters().findIndex((filter) => filter === document.activeElement);
    if (difficulty !== this.#difficulty) this.#difficulty = 0;
    history.replaceState(null, "", `#${id}`);
    if (id !== this.daily) remember("puzzle", id);
    await this.#exercise.open({
      game,
      route: `puzzles/${id}`,
      eyebrow: `${this.games.find(({ name }) => name === game)?.title} · ${difficultyName(difficulty)}`,
      title: id === this.daily ? say("todays-puzzle") : say("puzzles-number", { number: this.#number(puzzle) }),
      rule: [
        token(seat),
        h(
          "p",
          {},
          `${say("puzzles-seat", { seat })} `,
          h("a", { href: address(`/learn/${game}`) }, say("puzzles-new-here")),
        ),
      ],
      onHelp: (help) => markHelp(help, id),
      finish: (isHinted) => this.#finish(puzzle, isHinted),
    });
    this.#drawFilters();
    this.#drawList();
    // Arrow keys change a filter one choice at a time, so it must keep the focus.
    filters()[inUse]?.focus({ preventScroll: true });
  }

  /** The next listed puzzle that is unsolved, or failing that the next. */
  next() {
    const [listed, solved] = [this.#listed(), done("puzzles")];
    const after = listed.indexOf(this.current) + 1;
    const order = [...listed.slice(after), ...listed.slice(0, after)];
    return order.find((puzzle) => puzzle !== this.current && !solved.has(puzzle.id)) ?? order[0];
  }

  #listed(game = this.current.game, difficulty = this.#difficulty) {
    return this.puzzles.filter((puzzle) => puzzle.game === game && [0, puzzle.difficulty].includes(difficulty));
  }

  /** @param {PuzzleView} puzzle */
  #number(puzzle) {
    return this.#listed(puzzle.game, 0).indexOf(puzzle) + 1;
  }

  /**
   * @param {PuzzleView} puzzle
   * @param {boolean} isHinted
   */
  #finish({ id }, isHinted) {
    const words = praise(id, isHinted);
    if (!isHinted) markDone("puzzles", id);
    this.#drawList();
    return {
      title: isHinted ? say("puzzles-shown") : say("puzzles-solved"),
      words,
      onward: [
        linkButton(say("puzzles-next"), `#${this.next().id}`, { kind: "lift" }),
        linkButton(say("analyse"), address(`/analysis#puzzle=${id}`)),
      ],
    };
  }

  /**
   * @param {string} game
   * @param {number} difficulty
   */
  #filter(game, difficulty) {
    this.#difficulty = this.#listed(game, difficulty).length > 0 ? difficulty : 0;
    const listed = this.#listed(game);
    if (listed.includes(this.current)) this.#drawList();
    else location.assign(`#${(listed.find(({ id }) => !done("puzzles").has(id)) ?? listed[0]).id}`);
  }

  #drawFilters() {
    const { game } = this.current;
    const games = this.games.map(({ name, title }) => ({ value: name, label: title }));
    const grades = [say("puzzles-all-levels"), ...DIFFICULTIES.map(difficultyName)].map((label, index) => ({
      value: String(index),
      label,
    }));
    const offered = grades.filter(({ value }) => this.#listed(game, Number(value)).length > 0);
    const byGame = select(games, game, (chosen) => this.#filter(chosen, this.#difficulty));
    const byGrade = select(offered, String(this.#difficulty), (chosen) => this.#filter(game, Number(chosen)));
    byGame.ariaLabel = say("game");
    byGrade.ariaLabel = say("puzzles-difficulty");
    fill(byId("filters"), byGame, byGrade, linkButton(say("todays-puzzle"), `#${this.daily}`, { kind: "compact" }));
  }

  #drawList() {
    const [listed, solved] = [this.#listed(), done("puzzles")];
    const item = (/** @type {PuzzleView} */ puzzle) => {
      const [number, isSolved, isCurrent] = [this.#number(puzzle), solved.has(puzzle.id), puzzle === this.current];
      const label = phrases([
        say("puzzles-number", { number }),
        difficultyName(puzzle.difficulty),
        isSolved && say("puzzles-is-solved"),
      ]);
      const look = {
        class: "tick",
        "data-done": isSolved,
        "aria-current": isCurrent && "true",
        "aria-label": label,
        title: label,
      };
      return h(
        "li",
        {},
        h("a", { href: `#${puzzle.id}`, tabindex: isCurrent ? 0 : -1, ...look }, isSolved ? icon("check") : number),
      );
    };
    fill(byId("list"), h("ol", { class: "ticks plain", onkeydown: rove }, listed.map(item)));
    fill(
      byId("tally"),
      say("puzzles-tally", { count: listed.filter(({ id }) => solved.has(id)).length, all: listed.length }),
    );
    revealCurrent();
  }
}

/**
 * The list is one stop for the Tab key; the arrow keys move within it.
 * @param {KeyboardEvent} event
 */
function rove(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const links = [...byId("list").querySelectorAll("a")];
  links[links.findIndex((link) => link === event.target) + step]?.focus();
}

try {
  const [games, { puzzles, daily }] = await Promise.all([catalog(), get("puzzles"), readerKnown]);
  const collection = new Collection(games, puzzles, daily);
  byId("skip").addEventListener("click", () => location.assign(`#${collection.next().id}`));
  addEventListener("hashchange", () => location.hash !== "#main" && collection.open().catch(fail));
  await collection.open();
} catch (error) {
  fail(error);
}
