// The site's own files, for download links. The offline page has them inside it.

/** The page's markup before any script has built on it. */
const offlinePage =
  document.querySelector("script[data-file]") && `<!doctype html>${document.documentElement.outerHTML}`;

/** An address to download the file from. @param {"ergm-figure.js" | "ergm-atlas.html"} name */
export function siteFile(name) {
  if (!offlinePage) return name;
  const text = document.querySelector(`script[data-file="${name}"]`)?.textContent ?? offlinePage;
  return URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
}
