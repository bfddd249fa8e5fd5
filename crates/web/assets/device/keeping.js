/** Whether the browser will keep this device's games, and saving them with all progress to one file. */

import { button, byId, fill, h, saveFile } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { everything } from "../lib/storage.js";
import { sentences } from "../lib/words.js";
import { mergeIn } from "../lib/merge.js";
import { ask } from "./worker.js";

const MOST_MEGABYTES = 100;

/** @param {string} problem */
const sentenceOf = (problem) => JSON.parse(problem).shown.sentence;

/** @returns {Promise<string>} what there is to say */
async function save() {
  const saved = await ask({ type: "save", kept: everything() });
  if ("problem" in saved) return sentenceOf(saved.problem);
  saveFile(`parlour-${new Date().toLocaleDateString("sv")}.json`, saved.file);
  return "";
}

/** @param {File} file @returns {Promise<string>} what there is to say */
async function restore(file) {
  if (file.size > MOST_MEGABYTES << 20) return say("keeping-large-file", { megabytes: MOST_MEGABYTES });
  const restored = await ask({ type: "restore", file });
  if ("problem" in restored) return sentenceOf(restored.problem);
  if ("fault" in restored) return restored.fault === "newer" ? say("keeping-newer-file") : say("keeping-other-file");
  const { count, damaged, kept } = restored;
  return sentences([
    say("keeping-restored", { count }),
    damaged > 0 && say("keeping-damaged", { count: damaged }),
    !mergeIn(kept) && say("keeping-progress-lost"),
  ]);
}

/** @param {() => unknown} onRestored */
export async function mountKeeping(onRestored) {
  const tell = async (/** @type {Promise<string>} */ work) => {
    fill(byId("kept"));
    fill(byId("kept"), await work.catch(() => say("failure-unreachable")));
  };
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await tell(restore(file));
    // So that the same file can be chosen again.
    picker.value = "";
    onRestored();
  });
  fill(
    byId("keeping"),
    button(say("keeping-save"), () => tell(save()), { kind: "compact", icon: "download" }),
    button(say("keeping-restore"), () => picker.click(), { kind: "compact", icon: "open" }),
    picker,
  );
  const isLasting = await navigator.storage?.persisted?.().catch(() => false);
  fill(byId("lasting"), isLasting ? say("keeping-lasting") : say("keeping-not-lasting"));
}
