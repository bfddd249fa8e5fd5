// A classic script that blocks rendering, so that no page flashes in the wrong theme. lib/settings.js stores the choices.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");

  /** @returns {{theme?: string, motion?: string}} */
  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem("parlour.settings") ?? "{}") ?? {};
    } catch {
      return {};
    }
  };

  const apply = ({ theme = "system", motion = "system" } = chosen()) => {
    const { dataset } = document.documentElement;
    dataset.theme = ["light", "dark"].includes(theme) ? theme : dark.matches ? "dark" : "light";
    dataset.motion = motion;
  };

  apply();
  dark.addEventListener("change", () => apply());
  addEventListener("settings", (event) => apply(/** @type {CustomEvent} */ (event).detail));
}
