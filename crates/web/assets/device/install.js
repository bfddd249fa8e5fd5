/** Has the browser keep the static site for use with no network, and keep this device's games for good. */

import { DEVICE, IS_BESIDE_SERVER, IS_STATIC } from "../lib/site.js";
import { ask } from "./worker.js";

/** How long a page has the line to itself, before the rest of the site is fetched. */
const HEAD_START_MS = 2000;

export function install() {
  if (!DEVICE) return;
  const [script, scope] = [new URL("../service-worker.js", DEVICE), IS_STATIC && !IS_BESIDE_SERVER ? undefined : "/"];
  // Only a secure page has service workers. Without one the site still works, while there is a network.
  const register = () => navigator.serviceWorker?.register(script, { scope }).catch(() => {});
  // A page that needs the module will say if it cannot be had.
  const loaded = IS_STATIC ? ask({ type: "load" }).catch(() => {}) : Promise.resolve();
  // Every order carries the settings that the worker needs.
  if (IS_STATIC) addEventListener("settings", () => void ask({ type: "load" }).catch(() => {}));
  void loaded.then(() => setTimeout(register, HEAD_START_MS));
}

/** Asks the browser never to erase the games by itself. Some decide without asking anybody. */
export const askToKeepGames = () => IS_STATIC && navigator.storage?.persist?.().catch(() => false);
