/** The analysis board's forms: a new study, a comment, and playing on against a bot. */

import { optionFields, playersField } from "../form/options.js";
import { catalog, postOnce } from "../lib/api.js";
import { openForm } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { field, segments, select } from "../lib/fields.js";
import { levelChoices, offeredLevel } from "../lib/levels.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { seatName } from "../lib/words.js";
import { fromStart, toRecord } from "./sources.js";
import { glyph, pathTo, prose, reworded, withoutReview } from "./tree.js";

/** @import { Source } from "./sources.js" */
/** @import { Study } from "./study.js" */

/** PGN's numbers for no mark, and for `!` to `?!`. */
const MARKS = [0, 1, 2, 3, 4, 5, 6];

/**
 * @param {Study} study
 * @param {(source: Source) => Promise<void>} open
 */
export async function openFresh(study, open) {
  const [games, rules] = [await catalog(), h("div", { class: "stack" })];
  let [game, options] = [study.game, {}];
  function choose(/** @type {string} */ name) {
    game = games.find((each) => each.name === name) ?? game;
    options = {};
    fill(
      rules,
      playersField(game, options, () => {}),
      optionFields(game, options),
    );
  }
  choose(game.name);
  const choices = games.map(({ name, title }) => ({ value: name, label: title }));
  const fields = [segments(say("game"), choices, game.name, choose), rules];
  openForm(say("fresh-title"), fields, { verb: say("fresh-start") }, async () =>
    open(await fromStart({ game: game.name, options })),
  );
}

/** @param {Study} study */
export function openComment(study) {
  const node = study.about ?? study.node;
  const { marks: own, comments, review } = withoutReview(node);
  const text = h("textarea", { class: "input prose", rows: 4, autofocus: true }, prose(comments));
  const isGlyph = (/** @type {number} */ mark) => mark > 0 && mark < MARKS.length;
  let mark = own.find(isGlyph) ?? 0;
  const marks = MARKS.map((each) => ({
    value: String(each),
    label: `${say("comment-mark-name", { mark: each })} ${glyph(each)}`,
  }));
  const fields = [
    field(say("comment-label"), text),
    node.parent &&
      field(
        say("comment-mark"),
        select(marks, String(mark), (value) => (mark = Number(value))),
      ),
  ];
  openForm(
    node.parent ? say("comment-after", { action: study.written(node.action) }) : say("comment-before"),
    fields,
    { verb: say("comment-keep") },
    () => {
      node.comments = [...reworded(comments, text.value), ...review.comments];
      node.marks = [...(mark ? [mark] : review.marks), ...node.marks.filter((other) => !isGlyph(other))];
      study.edited();
    },
  );
}

/** @param {Study} study */
export function openPlayOn({ tree, node, game, reached: { seats, scene } }) {
  const last = recall("play-on", "");
  let [own, bot] = [scene.seat, offeredLevel(game, last) ?? "level:4"];
  const sides = seats.map((seat) => ({ value: seat, label: seatName(seat) }));
  const fields = [
    field(
      say("play-on-seat"),
      select(sides, own, (seat) => (own = seat)),
    ),
    field(
      say("play-on-against"),
      select(levelChoices(game), bot, (level) => (bot = level)),
    ),
  ];
  openForm(say("play-on-title"), fields, { verb: say("play") }, async () => {
    // Without the tags and comments, which speak of other players, their clocks and their result.
    const flat = tree.flat(pathTo(node));
    const nodes = flat.nodes.map((each) => ({ ...each, comments: [], preface: [] }));
    const record = await toRecord({ ...flat, nodes, tags: [], comments: [] });
    const players = Object.fromEntries(seats.map((seat) => [seat, seat === own ? "human" : bot]));
    const { id } = await postOnce("tables", { game: game.name, record, seats: players });
    remember("play-on", bot);
    location.assign(address(`/t/${id}`));
  });
}
