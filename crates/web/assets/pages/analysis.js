/**
 * The analysis board. Each study is an entry of the browser's history, and one that has been worked on is on the shelf
 * too, so reloading, Back and leaving lose no work.
 */

import "../lib/shell.js";
import { mountBook } from "../analysis/book.js";
import { openEditor } from "../analysis/editor.js";
import { mountEngine } from "../analysis/engine.js";
import { mountNotation } from "../analysis/notation.js";
import { mountReport } from "../analysis/report.js";
import { Review } from "../analysis/review.js";
import { isLatest, shelve } from "../analysis/shelf.js";
import { fromAddress, opening } from "../analysis/sources.js";
import { mountStepper } from "../analysis/stepper.js";
import { Study } from "../analysis/study.js";
import { mountTools } from "../analysis/tools.js";
import { endOf, pathTo } from "../analysis/tree.js";
import { requestKey } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { remember } from "../lib/storage.js";
import { mountTyped } from "../lib/typed.js";
import { reportMistakes } from "../players/mistakes.js";

/** @import { Source } from "../analysis/sources.js" */

/** Browsers refuse to rewrite their history at the pace of a held key. */
const KEEP_MS = 400;

/** @type {{study: Study, keep: () => void} | undefined} */
let current;
let openings = 0;
/** Whether the browser refused to store the last change. */
let isAtRisk = false;

/**
 * Shows a study, unless another has been asked for by the time that it arrives.
 * @param {Source | Promise<Source>} coming
 * @param {boolean} [isNew] whether Back should return to the study that is open now
 */
async function open(coming, isNew = true) {
  const mine = ++openings;
  const source = await coming;
  const study = await Study.open(source.flat, opening(source));
  if (mine !== openings) return study.close();
  if (isNew) current?.keep();
  current?.study.close();
  if (isNew) history.pushState(null, "");
  study.bottom = source.bottom ?? study.bottom;
  const review = new Review(study);
  if (source.own) reportMistakes(review, source.own, pathTo(endOf(study.tree.root)));
  let { id, revision } = source;
  /** @param {boolean} [isWork] whether more has changed than the position shown */
  function keep(isWork = false) {
    const { tree, aim, bottom, editing, signal } = study;
    if (signal.aborted) return;
    const isShelved = id !== undefined && isLatest({ ...source, id, revision });
    if (isWork) [id, revision] = [isShelved ? id : requestKey(), requestKey()];
    const state = {
      flat: tree.flat(),
      at: tree.nodes().indexOf(aim),
      bottom,
      review: review.isShown,
      id,
      revision,
      editing,
    };
    if (isWork || isShelved) isAtRisk = !shelve(state);
    history.replaceState(state, "", address("/analysis"));
  }
  let timer = 0;
  study.addEventListener("move", () => {
    clearTimeout(timer);
    timer = setTimeout(() => keep(), KEEP_MS);
  });
  study.addEventListener("edit", () => keep(true));
  review.addEventListener("running", () => keep());
  study.addEventListener("draft", () => keep(study.editing?.text !== study.editing?.base));
  current = { study, keep };
  remember("analysed", study.game.name);
  byId("analysis").hidden = false;
  study.draw();
  mountStepper(study);
  mountNotation(study, review);
  mountReport(study, review);
  mountBook(study);
  mountEngine(study, review);
  mountTools(study, review, open);
  if (source.review && !review.isShown && study.tree.root.children.length > 0) void review.start();
  if (source.editing) openEditor(study, open, source.editing);
  // A position that was set up, or a record that was pasted, is work too.
  keep(isNew && (Boolean(source.flat.position) || source.flat.nodes.length > 0));
  if (isNew) scrollTo(0, 0);
}

async function openAddress() {
  if (current && location.hash === "#main") return;
  current?.study.close();
  try {
    await open(history.state ?? fromAddress(new URLSearchParams(location.hash.slice(1))), false);
  } catch (error) {
    showFailure(say("analysis-failure"), error, [say("analysis-start-new"), address("/analysis#game=barragoon")]);
  }
}

mountTyped(async (action) => current?.study.play(action));
// Following the link to this very page would replace its entry, and the study with it.
document.querySelector('.masthead [data-page="analysis"]')?.addEventListener("click", (event) => {
  if (document.getElementById("analysis")) event.preventDefault();
});
addEventListener("popstate", openAddress);
addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());
addEventListener("pagehide", () => current?.keep());
void openAddress();
