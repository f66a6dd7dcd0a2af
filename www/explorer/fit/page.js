/** Check a fit: how near a model fitted with statnet is to a jump. */

import { h } from "../../figure/dom.js";
import { fitForm } from "./form.js";
import { wayBack } from "./r-code.js";
import { fitReport } from "./report.js";
import { simulationTest } from "./simulation.js";
import { fitSlice } from "./slice.js";

/** @typedef {{ fit: import("#atlas").StatnetFit, check: import("#atlas").FitCheck }} Checked */

const LEDE =
  "Some fitted models sit beside a cliff: a small change in one coefficient fills the graph, or empties it. " +
  "Paste an ergm fit to see how far away yours is.";

/** @param {HTMLElement} container @param {import("../model.js").Site} site */
export function mount(container, site) {
  const [report, slice, simulation, code] = [fitReport(), fitSlice(site), simulationTest(site), wayBack(site)];
  const form = fitForm(site, (checked) => {
    for (const part of [report, slice, simulation, code]) part.show(checked);
  });
  container.classList.add("sheet");
  container.append(
    h("h1", {}, "Check a fit"),
    h("p", { class: "lede" }, LEDE),
    h(
      "div",
      { class: "columns" },
      form,
      report.element,
      slice.element,
      h("div", { class: "stack sections" }, simulation.element, code.element),
    ),
  );
}
