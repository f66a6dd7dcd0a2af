/** Tests a fit by sampling its exact distribution, from an empty and from a complete graph. */

import { h } from "../../figure/dom.js";
import { simulateInBackground } from "../../figure/sampling/background.js";
import { formatNumber, problemOf } from "../format.js";
import { changeModel } from "../model.js";
import { formatCount, formatDensity, table } from "../tables.js";

/** @typedef {import("./page.js").Checked} Checked */
/** @typedef {{ mean: number, spread: number }} Run */

const STARTS = /** @type {const} */ (["empty", "complete"]);
/** Pair updates for one chain: a second or two. Those of a model with 4-cycles cost about ten times as much. */
const BUDGET = 1e8;
/** Fewer sweeps would not forget the start, and more would not change the digits shown. */
const SWEEPS = { least: 60, most: 30_000 };
/** Chains whose means are this many of their own spreads apart never met. */
const APART = 3;

/** A third of the sweeps are burn-in. @param {import("#atlas").StatnetFit} fit */
function schedule({ n, coefficients }) {
  const pairs = (n * (n - 1)) / 2;
  const affordable = BUDGET / pairs / (coefficients.cycle4 ? 10 : 1);
  const third = Math.round(Math.min(Math.max(affordable, SWEEPS.least), SWEEPS.most) / 3);
  return { n, burnIn: third * pairs, interval: pairs, samples: 2 * third };
}

/** The share of pairs that are edges, from a series of t(edge) = 2E / n². @param {Float64Array} series @param {number} n @returns {Run} */
function summarize(series, n) {
  const densities = series.map((density) => (density * n) / (n - 1));
  const mean = densities.reduce((sum, density) => sum + density) / densities.length;
  const variance = densities.reduce((sum, density) => sum + (density - mean) ** 2, 0) / densities.length;
  return { mean: Math.min(mean, 1), spread: Math.sqrt(variance) };
}

/** @param {Run[]} runs @param {Checked} checked */
function conclusion([sparse, dense], { check }) {
  const shown = (/** @type {number} */ density) => formatNumber(density, 3);
  if (Math.abs(dense.mean - sparse.mean) > APART * Math.hypot(sparse.spread, dense.spread)) {
    const predicted = check.states.map(({ density }) => density).toSorted((a, b) => a - b);
    const beside = predicted.length > 0 ? ` The estimate has ${predicted.map(shown).join(" and ")}.` : "";
    return `The chains stayed apart, at ${shown(sparse.mean)} and ${shown(dense.mean)}: what you get depends on where you start.${beside}`;
  }
  const beside = check.density === null ? "" : ` The estimate is ${shown(check.density)}.`;
  return `The two chains average density ${shown((sparse.mean + dense.mean) / 2)}.${beside}`;
}

/** @param {Run[]} runs @param {Checked} checked */
function results(runs, checked) {
  const { samples, interval: pairs } = schedule(checked.fit);
  const rows = runs.map(({ mean, spread }, index) => [
    STARTS[index],
    formatDensity(Number(mean.toPrecision(4))),
    formatNumber(spread, 2),
    formatNumber(mean * pairs, Math.max(3, String(Math.round(mean * pairs)).length)),
  ]);
  const caption = `${formatCount(samples)} graphs from each chain`;
  return [h("p", {}, conclusion(runs, checked)), table(caption, ["Start", "Mean density", "SD", "Mean edges"], rows)];
}

/** @param {import("../model.js").Site} site */
export function simulationTest({ atlas, store }) {
  const button = h("button", { type: "button", class: "primary", onclick: () => (running ? reset() : run()) });
  const progress = h("progress", { "aria-label": "Simulation" });
  const output = h("div", { class: "stack", "aria-live": "polite" });
  /** @type {Checked | undefined} */
  let shown;
  /** @type {AbortController | undefined} */
  let running;
  let seed = 0;

  function reset() {
    running?.abort();
    running = undefined;
    [button.textContent, progress.hidden] = ["Test by simulation", true];
    output.replaceChildren();
  }

  /** @param {Checked} checked @param {AbortSignal} signal */
  async function sample(checked, signal) {
    const { model, beta } = atlas.fromStatnet(checked.fit);
    const runs = [];
    for (const [index, start] of STARTS.entries()) {
      const onProgress = (/** @type {number} */ share) => (progress.value = (index + share) / STARTS.length);
      const options = { ...schedule(checked.fit), start, seed: ++seed };
      const { densities } = await simulateInBackground(model, beta, options, { signal, onProgress });
      runs.push(summarize(densities[0], checked.fit.n));
    }
    return results(runs, checked);
  }

  async function run() {
    if (!shown) return;
    const { signal } = (running = new AbortController());
    [button.textContent, progress.hidden, progress.value] = ["Stop", false, 0];
    const outcome = await sample(shown, signal).catch((error) => [h("p", { class: "message" }, problemOf(error))]);
    if (signal.aborted) return;
    reset();
    output.append(...outcome);
  }

  function watch() {
    if (!shown) return;
    const { model, beta } = atlas.fromStatnet(shown.fit);
    const point = { subgraphs: model.subgraphs.join(" ") || "none", weights: "simple", beta: beta.join(" ") };
    changeModel(store, { ...point, "sample.n": String(shown.fit.n), page: null, focus: "sample" });
  }

  const element = h(
    "section",
    { class: "stack", hidden: true },
    h("h2", {}, "Test it"),
    h(
      "p",
      { class: "muted" },
      "Samples the fitted model itself, with no approximation, from an empty and from a complete graph.",
    ),
    h(
      "div",
      { class: "row" },
      button,
      h("button", { type: "button", onclick: watch }, "Watch in the explorer"),
      progress,
    ),
    output,
  );

  /** @param {Checked | undefined} checked */
  function show(checked) {
    [shown, element.hidden, seed] = [checked, !checked, 0];
    reset();
  }

  return { element, show };
}
