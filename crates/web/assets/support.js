// Tells a browser that is too old for the site so. It is a classic script in syntax that such a browser can read.
(function () {
  const styles = window.CSS && CSS.supports("selector(:has(a))") && CSS.supports("width: 1cqi");
  const scripts = "toReversed" in [] && "DecompressionStream" in window && "ariaLabel" in Element.prototype;
  if (!styles || !scripts) document.documentElement.setAttribute("data-outdated", "");
})();
