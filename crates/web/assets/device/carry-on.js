/** Taking a game from this device to an online table, as a record. */

import { toastFailure } from "../lib/announcer.js";
import { Problem, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, linkButton } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { address, IS_BESIDE_SERVER } from "../lib/site.js";
import { remember } from "../lib/storage.js";

/** @import { Session } from "../table/session.js" */

/** The server's own form asks who plays on, as for any saved game. @param {Session} session */
async function toOwnServer(session) {
  const body = await (await request(session.route("record"))).blob();
  const [recorded] = await (await request("records", { method: "POST", body })).json();
  if (!remember("record", recorded)) throw new Problem(say("saved-not-stored"), 0);
  location.assign(`/new/${session.game.name}#record`);
}

/**
 * @param {Session} session
 * @param {() => unknown} download
 */
export function carryOn(session, download) {
  if (IS_BESIDE_SERVER) return void toOwnServer(session).catch(toastFailure);
  openDialog(say("device-carry-on"), [
    h("p", {}, say("device-needs-a-server"), " ", say("device-carry-on-how")),
    h(
      "div",
      { class: "buttons" },
      linkButton(say("hosting-link"), address("/hosting")),
      button(say("result-download"), download, { kind: "primary", icon: "download" }),
    ),
  ]);
}
