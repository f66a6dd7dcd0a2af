/** The solver's summary of a point, in plain words. */

import { formatNumber } from "../format.js";

/** @typedef {import("#atlas").Summary} Summary */

/** Closer to 1 than this, a density reads better as 1 minus something. */
const NEARLY_ONE = 1e-4;
/** States that agree to more digits than this are as good as merged. */
const MOST_DIGITS = 9;

/** Each maximum's u in the fewest digits that tell them apart, and never rounded to 1. @param {Summary} summary */
function roundedStates({ limit, complements }) {
  for (let digits = 2; ; digits++) {
    const texts = limit.maxima.map(({ u }, index) => {
      const gap = complements[index];
      if (gap < NEARLY_ONE) return gap > 0 ? `1\u00a0−\u00a0${formatNumber(gap, digits)}` : "1";
      const nines = Math.floor(-Math.log10(gap));
      return formatNumber(u, Math.max(digits, nines + digits - 1));
    });
    if (new Set(texts).size === texts.length || digits === MOST_DIGITS) return texts;
  }
}

const list = new Intl.ListFormat("en-GB");
/** @param {string[]} items */
const count = (items) => ["One", "Two", "Three"][items.length - 1] ?? String(items.length);

/** Where the maximum of L is proved to describe the graph. @param {Summary} summary @param {string[]} top @param {string[]} rivals */
function aboutTheGraph({ regime, binary }, top, rivals) {
  const graphs = (/** @type {string[]} */ states) => list.format(states.map((u) => (binary ? `G(n,\u00a0${u})` : u)));
  const looks = binary ? `looks like ${graphs(top)}` : `looks like independent edge weights of mean ${graphs(top)}`;
  switch (regime) {
    case "coexistence":
      return `${count(top)} states coexist: ${binary ? "" : "independent edge weights of mean "}${graphs(top)} tie, so the density jumps here.`;
    case "critical":
      return `Critical: a large graph ${looks}, and its density is infinitely sensitive to β.`;
    case "metastable":
      return `A large graph ${looks}, but ${binary ? "" : "mean "}${graphs(rivals)} ${rivals.length > 1 ? "are" : "is"} metastable: a simulation can stick there.`;
    default:
      return `A large graph ${looks}, and no other state competes.`;
  }
}

/** Elsewhere only L itself can be spoken of. @param {Summary} summary @param {string[]} top @param {string[]} rivals */
function aboutTheObjective({ regime }, top, rivals) {
  const at = `u\u00a0=\u00a0${list.format(top)}`;
  const found = {
    single: `L has one maximum, at ${at}`,
    metastable: `L is highest at ${at}, with ${rivals.length > 1 ? "lower peaks" : "a lower peak"} at ${list.format(rivals)}`,
    coexistence: `${count(top)} maxima of L tie, at ${at}`,
    critical: `L is critical: its maxima merge at ${at}`,
  }[regime];
  return `${found}; whether a large graph follows L is not proved here.`;
}

/** @param {Summary} summary */
export function sentence(summary) {
  const { maxima, freeEnergy } = summary.limit;
  const states = roundedStates(summary);
  const [top, rivals] = [true, false].map((global) => states.filter((_, index) => maxima[index].global === global));
  return (freeEnergy === null ? aboutTheObjective : aboutTheGraph)(summary, top, rivals);
}
