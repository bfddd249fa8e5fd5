/** Opening a saved game, from a file or from pasted text. */

import { catalog, gameNamed, get, postOnce, Problem, reason, request, requestKey } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { field } from "./fields.js";
import { recordedBot } from "./levels.js";
import { allOf, say } from "./say.js";
import { address } from "./site.js";
import { recall, remember } from "./storage.js";
import { playerName } from "./words.js";

/** @import { GameOrFault, RecordedGame } from "parlour" */

/** @type {RecordedGame} */
const NO_GAME = { game: "", options: {}, seats: [], names: {}, result: null, length: 0, record: "" };

/** More would push the games that can be opened out of sight. */
const MOST_FAULTS = 10;

/** The unfinished game that was opened last; its `game` is empty if there is none. */
export const lastOpened = () => recall("record", NO_GAME);

/**
 * A finished game gets a table to be looked through; an unfinished one first asks who plays on.
 * @param {RecordedGame} recorded
 */
async function bringToTable(recorded) {
  const { game, seats, names, record, result } = recorded;
  if (result && result !== "*") {
    const rules = await gameNamed(game);
    const player = (/** @type {string} */ seat) => recordedBot(rules, names[seat]) ?? "human";
    const table = { game, record, seats: Object.fromEntries(seats.map((seat) => [seat, player(seat)])) };
    // Under the same key, opening the same game again leads to the same table.
    const key = recall("opening-key", requestKey());
    remember("opening-key", key);
    await get("server");
    const { id } = await postOnce("tables", table, key);
    location.assign(address(`/t/${id}`));
  } else {
    if (!remember("record", recorded)) throw new Problem(say("saved-not-stored"), 0);
    location.assign(address(`/new/${game}#record`));
  }
}

/** @param {string[]} faults */
function nameFaults(faults) {
  const rest = faults.length - MOST_FAULTS;
  const lines = [...faults.slice(0, MOST_FAULTS), ...(rest > 0 ? [say("and-more", { count: rest })] : [])];
  return [
    h("strong", {}, say("saved-faults", { count: faults.length })),
    h("ul", { class: "plain" }, ...lines.map((line) => h("li", {}, line))),
  ];
}

/** @param {(recorded: RecordedGame) => Promise<void>} [open] what to do with the game chosen */
export function openRecord(open = bringToTable) {
  const problem = h("div", { class: "notice bad", role: "alert" });
  const choices = h("div", { class: "stack" });
  const complain = (/** @type {unknown} */ error) => fill(problem, reason(error));

  /** @param {Blob} content the bytes as they are, since the server knows the encodings */
  async function read(content) {
    for (const each of [problem, choices]) fill(each);
    /** @type {GameOrFault[]} */
    const items = await (await request("records", { method: "POST", body: content })).json();
    const found = items.filter((each) => "record" in each);
    const faults = items.filter((each) => "fault" in each).map(({ fault }) => fault);
    if (items.length === 1) return open(found[0]);
    if (faults.length > 0) fill(problem, nameFaults(faults));
    const games = await catalog();
    const offer = (/** @type {RecordedGame} */ each) => {
      const title = games.find(({ name }) => name === each.game)?.title ?? each.game;
      const players = allOf(each.seats.map((seat) => playerName({ seat, name: each.names[seat], player: "human" })));
      return button(say("saved-game", { title, players, count: each.length }), () => open(each).catch(complain));
    };
    fill(choices, h("p", { class: "label" }, say("saved-choice", { count: found.length })), found.map(offer));
  }

  const file = h("input", { type: "file", class: "input" });
  file.addEventListener("change", () => file.files?.[0] && read(file.files[0]).catch(complain));
  const text = h("textarea", {
    class: "input",
    rows: 4,
    spellcheck: "false",
    placeholder: '[Game "barragoon"]\n\n1. d2-d5 c8-c6',
  });
  const submit = button(say("open"), () => read(new Blob([text.value])).catch(complain), { kind: "primary" });
  openDialog(say("open-saved"), [
    field(say("saved-file"), file, say("saved-file-help")),
    field(say("saved-paste"), text),
    problem,
    choices,
    h("div", { class: "buttons" }, submit),
  ]);
}
