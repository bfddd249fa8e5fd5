/** Text squeezed into a link: deflated, then in base64url. */

import { Problem } from "./api.js";

/** @param {string} text */
export async function pack(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
export async function unpack(packed) {
  if (document.documentElement.hasAttribute("data-outdated"))
    throw new Problem("Your link is fine, but this browser is too old to read it.", 404);
  const inflater = new DecompressionStream("deflate");
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(inflater)).text();
  } catch {
    throw new Problem("This link is damaged or was cut short. Ask for it again, or for the game as a file.", 404);
  }
}
