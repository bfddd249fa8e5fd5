/** Who is reading: a player or a guest. A static site has only guests. */

import { toast } from "../lib/announcer.js";
import { get, isRefusal, postOnce } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { adoptLanguage } from "../lib/language.js";
import { say } from "../lib/say.js";
import { IS_STATIC } from "../lib/site.js";
import { keepInStep } from "./progress.js";

/** @import { Account } from "parlour" */

/** As the server has last told it, if it has. @type {Account | undefined} */
export let account;

/**
 * Asks who is reading, and brings their language and progress to this browser.
 * @param {boolean} [isHandover] whether the last reader has just made way, and takes their progress with them
 */
export async function refreshAccount(isHandover = false) {
  const { player, language, is_invite_only } = (account = await get("account"));
  fill(byId("account-name"), player?.name ?? say("account-sign-in"));
  if (is_invite_only && !player && location.pathname !== "/account") location.replace(signInAddress());
  const isOthers = await keepInStep(account, isHandover);
  const isTranslated = player !== null && adoptLanguage(language);
  if (!isHandover && (isOthers || isTranslated)) location.reload();
}

/** Settles once the reader is known. The page's own content tells of an outage. */
export const readerKnown = IS_STATIC ? Promise.resolve() : refreshAccount().catch(() => {});

/** The account page, which leads back to this one. */
export const signInAddress = () =>
  `/account#${new URLSearchParams({ next: location.pathname + location.search + location.hash })}`;

/**
 * Makes the guest a player, who keeps this browser's games and progress.
 * @param {string} name
 * @param {string | null} [invitation]
 */
export async function becomePlayer(name, invitation) {
  await postOnce("players", { name, invitation });
  await refreshAccount();
}

/**
 * Makes a player of a guest who gives a name. If that name cannot be had, they go on as a guest and are told so.
 * @param {string} name
 */
export async function offerName(name) {
  await readerKnown;
  if (!name || !account || account.player) return;
  await becomePlayer(name).catch((error) => isRefusal(error) && toast(say("account-as-guest", { name })));
}
