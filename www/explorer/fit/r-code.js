/** The way back: R code that samples the fit, or the explorer's present point. */

import { h } from "../../figure/dom.js";
import { copyButton } from "../clipboard.js";
import { fillSelect, labelled, messageLine, textBox } from "../fields.js";
import { SHARED } from "../model.js";

/** @param {import("../model.js").Site} site */
export function wayBack({ atlas, store }) {
  const source = h("select", {});
  const order = textBox({ inputmode: "numeric", size: "6", value: "50" });
  const orderField = labelled("On this many vertices", order);
  const script = h("pre", {});
  const message = messageLine();
  const output = h(
    "div",
    { class: "stack" },
    script,
    h(
      "div",
      { class: "row" },
      copyButton("Copy R code", () => script.textContent ?? ""),
    ),
  );
  /** @type {import("./page.js").Checked | undefined} */
  let shown;

  function explorerScript() {
    const { subgraphs, weights, beta } = store.state;
    const model = { subgraphs: atlas.parseSubgraphs(subgraphs), weights: atlas.parseWeights(weights) };
    return atlas.toStatnet(model, atlas.parseNumbers(beta), atlas.parseNumber(order.value)).script;
  }

  function update() {
    const isExplorer = source.value === "explorer";
    orderField.hidden = !isExplorer;
    script.textContent = "";
    message.attempt(() => (script.textContent = isExplorer ? explorerScript() : (shown?.check.script ?? "")));
    output.hidden = !script.textContent;
  }

  fillSelect(source, [
    ["fit", "The fit above"],
    ["explorer", "The explorer’s model and point"],
  ]);
  store.subscribe(
    (changes) => store.state.page === "fit" && ["page", ...SHARED].some((key) => key in changes) && update(),
  );
  const element = h(
    "section",
    { class: "stack", oninput: update },
    h("h2", {}, "Back to R"),
    h("div", { class: "row" }, labelled("A simulate() line for", source), orderField),
    message.element,
    output,
  );

  /** @param {import("./page.js").Checked | undefined} checked */
  function show(checked) {
    shown = checked;
    update();
  }

  return { element, show };
}
