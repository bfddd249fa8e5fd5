/** A link to hand to another device, as text and as a QR code. It needs nothing that browsers withhold over plain HTTP. */

import { get, json, post, reason, request } from "./api.js";
import { button, fill, h } from "./dom.js";
import { say } from "./say.js";
import { IS_STATIC } from "./site.js";

/** @import { About } from "parlour" */

const LONGEST_QR_LINK = 512;

/** @param {string} link */
function copyable(link) {
  const input = h("input", { class: "input", readonly: true, value: link, "aria-label": say("share-link") });
  input.addEventListener("focus", () => input.select());
  const said = h("p", { class: "help", role: "status" });
  async function copy() {
    input.select();
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    fill(said, written || document.execCommand("copy") ? say("share-copied") : say("share-selected"));
  }
  const share =
    "share" in navigator && button(say("share-share"), () => navigator.share({ url: link }).catch(() => {}));
  return h(
    "div",
    { class: "field" },
    h("div", { class: "joined" }, input, button(say("share-copy"), copy, { kind: "primary" }), share),
    said,
  );
}

/** @param {string} link */
async function qrCode(link) {
  const picture = await (await request("qr", json({ text: link }))).text();
  const svg = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  return h("div", { class: "qr", role: "img", "aria-label": say("share-code") }, svg);
}

/**
 * Shows a link to this server. While only this machine can reach it, first offers to let the network in.
 * @param {Promise<string> | string} path what follows the server's address
 */
export function shareBlock(path) {
  const block = h("div", { class: "share stack" });
  const complain = (/** @type {unknown} */ error) =>
    block.append(h("p", { class: "notice bad", role: "alert" }, reason(error)));
  const setSharing = (/** @type {boolean} */ on) => () => draw(post("sharing", { on })).catch(complain);

  /** @param {Promise<About>} answer */
  async function draw(answer) {
    const [{ url, sharing }, rest] = await Promise.all([answer, path]);
    const link = (url ?? location.origin).replace(/\/$/, "") + rest;
    if (sharing.allowed && !sharing.on && !url) {
      const offer = h(
        "div",
        { class: "notice stack" },
        h("p", {}, say("share-only-here")),
        button(say("share-let-in"), setSharing(true), { kind: "primary", icon: "phone" }),
      );
      fill(block, offer, h("p", { class: "help" }, say("share-until-then")), copyable(link));
    } else {
      const stop =
        sharing.allowed && sharing.on && button(say("share-stop"), setSharing(false), { kind: "quiet compact" });
      fill(block, !IS_STATIC && link.length <= LONGEST_QR_LINK && (await qrCode(link)), copyable(link), stop);
    }
  }

  draw(get("server")).catch(complain);
  return block;
}
