/** The engine's best three lines, as it finds them. It rests while the page is hidden, a review is running
 * or mistakes are being tried again. */

import { toastFailure } from "../lib/announcer.js";
import { reason } from "../lib/api.js";
import { byId, fill, h, token } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { colourOf, percent } from "../lib/words.js";
import { stream } from "./stream.js";

/** @import { BestLine } from "parlour" */
/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */

/** Somebody who holds an arrow key down wants no search of each position on the way. */
const SETTLE_MS = 150;

/** @param {BestLine} line */
const worth = ({ chance, win_in, loss_in }) =>
  win_in ? say("engine-wins") : loss_in ? say("engine-loses") : percent(chance);

/**
 * @param {Study} study
 * @param {Review} review
 */
export function mountEngine(study, review) {
  const [host, depth] = [byId("lines"), byId("depth")];
  const toggle = /** @type {HTMLInputElement} */ (byId("engine-on"));
  const note = (/** @type {string} */ words) => fill(host, h("p", { class: "help" }, words));
  let search = new AbortController();
  let timer = 0;

  /**
   * Keeps the buttons and changes their words, so that a press or the focus survives a deeper answer.
   * @param {{lines: BestLine[], depth: number, done: boolean}} report
   */
  function show({ lines, ...report }) {
    const { seat } = study.reached.scene;
    if (lines.length === 0) return note(say("engine-nothing", { seat }));
    const play = (/** @type {any} */ { currentTarget }) => study.play(currentTarget.value).catch(toastFailure);
    if (host.querySelectorAll("button").length !== lines.length)
      fill(
        host,
        lines.map(() => h("button", { type: "button", class: "line", onclick: play })),
      );
    host.querySelectorAll("button").forEach((button, place) => {
      const [first, ...rest] = lines[place].actions;
      const later = rest.slice(0, 8).map((action) => study.written(action));
      button.value = first;
      const chance = h(
        "span",
        { class: "worth" },
        token(seat),
        h("span", { class: "unseen" }, `${colourOf(seat)} `),
        worth(lines[place]),
      );
      fill(
        button,
        chance,
        " ",
        h("span", {}, h("b", {}, study.written(first)), " ", later.join(study.game.cards ? ", " : " ")),
      );
    });
    fill(
      depth,
      study.game.cards ? say("engine-knowing", { seat }) : say("engine-depth", { depth: report.depth }),
      !report.done && "…",
    );
    study.advise("engine", [{ action: lines[0].actions[0], kind: "hint" }]);
  }

  function stop() {
    search.abort();
    clearTimeout(timer);
  }

  function restart() {
    stop();
    const { signal } = (search = new AbortController());
    const { scene } = study.reached;
    fill(depth);
    study.advise("engine", []);
    host.hidden = !toggle.checked;
    if (!toggle.checked || document.hidden || !byId("editing").hidden) return fill(host);
    if (!scene.to_act) return note(say("engine-over"));
    if (study.exercise) return note(say("engine-hidden"));
    if (review.isRunning) return note(say("engine-waiting"));
    note(say("engine-thinking"));
    const line = { ...study.tree.line(study.node), seat: scene.seat };
    timer = setTimeout(
      () => stream("study/lines", line, signal, show).catch((error) => signal.aborted || note(reason(error))),
      SETTLE_MS,
    );
  }

  toggle.checked = recall("engine", true);
  const whileOpen = { signal: study.signal };
  toggle.addEventListener("change", () => remember("engine", toggle.checked), whileOpen);
  toggle.addEventListener("change", restart, whileOpen);
  document.addEventListener("visibilitychange", restart, whileOpen);
  for (const type of ["move", "setup", "exercise"]) study.addEventListener(type, restart);
  review.addEventListener("running", restart);
  study.signal.addEventListener("abort", stop);
  restart();
}
