// The WebAssembly module, and calls into it. crates/offline/src/exports.rs is the other side.

/** @import { Answer, Call } from "parlour/offline" */

/** @typedef {(call: Call, body?: Uint8Array, onEvent?: (json: string) => void) => Answer} Caller */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/** Fetches and compiles the module: once, unless that fails. */
export function compiled() {
  compiling ??= fetch(new URL("../parlour.bin", import.meta.url)).then(({ body }) => {
    const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  });
  compiling.catch(() => (compiling = undefined));
  return compiling;
}

/**
 * Makes an instance. Its calls are synchronous, so that one can lie inside a transaction of the database.
 * @param {WebAssembly.Module} module
 * @returns {Caller}
 */
export function instantiate(module) {
  /** @type {{parts: Uint8Array[], onEvent?: (json: string) => void, answer: string}} */
  let current;
  /** @type {{memory: WebAssembly.Memory, call: (callLength: number, bodyLength: number) => void} | undefined} */
  let exported;
  /** @type {(start: number, length?: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (start, length) => new Uint8Array(exported?.memory.buffer ?? new ArrayBuffer(0), start >>> 0, length);
  /** @type {Record<string, (start: number, length: number) => unknown>} */
  const parlour = {
    now: () => performance.now(),
    random: (start, length) => crypto.getRandomValues(bytes(start, length)),
    input: (start) => current.parts.reduce((at, part) => (bytes(at).set(part), at + part.length), start >>> 0),
    event: (start, length) => current.onEvent?.(new TextDecoder().decode(bytes(start, length))),
    answer: (start, length) => (current.answer = new TextDecoder().decode(bytes(start, length))),
  };
  return (call, body = new Uint8Array(), onEvent = undefined) => {
    const instance = (exported ??= /** @type {any} */ (new WebAssembly.Instance(module, { parlour }).exports));
    current = { parts: [new TextEncoder().encode(JSON.stringify(call)), body], onEvent, answer: "" };
    try {
      instance.call(current.parts[0].length, body.length);
    } catch (error) {
      // A panic may have left its memory in any state.
      exported = undefined;
      throw error;
    }
    return JSON.parse(current.answer);
  };
}
