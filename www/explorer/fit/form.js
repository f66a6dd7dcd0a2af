/** Where a fit is pasted or typed. The address holds the numbers read from it, and none of the pasted text. */

import { h } from "../../figure/dom.js";
import { labelled, messageLine, textBox } from "../fields.js";
import { EXAMPLES } from "./examples.js";

export const FIT_KEY = "fit.text";

const PLACEHOLDER = `Paste what R printed for summary(fit) or coef(fit),
or type coefficients, with or without standard errors:

edges = -1.68 ± 0.35
triangle = 0.16 ± 0.58`;

/** A fit as someone would type it. @param {import("#atlas").StatnetFit} fit */
export function typedFit({ n, coefficients, errors = {}, observedEdges }) {
  const lines = Object.entries(coefficients).map(([term, estimate]) => {
    const error = errors[/** @type {import("#atlas").StatnetTerm} */ (term)];
    return `${term} = ${estimate}${error ? ` ± ${error}` : ""}`;
  });
  return [...lines, `n = ${n}`, ...(observedEdges ? [`total edges = ${observedEdges}`] : [])].join("\n");
}

/**
 * @param {import("../model.js").Site} site
 * @param {(checked: import("./page.js").Checked | undefined) => void} onCheck Gets nothing while the entry is bad.
 */
export function fitForm({ atlas, store }, onCheck) {
  const text = h("textarea", { rows: 15, wrap: "off", spellcheck: "false", placeholder: PLACEHOLDER });
  const [order, edges] = [textBox({ inputmode: "numeric", size: "14" }), textBox({ inputmode: "numeric", size: "14" })];
  const message = messageLine();
  const warnings = h("div", { class: "caution", role: "status" });
  /** @type {string | undefined} */
  let linked;

  /** @param {HTMLInputElement} box */
  const numberIn = (box) => (box.value.trim() ? atlas.parseNumber(box.value) : null);

  /** Each stage blames its own field. */
  function check() {
    /** @type {import("#atlas").StatnetReading | undefined} */
    let reading;
    /** @type {import("./page.js").Checked | undefined} */
    let checked;
    /** @type {[() => unknown, HTMLElement][]} */
    const stages = [
      [() => (reading = atlas.readStatnet(text.value)), text],
      [() => (reading = atlas.readStatnet(text.value, numberIn(order))), order],
      [() => reading?.fit.n ?? askForOrder(), order],
      [() => numberIn(edges), edges],
      [
        () => {
          const read = /** @type {import("#atlas").StatnetFit} */ (reading?.fit);
          const fit = { ...read, observedEdges: numberIn(edges) ?? read.observedEdges };
          checked = { fit, check: atlas.checkFit(fit) };
        },
        text,
      ],
    ];
    message.clear();
    if (text.value.trim()) stages.every(([stage, field]) => message.attempt(stage, field));
    order.placeholder = reading?.fit.n && !order.value ? `${reading.fit.n}, from the text` : "";
    edges.placeholder = reading?.fit.observedEdges ? `${reading.fit.observedEdges}, from the text` : "optional";
    warnings.textContent = reading?.warnings.join(" ") ?? "";
    onCheck(checked);
    return checked;
  }

  function submit() {
    const checked = check();
    if (!checked && text.value.trim()) return;
    linked = checked && typedFit(checked.fit);
    store.set({ [FIT_KEY]: linked ?? null });
  }

  /** @param {string} entry */
  function fill(entry) {
    [text.value, order.value, edges.value] = [entry, "", ""];
  }

  function followLink() {
    linked = store.state[FIT_KEY];
    fill(linked ?? "");
    check();
  }

  const examples = Object.entries(EXAMPLES).map(([name, entry]) =>
    h("button", { type: "button", onclick: () => (fill(entry), submit()) }, name),
  );
  store.subscribe((changes) => FIT_KEY in changes && store.state[FIT_KEY] !== linked && followLink());
  followLink();
  return h(
    "div",
    { class: "stack", oninput: submit },
    labelled("Output from R, or coefficients", text),
    h("div", { class: "row" }, labelled("Vertices, n", order), labelled("Edges in your network", edges)),
    message.element,
    warnings,
    h("div", { class: "row" }, h("span", { class: "muted" }, "Try"), ...examples),
  );
}

function askForOrder() {
  throw new Error("Give n, the number of vertices: network.size(net) in R.");
}
