/** The numbers at a point, as rows of text. Where L is not proved to describe the graph, they are named for L alone. */

import { subgraphName, subscript } from "../format.js";

/** @typedef {import("#atlas").Summary} Summary */
/** @typedef {Summary["limit"]["maxima"][number]} Maximum */
/** @typedef {[name: string, read: (maximum: Maximum) => number]} Quantity */

/** A column's heading. @param {Maximum} maximum @param {boolean} proved */
function standing({ global }, proved) {
  if (proved) return global ? "Stable" : "Metastable";
  return global ? "Top of L" : "Lower peak";
}

/** @param {boolean} proved @param {string[]} subgraphs @returns {Quantity[]} */
function quantities(proved, subgraphs) {
  /** @type {Quantity[]} */
  const densities = subgraphs.map((name, index) => {
    const term = `H${subscript(index + 2)} (${subgraphName(name)})`;
    return [proved ? `Density of ${term}` : `Power of u for ${term}`, ({ densities }) => densities[index + 1]];
  });
  return [
    [proved ? "Edge density u" : "Maximizer u", ({ u }) => u],
    ...densities,
    ["Energy", ({ energy }) => energy],
    ["Entropy, −I(u)/2", ({ entropy }) => entropy],
    [proved ? "Their sum L (free energy, if stable)" : "Their sum L (a lower bound only)", ({ value }) => value],
    ["Dual θ", ({ theta }) => theta],
    [proved ? "Susceptibility ∂u/∂β₁" : "Response ∂u/∂β₁", ({ susceptibility }) => susceptibility[0][0]],
  ];
}

/**
 * A row of headings, then a row for each quantity, with a column for each maximum.
 * @param {Summary} summary @param {string[]} subgraphs @param {(value: number) => string} format
 */
export function tabulate({ limit: { maxima, freeEnergy } }, subgraphs, format) {
  const proved = freeEnergy !== null;
  return [
    ["Quantity", ...maxima.map((maximum) => standing(maximum, proved))],
    ...quantities(proved, subgraphs).map(([name, read]) => [name, ...maxima.map((maximum) => format(read(maximum)))]),
  ];
}
