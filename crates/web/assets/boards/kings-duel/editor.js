// Setting up a Kings' Duel position.

import { capital } from "../../lib/words.js";
import { openEditor, turnField } from "../common/editor.js";
import { look } from "./look.js";

/** Cards as people type them: in either case, with commas, and `10` for `T`. @param {string} typed */
const cards = (typed) => typed.toUpperCase().replaceAll("10", "T").replaceAll(",", "");

/** @type {import("../types.js").BoardModule["createEditor"]} */
export function createEditor(host, start, onChange) {
  /** @type {import("./look.js").View} */
  const { seats, phase } = start.view;
  /** @type {[string, string][]} */
  const phases = [
    ["duel", "May still duel"],
    ["muster", "Pairs and move"],
  ];
  if (phase === "setup") phases.push(["setup", "Laying out"]);
  return openEditor(host, start, onChange, {
    look,
    kinds: seats.flatMap((seat) => [`${seat}:checker`, `${seat}:horseman`]),
    isUnique: (kind) => kind.endsWith("horseman"),
    fields: [
      ...seats.flatMap((seat) => [
        { key: `${seat}-hand`, label: `${capital(seat)}'s hand` },
        { key: `${seat}-pile`, label: `${capital(seat)}'s pair pile` },
      ]),
      { key: "discards", label: "Discards" },
      turnField(seats),
      { key: "phase", label: "Stage of the turn", choices: phases },
      { key: "round", label: "Round" },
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
    advice: () => "Choose a knight, then spaces. Cards are written A23456789TJQK, and X for a joker.",
  });
}
