/** A list of names, as people type one or paste it from a spreadsheet or a message. */

import { fill, h } from "../lib/dom.js";
import { field } from "../lib/fields.js";
import { say } from "../lib/say.js";

/**
 * Each line is a name, without any number or bullet before it. A single line is parted at its commas, but one comma
 * may be that of "Lovelace, Ada".
 * @param {string} text
 */
export function readNames(text) {
  const lines = text.split(/[\n\r]+/).filter((line) => line.trim());
  const parts = lines.length === 1 ? lines[0].split(/[,;，、]/) : [];
  const tidy = (/** @type {string} */ line) =>
    line
      .replace(/^\s*(\d+(?:[.)]\s|\t)|[-*•]\s)/, "")
      .replace(/\s+/g, " ")
      .trim();
  return (parts.length > 2 ? parts : lines).map(tidy).filter(Boolean);
}

/** @param {string} label @param {string} help */
export function namesField(label, help) {
  const area = h("textarea", { class: "input names", rows: 5, autocapitalize: "words", spellcheck: "false" });
  const [element, count] = [field(label, area, help), h("p", { class: "help", role: "status" })];
  const names = () => readNames(area.value);
  area.addEventListener("input", () => fill(count, say("tournament-name-count", { count: names().length })));
  element.append(count);
  return { element, names };
}

/** A field for a season's name, which suggests the `known` ones. @param {string[]} known @param {string} value */
export function seasonField(known, value) {
  const list = h(
    "datalist",
    { id: "seasons" },
    [...new Set(known)].map((name) => h("option", { value: name })),
  );
  const input = h("input", { class: "input", maxlength: 60, list: list.id, autocomplete: "off", value });
  const element = field(say("tournament-season"), input, say("tournament-season-help"));
  element.append(list);
  return { element, input };
}

/** The seasons that the reader may add a tournament to. @param {import("parlour").TournamentSummary[]} own */
export const seasonsOf = (own) => own.flatMap(({ host, season }) => (host && season ? [season.name] : []));
