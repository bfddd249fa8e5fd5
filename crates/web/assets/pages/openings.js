/** The best lines of a game's book. The address names the line and the place in it, so that Back, reloading and links work. */

import "../lib/shell.js";
import { gameNamed, get, Problem } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { byId, fill, h } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { pack } from "../lib/packed.js";
import { say } from "../lib/say.js";
import { address, subject } from "../lib/site.js";
import { createViewer } from "../openings/viewer.js";
import { worth } from "../openings/worth.js";

/** @import { PlayedOut, Tour } from "parlour" */

/** More of the actions that a line shares would push its own out of a phone's sight. */
const MOST_SHARED = 2;

const name = subject();

/**
 * @param {number} place among the lines, from 0
 * @param {number} length
 */
const addressOf = (place, length) => `#line=${place + 1}&at=${length}`;

/**
 * A line opens at the action that sets it apart from those above, which is marked with the colour of who chooses it.
 * @param {string} seat
 * @param {PlayedOut} line
 * @param {number} place
 */
function linkTo(seat, { steps, shared, chance }, place) {
  const actions = steps.map(({ action }) => action);
  const before = shared > MOST_SHARED ? ["…", actions[shared - 1]] : actions.slice(0, shared);
  const [own, ...rest] = actions.slice(shared);
  const branch = h("b", { class: "branch" }, own);
  branch.style.setProperty("--seat", `var(--seat-${steps[shared].seat})`);
  const written = h("span", {}, h("span", { class: "muted" }, before.join(" ")), " ", branch, " ", rest.join(" "));
  return h("a", { class: "line", href: addressOf(place, shared + 1) }, worth(seat, chance), " ", written);
}

/**
 * A whole number of the address, brought within its bounds.
 * @param {string} key
 * @param {number} least
 * @param {number} most
 */
function asked(key, least, most) {
  const number = Math.trunc(Number(new URLSearchParams(location.hash.slice(1)).get(key))) || 0;
  return Math.min(Math.max(number, least), most);
}

async function start() {
  const [game, module, tour] = await Promise.all([gameNamed(name), loadBoard(name), get(`openings/${name}`)]);
  const { lines, seats } = tour;
  if (lines.length === 0) throw new Problem(say("openings-empty"), 404);
  const records = await Promise.all(lines.map(({ record }) => pack(record)));
  const links = lines.map((line, place) => linkTo(seats[0], line, place));
  let place = 0;

  /** @param {number} length */
  function note(length) {
    byId("analyse").setAttribute("href", address(`/analysis#record=${records[place]}&at=${length}`));
    try {
      history.replaceState(null, "", addressOf(place, length));
    } catch {
      // Safari refuses to rewrite its history at the pace of a held key.
    }
  }

  function open() {
    place = asked("line", 1, lines.length) - 1;
    const length = asked("at", 0, lines[place].steps.length);
    links.forEach((link, each) => (link.ariaCurrent = each === place ? "true" : null));
    void viewer.show(lines[place], length);
    note(length);
  }

  const title = say("openings-of", { title: game.title });
  document.title = `${title} · Parlour`;
  fill(byId("title"), title);
  fill(byId("whose"), say("openings-whose", { seat: seats[0] }));
  fill(
    byId("best"),
    links.map((link) => h("li", {}, link)),
  );
  byId("openings").hidden = false;
  const viewer = createViewer(module, tour, note);
  byId("best").addEventListener("click", () => {
    if (byId("board").getBoundingClientRect().top < 0) byId("board").scrollIntoView();
  });
  addEventListener("hashchange", () => location.hash !== "#main" && open());
  open();
}

start().catch((error) => showFailure(say("openings-failure"), error, [say("openings-to-lessons"), address("/learn")]));
