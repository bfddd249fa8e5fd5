/** A field for a player's name, which suggests those that begin as it does. */

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { freshId, nameInput } from "../lib/fields.js";

/** @param {import("../lib/dom.js").Attributes} [attributes] */
export function playerInput(attributes) {
  const list = h("datalist", { id: freshId() });
  const input = nameInput("", { autocomplete: "off", autocapitalize: "none", list: list.id, ...attributes });
  input.addEventListener("input", async () => {
    const start = input.value.trim();
    const found = start ? await get(`players?start=${encodeURIComponent(start)}`).catch(() => []) : [];
    if (start !== input.value.trim()) return;
    fill(
      list,
      found.map(({ name }) => h("option", { value: name })),
    );
    input.parentElement?.after(list);
  });
  return input;
}
