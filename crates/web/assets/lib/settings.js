/** The visitor's preferences, and the dialog that changes them. */

import { openDialog } from "./dialog.js";
import { segments, toggle } from "./fields.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = { theme: "system", motion: "system", sound: true, confirm: false, overlay: false, name: "" };

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/**
 * Stores the changes and tells the page, by a `settings` event on the window.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, recall("settings", {}), changes));
  dispatchEvent(new CustomEvent("settings", { detail: settings }));
}

export function openSettings() {
  const themes = [
    { value: "system", label: "Automatic" },
    { value: "light", label: "Light" },
    { value: "dark", label: "Dark" },
  ];
  openDialog("Settings", [
    segments("Theme", themes, settings.theme, (theme) => changeSettings({ theme })),
    toggle("Sounds", "Soft clicks for pieces, a chime on your turn.", settings.sound, (sound) =>
      changeSettings({ sound }),
    ),
    toggle("Reduce motion", "Pieces arrive without travelling.", settings.motion === "reduced", (reduced) =>
      changeSettings({ motion: reduced ? "reduced" : "system" }),
    ),
    toggle("Confirm each action", "A second tap before anything counts.", settings.confirm, (confirm) =>
      changeSettings({ confirm }),
    ),
  ]);
}
