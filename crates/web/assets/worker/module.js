// The WebAssembly module, and calls into it. crates/module is the other side.

/** @import { Answer, Call } from "parlour/offline" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(callLength: number, bodyLength: number) => void} call
 * @property {(length: number) => void} supply
 */

/**
 * Gives a function that fetches a gzipped file and reads it: once, unless that fails.
 * @template T
 * @param {string} name
 * @param {(unpacked: Response) => Promise<T>} read
 */
function download(name, read) {
  /** @type {Promise<T> | undefined} */
  let reading;
  return () => {
    reading ??= fetch(new URL(`../${name}`, import.meta.url)).then(({ body }) => {
      const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
      return read(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
    });
    reading.catch(() => (reading = undefined));
    return reading;
  };
}

export const compiled = download("parlour.bin", (file) => WebAssembly.compileStreaming(file));

/** The bots' networks. They are as large as the module, and a table opens without them. */
export const networks = download("networks.bin", async (file) => new Uint8Array(await file.arrayBuffer()));

/** An instance of the module. Its calls are synchronous, so that one can lie inside a transaction of the database. */
export class Instance {
  /** Needed by every call that asks a bot or the coach. @type {Uint8Array | undefined} */
  networks;
  #module;
  /** @type {Exports | undefined} */
  #exports;
  #isSupplied = false;
  /** @type {{input: Uint8Array[], onEvent?: (json: string) => void, answer?: string}} */
  #current = { input: [] };

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @returns {Exports} */
  #start() {
    /** @type {(start: number, length?: number) => Uint8Array<ArrayBuffer>} */
    const bytes = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length);
    /** @type {Record<string, (start: number, length: number) => unknown>} */
    const parlour = {
      now: () => performance.now(),
      random: (start, length) => crypto.getRandomValues(bytes(start, length)),
      input: (start) => this.#current.input.reduce((at, part) => (bytes(at).set(part), at + part.length), start >>> 0),
      event: (start, length) => this.#current.onEvent?.(new TextDecoder().decode(bytes(start, length))),
      answer: (start, length) => (this.#current.answer = new TextDecoder().decode(bytes(start, length))),
    };
    const exports = /** @type {Exports} */ (new WebAssembly.Instance(this.#module, { parlour }).exports);
    this.#isSupplied = false;
    return exports;
  }

  /**
   * @param {Call} call
   * @param {Uint8Array} [body]
   * @param {(json: string) => void} [onEvent]
   * @returns {Answer}
   */
  call(call, body = new Uint8Array(), onEvent = undefined) {
    const exports = (this.#exports ??= this.#start());
    try {
      if (this.networks && !this.#isSupplied) {
        this.#current = { input: [this.networks] };
        exports.supply(this.networks.length);
        this.#isSupplied = true;
      }
      const json = new TextEncoder().encode(JSON.stringify(call));
      this.#current = { input: [json, body], onEvent };
      exports.call(json.length, body.length);
    } catch (error) {
      // A panic may have left its memory in any state.
      this.#exports = undefined;
      throw error;
    }
    return JSON.parse(this.#current.answer ?? "");
  }
}
