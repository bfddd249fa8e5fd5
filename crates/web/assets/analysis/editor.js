/** Setting a position up by hand, or pasting its text. */

import { post, reason } from "../lib/api.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { field } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { fromStart } from "./sources.js";

/** @import { Line } from "parlour" */
/** @import { Draft, Editor } from "../boards/types.js" */
/** @import { Source } from "./sources.js" */
/** @import { Study } from "./study.js" */

/**
 * A position that is half set up: the last that was whole, what has been made of it on the board, and its text.
 * @typedef {{base: string, draft?: Draft, text: string}} Editing
 */

/**
 * @param {Study} study
 * @param {(source: Source) => Promise<void>} open
 * @param {Editing} [resumed]
 */
export function openEditor(study, open, resumed) {
  const [form, leaving] = [byId("editing"), new AbortController()];
  const text = h("textarea", {
    class: "input small",
    rows: 6,
    spellcheck: "false",
    autocapitalize: "none",
    required: true,
  });
  const problem = h("p", { class: "notice bad", role: "alert" });
  const start = () => ({ ...study.tree.start, position: text.value.trim() });
  /** @type {Editor | undefined} */
  let editor;

  /** @param {Editing | null} editing */
  function keep(editing) {
    study.editing = editing;
    study.dispatchEvent(new Event("draft"));
  }

  /**
   * @param {{scene: {view: unknown}, position: string}} reached
   * @param {Editing} [editing]
   */
  function lay({ scene: { view }, position }, editing = { base: position, text: position }) {
    editor?.destroy();
    text.value = editing.text;
    fill(problem);
    keep(editing);
    editor = study.module.createEditor(byId("editor"), { view, position, draft: editing.draft }, (changed, draft) => {
      text.value = changed;
      fill(problem);
      keep({ base: position, draft, text: changed });
    });
  }

  function close() {
    leaving.abort();
    editor?.destroy();
    form.hidden = true;
    if (study.signal.aborted) return;
    keep(null);
    void study.go(study.node);
    byId("edit").focus();
  }

  const complain = (/** @type {unknown} */ error) => fill(problem, reason(error));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    fromStart(start())
      .then((source) => {
        keep(null);
        return open(source);
      })
      .catch(complain);
  };
  const layFrom = (/** @type {Line} */ asked, /** @type {Editing | undefined} */ editing = undefined) =>
    post("study/scene", asked).then((reached) => leaving.signal.aborted || lay(reached, editing), complain);
  text.addEventListener("input", () => study.editing && keep({ ...study.editing, text: text.value }));
  text.addEventListener("change", () => text.value.trim() && layFrom(start()));
  form.addEventListener("submit", submit, { signal: leaving.signal });
  study.signal.addEventListener("abort", close, { signal: leaving.signal });

  const heading = h("h2", { tabindex: -1 }, say("setup-title"));
  fill(
    form,
    heading,
    field(say("setup-text"), text, say("setup-text-help")),
    problem,
    h(
      "div",
      { class: "row" },
      button(say("setup-reset"), () => layFrom({ ...study.tree.start, position: null }), {
        kind: "compact",
        icon: "undo",
      }),
    ),
    h(
      "div",
      { class: "buttons" },
      button(say("cancel"), close),
      h("button", { class: "button primary" }, say("setup-done")),
    ),
  );
  form.hidden = false;
  study.dispatchEvent(new Event("setup"));
  if (resumed) void layFrom({ ...study.tree.start, position: resumed.base }, (study.editing = resumed));
  else lay(study.reached);
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}
