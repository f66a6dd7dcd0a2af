/** What holds at the current point: one sentence, then the numbers. */

import { h } from "../../figure/dom.js";
import { copyButton } from "../clipboard.js";
import { checkbox } from "../fields.js";
import { betaName, formatNumber, problemOf, words } from "../format.js";
import { SHARED } from "../model.js";
import { tabulate } from "./numbers.js";
import { sentence } from "./sentence.js";
import { sketchGraph } from "./sketch.js";

/** @typedef {import("../model.js").Site} Site */

/** Every digit, tab-separated so that it pastes into a spreadsheet. @param {Site} site */
function asText({ store, solver }) {
  const { subgraphs, weights } = store.state;
  const summary = solver.summary();
  const rows = [
    ["Subgraphs", subgraphs],
    ["Weights", store.state.private ? "own data" : weights],
    ...words(solver.get("beta")).map((value, index) => [betaName(index), value]),
    ...tabulate(summary, words(subgraphs), String),
    ["Distance to 1, 1 − u", ...Array.from(summary.complements, String)],
  ];
  return rows.map((row) => `${row.join("\t")}\n`).join("");
}

/** @param {string[][]} rows @param {boolean[]} global For each column of numbers. */
function tableParts([head, ...rows], global) {
  const cell = (/** @type {string} */ text, /** @type {number} */ i) => h("td", { class: !global[i] && "muted" }, text);
  const body = rows.map(([name, ...cells]) => h("tr", {}, h("th", { scope: "row" }, name), ...cells.map(cell)));
  return [h("thead", {}, h("tr", {}, ...head.map((name) => h("th", { scope: "col" }, name)))), h("tbody", {}, ...body)];
}

/** @param {Site} site */
export function createReadout(site) {
  const { store, solver } = site;
  const verdict = h("p", { class: "verdict", role: "status" });
  const sketches = h("div", { class: "sketches" });
  const table = h("table");
  const everyDigit = checkbox("Every digit", false, update);
  let pending = 0;

  /** @param {import("#atlas").Summary} summary */
  function show(summary) {
    const { maxima, freeEnergy } = summary.limit;
    const text = sentence(summary);
    // A screen reader repeats whatever is written here.
    if (text !== verdict.textContent) verdict.textContent = text;
    const drawn = summary.binary && freeEnergy !== null ? maxima.filter(({ global }) => global) : [];
    sketches.replaceChildren(...drawn.map(({ u }) => sketchGraph(u)));
    const rows = tabulate(summary, words(store.state.subgraphs), everyDigit.input.checked ? String : formatNumber);
    const global = maxima.map((maximum) => maximum.global);
    table.replaceChildren(...tableParts(rows, global));
  }

  function update() {
    pending = 0;
    try {
      show(solver.summary());
    } catch (error) {
      // The last point's numbers must not pass for this one's.
      verdict.textContent = problemOf(error);
      for (const part of [sketches, table]) part.replaceChildren();
    }
  }

  store.subscribe((changes) => {
    if (SHARED.some((key) => key in changes)) pending ||= requestAnimationFrame(update);
  });
  update();
  const copy = copyButton("Copy numbers", () => asText(site));
  copy.classList.add("quiet");
  const title = h("h2", { id: "readout-title" }, "At this point");
  return h(
    "section",
    { class: "panel readout", "aria-labelledby": title.id },
    h("div", { class: "bar" }, title, h("div", { class: "inline" }), everyDigit.element, copy),
    h("div", { class: "headline" }, verdict, sketches),
    h("div", { class: "numbers", tabindex: 0, role: "group", "aria-label": "The numbers at this point" }, table),
  );
}
