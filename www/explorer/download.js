import { h } from "../figure/dom.js";
import { siteFile } from "../figure/files.js";

/** A link that saves one of the site's own files. @param {Parameters<typeof siteFile>[0]} file @param {string} label */
export const downloadLink = (file, label = file) => h("a", { href: siteFile(file), download: file }, label);
