// A worker that searches. It sends each event as text, and then the answer.

import { instantiate } from "./module.js";

/** @type {import("./module.js").Caller | undefined} */
let caller;

onmessage = ({ data: { module, call, body } }) => {
  caller ??= instantiate(module);
  postMessage(caller(call, body, (event) => postMessage(event)));
};
