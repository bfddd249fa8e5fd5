/** The analysis board's forms: a new study, a comment, and playing on against a bot. */

import { optionFields, playersField } from "../form/options.js";
import { catalog, postOnce } from "../lib/api.js";
import { openForm } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { field, segments, select } from "../lib/fields.js";
import { isLevel, levelChoices } from "../lib/levels.js";
import { recall, remember } from "../lib/storage.js";
import { capital } from "../lib/words.js";
import { fromStart, toRecord } from "./sources.js";
import { glyph, pathTo, prose, reworded, withoutReview } from "./tree.js";

/** @import { Source } from "./sources.js" */
/** @import { Study } from "./study.js" */

const MARKS = ["None", "Good", "Mistake", "Brilliant", "Blunder", "Interesting", "Doubtful"];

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
  const fields = [segments("Game", choices, game.name, choose), rules];
  openForm("New analysis", fields, { verb: "Set out the board" }, async () =>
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
  const marks = MARKS.map((name, index) => ({ value: String(index), label: `${name} ${glyph(index)}` }));
  const fields = [
    field("Comment", text),
    node.parent &&
      field(
        "Mark",
        select(marks, String(mark), (value) => (mark = Number(value))),
      ),
  ];
  openForm(
    node.parent ? `After ${study.written(node.action)}` : "Before the first action",
    fields,
    { verb: "Keep it" },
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
  let [own, bot] = [scene.seat, isLevel(game, last) ? last : "level:4"];
  const sides = seats.map((seat) => ({ value: seat, label: capital(seat) }));
  const fields = [
    field(
      "You play",
      select(sides, own, (seat) => (own = seat)),
    ),
    field(
      "Against",
      select(levelChoices(game), bot, (level) => (bot = level)),
    ),
  ];
  openForm("Play on from here", fields, { verb: "Play" }, async () => {
    // Without the tags and comments, which speak of other players, their clocks and their result.
    const flat = tree.flat(pathTo(node));
    const nodes = flat.nodes.map((each) => ({ ...each, comments: [], preface: [] }));
    const record = await toRecord({ ...flat, nodes, tags: [], comments: [] });
    const players = Object.fromEntries(seats.map((seat) => [seat, seat === own ? "human" : bot]));
    const { id } = await postOnce("tables", { game: game.name, record, seats: players });
    remember("play-on", bot);
    location.assign(`/t/${id}`);
  });
}
