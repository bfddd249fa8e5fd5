/** A game on a card: its picture, its summary and where to go from it. */

import { cover } from "./boards.js";
import { h, linkButton } from "./dom.js";
import { say } from "./say.js";
import { address } from "./site.js";

/** @import { Game } from "parlour" */

/**
 * @param {Game} game
 * @param {string} eyebrow
 * @param {[label: string, href: string][]} ways the chief one first; the rules come after them all
 */
export function gameCard({ name, title, summary }, eyebrow, ways) {
  const links = [...ways, [say("rules"), address(`/rules/${name}`)]].map(([label, href], place) =>
    linkButton(label, href, { kind: place === 0 ? "primary" : "quiet" }),
  );
  for (const link of links) link.append(h("span", { class: "unseen" }, `: ${title}`));
  const words = [h("p", { class: "eyebrow" }, eyebrow), h("h2", {}, title), h("p", { class: "muted" }, summary)];
  return h(
    "li",
    { class: "game card" },
    cover(name),
    h("div", { class: "game-words" }, words),
    h("div", { class: "row" }, links),
  );
}
