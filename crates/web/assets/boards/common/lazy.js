// Editors are fetched only when somebody opens one.

/** @import { BoardModule } from "../types.js" */

/** @param {() => Promise<Pick<BoardModule, "createEditor">>} load @returns {BoardModule["createEditor"]} */
export const lazyEditor = (load) => (host, start, onChange) => {
  let wanted = true;
  const opening = load().then(
    (module) => (wanted ? module.createEditor(host, start, onChange) : null),
    () => host.append("The editor did not load. Check the connection and reload the page."),
  );
  return {
    destroy() {
      wanted = false;
      opening.then((editor) => editor?.destroy());
    },
  };
};
