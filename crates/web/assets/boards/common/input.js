// Turns taps, drags and keys into calls on a game's controls.

/** @import { Table } from "./table.js" */

/** The second half of a double tap is no attempt at anything, and gets no refusal. */
const DOUBLE_TAP_MS = 400;

export class Input {
  /** The target under the mouse or the focus. @type {string | null} */
  resting = null;
  /** @type {{space: string | null, at: number}} */
  #last = { space: null, at: 0 };

  /** @param {Table<any>} table */
  constructor(table) {
    this.table = table;
  }

  choices() {
    const { controls } = this.table;
    const chosen = controls.chosen();
    return [...controls.targets().keys(), ...controls.sources(), ...(chosen ? [chosen] : [])];
  }

  /** @param {string} space */
  canDrag(space) {
    return this.table.controls.canLift(space);
  }

  /** @param {string} space */
  lift(space) {
    const { controls } = this.table;
    if (controls.chosen() !== space) this.table.change(() => this.#select(space));
  }

  /** @param {string} space */
  #select(space) {
    this.table.controls.select(space);
    this.table.refuse(this.table.controls.stuck());
  }

  /** @param {string} from @param {string | null} to */
  drop(from, to) {
    const { controls } = this.table;
    if (!to || to === from || controls.chosen() !== from) return;
    this.table.change(() => (controls.targets().has(to) ? controls.choose(to, true) : this.#refuse(to)));
  }

  /** @param {string} space */
  #refuse(space) {
    const { controls } = this.table;
    const attempt = controls.attempt(space);
    controls.reset();
    this.table.refuse(attempt);
  }

  /** @param {string | null} space */
  tap(space) {
    const { controls, stage } = this.table;
    if (space) stage.moveCursor(space);
    const isRepeat = space === this.#last.space && performance.now() - this.#last.at < DOUBLE_TAP_MS;
    this.#last = { space, at: performance.now() };
    this.table.change(() => {
      if (!space) controls.reset();
      else if (space === controls.chosen()) controls.chooseAgain();
      else if (controls.targets().has(space)) controls.choose(space, false);
      else if (controls.canLift(space)) this.#select(space);
      else if (!isRepeat) this.#refuse(space);
    });
  }

  /** @param {string | null} space */
  rest(space) {
    const { controls } = this.table;
    const target = space && controls.targets().has(space) ? space : null;
    if (target === this.resting) return;
    this.resting = target;
    this.table.weigh(target && controls.actionTo(target));
  }

  cancel() {
    const { controls } = this.table;
    if (!controls.isLive()) return false;
    this.table.change(() => controls.reset());
    return true;
  }
}
