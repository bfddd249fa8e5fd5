/** One tournament, kept up with the server. It is a `change` event target. */

import { get, isRefusal, postOnce } from "../lib/api.js";
import { atMostEverySecond } from "../lib/table-list.js";

/** @import { Game, NewResult, TournamentCommand, TournamentView } from "parlour" */

const RETRY_MS = 5000;
/** A large field is read less often, since more people read it. */
const REST_MS_AN_ENTRANT = 10;

export class Tournament extends EventTarget {
  /** Counts the replies to commands, which are newer than any reading that was under way. */
  #answers = 0;

  /**
   * @param {TournamentView} view
   * @param {Game} game
   */
  constructor(view, game) {
    super();
    this.view = view;
    this.game = game;
    const follow = atMostEverySecond(async () => {
      if (document.hidden) return;
      await this.refresh().catch((error) => (isRefusal(error) ? location.reload() : setTimeout(follow, RETRY_MS)));
      await new Promise((resolve) => setTimeout(resolve, REST_MS_AN_ENTRANT * this.view.standings.length));
    });
    addEventListener("news", follow);
    document.addEventListener("visibilitychange", follow);
  }

  /** Calls `draw` now, and after each change. @param {(view: TournamentView) => void} draw */
  show(draw) {
    this.addEventListener("change", () => draw(this.view));
    draw(this.view);
  }

  async refresh() {
    const answers = this.#answers;
    const view = await get(`tournaments/${this.view.id}`);
    if (answers === this.#answers || view.event > this.view.event) this.#take(view);
  }

  /** @param {TournamentView} view */
  #take(view) {
    const focus = document.activeElement?.getAttribute("data-focus");
    this.view = view;
    this.dispatchEvent(new Event("change"));
    if (!focus || document.activeElement !== document.body) return;
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-focus="${CSS.escape(focus)}"]`))?.focus({
      preventScroll: true,
    });
  }

  /** @param {Promise<TournamentView>} reply */
  async #await(reply) {
    const view = await reply;
    this.#answers += 1;
    if (view.event >= this.view.event) this.#take(view);
  }

  /** @param {TournamentCommand} command */
  tell(command) {
    return this.#await(postOnce(`tournaments/${this.view.id}/commands`, command));
  }

  /** @param {NewResult} result */
  enterResult(result) {
    return this.#await(postOnce(`tournaments/${this.view.id}/results`, result));
  }

  /** @param {number} round */
  async pair(round) {
    await postOnce(`tournaments/${this.view.id}/rounds`, { round });
    await this.refresh();
  }
}
