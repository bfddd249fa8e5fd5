/** Text squeezed into a link: deflated, then in base64url. */

import { Problem } from "./api.js";
import { say } from "./say.js";

/** @param {string} text */
export async function pack(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
export async function unpack(packed) {
  if (document.documentElement.hasAttribute("data-outdated")) throw new Problem(say("failure-old-browser"), 404);
  const inflater = new DecompressionStream("deflate");
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(inflater)).text();
  } catch {
    throw new Problem(say("failure-damaged-link"), 404);
  }
}
