// Setting a position up by hand: a palette of pieces to put down, and fields for the rest.

import { h, plainButton, set } from "../../lib/dom.js";
import { say } from "../../lib/say.js";
import { seatName } from "../../lib/words.js";
import { bySpace } from "./geometry.js";
import { watchKeyboard } from "./keyboard.js";
import { watchPointer } from "./pointer.js";
import { icon, Stage } from "./stage.js";

/** @import { Draft, Editor, EditorStart } from "../types.js" */
/** @import { Look } from "./stage.js" */

/**
 * A key of the position that is not on the board: a choice, or free text without `choices`.
 * @typedef {{key: string, label: string, choices?: [value: string, label: string][]}} Field
 */

/**
 * @typedef {object} Setup
 * @property {Look} look
 * @property {string[]} kinds The palette.
 * @property {Field[]} fields
 * @property {(kind: string) => boolean} [isUnique] Whether putting one down lifts the other.
 * @property {(on: (start: string) => [space: string, kind: string][], values: Record<string, string>) => Record<string, string>} write
 *   The position's keys and values; `on` lists, in order, the pieces whose kind starts thus.
 * @property {(pieces: Map<string, string>) => string} [advice]
 */

const HOW = say("editor-how");

/** The field that says whose turn it is. @param {string[]} seats @returns {Field} */
export const turnField = (seats) => ({
  key: "turn",
  label: say("editor-turn"),
  choices: seats.map((seat) => [seat, seatName(seat)]),
});

/** @param {Field} field @param {Record<string, string>} values @param {() => void} onInput */
function fieldElement({ key, label, choices }, values, onInput) {
  const control = choices
    ? h(
        "select",
        {},
        ...choices.map(([value, words]) => h("option", { value, selected: value === values[key] ? "" : null }, words)),
      )
    : h("input", { value: values[key], autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  values[key] = control.value;
  control.addEventListener("input", () => {
    values[key] = control.value.replace(/\s/g, "");
    onInput();
  });
  return h("label", {}, label, set(control, { "data-field": key }));
}

/** @param {HTMLElement} host @param {EditorStart} start @param {(position: string, draft: Draft) => void} onChange
 * @param {Setup} setup @returns {Editor} */
export function openEditor(
  host,
  { view, position, draft },
  onChange,
  { look, kinds, fields, isUnique, write, advice },
) {
  const stage = new Stage(host, look);
  stage.lay(view, view.seats[0]);
  const known = draft?.pieces.filter(([space, kind]) => stage.points.has(space) && kinds.includes(kind));
  const pieces = known ? new Map(known) : look.pieces(view);
  const given = position
    .trim()
    .split(/\s+/)
    .map((field) => field.split("="));
  const values = { ...Object.fromEntries(given), ...draft?.values };
  const words = h("p", { class: "board-words", role: "status" });
  const brushes = kinds.map((kind) =>
    plainButton(
      { class: "board-button", "data-brush": kind, "aria-label": look.pieceName(kind) },
      () => pick(kind),
      icon(look, kind, view.seats[0]),
    ),
  );
  let brush = "";

  /** @param {string} kind */
  function pick(kind) {
    brush = kind;
    for (const each of brushes) set(each, { "aria-pressed": String(each.dataset.brush === kind) });
  }

  function draw() {
    stage.stand(pieces);
    stage.label(view, pieces, (space) => ({ notes: [], attributes: { "data-source": pieces.has(space) ? "" : null } }));
    words.textContent = advice?.(pieces) || HOW;
  }

  function changed() {
    draw();
    const listed = [...pieces].sort(([a], [b]) => bySpace(a, b));
    const written = write((start) => listed.filter(([, kind]) => kind.startsWith(start)), values);
    onChange(
      Object.entries(written)
        .map((field) => field.join("="))
        .join(" "),
      { pieces: listed, values },
    );
  }

  /** @param {string | null} space @param {string | undefined} kind */
  function put(space, kind) {
    for (const [other, standing] of pieces) if (standing === kind && isUnique?.(kind)) pieces.delete(other);
    if (space && kind) pieces.set(space, kind);
    else if (space) pieces.delete(space);
    changed();
  }

  /** @type {import("./pointer.js").Handler} */
  const handler = {
    choices: () => [...stage.points.keys()],
    canDrag: (space) => pieces.has(space),
    tap: (space) => space && put(space, pieces.get(space) === brush ? undefined : brush),
    drop(from, to) {
      const kind = pieces.get(from);
      pieces.delete(from);
      put(to, kind);
    },
    lift() {},
    rest() {},
    cancel: () => false,
  };

  function clear() {
    pieces.clear();
    changed();
  }

  const eraser = plainButton({ class: "board-button", "data-brush": "" }, () => pick(""), say("editor-remove"));
  brushes.push(eraser);
  stage.root.append(
    h("div", { class: "board-palette", role: "group", "aria-label": say("editor-palette") }, ...brushes),
    h("div", { class: "board-bar" }, words),
    h(
      "div",
      { class: "board-fields" },
      ...fields.map((field) => fieldElement(field, values, changed)),
      plainButton({ class: "board-button" }, clear, say("editor-clear")),
    ),
  );
  watchPointer(stage, handler);
  watchKeyboard(stage, handler);
  pick(kinds[0]);
  draw();
  return { destroy: () => stage.root.remove() };
}
