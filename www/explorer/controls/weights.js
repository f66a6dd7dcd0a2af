/** The law of the edge weights: its kind, and a box for each of its parameters. */

import { h } from "../../figure/dom.js";
import { fillSelect, labelled, messageLine, textBox } from "../fields.js";
import { changeModel, editModel } from "../model.js";
import { latestWeights, recallWeights } from "../private-weights.js";

/** @type {Record<string, {label: string, example: string, fields: Record<string, string>}>} */
const LAWS = {
  simple: { label: "None: simple graphs", example: "simple", fields: {} },
  bernoulli: { label: "Bernoulli", example: "bernoulli(0.5)", fields: { p: "Chance p of weight 1" } },
  uniform: { label: "Uniform on [0, 1]", example: "uniform", fields: {} },
  beta: { label: "Beta", example: "beta(2, 2)", fields: { a: "Shape a", b: "Shape b" } },
  discrete: {
    label: "Discrete",
    example: "discrete(0:1, 0.5:10, 1:1)",
    fields: { values: "Values in [0, 1]", masses: "Masses" },
  },
};
const OWN = "own";

/** @param {import("../model.js").Site} site */
export function weightControls(site) {
  const { atlas, store } = site;
  const select = h("select", {});
  const parameters = h("div", { class: "parameters" });
  const message = messageLine();
  /** @type {Map<string, HTMLInputElement>} */
  let boxes = new Map();
  let shown = "";

  function readBoxes() {
    const parse =
      shown === "discrete" ? (/** @type {string} */ text) => Array.from(atlas.parseNumbers(text)) : atlas.parseNumber;
    /** @type {Record<string, unknown>} */
    const law = { kind: shown };
    for (const [name, box] of boxes) {
      // No masses means equal ones.
      if (name === "masses" && box.value.trim() === "") continue;
      if (!message.attempt(() => (law[name] = parse(box.value)), box)) return undefined;
    }
    return /** @type {import("#atlas").Weights} */ (law);
  }

  /** @param {HTMLInputElement} box */
  function submit(box) {
    const law = readBoxes();
    if (!law) return;
    message.attempt(() => {
      if (law.kind === "discrete" && law.masses && law.masses.length !== law.values.length) {
        throw new Error(
          `Values: ${law.values.length}. Masses: ${law.masses.length}. Give each value a mass, or leave the masses empty.`,
        );
      }
      const weights = atlas.formatWeights(law);
      if (weights !== store.state.weights) editModel(site, { weights });
    }, box);
  }

  /** @param {string} kind */
  function showBoxes(kind) {
    shown = kind;
    boxes = new Map();
    parameters.dataset.kind = kind;
    parameters.replaceChildren(
      ...Object.entries(LAWS[kind]?.fields ?? {}).map(([name, label]) => {
        const box = textBox(name === "masses" ? { placeholder: "equal" } : {});
        box.addEventListener("change", () => submit(box));
        boxes.set(name, box);
        return labelled(label, box);
      }),
    );
  }

  function update() {
    /** @type {Record<string, unknown>} */
    const law = store.state.private ? { kind: OWN } : atlas.parseWeights(store.state.weights ?? "");
    const kind = String(law.kind);
    /** @type {import("../fields.js").Choice[]} */
    const choices = Object.entries(LAWS).map(([name, { label }]) => [name, label]);
    fillSelect(select, kind === OWN || latestWeights() ? [...choices, [OWN, "Your own weights"]] : choices, kind);
    if (kind !== shown) showBoxes(kind);
    for (const [name, box] of boxes) box.value = [law[name] ?? []].flat().join(" ");
    message.clear();
  }

  select.addEventListener("change", () => {
    message.attempt(() => {
      if (select.value !== OWN) return editModel(site, { weights: LAWS[select.value].example });
      const weights = recallWeights(latestWeights() ?? "");
      if (weights === undefined) throw new Error("This tab no longer holds your weights. Load the network again.");
      changeModel(store, { weights }, { private: true });
    }, select);
  });
  store.subscribe((changes) => ("weights" in changes || "private" in changes) && update());
  update();
  return h("div", { class: "weights" }, labelled("Edge weights", select), parameters, message.element);
}
