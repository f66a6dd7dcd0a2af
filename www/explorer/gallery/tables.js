/** DeMuse's Tables 2 and 3: the solver's optimum beside the paper's approximations to it. */

import { h } from "../../figure/dom.js";
import { formatNumber } from "../format.js";
import { fragmentOf } from "../link.js";

/** @typedef {{formula: string, at(beta1: number, beta2: number): number}} Approximation */
/** @typedef {{title: string, caption: string, weights: string, points: number[][], sparse: Approximation, dense: Approximation}} Table */

const SUBGRAPH = "2-star";
const DIGITS = 5;

/** @type {Table[]} */
export const TABLES = [
  {
    title: "Table 2",
    caption: "Bernoulli(½) weights and p = 2. Even this near the origin, u is close to its exponential limit.",
    weights: "bernoulli(0.5)",
    points: [
      [-2, -4],
      [1, 1],
    ],
    sparse: { formula: "exp(2β₁)", at: (beta1) => Math.exp(2 * beta1) },
    dense: { formula: "1 − exp(−2(β₁ + 2β₂))", at: (beta1, beta2) => 1 - Math.exp(-2 * (beta1 + 2 * beta2)) },
  },
  {
    title: "Table 3",
    caption: "Uniform weights and p = 2. θ follows the same law as in Table 2, but u nears 0 and 1 far more slowly.",
    weights: "uniform",
    points: [
      [-4, -6],
      [3, 2],
    ],
    sparse: { formula: "−1/(2β₁)", at: (beta1) => -1 / (2 * beta1) },
    dense: { formula: "1 − 1/(2(β₁ + 2β₂))", at: (beta1, beta2) => 1 - 1 / (2 * (beta1 + 2 * beta2)) },
  },
];

/** @param {Table} table @param {import("../model.js").Atlas} atlas */
export function tableCard({ title, caption, weights, points, sparse, dense }, atlas) {
  const model = { subgraphs: [SUBGRAPH], weights: atlas.parseWeights(weights) };
  const rows = points.map(([beta1, beta2]) => {
    const [{ theta, u }] = atlas.maximizers(model, [beta1, beta2]).maxima.filter(({ global }) => global);
    const limit = beta1 < -beta2 ? sparse : dense;
    const href = fragmentOf({ subgraphs: SUBGRAPH, weights, beta: `${beta1} ${beta2}`, focus: "asymptotics" });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href }, `(${formatNumber(beta1)}, ${formatNumber(beta2)})`)),
      ...[theta, u, limit.at(beta1, beta2)].map((value) => h("td", {}, formatNumber(value, DIGITS))),
      h("td", { class: "muted" }, limit.formula),
    );
  });
  const head = ["(β₁, β₂)", "θ", "u", "Limit of u", "Formula"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "figure",
    { class: "card" },
    h(
      "div",
      { class: "scroll", tabindex: 0, role: "group", "aria-label": title },
      h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...rows)),
    ),
    h("figcaption", {}, h("p", {}, h("strong", {}, `${title}. `), `${caption} Each point opens in the explorer.`)),
  );
}
