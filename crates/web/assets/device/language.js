// A static host cannot choose a page's language, so this goes to the right one's folder. It is a classic script that blocks
// rendering. It chooses as src/languages.rs does, and lib/language.js stores the choice.
{
  const tags = [...document.querySelectorAll("meta[name=language]")].map((meta) => meta.getAttribute("lang") ?? "");
  const kind = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const nearest = (/** @type {string} */ wish) =>
    tags.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ?? tags.find((tag) => kind(tag) === kind(wish));
  const chosen = document.cookie.match(/(?:^|; )parlour-language=([\w-]+)/)?.[1] ?? "";
  const wanted = [chosen, ...navigator.languages].map(nearest).find(Boolean) ?? tags[0];
  const own = document.documentElement.lang;
  if (wanted !== own) {
    const home = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=home]")).href;
    const top = own === tags[0] ? home : new URL("../", home).href;
    location.replace(top + (wanted === tags[0] ? "" : `${wanted}/`) + location.href.slice(home.length));
  }
}
