/** The buttons around the analysis board, and the menu behind the last of them. */

import { toastFailure } from "../lib/announcer.js";
import { catalog } from "../lib/api.js";
import { savePicture } from "../lib/boards.js";
import { confirmFirst, openDialog, openMenu } from "../lib/dialog.js";
import { byId, h, saveFile } from "../lib/dom.js";
import { openRecord } from "../lib/open-record.js";
import { say } from "../lib/say.js";
import { shareBlock } from "../lib/share.js";
import { ago, phrases } from "../lib/words.js";
import { openComment, openFresh, openPlayOn } from "./dialogs.js";
import { openEditor } from "./editor.js";
import { shelved } from "./shelf.js";
import { fromRecord, toAddress, toRecord } from "./sources.js";
import { endOf, isMainLine, promote } from "./tree.js";

/** @import { MenuItem } from "../lib/dialog.js" */
/** @import { Review } from "./review.js" */
/** @import { Shelved } from "./shelf.js" */
/** @import { Source } from "./sources.js" */
/** @import { Study } from "./study.js" */

const KEYS = [
  ["← →", say("keys-step")],
  ["↑ ↓", say("keys-variation")],
  [say("keys-home-end"), say("keys-ends")],
  [say("keys-tab"), say("keys-board")],
];

/**
 * @param {Study} study
 * @param {Review} review
 */
async function download({ tree, game }, { judgements }) {
  const record = await toRecord(tree.flat(), [...judgements.values()]);
  saveFile(`${game.name}-analysis.pgn`, new Blob([record], { type: "text/plain" }));
}

/** @param {Study} study */
function share({ tree, node, game }) {
  const words = say("tools-share-help", { cards: game.cards });
  openDialog(say("tools-share-title"), [h("p", {}, words), shareBlock(toAddress(tree, node))]);
}

/** @param {Study} study */
async function prune(study) {
  const { node } = study;
  if (!node.parent) return;
  const consequence = say("tools-delete-help");
  if (
    node.children.length > 0 &&
    !(await confirmFirst(
      say("tools-delete-question", { action: study.written(node.action) }),
      consequence,
      say("tools-delete"),
    ))
  )
    return;
  rewrite(study, () => node.parent?.children.splice(node.parent.children.indexOf(node), 1));
  await study.go(node.parent);
}

/**
 * Changes the tree. How the game ended is forgotten if its main line now ends elsewhere.
 * @param {Study} study
 * @param {() => unknown} change
 */
function rewrite(study, change) {
  const { tree } = study;
  const end = endOf(tree.root);
  change();
  if (end !== endOf(tree.root)) tree.tags = tree.tags.filter(([name]) => !/^(result|termination)$/i.test(name));
  study.edited();
}

/** @param {(source: Source) => Promise<void>} open */
async function openShelf(open) {
  const games = await catalog();
  const item = (/** @type {Shelved} */ { source, at }) => {
    const title = games.find(({ name }) => name === source.flat.game)?.title ?? source.flat.game;
    const what = source.editing
      ? say("tools-earlier-setup")
      : say("tools-earlier-length", { count: source.flat.nodes.length });
    return { label: phrases([title, what, ago(at)]), icon: "graph", run: () => open(source).catch(toastFailure) };
  };
  openMenu(say("tools-earlier"), shelved().map(item));
}

/**
 * @param {Study} study
 * @param {Review} review
 * @param {(source: Source) => Promise<void>} open
 * @returns {(MenuItem | false)[]}
 */
function menuItems(study, review, open) {
  const { node, game, viewer, reached } = study;
  const hands = (game.cards ? [null, ...reached.seats] : []).filter((seat) => seat !== viewer);
  const keys = () =>
    h(
      "dl",
      { class: "keys" },
      KEYS.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]),
    );
  return [
    { label: say("tools-save"), icon: "download", run: () => download(study, review).catch(toastFailure) },
    shelved().length > 0 && {
      label: say("tools-earlier"),
      icon: "open",
      run: () => openShelf(open).catch(toastFailure),
    },
    review.nodes.length > 0 &&
      !review.isRunning && { label: say("tools-review"), icon: "graph", run: () => review.run() },
    { label: say("tools-share"), icon: "link", run: () => share(study) },
    { label: say("save-a-picture"), icon: "picture", run: () => savePicture(game.name, study.board) },
    { label: say("turn-the-board"), icon: "turn", run: () => study.turn() },
    ...hands.map((seat) => ({
      label: seat ? say("tools-see-as", { seat }) : say("tools-see-mover"),
      icon: "eye",
      run: () => study.viewAs(seat),
    })),
    !isMainLine(node) && {
      label: say("tools-promote"),
      icon: "crown",
      run: () => rewrite(study, () => promote(node)),
    },
    node.parent !== null && {
      label: say("tools-delete-from", { action: study.written(node.action) }),
      icon: "close",
      run: () => prune(study),
    },
    { label: say("keys-title"), icon: "book", run: () => openDialog(say("keys-title"), keys()) },
  ];
}

/**
 * @param {Study} study
 * @param {Review} review
 * @param {(source: Source) => Promise<void>} open puts another study in this one's place
 */
export function mountTools(study, review, open) {
  async function openSaved(/** @type {{record: string}} */ { record }) {
    await open(await fromRecord(record));
    document.querySelector("dialog")?.close();
  }
  study.onClick("fresh", () => openFresh(study, open).catch(toastFailure));
  study.onClick("open", () => openRecord(openSaved));
  study.onClick("play-on", () => openPlayOn(study));
  const offerPlayOn = () => byId("play-on").toggleAttribute("disabled", !study.reached.scene.to_act);
  study.addEventListener("move", offerPlayOn);
  offerPlayOn();
  study.onClick("comment", () => openComment(study));
  study.onClick("edit", () => openEditor(study, open));
  study.onClick("more", () => openMenu(say("tools-title"), menuItems(study, review, open)));
}
