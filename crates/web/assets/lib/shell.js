/** Brings the layout to life. Every page's script imports it. */

import { byId } from "./dom.js";
import { openSettings } from "./settings.js";

byId("settings").addEventListener("click", openSettings);

for (const link of document.querySelectorAll(".masthead nav a")) {
  if (link.getAttribute("href") === location.pathname) link.setAttribute("aria-current", "page");
}
