/** Brings the layout to life. Every page's script imports it. */

import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { segments, toggle } from "./fields.js";
import { guardFingers } from "./fingers.js";
import { followGameCount } from "./game-count.js";
import { changeSettings, settings } from "./settings.js";

function openSettings() {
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

byId("settings").addEventListener("click", openSettings);
guardFingers();
followGameCount();

for (const link of document.querySelectorAll(".masthead nav a")) {
  if (link.getAttribute("href") === location.pathname) link.setAttribute("aria-current", "page");
}
