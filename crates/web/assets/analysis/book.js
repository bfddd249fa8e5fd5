/** The opening book's actions in the position on the board, or where the line left the book. */

import { toastFailure } from "../lib/announcer.js";
import { post, reason } from "../lib/api.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { worth } from "../openings/worth.js";
import { pathTo } from "./tree.js";

/** @import { BookAction, Reading } from "parlour" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */

/** @param {string} words */
const note = (words) => h("p", { class: "help" }, words);

/**
 * The list is one stop for the Tab key, and the up and down keys move within it.
 * @param {HTMLElement[]} rows
 */
function listOf(rows) {
  const list = h("ul", { class: "plain book-rows" }, rows);
  const buttons = [...list.querySelectorAll("button")];
  buttons[0].tabIndex = 0;
  list.addEventListener("keydown", (event) => {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[buttons.findIndex((each) => each === event.target) + offset]?.focus();
  });
  return list;
}

/** @param {Study} study */
export function mountBook(study) {
  const [panel, host] = [byId("book"), byId("book-lines")];
  const toggle = /** @type {HTMLInputElement} */ (byId("book-on"));
  /** @type {WeakMap<Node, Promise<Reading | null>>} */
  const readings = new WeakMap();
  let updates = 0;

  /** @param {Node} node */
  function consult(node) {
    const reading = readings.get(node) ?? post("study/book", study.tree.line(node));
    readings.set(node, reading);
    reading.catch(() => readings.delete(node));
    return reading;
  }

  /**
   * A button that plays `action` from `node`, and points it out while it is being weighed. It outlasts its position
   * until the next one's actions have come, and does nothing meanwhile.
   * @param {Node} node
   * @param {string} action
   * @param {string} kind
   */
  function offer(node, action, kind) {
    const isLive = () => study.node === node && !study.signal.aborted;
    const point = () => isLive() && study.advise("book", [{ action, kind: "better" }]);
    const stop = () => isLive() && study.advise("book", []);
    return h("button", {
      type: "button",
      class: kind,
      tabindex: -1,
      value: action,
      onclick: () => isLive() && study.play(action).catch(toastFailure),
      onpointermove: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && point(),
      onfocus: (/** @type {any} */ { target }) => target.matches(":focus-visible") && point(),
      onpointerleave: stop,
      onblur: stop,
    });
  }

  /**
   * @param {Node} node
   * @param {BookAction} listed
   */
  function row(node, { actions: [action, ...rest], mirror, chance }) {
    const [own, twin] = [offer(node, action, "line"), mirror && offer(node, mirror, "line twin")];
    fill(own, worth(study.reached.scene.seat, chance), " ", h("span", {}, h("b", {}, action), " ", rest.join(" ")));
    if (twin) fill(twin, say("book-or", { action: mirror ?? "" }));
    if (twin) twin.title = say("book-mirror");
    return h("li", {}, own, twin);
  }

  /**
   * @param {Node} node
   * @param {Reading} reading
   */
  function contents(node, reading) {
    if (reading.kind === "silent") return note(say("book-silent"));
    if (reading.kind === "within") return listOf(reading.lines.map((listed) => row(node, listed)));
    const { action, round, parent } = pathTo(node)[reading.after];
    const words = reading.kind === "ended" ? say("book-ended", { action, round }) : say("book-left", { action, round });
    const back = button(say("book-back"), () => study.go(parent), { kind: "compact" });
    return h("div", { class: "book-left" }, note(words), back);
  }

  /** @param {HTMLElement | null} content */
  function show(content) {
    const hadFocus = host.contains(document.activeElement);
    fill(host, content);
    if (hadFocus) (host.querySelector("button") ?? host).focus({ preventScroll: true });
  }

  async function update() {
    const [mine, { node }] = [++updates, study];
    const isCurrent = () => mine === updates && !study.signal.aborted;
    host.hidden = !toggle.checked;
    if (!toggle.checked && !panel.hidden) return show(null);
    if (study.exercise) return show(note(say("engine-hidden")));
    try {
      const reading = await consult(node);
      if (!isCurrent()) return;
      panel.hidden = !reading;
      show(reading && contents(node, reading));
    } catch (error) {
      if (isCurrent()) show(note(reason(error)));
    }
  }

  show(null);
  panel.hidden = true;
  if (study.game.cards) return;
  byId("book-page").setAttribute("href", address(`/openings/${study.game.name}`));
  toggle.checked = recall("book", true);
  toggle.addEventListener("change", () => remember("book", toggle.checked), { signal: study.signal });
  toggle.addEventListener("change", update, { signal: study.signal });
  for (const type of ["move", "exercise"]) study.addEventListener(type, update);
  void update();
}
