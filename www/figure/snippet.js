// The HTML that puts a figure in someone's notes.
import { h } from "./dom.js";
import { encodeFragment } from "./fragment.js";

/** Where this script came from. Inlined, bundled or on a local disk it has no address that others could use. */
const SOURCE = /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript)?.src ?? "";
const SITE = /^https?:.*\/ergm-figure\.js(\?|$)/.test(SOURCE) ? new URL(".", SOURCE).href : "";

/** @typedef {{ image: Blob, width: number, description: string }} Still */

/** @param {Record<string, string>} attributes @param {Still} [still] */
export async function elementSnippet(attributes, still) {
  const picture = still && h("img", { src: await dataURL(still.image), width: still.width, alt: still.description });
  return `${tag("script", { src: `${SITE}ergm-figure.js` })}\n${tag("ergm-figure", attributes, picture?.outerHTML)}`;
}

/** @param {Record<string, string>} attributes @param {string} description */
export function iframeSnippet(attributes, description) {
  const src = `${SITE}embed.html#${encodeFragment(attributes)}`;
  return tag("iframe", { src, title: description, width: "100%", height: "540", loading: "lazy", style: "border: 0" });
}

/** @param {string} name @param {Record<string, string>} attributes */
function tag(name, attributes, content = "") {
  const written = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${escape(value)}"` : ` ${key}`));
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** Line breaks too, because a blank line ends an HTML block in Markdown. @param {string} text */
function escape(text) {
  return text.replaceAll("&", "&amp;").replace(/["<>\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param {Blob} blob @returns {Promise<string>} */
function dataURL(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
