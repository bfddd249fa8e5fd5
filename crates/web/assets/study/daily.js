/** Today's puzzle, as a card for the front page. */

import { gameNamed, get } from "../lib/api.js";
import { loadBoard, pictureOf } from "../lib/boards.js";
import { fill, h, linkButton } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { difficultyName } from "../lib/words.js";
import { done } from "./progress.js";

/** @param {HTMLElement} host stays hidden if there is no puzzle to be had */
export async function showDaily(host) {
  const { puzzle, view } = await get("puzzles/daily");
  const [game, module] = await Promise.all([gameNamed(puzzle.game), loadBoard(puzzle.game)]);
  const board = module.createBoard(h("div"), { onAction() {} });
  board.show({ view, legal: [], bottom: puzzle.seat });
  const src = URL.createObjectURL(pictureOf(board));
  board.destroy();
  const isSolved = done("puzzles").has(puzzle.id);
  const words = [
    h("p", { class: "eyebrow" }, `${game.title} · ${difficultyName(puzzle.difficulty)}`),
    h("h2", {}, say("todays-puzzle")),
    h("p", { class: "muted" }, isSolved ? say("puzzles-daily-solved") : puzzle.task),
    h(
      "div",
      { class: "row" },
      linkButton(
        isSolved ? say("puzzles-more") : say("puzzles-solve"),
        isSolved ? address("/puzzles") : address(`/puzzles#${puzzle.id}`),
        {
          kind: "primary",
        },
      ),
    ),
  ];
  fill(host, h("div", { class: "baize" }, h("img", { src, alt: "" })), h("div", { class: "stack" }, words));
  host.hidden = false;
}
