// Setting up a Chinese Checkers position.

import { say } from "../../lib/say.js";
import { sentences } from "../../lib/words.js";
import { openEditor, turnField } from "../common/editor.js";
import { look } from "./look.js";

const MARBLES = 10;

/** @type {import("../types.js").BoardModule["createEditor"]} */
export function createEditor(host, start, onChange) {
  /** @type {import("./types.js").View} */
  const { seats } = start.view;
  return openEditor(host, start, onChange, {
    look,
    kinds: seats,
    fields: [turnField(seats), { key: "round", label: say("editor-round") }],
    write: (on, { turn, round }) => ({
      ...Object.fromEntries(
        seats.map((seat) => [
          seat,
          on(seat)
            .map(([hole]) => hole)
            .join(),
        ]),
      ),
      turn,
      round: round || "1",
    }),
    advice(pieces) {
      const counts = seats.map((seat) => [...pieces.values()].filter((owner) => owner === seat).length);
      const wrong = seats.flatMap((seat, place) =>
        counts[place] === MARBLES ? [] : say("star-editor-count", { seat, count: counts[place] }),
      );
      return wrong.length > 0 ? sentences([...wrong, say("star-editor-needs", { count: MARBLES })]) : "";
    },
  });
}
