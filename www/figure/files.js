// The site's own files, for download links. The offline page has them inside it.

/** The page's markup before any script has built on it. */
const offlinePage =
  document.querySelector("script[data-file]") && `<!doctype html>${document.documentElement.outerHTML}`;

/** @type {Record<string, string>} */
const addresses = {};

/** @param {string} text */
const addressOf = (text) => URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));

/**
 * An address to download the file from. This embed.html needs only ergm-figure.js beside it.
 * @param {"ergm-figure.js" | "ergm-atlas.html" | "embed.html"} name
 */
export function siteFile(name) {
  if (name === "embed.html") return (addresses[name] ??= addressOf(EMBED_PAGE));
  if (!offlinePage) return name;
  const text = document.querySelector(`script[data-file="${name}"]`)?.textContent ?? offlinePage;
  return (addresses[name] ??= addressOf(text));
}
