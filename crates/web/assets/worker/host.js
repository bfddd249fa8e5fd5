// The worker that stands in for a server. Each message from the page brings a port for its replies.

import { restore, save } from "./backup.js";
import { reader } from "./calls.js";
import { compiled, networks } from "./module.js";
import { answer } from "./requests.js";
import { OpenTable } from "./table.js";

/** @import { ToWorker } from "parlour/worker" */

// Whoever needs them will hear of a failure.
compiled()
  .then(networks)
  .catch(() => {});

/** @param {ToWorker} message @param {MessagePort} port */
async function reply(message, port) {
  if (message.type === "save") return save(message.kept);
  if (message.type === "restore") return restore(message.file);
  if (message.type !== "request")
    return compiled()
      .then(networks)
      .then(() => ({}));
  const stop = new AbortController();
  port.onmessage = () => stop.abort();
  const bytes = new Uint8Array(await message.body.arrayBuffer());
  const { status, body } = await answer(message.request, bytes, stop.signal, (event) => port.postMessage(event));
  return { status, body };
}

onmessage = (/** @type {MessageEvent<ToWorker>} */ { data, ports: [port] }) => {
  Object.assign(reader, data.reader);
  if (data.type === "socket") return void new OpenTable(data.id, data.query, port);
  // Null says that the module could not be had.
  void reply(data, port).then(
    (value) => port.postMessage(value),
    () => port.postMessage(null),
  );
};
