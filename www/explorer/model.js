/** What the state means: the model and point that all views share, and each view's own attributes. */

import { words } from "./format.js";
import { keepWeights } from "./private-weights.js";
import { merge } from "./store.js";

/** @typedef {import("./store.js").State} State */
/** @typedef {import("./store.js").Changes} Changes */
/** @typedef {import("./store.js").Store} Store */
/** @typedef {typeof import("#atlas")} Atlas */
/**
 * @typedef {object} Site
 * @property {Atlas} atlas
 * @property {Store} store
 * @property {import("#atlas").Figure} solver Never drawn: it holds the store's model and point, and answers for them.
 */

export const SHARED = ["subgraphs", "weights", "beta"];
export const VIEWS = ["surface", "slice", "objective", "sweep", "weights", "asymptotics", "sample"];

/** Yin's Figure 1. Links that name no model mean this one, so it must never change. */
const DEFAULT_MODEL = { subgraphs: "triangle 5-cycle", weights: "simple" };
/** Browsers drop addresses of a megabyte or two, and escaping can triple the text. */
export const LONGEST_LINKED_WEIGHTS = 300_000;
/** Attributes that say how to draw, not where, and so suit any model. */
const PORTABLE = ["quantity", "layers", "panels", "n", "seed", "speed", "paused"];
/** Attributes that name parameters, and so suit any model with as many. */
const CHOICES_OF_AXES = ["axes", "along", "term"];

/** @param {string} key @returns {[view: string, attribute: string] | undefined} */
export function splitKey(key) {
  const [view = "", attribute, ...rest] = key.split(".");
  return VIEWS.includes(view) && attribute && rest.length === 0 ? [view, attribute] : undefined;
}

/**
 * The attributes of one view, out of a state or changes to it.
 * @template {string | null} T @param {Readonly<Record<string, T>>} record @param {string} view
 * @returns {Record<string, T>}
 */
export function attributesOf(record, view) {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => {
      if (SHARED.includes(key)) return [[key, value]];
      // The surface shows where the slice cuts it.
      if (key === "slice.axes" && view === "surface") return [["axes", value]];
      const [owner, attribute] = splitKey(key) ?? [];
      return owner === view ? [[attribute, value]] : [];
    }),
  );
}

/**
 * The inverse of `attributesOf`.
 * @template {string | null} T @param {Record<string, T>} attributes @param {string} view
 * @returns {Record<string, T>}
 */
export function keysOf(attributes, view) {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [SHARED.includes(name) ? name : `${view}.${name}`, value]),
  );
}

/**
 * Gives a state its model and point in full, checking them on `solver`.
 * @param {import("#atlas").Figure} solver @returns {(state: State) => State}
 */
export function completer(solver) {
  /** @type {Record<string, string | undefined>} */
  let held = {};
  return (state) => {
    /** @type {Record<string, string>} */
    const full = { ...DEFAULT_MODEL, ...state };
    // Weights can be megabytes, so only what changed crosses into wasm.
    const changed = SHARED.filter((key) => full[key] !== held[key]);
    if (changed.length === 0) return full;
    // The point always does, or one that the solver chose would follow the model.
    const sent = [...changed, "beta"].map((key) => [key, full[key] ?? null]);
    solver.set({ view: "objective", ...Object.fromEntries(sent) });
    Object.assign(full, { subgraphs: solver.get("subgraphs"), beta: solver.get("beta") });
    held = { ...full };
    return full;
  };
}

/**
 * Asks something of a figure that is never drawn. Throws if it refuses the attributes.
 * @template T @param {Atlas} atlas @param {Record<string, string>} attributes
 * @param {(figure: import("#atlas").Figure) => T} ask
 */
export function withFigure(atlas, attributes, ask) {
  const figure = new atlas.Figure();
  try {
    figure.set(attributes);
    return ask(figure);
  } finally {
    figure.free();
  }
}

/**
 * Why `view` would refuse `state`, if it would: for its `model`, or for one of its own `settings`.
 * @param {Atlas} atlas @param {State} state @param {string} view @returns {{model?: unknown, settings?: unknown}}
 */
export function refusal(atlas, state, view) {
  try {
    return withFigure(atlas, { ...attributesOf(state, view), view }, () => ({}));
  } catch (error) {
    return SHARED.includes(Object(error).attribute) ? { model: error } : { settings: error };
  }
}

/** Changes that return every window and camera to the model's own choice. @param {State} state @returns {Changes} */
function freshWindows(state) {
  const placed = Object.keys(state).filter((key) => {
    const attribute = splitKey(key)?.[1];
    return attribute !== undefined && !PORTABLE.includes(attribute);
  });
  return Object.fromEntries(placed.map((key) => [key, null]));
}

/**
 * Moves to another model, with windows to suit it and, unless `beta` is given, a point near its transition.
 * @param {Store} store @param {Changes} changes
 * @param {{private?: boolean}} [options] `private` keeps the new weights out of links and snippets.
 */
export function changeModel(store, changes, options = {}) {
  const next = { ...freshWindows(store.state), beta: null, ...changes };
  const { weights } = changes;
  if (typeof weights !== "string") return store.set(next);
  const hidden = options.private || weights.length > LONGEST_LINKED_WEIGHTS;
  store.replace(merge(store.state, { ...next, private: hidden ? keepWeights(weights) : null }));
}

/**
 * Like `changeModel`, but a point that the reader chose is kept if the new model's sliders reach it, and so
 * are the chosen plane and line if it has as many parameters.
 * @param {Site} site @param {Record<string, string>} changes
 * @param {(beta: string[]) => string[]} [adapt] Gives the point its coordinates in the new model.
 */
export function editModel({ atlas, store, solver }, changes, adapt = (beta) => beta) {
  const { subgraphs, weights, beta } = store.state;
  solver.set({ beta: null });
  const chosen = solver.get("beta") !== beta;
  solver.set({ beta });
  const point = adapt(words(solver.get("beta")));
  const ranges = withFigure(atlas, { view: "objective", subgraphs, weights, ...changes }, (figure) => figure.ranges());
  const reached = point
    .map(Number)
    .every((value, index) => ranges[2 * index] <= value && value <= ranges[2 * index + 1]);
  const alike = point.length === words(beta).length;
  const kept = Object.entries(store.state).filter(
    ([key]) => alike && CHOICES_OF_AXES.includes(splitKey(key)?.[1] ?? ""),
  );
  changeModel(store, { ...Object.fromEntries(kept), ...changes, beta: chosen && reached ? point.join(" ") : null });
}
