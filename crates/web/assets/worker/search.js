// A worker that searches. It sends each event as text, and then the answer.

import { Instance } from "./module.js";

/** @type {Instance | undefined} */
let instance;

onmessage = ({ data: { module, networks, call, body } }) => {
  instance ??= Object.assign(new Instance(module), { networks });
  postMessage(instance.call(call, body, (event) => postMessage(event)));
};
