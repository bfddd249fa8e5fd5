// Editors are fetched only when somebody opens one.

import { say } from "../../lib/say.js";

/** @import { BoardModule } from "../types.js" */

/** @param {() => Promise<Pick<BoardModule, "createEditor">>} load @returns {BoardModule["createEditor"]} */
export const lazyEditor = (load) => (host, start, onChange) => {
  let wanted = true;
  const opening = load().then(
    (module) => (wanted ? module.createEditor(host, start, onChange) : null),
    () => host.append(say("editor-failure")),
  );
  return {
    destroy() {
      wanted = false;
      opening.then((editor) => editor?.destroy());
    },
  };
};
