/** What holds at the current point: one sentence, then the numbers. */

import { h } from "../../figure/dom.js";
import { copyButton } from "../clipboard.js";
import { checkbox } from "../fields.js";
import { betaName, formatNumber, subscript, words } from "../format.js";
import { SHARED } from "../model.js";
import { sentence } from "./sentence.js";
import { sketchGraph } from "./sketch.js";

/** @typedef {import("#atlas").Summary} Summary */
/** @typedef {Summary["maxima"][number]} Maximum */

/** A column's heading. @param {Maximum} maximum @param {boolean} proved */
function standing({ global }, proved) {
  if (proved) return global ? "Stable" : "Metastable";
  return global ? "Top of L" : "Lower peak";
}

/** The quantities, named with care where L is not proved to describe the graph. @param {boolean} proved @param {string[]} subgraphs */
function quantities(proved, subgraphs) {
  /** @type {[name: string, read: (maximum: Maximum) => number | undefined][]} */
  const rows = [[proved ? "Edge density u" : "Maximizer u", ({ u }) => u]];
  subgraphs.forEach((name, index) => {
    const term = subscript(index + 2);
    const label = proved ? `Density of H${term}` : `Power of u for H${term}`;
    rows.push([`${label} (${name.replace(/^\d+$/, "$& edges")})`, ({ densities }) => densities[index + 1]]);
  });
  rows.push(
    ["Energy", ({ energy }) => energy],
    ["Entropy, −I(u)/2", ({ entropy }) => entropy],
    [proved ? "Their sum L (free energy, if stable)" : "Their sum L (a lower bound only)", ({ value }) => value],
    ["Dual θ", ({ theta }) => theta],
    ["Susceptibility ∂u/∂β₁", ({ susceptibility }) => susceptibility[0]?.[0]],
  );
  return rows;
}

/** The table as text, a row at a time. @param {Summary} summary @param {string[]} subgraphs @param {(value: number) => string} format */
function tabulate({ maxima, freeEnergy }, subgraphs, format) {
  const proved = freeEnergy !== null;
  return [
    ["Quantity", ...maxima.map((maximum) => standing(maximum, proved))],
    ...quantities(proved, subgraphs).map(([name, read]) => [
      name,
      ...maxima.map((maximum) => format(read(maximum) ?? 0)),
    ]),
  ];
}

/** @param {import("../model.js").Site} site */
export function createReadout({ atlas, store, solver }) {
  const verdict = h("p", { class: "verdict" });
  const sketches = h("div", { class: "sketches" });
  const table = h("table", {});
  const everyDigit = checkbox("Every digit", false, update);
  let pending = 0;

  function update() {
    pending = 0;
    const summary = solver.summary();
    const format = everyDigit.input.checked ? String : formatNumber;
    const [head = [], ...rows] = tabulate(summary, words(store.state.subgraphs), (value) => format(value));
    const cellClass = (/** @type {number} */ column) => (summary.maxima[column]?.global ? "global" : "muted");
    verdict.textContent = sentence(summary);
    element.dataset.regime = summary.regime;
    const drawn = summary.binary && summary.freeEnergy !== null ? summary.maxima.filter(({ global }) => global) : [];
    sketches.replaceChildren(...drawn.map(({ u }) => sketchGraph(u)));
    table.replaceChildren(
      h("thead", {}, h("tr", {}, ...head.map((name) => h("th", { scope: "col" }, name)))),
      h(
        "tbody",
        {},
        ...rows.map(([name = "", ...cells]) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, name),
            ...cells.map((cell, column) => h("td", { class: cellClass(column) }, cell)),
          ),
        ),
      ),
    );
  }

  /** Tab-separated, so that it pastes into a spreadsheet. */
  function asText() {
    const { subgraphs = "", weights = "", beta = "" } = store.state;
    const summary = solver.summary();
    const rows = [
      ["Subgraphs", subgraphs],
      ["Weights", store.state.private ? "own data" : weights],
      ...Array.from(atlas.parseNumbers(beta), (value, index) => [betaName(index), String(value)]),
      ...tabulate(summary, words(subgraphs), String),
      ["1 − u", ...summary.maxima.map(({ toOne }) => String(toOne))],
    ];
    return rows.map((row) => `${row.join("\t")}\n`).join("");
  }

  const copy = copyButton("Copy numbers", asText);
  copy.classList.add("quiet");
  const element = h(
    "section",
    { class: "panel readout", "aria-labelledby": "readout-title" },
    h(
      "div",
      { class: "bar" },
      h("h2", { id: "readout-title" }, "At this point"),
      h("div", { class: "inline" }),
      everyDigit.element,
      copy,
    ),
    h("div", { class: "headline" }, verdict, sketches),
    h("div", { class: "numbers", tabindex: "0", role: "group", "aria-label": "The numbers at this point" }, table),
  );
  store.subscribe((changes) => {
    if (SHARED.some((key) => key in changes)) pending ||= requestAnimationFrame(update);
  });
  update();
  return element;
}
