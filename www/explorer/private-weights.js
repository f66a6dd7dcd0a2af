/**
 * Weights from the reader's own data. The address holds only a random name for them; they stay
 * in this tab, where Back and reload find them again.
 */

import { showNotice } from "./notice.js";

const PREFIX = "ergm-atlas:weights:";
const LATEST = "ergm-atlas:latest-weights";

/** @type {Map<string, string>} */
const kept = new Map();

/** @param {string} key */
function read(key) {
  try {
    return kept.get(key) ?? sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined; // The browser forbids storage, so nothing is there.
  }
}

/** Stores an entry, letting older weights go if there is no room. @param {string} key @param {string} value */
function store(key, value) {
  try {
    sessionStorage.setItem(key, value);
  } catch (error) {
    const older = Object.keys(sessionStorage).find((name) => name.startsWith(PREFIX));
    if (older === undefined) throw error;
    kept.set(older, read(older) ?? "");
    sessionStorage.removeItem(older);
    store(key, value);
  }
}

/** @param {string} name */
export const recallWeights = (name) => read(PREFIX + name);

/** The name of the weights kept last, if any. */
export const latestWeights = () => read(LATEST);

/** Keeps `weights`, and returns a name that says nothing about them. @param {string} weights */
export function keepWeights(weights) {
  const latest = latestWeights();
  if (latest !== undefined && recallWeights(latest) === weights) return latest;
  const name = crypto.getRandomValues(new Uint32Array(2)).join("");
  kept.set(PREFIX + name, weights).set(LATEST, name);
  try {
    store(PREFIX + name, weights);
    sessionStorage.setItem(LATEST, name);
  } catch {
    showNotice("The browser will not store these weights. They last until you reload or close this tab.");
  }
  return name;
}
