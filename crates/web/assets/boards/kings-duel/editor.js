// Setting up a Kings' Duel position.

import { say } from "../../lib/say.js";
import { openEditor, turnField } from "../common/editor.js";
import { look } from "./look.js";

/** Cards as people type them: in either case, with commas, and `10` for `T`. @param {string} typed */
const cards = (typed) => typed.toUpperCase().replaceAll("10", "T").replaceAll(",", "");

/** @type {import("../types.js").BoardModule["createEditor"]} */
export function createEditor(host, start, onChange) {
  /** @type {import("./types.js").View} */
  const { seats, phase } = start.view;
  /** @type {[string, string][]} */
  const phases = [
    ["duel", say("cross-editor-duel")],
    ["muster", say("cross-editor-muster")],
  ];
  if (phase === "setup") phases.push(["setup", say("cross-editor-setup")]);
  return openEditor(host, start, onChange, {
    look,
    kinds: seats.flatMap((seat) => [`${seat}:checker`, `${seat}:horseman`]),
    isUnique: (kind) => kind.endsWith("horseman"),
    fields: [
      ...seats.flatMap((seat) => [
        { key: `${seat}-hand`, label: say("cross-editor-hand", { seat }) },
        { key: `${seat}-pile`, label: say("cross-editor-pile", { seat }) },
      ]),
      { key: "discards", label: say("cards-discards") },
      turnField(seats),
      { key: "phase", label: say("cross-editor-phase"), choices: phases },
      { key: "round", label: say("editor-round") },
    ],
    write(on, values) {
      const spaces = (/** @type {string} */ kind) =>
        on(kind)
          .map(([space]) => space)
          .join();
      const players = seats.flatMap((seat) => [
        [seat, spaces(seat)],
        [`${seat}-horseman`, spaces(`${seat}:horseman`)],
        ...["hand", "pile"].map((heap) => [`${seat}-${heap}`, cards(values[`${seat}-${heap}`])]),
      ]);
      const { discards, turn, round, phase } = values;
      return { ...Object.fromEntries(players), discards: cards(discards), turn, round: round || "1", phase };
    },
    advice: () => say("cross-editor-how"),
  });
}
