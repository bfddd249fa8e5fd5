/** The ways in which a browser comes to speak for a player. */

import { toastFailure } from "../lib/announcer.js";
import { post, postOnce, reason } from "../lib/api.js";
import { openDialog, openForm } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { field, nameInput } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { settings } from "../lib/settings.js";
import { account, becomePlayer, refreshAccount } from "./account.js";
import { sendProgress } from "./progress.js";
import { form, passwordInput, sheet } from "./sheet.js";

/** @import { Details } from "parlour" */

const asked = () => new URLSearchParams(location.hash.slice(1));

/** Goes back to the page that sent the reader here, or else to `otherwise`. @param {string} otherwise */
function goOn(otherwise) {
  const next = new URL(asked().get("next") ?? otherwise, location.origin);
  location.replace(next.origin === location.origin && next.pathname !== "/account" ? next : "/games");
}

/**
 * Does what makes the browser somebody else's, and then shows it as theirs.
 * @param {() => Promise<unknown>} change
 */
export async function handOver(change) {
  await sendProgress();
  await change();
  await refreshAccount(true);
  if (account?.player) goOn("/games");
  else location.reload();
}

export function newPlayerSheet() {
  const invitation = asked().get("invitation");
  if (account?.is_invite_only && !invitation) return sheet(say("account-new"), h("p", {}, say("account-closed")));
  const name = nameInput(settings.name, { required: true });
  const make = () =>
    becomePlayer(name.value, invitation).then(() => (asked().size > 0 ? goOn("/") : location.reload()));
  return sheet(
    say("account-new"),
    form([field(say("join-name"), name, say("account-new-help"))], say("account-make"), make),
  );
}

export function signInSheet() {
  const [name, password] = [
    nameInput("", { required: true, autocomplete: "username" }),
    passwordInput("current-password"),
  ];
  const fields = [
    field(say("account-name"), name),
    field(say("account-password"), password, say("account-sign-in-help")),
  ];
  const enter = () => handOver(() => postOnce("sessions", { name: name.value, password: password.value }));
  return sheet(say("account-sign-in"), form(fields, say("account-sign-in"), enter));
}

/** Everybody who shares this browser. @param {Details} details */
export function sharersSheet({ here }) {
  const become = (/** @type {string | null} */ player) => () =>
    handOver(() => post("account/switch", { player })).catch(toastFailure);
  const others = here.filter(({ id }) => id !== account?.player?.id);
  const buttons = others.map(({ id, name }) => button(name, become(id), { icon: "person" }));
  return sheet(
    say("account-sharers"),
    h("p", { class: "help" }, say("account-sharers-help")),
    h("div", { class: "row" }, buttons, account?.player && button(say("account-somebody-else"), become(null))),
  );
}

/** Asks before a link signs anybody in, since it may not be the reader's own. @param {string} link */
export async function openLink(link) {
  try {
    const { name, is_reset } = await post("sessions/link", { link });
    const help = h("p", {}, is_reset ? say("account-reset-help") : say("account-link-help"));
    const labels = { verb: say("account-sign-in"), otherwise: say("not-now") };
    openForm(say("account-link-question", { name }), [help], labels, () =>
      handOver(() => postOnce("sessions", { link })),
    );
  } catch (error) {
    openDialog(say("account-link-failure"), h("p", {}, reason(error)));
  }
}
