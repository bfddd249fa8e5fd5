/** Brings the layout to life. Every page's script imports it. */

import { install } from "../device/install.js";
import { account, readerKnown } from "../players/account.js";
import { followNews } from "../players/news.js";
import { post } from "./api.js";
import { openDialog } from "./dialog.js";
import { byId, linkButton } from "./dom.js";
import { segments, toggle } from "./fields.js";
import { guardFingers } from "./fingers.js";
import { followGameCount } from "./game-count.js";
import { followLanguage, languageField, renewLanguage } from "./language.js";
import { say } from "./say.js";
import { changeSettings, settings } from "./settings.js";
import { IS_STATIC } from "./site.js";

function openSettings() {
  const themes = [
    { value: "system", label: say("settings-automatic") },
    { value: "light", label: say("settings-light") },
    { value: "dark", label: say("settings-dark") },
  ];
  openDialog(say("settings"), [
    !IS_STATIC && linkButton(account?.player?.name ?? say("account-sign-in"), "/account", { icon: "person" }),
    languageField(async (tag) => account?.player && post("account/language", { tag })),
    segments(say("settings-theme"), themes, settings.theme, (theme) => changeSettings({ theme })),
    toggle(say("settings-sounds"), say("settings-sounds-help"), settings.sound, (sound) => changeSettings({ sound })),
    toggle(say("settings-motion"), say("settings-motion-help"), settings.motion === "reduced", (reduced) =>
      changeSettings({ motion: reduced ? "reduced" : "system" }),
    ),
    toggle(say("settings-confirm"), say("settings-confirm-help"), settings.confirm, (confirm) =>
      changeSettings({ confirm }),
    ),
    IS_STATIC &&
      toggle(say("device-quick-bots"), say("device-quick-bots-help"), settings.quickBots, (quickBots) =>
        changeSettings({ quickBots }),
      ),
  ]);
}

byId("settings").addEventListener("click", openSettings);
guardFingers();
renewLanguage();
followLanguage();
followGameCount();
install();
if (!IS_STATIC) void readerKnown.then(followNews);

for (const link of document.querySelectorAll(".masthead nav a, .tabs a")) {
  if (/** @type {HTMLAnchorElement} */ (link).pathname === location.pathname) link.setAttribute("aria-current", "page");
}
