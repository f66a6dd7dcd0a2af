/** Tables of results, and the numbers that fill them. */

import { h } from "../figure/dom.js";
import { formatNumber } from "./format.js";

/** @param {number} count */
export const formatCount = (count) => count.toLocaleString("en-US");

/** Five digits, or as many more as it takes to tell it from 1. @param {number} density */
export function formatDensity(density) {
  const gap = 1 - density;
  return gap > 0 && gap < 1e-5 ? `1 − ${formatNumber(gap, 2)}` : formatNumber(density, 5);
}

/**
 * A table whose first column names its rows. On a narrow screen it scrolls, also by keyboard.
 * @param {string} caption @param {string[]} heads @param {(Node | string)[][]} rows
 */
export function table(caption, heads, rows) {
  const row = (/** @type {(Node | string)[]} */ [name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  return h(
    "div",
    { class: "scroll results", tabindex: 0, role: "group", "aria-label": caption },
    h(
      "table",
      {},
      h("caption", {}, caption),
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows.map(row)),
    ),
  );
}
