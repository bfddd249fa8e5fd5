/** The choice of a language. It is kept in a cookie, since it is the server that words pages and replies. */

import { toastFailure } from "./announcer.js";
import { h } from "./dom.js";
import { field, select } from "./fields.js";
import { say } from "./say.js";

const COOKIE = "parlour-language";
/** The longest that browsers keep a cookie. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/** The tag of the language that was chosen; empty while it follows the browser's. */
const chosen = () => document.cookie.match(`(?:^|; )${COOKIE}=([\\w-]+)`)?.[1] ?? "";

/** @param {string} tag */
function keep(tag) {
  document.cookie = `${COOKIE}=${tag}; Path=/; SameSite=Lax; Max-Age=${tag ? LIFE_SECONDS : 0}`;
}

/** Safari forgets a script's cookie after a week, so each visit sets it anew. */
export const renewLanguage = () => chosen() && keep(chosen());

/** Replies follow the cookie, so a page that comes back after another has changed the language loads again. */
export function followLanguage() {
  const atLoad = chosen();
  const check = () => !document.hidden && chosen() !== atLoad && location.reload();
  for (const type of ["pageshow", "focus", "visibilitychange"]) addEventListener(type, check);
}

/** Takes over a player's choice, and gives whether the page has to be loaded again for it. @param {string} tag */
export function adoptLanguage(tag) {
  if (tag === chosen()) return false;
  keep(tag);
  return tag === chosen() && tag !== document.documentElement.lang;
}

/** @param {(tag: string) => Promise<unknown>} tell keeps the choice elsewhere too, and must succeed first */
export function languageField(tell) {
  const control = select([{ value: "", label: say("settings-automatic") }], chosen(), async (tag) => {
    try {
      await tell(tag);
    } catch (error) {
      control.value = chosen();
      return toastFailure(error);
    }
    keep(tag);
    location.reload();
  });
  for (const { lang, content } of /** @type {NodeListOf<HTMLMetaElement>} */ (
    document.querySelectorAll('meta[name="language"]')
  ))
    control.append(h("option", { value: lang, lang, selected: lang === chosen() }, content));
  return field(say("settings-language"), control, say("settings-language-help"));
}
