/** Where this page is: on a server, or in a static site that may lie under any path. */

/** The front page of a static site, in this page's language. */
const home = /** @type {HTMLLinkElement | null} */ (document.querySelector('link[rel="home"]'));
const device = document.querySelector('meta[name="device"]')?.getAttribute("content");

/** Whether the games are this device's own, with no server behind them. */
export const IS_STATIC = home !== null;
/** Whether this static site is one that a server has beside its own pages. */
export const IS_BESIDE_SERVER = document.documentElement.hasAttribute("data-beside-server");
/** The folder of assets that has the module, if there is one. */
export const DEVICE = device ? new URL(device, location.href) : null;

const HOME = home ? new URL(home.href).pathname : "/";

/**
 * The address of the page that a server has at `path`. A static host has a folder for each, and none for a table's id.
 * @param {string} path such as `/learn`, `/t/ID` or `/analysis#record=...`
 */
export function address(path) {
  if (!IS_STATIC) return path;
  const [, page, fragment] = /^\/([^#]*)(.*)/s.exec(path) ?? [];
  return HOME + (page.startsWith("t/") ? `t/?id=${page.slice(2)}` : page && `${page}/`) + fragment;
}

/** The game or the table that this page's address names. */
export function subject() {
  const [page, name] = location.pathname.slice(HOME.length).split("/");
  return (IS_STATIC && page === "t" ? new URLSearchParams(location.search).get("id") : name) ?? "";
}

/** This page's address, without its fragment. */
export const here = () => location.pathname + location.search;

/** @param {string} path within the assets' folder */
export const asset = (path) => new URL(`../${path}`, import.meta.url).pathname;
