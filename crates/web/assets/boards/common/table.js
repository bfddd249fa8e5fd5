// The state behind a board: the scene shown, the action sent, and the steps waiting to be played.

import { h } from "../../lib/dom.js";
import { Bar } from "./bar.js";
import { hasKeyboard } from "./focus.js";
import { bySpace } from "./geometry.js";
import { Input } from "./input.js";
import { watchKeyboard } from "./keyboard.js";
import { leap, slide, slideTime } from "./motion.js";
import { watchPointer } from "./pointer.js";
import { render } from "./render.js";
import { Stage } from "./stage.js";

/** @import { Step } from "parlour" */
/** @import { Board, Hooks, Scene, Shapes, Sound } from "../types.js" */
/** @import { Controls, Move } from "./controls.js" */
/** @import { Look } from "./stage.js" */

/** A longer list of targets is quicker to explore than to listen to. */
const MOST_SPOKEN = 16;

/** @template {Shapes} S */
export class Table {
  /** Nothing reads it before the first `show`. */
  scene = /** @type {Scene<S>} */ ({});
  /** The legal actions that lead from a space to a space. @type {Move[]} */
  moves = [];
  /** The action that the player is thinking of. @type {string | null} */
  weighed = null;
  /** Whether events have been played since the scene was given, so that its help is out of date. */
  ahead = false;
  /** The action sent, whose first event has been played already. @type {{action: string, type: string} | null} */
  #sent = null;
  /** @type {Promise<unknown>} */
  #playing = Promise.resolve();
  #dropped = false;
  /** The last try, if it was not legal, and the reason once that is known. @type {{action?: string, reason?: string}} */
  refused = {};

  /** @param {HTMLElement} host @param {Hooks} hooks @param {Look<S["view"]>} look
   * @param {new (table: Table<S>) => Controls<S>} GameControls */
  constructor(host, hooks, look, GameControls) {
    this.hooks = hooks;
    this.stage = new Stage(host, look);
    this.bar = new Bar();
    this.summary = h("p", { class: "board-spoken" });
    this.stage.root.append(this.bar.root, this.summary);
    this.stage.root.hidden = true;
    /** @type {Input} */
    this.input = new Input(this);
    /** @type {Controls<S>} */
    this.controls = new GameControls(this);
    watchPointer(this.stage, this.input);
    watchKeyboard(this.stage, this.input);
  }

  /** @param {Scene<S>} scene */
  show(scene) {
    if (String(scene.legal) !== String(this.scene.legal)) this.refused = {};
    this.scene = { ...scene, view: structuredClone(scene.view) };
    [this.#sent, this.#playing, this.ahead] = [null, Promise.resolve(), false];
    this.stage.root.hidden = false;
    this.stage.effects.replaceChildren();
    this.stage.lay(scene.view, scene.bottom);
    this.#allow(scene.legal);
    this.render();
  }

  /** @param {Step} step @returns {Promise<void>} */
  async animate(step) {
    const { view } = this.scene;
    if (!view) return;
    const sent = this.#sent && isSame(this.#sent.action, step.action) ? this.#sent : null;
    const foreseen = step.events.find((event) => event.type === sent?.type);
    if (sent) this.#sent = null;
    this.#runAhead(this.controls.interjections());
    for (const event of step.events) {
      // A `show` in the meantime brings another view, and makes the rest of the step pointless.
      if (event !== foreseen) this.#playing = this.#playing.then(() => this.scene.view === view && this.#play(event));
    }
    await this.#playing;
  }

  /** Plays an action on the board at once, and sends it.
   * @param {string} action @param {boolean} [dropped] whether its piece has been dragged into place */
  commit(action, dropped = false) {
    // First, since the site may answer by showing its scene again, which would take the action back.
    this.#weigh(null);
    const event = this.controls.foresee(action);
    this.#sent = { action, type: event.type };
    this.#runAhead([]);
    this.#dropped = dropped;
    this.#playing = Promise.all([this.#playing, this.#play(event)]);
    this.#dropped = false;
    this.hooks.onAction(action);
  }

  /** Changes the choice being made, then shows it and says how to go on. @param {() => void} change */
  change(change) {
    [this.input.resting, this.refused] = [null, {}];
    this.#weigh(null);
    change();
    this.render();
    if (!this.controls.isLive()) return;
    const targets = [...this.controls.targets().keys()].sort(bySpace);
    this.hooks.announce?.(
      [this.controls.prompt().words, ...(targets.length <= MOST_SPOKEN ? [targets.join(", ")] : [])].join(" "),
    );
  }

  /** Asks the site why an action is not legal. @param {string | null} action */
  refuse(action) {
    if (!action || this.ahead) return;
    this.refused = { action };
    this.hooks.onRefused?.(action);
  }

  /** Shows why a try came to nothing, until the next. @param {string} reason */
  explain(reason) {
    this.refused = { reason };
    this.hooks.announce?.(reason);
    this.render();
  }

  /** @param {string | null} action */
  weigh(action) {
    this.#weigh(action);
    this.render();
  }

  /** @param {boolean} [gently] whether pieces drop in and fade out */
  render(gently = false) {
    const { root } = this.stage;
    const hadKeyboard = hasKeyboard(root);
    render(this, gently);
    if (hadKeyboard && !hasKeyboard(root)) this.stage.focus();
  }

  /** @param {string[]} spaces */
  points(spaces) {
    return spaces.map((space) => this.stage.point(space));
  }

  /** @param {Sound} name */
  sound(name) {
    this.hooks.sound?.(name);
  }

  /** Takes a piece along its route to where the view now has it.
   * @param {string[]} route @param {"move" | "hop" | "capture"} manner */
  async travel(route, manner) {
    const points = this.points(route);
    const piece = this.stage.pieces.carry(
      route[0],
      route[route.length - 1],
      this.#dropped ? 0 : slideTime(points) - 120,
    );
    this.render();
    if (piece && !this.#dropped && route.length > 1) {
      if (manner === "hop") return leap(piece, points, () => this.sound("hop"));
      await slide(piece, points);
    }
    this.sound(manner);
  }

  /** @param {{type: string}} event */
  #play(event) {
    const scripts = /** @type {Record<string, (event: unknown) => Promise<unknown> | void>} */ (
      this.controls.scripts()
    );
    const playing = scripts[event.type]?.(event);
    this.render();
    return playing;
  }

  /** @param {string | null} action */
  #weigh(action) {
    if (action === this.weighed) return;
    this.weighed = action;
    this.scene.preview = undefined;
    this.hooks.onPreview?.(action);
  }

  /** @param {string[]} legal */
  #runAhead(legal) {
    [this.ahead, this.refused] = [true, {}];
    [this.scene.arrows, this.scene.spots] = [[], []];
    this.#allow(legal);
  }

  /** @param {string[]} legal */
  #allow(legal) {
    this.scene.legal = legal;
    this.moves = legal.flatMap((action) => {
      const { type, from, to } = this.scene.guide?.actions[action] ?? {};
      return from && to ? { action, from, to, capture: type !== "move" } : [];
    });
    if (this.controls.isLive()) return;
    this.controls.reset();
    this.stage.pieces.release();
    this.input.resting = null;
    if (this.weighed && !legal.includes(this.weighed)) this.weighed = null;
  }
}

/** Whether a step's action, in which a card may be hidden, is the one sent.
 * @param {string} sent @param {string} seen */
const isSame = (sent, seen) => sent === seen || sent.replace(/.$/, "?") === seen;

/** @template {Shapes} S @param {ConstructorParameters<typeof Table<S>>} parts @returns {Board} */
export function openBoard(...parts) {
  const table = new Table(...parts);
  return {
    show: (scene) => table.show(scene),
    animate: (step) => table.animate(step),
    explain: (action, reason) => void (table.refused.action === action && table.explain(reason)),
    toSvg: () => table.stage.toSvg(),
    destroy() {
      table.hooks = { onAction() {} };
      table.stage.root.remove();
    },
  };
}
