/** As much of a WebSocket as a table's page uses, to a table on this device. */

import { toast } from "../lib/announcer.js";
import { parse } from "./fetch.js";
import { connect } from "./worker.js";

/** @import { FromSocket } from "parlour/worker" */

export class DeviceSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  #port;

  /** @param {string} route what follows `/api/` */
  constructor(route) {
    const { path, query } = parse(route);
    this.#port = connect({ type: "socket", id: path[1], query }).port;
    this.#port.onmessage = ({ data }) => this.#receive(data);
  }

  /** @param {FromSocket} message */
  #receive(message) {
    if (message.type === "open") {
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    } else if (message.type === "message") this.onmessage?.({ data: message.text });
    else if (message.type === "close") this.onclose?.(message);
    else toast(JSON.parse(message.problem).shown.sentence);
  }

  /** @param {string} text */
  send(text) {
    this.#port.postMessage(text);
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.#port.postMessage(null);
    this.#port.close();
  }
}
