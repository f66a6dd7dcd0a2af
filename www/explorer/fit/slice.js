/** The fit's point on a slice of the phase diagram, with its error bars. */

import { h } from "../../figure/dom.js";
import { fillSelect } from "../fields.js";
import { betaName, formatNumber } from "../format.js";
import { rangeAround } from "../framing.js";
import { changeModel, keysOf } from "../model.js";
import { exportMenu } from "../panel/export.js";
import { FIT_KEY, typedFit } from "./form.js";

/** @typedef {import("./page.js").Checked} Checked */

/** In β: about the width of the V near its tip. */
const LEAST_MARGIN = 0.4;
/** A dragged point is not meant more finely than this. */
const DRAGGED_DIGITS = 5;

/** The slice of edges against one other term. @param {import("#atlas").FitCheck} check @param {number} axis */
function attributesFor({ model, beta, terms }, axis) {
  const errors = terms.map(({ error, scale }) => (error ?? 0) * scale);
  const range = (/** @type {number} */ index) => {
    const { jump, scale } = terms[index];
    const ends = [beta[index] - errors[index], beta[index] + errors[index]];
    return rangeAround(jump ? [...ends, jump.at * scale] : ends, LEAST_MARGIN);
  };
  return {
    subgraphs: model.subgraphs.join(" "),
    weights: "simple",
    beta: beta.join(" "),
    errors: errors.join(" "),
    axes: `1 ${axis + 1}`,
    x: range(0),
    y: range(axis),
    layers: "heat region transition points point",
  };
}

/** @param {import("../model.js").Site} site */
export function fitSlice({ atlas, store }) {
  const figure = /** @type {import("../../figure/element.js").ErgmFigure} */ (document.createElement("ergm-figure"));
  const axis = h("select", { "aria-label": "Term on the vertical axis", onchange: draw });
  const caption = h("p", { class: "muted" });
  const moved = h("div", { class: "row" });
  /** @type {Checked | undefined} */
  let shown;

  function draw() {
    if (!shown) return;
    const { check } = shown;
    const indices = [0, Number(axis.value)];
    const units = indices.map(
      (index) => `${betaName(index)} is ${formatNumber(check.terms[index].scale, 5)} × ${check.terms[index].term}`,
    );
    const bars = check.terms.some(({ error }) => error) ? " The bars are one standard error each way." : "";
    caption.textContent = `${units.join(", and ")}. Outside any hatching, the density jumps across a solid curve.${bars}`;
    moved.replaceChildren(h("button", { type: "button", onclick: explore }, "Open in the explorer"));
    figure.set({ view: "slice", ...attributesFor(check, indices[1]) });
  }

  function explore() {
    if (!shown) return;
    changeModel(store, {
      ...keysOf(attributesFor(shown.check, Number(axis.value)), "slice"),
      page: null,
      focus: "slice",
    });
  }

  figure.addEventListener("change", (event) => {
    if (!shown || !(event instanceof CustomEvent) || !event.detail.beta) return;
    const beta = atlas.parseNumbers(event.detail.beta);
    const estimates = shown.check.terms.map(({ term, scale, estimate }, index) => {
      const isHeld = beta[index] === shown?.check.beta[index];
      return /** @type {const} */ ([
        term,
        isHeld ? estimate : Number((beta[index] / scale).toPrecision(DRAGGED_DIGITS)),
      ]);
    });
    const entry = typedFit({ ...shown.fit, coefficients: Object.fromEntries(estimates) });
    moved.replaceChildren(
      h("span", {}, `Moved to ${estimates.map(([term, estimate]) => `${term} ${formatNumber(estimate)}`).join(", ")}.`),
      h("button", { type: "button", onclick: () => store.set({ [FIT_KEY]: entry }) }, "Check this point"),
      h("button", { type: "button", onclick: draw }, "Back to the fit"),
    );
  });

  const element = h(
    "section",
    { class: "stack", hidden: true },
    h("div", { class: "row heading" }, h("h2", {}, "On the phase diagram"), axis, exportMenu(figure, { name: "fit" })),
    figure,
    caption,
    moved,
  );

  /** @param {Checked | undefined} checked */
  function show(checked) {
    const others = checked?.check.terms.slice(1) ?? [];
    shown = others.length > 0 ? checked : undefined;
    element.hidden = !shown;
    axis.hidden = others.length < 2;
    fillSelect(
      axis,
      others.map(({ term }, index) => [String(index + 1), term]),
      axis.value,
    );
    draw();
  }

  return { element, show };
}
