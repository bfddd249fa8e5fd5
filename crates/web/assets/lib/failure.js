/** A page that cannot show what it is for. */

import { Problem, reason } from "./api.js";
import { button, byId, fill, h, linkButton } from "./dom.js";

/**
 * Replaces the page's content with what went wrong and a way on.
 * @param {string} title
 * @param {unknown} error
 */
export function showFailure(title, error) {
  const final = error instanceof Problem && error.status === 404;
  const onward = final
    ? linkButton("Back to the parlour", "/", { kind: "primary" })
    : button("Try again", () => location.reload(), { kind: "primary" });
  const logo = h("img", { src: "/assets/logo.svg", alt: "", width: 64, height: 64 });
  fill(byId("main"), h("div", { class: "empty" }, logo, h("h1", {}, title), h("p", {}, reason(error)), onward));
  if (!(error instanceof Problem)) reportError(error);
}
