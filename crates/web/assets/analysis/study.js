/** A tree on the board: which of its positions is shown, and how to get to another. */

import { ruleBehind } from "../lib/address.js";
import { announce, toastFailure } from "../lib/announcer.js";
import { gameNamed, isRefusal, post } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { byId } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { sound } from "../lib/sounds.js";
import { narrate, playerName } from "../lib/words.js";
import { Tree, prose } from "./tree.js";

/** @import { FlatTree, Game, Reached } from "parlour" */
/** @import { Arrow, BoardModule } from "../boards/types.js" */
/** @import { Editing } from "./editor.js" */
/** @import { Node } from "./tree.js" */

/** Dispatches `move` when another position is shown, `edit` when the tree has changed, `setup` when the editor opens,
 * `draft` when the position in it changes, `sideline` when actions outside the tree are shown or put away, and `exercise`
 * when one begins or ends. */
export class Study extends EventTarget {
  /**
   * In a game with cards, whose hand is shown; null for whoever is to act.
   * @type {string | null}
   */
  viewer = null;
  /**
   * The action that was played from this position, when the position is shown in order to explain it.
   * @type {Node | null}
   */
  about = null;
  /**
   * The position being set up, while the editor is open.
   * @type {Editing | null}
   */
  editing = null;
  /**
   * Where some actions from this position lead, while that is shown in its place.
   * @type {{actions: string[], reached: Reached} | null}
   */
  sideline = null;
  /**
   * While mistakes are tried again: the position of the one in hand, and who takes the actions played there.
   * @type {{node: Node, answer: (action: string) => Promise<void>} | null}
   */
  exercise = null;
  /** @type {Map<string, Arrow[]>} */
  #advice = new Map();
  /** @type {WeakMap<Node, Promise<Reached>>} */
  #seen = new WeakMap();
  #closing = new AbortController();
  #journeys = 0;
  #busy = false;

  /**
   * @param {FlatTree} flat
   * @param {(tree: Tree) => Node} pick the position to open at
   */
  static async open(flat, pick) {
    const tree = new Tree(flat);
    const node = pick(tree);
    const [game, module, reached] = await Promise.all([
      gameNamed(flat.game),
      loadBoard(flat.game),
      post("study/scene", tree.line(node)),
    ]);
    return new Study(game, module, tree, node, reached);
  }

  /**
   * @param {Game} game
   * @param {BoardModule} module
   * @param {Tree} tree
   * @param {Node} node
   * @param {Reached} reached
   */
  constructor(game, module, tree, node, reached) {
    super();
    this.game = game;
    this.module = module;
    this.tree = tree;
    this.node = node;
    /** The node on the board or on its way there, from which the next key press counts. */
    this.aim = node;
    this.reached = reached;
    this.bottom = reached.seats[0];
    const onAction = (/** @type {string} */ action) => void this.play(action).catch(toastFailure);
    const onRefused = (/** @type {string} */ action) => void this.#explain(action);
    this.board = module.createBoard(byId("board"), { onAction, onRefused, announce, sound });
  }

  /** Aborted when another study takes this one's place. */
  get signal() {
    return this.#closing.signal;
  }

  close() {
    this.#closing.abort();
    this.#journeys++;
    this.board.destroy();
  }

  /** @param {string} seat */
  name(seat) {
    const name = this.tree.tag(seat) ?? null;
    // PGN writes a question mark for a name that is not known.
    return playerName({ seat, name: name === "?" ? null : name, player: "human" });
  }

  /**
   * A move in its notation, which students of a game read, and any other action in words.
   * @param {string} action
   */
  written(action) {
    return this.game.cards && /[:@]/.test(action) ? this.module.inWords(action) : action;
  }

  /** @param {string} action one that is not legal */
  async #explain(action) {
    const answer = await post("study/scene", { ...this.tree.line(this.node), next: action }).catch((error) => error);
    if (isRefusal(answer) && answer.refusal) this.board.explain(action, ruleBehind(answer.refusal));
  }

  /**
   * Listens for as long as this study is open.
   * @param {string} id
   * @param {() => unknown} run
   */
  onClick(id, run) {
    byId(id).addEventListener("click", run, { signal: this.signal });
  }

  /**
   * The position after `node`.
   * @param {Node} node
   */
  look(node) {
    const reached = this.#seen.get(node) ?? post("study/scene", { ...this.tree.line(node), seat: this.viewer });
    this.#seen.set(node, reached);
    reached.catch(() => this.#seen.delete(node));
    return reached;
  }

  /**
   * The guide to the actions among which `node` was chosen, whoever looks on.
   * @param {Node} node
   */
  async guideBefore({ parent, seat }) {
    if (!parent) return undefined;
    const { scene } = await this.look(parent);
    return scene.seat === seat
      ? scene.guide
      : (await post("study/scene", { ...this.tree.line(parent), seat })).scene.guide;
  }

  /**
   * @param {Node | null | undefined} node
   * @param {Node | null} [about]
   */
  async go(node, about = null) {
    if (!node) return;
    this.closeSideline();
    const journey = ++this.#journeys;
    const isStep = node.parent === this.node && !this.#busy;
    this.aim = node;
    try {
      const reached = await this.look(node);
      if (journey === this.#journeys) await this.#arrive(node, reached, isStep, about);
    } catch (error) {
      if (journey !== this.#journeys) return;
      this.aim = this.node;
      this.#settle();
      toastFailure(error);
    }
  }

  /**
   * Shows the position in which `node` was chosen, and brings the board into view.
   * @param {Node} node
   */
  async explain(node) {
    await this.go(node.parent, node);
    this.revealBoard();
  }

  revealBoard() {
    if (byId("board").getBoundingClientRect().top < 0) byId("board").scrollIntoView();
  }

  /**
   * Plays `action` here, adding it to the tree if it is new. A refusal is thrown.
   * @param {string} action
   */
  async play(action) {
    if (this.exercise?.node === this.node) return this.exercise.answer(action);
    this.closeSideline();
    const [journey, from] = [++this.#journeys, this.node];
    const known = (/** @type {string | undefined} */ text) => from.children.find((child) => child.action === text);
    this.#busy = true;
    try {
      let node = known(action);
      if (!node) {
        const reached = await post("study/scene", { ...this.tree.line(from), next: action, seat: this.viewer });
        if (!reached.last || this.signal.aborted) return;
        node = known(reached.last.action) ?? this.tree.grow(from, reached.last);
        if (node.cards === reached.last.cards) this.#seen.set(node, Promise.resolve(reached));
        if (journey === this.#journeys) this.aim = node;
        this.edited();
      }
      const reached = await this.look(node);
      if (journey === this.#journeys) await this.#arrive(node, reached, true, null);
    } catch (error) {
      this.aim = this.node;
      this.#settle();
      throw error;
    }
  }

  /**
   * Shows where `actions` lead from here, and adds nothing to the tree. A refusal is thrown.
   * @param {string[]} actions
   * @returns {Promise<boolean>} whether they are on the board, with nothing else asked for since
   */
  async showSideline(actions) {
    const [journey, line] = [++this.#journeys, this.tree.line(this.node)];
    const [earlier, next] = [actions.slice(0, -1), actions.at(-1)];
    const isStep = !this.#busy && earlier.join() === (this.sideline?.actions ?? []).join();
    const asked = { ...line, actions: [...line.actions, ...earlier], next, seat: this.reached.scene.seat };
    this.#busy = true;
    try {
      const reached = await post("study/scene", asked);
      if (journey !== this.#journeys || !reached.last) return false;
      this.sideline = { actions: [...earlier, reached.last.action], reached };
      this.dispatchEvent(new Event("sideline"));
      announce(narrate(reached.last.step));
      if (isStep) await this.board.animate(reached.last.step).catch(reportError);
      return journey === this.#journeys;
    } finally {
      if (journey === this.#journeys) this.#settle();
    }
  }

  /** Brings this position back in place of any actions that were shown as a sideline. */
  closeSideline() {
    if (!this.sideline) return;
    this.sideline = null;
    this.#journeys++;
    this.#settle();
    this.dispatchEvent(new Event("sideline"));
  }

  #settle() {
    this.#busy = false;
    this.draw();
  }

  edited() {
    this.dispatchEvent(new Event("edit"));
  }

  /** @param {string | null} seat */
  async viewAs(seat) {
    this.lookAs(seat);
    await this.go(this.node);
  }

  /**
   * Chooses whose hand the positions to come will show.
   * @param {string | null} seat
   */
  lookAs(seat) {
    this.viewer = seat;
    this.bottom = seat ?? this.bottom;
    this.#seen = new WeakMap();
  }

  /** Brings the next seat's side to the bottom. */
  turn() {
    const { seats } = this.reached;
    this.bottom = seats[(seats.indexOf(this.bottom) + 1) % seats.length];
    this.draw();
  }

  /**
   * Points out actions in this position. The book's advice hides the review's, and that the engine's.
   * @param {"book" | "review" | "engine"} source
   * @param {Arrow[]} arrows
   */
  advise(source, arrows) {
    if (JSON.stringify(arrows) === JSON.stringify(this.#advice.get(source) ?? [])) return;
    this.#advice.set(source, arrows);
    this.draw();
  }

  draw() {
    if (this.#busy) return;
    const { scene, seats, last } = this.sideline?.reached ?? this.reached;
    const advice = ["book", "review", "engine"].map((source) => this.#advice.get(source)).find((each) => each?.length);
    this.board.show({
      view: scene.view,
      legal: this.sideline ? [] : scene.legal,
      guide: scene.guide,
      bottom: this.bottom,
      names: Object.fromEntries(seats.map((seat) => [seat, this.name(seat)])),
      marked: last && (this.sideline || !this.about) ? [last.marked] : [],
      arrows: this.sideline ? [] : advice,
    });
  }

  /**
   * @param {Node} node
   * @param {Reached} reached
   * @param {boolean} animated
   * @param {Node | null} about
   */
  async #arrive(node, reached, animated, about) {
    const journey = this.#journeys;
    Object.assign(this, { node, aim: node, reached, about });
    this.#advice.clear();
    this.#busy = true;
    if (!about)
      announce(`${reached.last ? narrate(reached.last.step) : say("analysis-the-start")} ${prose(node.comments)}`);
    this.dispatchEvent(new Event("move"));
    if (node.children[0]) void this.look(node.children[0]);
    if (animated && reached.last) await this.board.animate(reached.last.step).catch(reportError);
    if (journey === this.#journeys) this.#settle();
  }
}
