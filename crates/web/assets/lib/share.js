/** A link to hand to another device, as text and as a QR code. It needs nothing that browsers withhold over plain HTTP. */

import { get, json, post, reason, request } from "./api.js";
import { button, fill, h } from "./dom.js";

/** @import { Server } from "./types.js" */

const LONGEST_QR_LINK = 512;

/** @param {string} link */
function copyable(link) {
  const input = h("input", { class: "input", readonly: true, value: link, "aria-label": "Link" });
  input.addEventListener("focus", () => input.select());
  const said = h("p", { class: "help", role: "status" });
  async function copy() {
    input.select();
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    fill(
      said,
      written || document.execCommand("copy")
        ? "Copied. Paste it into a message."
        : "The link is selected: copy it from there.",
    );
  }
  const share = "share" in navigator && button("Share", () => navigator.share({ url: link }).catch(() => {}));
  return h(
    "div",
    { class: "field" },
    h("div", { class: "joined" }, input, button("Copy", copy, { kind: "primary" }), share),
    said,
  );
}

/** @param {string} link */
async function qrCode(link) {
  const picture = await (await request("qr", json({ text: link }))).text();
  const svg = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  return h("div", { class: "qr", role: "img", "aria-label": "The link as a QR code" }, svg);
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

  /** @param {Promise<Server>} answer */
  async function draw(answer) {
    const [{ url, sharing }, rest] = await Promise.all([answer, path]);
    const link = (url ?? location.origin).replace(/\/$/, "") + rest;
    if (sharing.allowed && !sharing.on && !url) {
      const offer = h(
        "div",
        { class: "notice stack" },
        h(
          "p",
          {},
          "So far only this computer can reach Parlour. Let phones and laptops on your Wi-Fi join? Anybody on that network will be able to open the site.",
        ),
        button("Let devices on my network join", setSharing(true), { kind: "primary", icon: "phone" }),
      );
      fill(
        block,
        offer,
        h("p", { class: "help" }, "Until then the link works in other browsers on this computer:"),
        copyable(link),
      );
    } else {
      const stop =
        sharing.allowed &&
        sharing.on &&
        button("Stop letting the network in", setSharing(false), { kind: "quiet compact" });
      fill(block, link.length <= LONGEST_QR_LINK && (await qrCode(link)), copyable(link), stop);
    }
  }

  draw(get("server")).catch(complain);
  return block;
}
