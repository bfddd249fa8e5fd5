// Setting up a Barragoon position.

import { say } from "../../lib/say.js";
import { openEditor, turnField } from "../common/editor.js";
import { FACES } from "./faces.js";
import { look } from "./look.js";

const SEATS = ["white", "brown"];

/** @type {import("../types.js").BoardModule["createEditor"]} */
export function createEditor(host, start, onChange) {
  const due = start.view.placing.length;
  return openEditor(host, { ...start, position: `${start.position} due=${due}` }, onChange, {
    look,
    kinds: [
      ...SEATS.flatMap((seat) => [2, 3, 4].map((dots) => `${seat}:${dots}`)),
      ...FACES.map((face) => `barragoon:${face}`),
    ],
    fields: [
      turnField(SEATS),
      {
        key: "due",
        label: say("maze-editor-due"),
        choices: [
          ["0", say("maze-editor-nobody")],
          ["1", say("maze-editor-mover")],
          ["2", say("maze-editor-both")],
        ],
      },
    ],
    write(on, { turn, due }) {
      const tiles = SEATS.map((seat) => [
        seat,
        on(seat)
          .map(([square, kind]) => kind.slice(-1) + square)
          .join(),
      ]);
      const barragoons = on("barragoon")
        .map(([square, kind]) => kind.replace("barragoon", square))
        .join();
      const placing = [SEATS.find((seat) => seat !== turn), turn].slice(2 - Number(due)).join();
      return { ...Object.fromEntries(tiles), barragoons, turn, ...(placing ? { placing } : {}) };
    },
  });
}
