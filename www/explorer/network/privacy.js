/** The two ways out of this page for a network's weights. Neither puts them in a link or a snippet unasked. */

import { changeModel } from "../model.js";
import { exportMenu } from "../panel/export.js";
import { Store } from "../store.js";

/**
 * Makes these the weights of every view, along with other changes to the state.
 * @param {Store} store @param {string} weights @param {import("../store.js").Changes} [changes]
 */
export function adoptWeights(store, weights, changes = {}) {
  const isNew = weights !== store.state.weights || "subgraphs" in changes;
  if (isNew) changeModel(store, { ...changes, weights }, { private: weights !== "simple" });
  else store.set(changes);
}

/**
 * This page's figures hold the network even after the explorer has moved on, so they follow a state of their own.
 * @param {import("../../figure/element.js").ErgmFigure} figure @param {string} name
 */
export function privateExportMenu(figure, name) {
  const store = new Store((state) => state);
  store.set({ private: name });
  return exportMenu(figure, { name, store });
}
