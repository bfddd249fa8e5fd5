/** The visitor's preferences. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "system",
  motion: "system",
  sound: true,
  confirm: false,
  overlay: false,
  quickBots: false,
  name: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Readonly<Settings>} */
export const settings = { ...recall("settings", DEFAULTS) };

/**
 * Stores the changes and tells the page, by a `settings` event on the window.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  // Read again, since another tab may have changed some.
  remember("settings", Object.assign(settings, recall("settings", settings), changes));
  dispatchEvent(new CustomEvent("settings", { detail: settings }));
}
