/** A page that cannot show what it is for. */

import { Problem, reason } from "./api.js";
import { button, byId, fill, h, linkButton } from "./dom.js";
import { say } from "./say.js";
import { address, asset } from "./site.js";

/**
 * Replaces the page's content with what went wrong and a way on.
 * @param {string} title
 * @param {unknown} error
 * @param {[label: string, href: string]} [way] where to go if trying again is of no use
 */
export function showFailure(title, error, way = [say("back-home"), address("/")]) {
  const final = error instanceof Problem && error.status === 404;
  const onward = final
    ? linkButton(...way, { kind: "primary" })
    : button(say("try-again"), () => location.reload(), { kind: "primary" });
  const logo = h("img", { src: asset("logo.svg"), alt: "", width: 64, height: 64 });
  // A table takes the toasts in, and they must outlast it.
  document.body.append(byId("toasts"));
  fill(byId("main"), h("div", { class: "empty" }, logo, h("h1", {}, title), h("p", {}, reason(error)), onward));
  // Nothing is left of the page that could follow a change of its address.
  addEventListener("popstate", () => location.reload());
  if (!(error instanceof Problem)) reportError(error);
}
