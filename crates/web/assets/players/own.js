/** What a player can do about their own account. */

import { toast, toastFailure } from "../lib/announcer.js";
import { post } from "../lib/api.js";
import { confirmFirst, openDialog, openForm } from "../lib/dialog.js";
import { button, h, linkButton } from "../lib/dom.js";
import { field, nameInput, toggle } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { shareBlock } from "../lib/share.js";
import { ago } from "../lib/words.js";
import { account, refreshAccount } from "./account.js";
import { handOver } from "./entering.js";
import { canPush, isPushing, setPushing } from "./push.js";
import { line, passwordInput, sheet } from "./sheet.js";

/** @import { Details, Device, Somebody } from "parlour" */
/** @typedef {() => Promise<unknown>} Redraw */

/** @param {Somebody} player @param {Redraw} redraw */
export function renameButton(player, redraw) {
  function ask() {
    const name = nameInput(player.name, { required: true, autofocus: true });
    const fields = [field(say("join-name"), name, say("account-rename-help"))];
    openForm(say("account-rename"), fields, { verb: say("join-save"), otherwise: say("cancel") }, async () => {
      await post("account/name", { name: name.value });
      await refreshAccount();
      await redraw();
    });
  }
  return button(say("account-rename"), ask, { kind: "compact", icon: "pencil" });
}

/** @param {Details} details @param {Redraw} redraw */
export function devicesSheet({ devices, has_password }, redraw) {
  /** @param {Device} device */
  async function signOut({ id, is_this }) {
    if (!is_this) return post("account/sign-out", { device: id }).then(redraw);
    const consequence = has_password || devices.length > 1 ? say("account-sign-out-help") : say("account-last-way-in");
    if (await confirmFirst(say("account-sign-out-question"), consequence, say("account-sign-out")))
      await handOver(() => post("account/sign-out", {}).then(() => post("account/switch", { player: null })));
  }
  function add() {
    const path = post("account/links", {}).then(({ link }) => `/account#link=${link}`);
    const dialog = openDialog(say("account-add-device"), [
      h("p", { class: "muted" }, say("account-add-device-help")),
      shareBlock(path),
    ]);
    dialog.addEventListener("close", () => redraw().catch(toastFailure));
  }
  const lines = devices.map((device) =>
    line(
      [
        device.name || say("account-program"),
        h("span", { class: "help" }, device.is_this ? say("account-this-device") : ago(device.seen)),
      ],
      button(say("account-sign-out"), () => signOut(device).catch(toastFailure), { kind: "compact" }),
    ),
  );
  const more = h("div", { class: "row" }, button(say("account-add-device"), add, { kind: "primary", icon: "phone" }));
  return sheet(say("account-devices"), h("ul", { class: "plain" }, lines), more);
}

/** @param {Details} details @param {Redraw} redraw */
export function passwordSheet({ has_password }, redraw) {
  const verb = has_password ? say("account-change-password") : say("account-set-password");
  function ask() {
    const [old, password] = [passwordInput("current-password"), passwordInput("new-password")];
    const fields = [
      // For password managers.
      h("input", { hidden: true, autocomplete: "username", value: account?.player?.name }),
      has_password && field(say("account-old-password"), old),
      field(say("account-new-password"), password, say("account-new-password-help")),
    ];
    openForm(verb, fields, { verb: say("join-save"), otherwise: say("cancel") }, async () => {
      await post("account/password", { password: password.value, old: old.value });
      toast(say("account-password-saved"));
      await redraw();
    });
  }
  const help = h("p", { class: "help" }, has_password ? say("account-has-password") : say("account-no-password"));
  return sheet(say("account-password"), help, h("div", { class: "row" }, button(verb, ask)));
}

export function pushSheet() {
  if (!canPush()) return sheet(say("push-title"), h("p", { class: "help" }, say("push-impossible")));
  const control = toggle(say("push-switch"), say("push-switch-help"), isPushing(), (isWanted) =>
    setPushing(isWanted).catch((error) => {
      Object.assign(control.lastChild ?? {}, { checked: !isWanted });
      toastFailure(error);
    }),
  );
  return sheet(say("push-title"), control);
}

/** @param {Details} details @param {Redraw} redraw */
export function blockedSheet({ blocked }, redraw) {
  const lift = (/** @type {string} */ player) =>
    post("account/blocks", { player, is_blocked: false }).then(redraw).catch(toastFailure);
  const lines = blocked.map(({ id, name }) =>
    line(
      h("bdi", {}, name),
      button(say("profile-unblock"), () => lift(id), { kind: "compact" }),
    ),
  );
  return sheet(say("account-blocked"), h("ul", { class: "plain" }, lines));
}

/** @param {Details} details */
export function dataSheet({ has_password }) {
  function ask() {
    const password = passwordInput("current-password");
    const fields = [h("p", {}, say("account-delete-help")), has_password && field(say("account-password"), password)];
    openForm(say("account-delete-question"), fields, { verb: say("account-delete"), otherwise: say("not-now") }, () =>
      handOver(() =>
        post("account/delete", { password: password.value }).then(() => post("account/switch", { player: null })),
      ),
    );
  }
  return sheet(
    say("account-data"),
    h(
      "div",
      { class: "row" },
      linkButton(say("account-download-games"), "/api/archive/records?mine=true", { icon: "download" }),
      linkButton(say("account-download-rest"), "/api/account/data", { icon: "download" }),
      button(say("account-delete"), ask, { kind: "danger" }),
    ),
  );
}
