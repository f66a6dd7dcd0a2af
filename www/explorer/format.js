/** Numbers and names as the reader sees them. */

import { messageOf } from "../figure/dom.js";

const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** Smaller numbers than this would be mostly zeros. */
const SMALLEST_PLAIN = 1e-4;
/** Larger numbers than this are hard to count the digits of. */
const LARGEST_PLAIN = 1e7;

/** @param {number} number @param {string} digits */
const raise = (number, digits) => String(number).replace(/\d/g, (digit) => digits.charAt(Number(digit)));

/** @param {number} index */
export const subscript = (index) => raise(index, SUBSCRIPTS);

/** The name of a parameter. @param {number} index From 0. */
export const betaName = (index) => `β${subscript(index + 1)}`;

/** A subgraph as the solver spells it, with a bare number said to be its edges. @param {string} subgraph */
export const subgraphName = (subgraph) => subgraph.replace(/^\d+$/, "$& edges");

/** `value` to at most `digits` significant digits, with a true minus sign. @param {number} value */
export function formatNumber(value, digits = 6) {
  const size = Math.abs(value);
  if (value < 0) return `−${formatSize(size, digits)}`;
  return formatSize(size, digits);
}

/** @param {number} size @param {number} digits */
function formatSize(size, digits) {
  if (size === Infinity) return "∞";
  if (size === 0 || (size >= SMALLEST_PLAIN && size < LARGEST_PLAIN)) return String(Number(size.toPrecision(digits)));
  const [mantissa, exponent] = size.toExponential(digits - 1).split("e");
  return `${Number(mantissa)}×10${raise(Number(exponent), SUPERSCRIPTS).replace("-", "⁻")}`;
}

/** The items of an attribute that is a list. @param {string | undefined} text */
export const words = (text) => text?.split(" ").filter(Boolean) ?? [];

/** Something thrown, as a sentence. A leading symbol, such as β or n, keeps its case. @param {unknown} error */
export function problemOf(error) {
  // A figure names the attribute at fault, which a reader at a labelled field does not need.
  const cause = messageOf(error).replace(`${Object(error).attribute}: `, "");
  const text = cause.replace(/^(a |[a-z]{2})/, (start) => start[0].toUpperCase() + start[1]);
  return /[.?]$/.test(text) ? text : `${text}.`;
}
