// Setting up a Chinese Checkers position.

import { capital, counted } from "../../lib/words.js";
import { openEditor, turnField } from "../common/editor.js";
import { look } from "./look.js";

const MARBLES = 10;

/** @type {import("../types.js").BoardModule["createEditor"]} */
export function createEditor(host, start, onChange) {
  /** @type {import("./look.js").View} */
  const { seats } = start.view;
  return openEditor(host, start, onChange, {
    look,
    kinds: seats,
    fields: [turnField(seats), { key: "round", label: "Round" }],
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
        counts[place] === MARBLES ? [] : `${capital(seat)} has ${counted(counts[place], "marble")}.`,
      );
      return wrong.length > 0 ? `${wrong.join(" ")} Each seat needs ${MARBLES}.` : "";
    },
  });
}
