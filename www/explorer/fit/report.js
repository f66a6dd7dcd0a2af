/** What the check says, in sentences and in a table. */

import { h } from "../../figure/dom.js";
import { formatNumber } from "../format.js";
import { formatCount, formatDensity, table } from "../tables.js";

/** @typedef {import("./page.js").Checked} Checked */
/** @typedef {import("#atlas").TermCheck} TermCheck */

const INVITATION =
  "You will get the density that the fit predicts, any rival state, and each coefficient’s distance to a jump. " +
  "The terms are edges, triangle, kstar(2), kstar(3) and cycle(4), on an undirected network.";
const CAVEAT =
  "This is a mean-field estimate: each count is replaced by its mean in a random graph of the same density.";
const UNPROVED =
  "No prediction is made. With these negative coefficients the mean-field formula is not proved, and the graph " +
  "may split into parts instead. Test the fit by simulation.";
/** Within this many standard errors, the data cannot tell the fit from one beyond the jump. */
const NEAR = 2;

/** @param {number} n */
const pairsOf = (n) => (n * (n - 1)) / 2;

/** @param {Checked} checked */
function stateSentences({ fit, check }) {
  const pairs = pairsOf(fit.n);
  const [top, ...rivals] = check.states;
  const edges = (/** @type {number} */ density) => `about ${formatCount(Math.round(density * pairs))} edges`;
  const lead = `The fit predicts density ${formatDensity(top.density)}: ${edges(top.density)} on ${formatCount(fit.n)} vertices.`;
  const rest = rivals.map(({ density, logOdds }) => {
    const odds = logOdds === 0 ? "The two tie" : `The first dominates, with log odds ${formatNumber(-logOdds, 3)}`;
    return `A rival state has density ${formatDensity(density)}, ${edges(density)}. ${odds}, but a chain that starts near either can stay there.`;
  });
  const miss = (/** @type {{density: number}} */ state) => Math.abs(state.density * pairs - (fit.observedEdges ?? NaN));
  if (rivals.some((rival) => miss(rival) < miss(top))) {
    rest.push("Your network is like the rival, not the dominant state: this fit is degenerate.");
  }
  return [lead, rest.join(" ") || "There is no rival state."];
}

/** The jump that is fewest standard errors away, or, without errors, nearest in β. @param {TermCheck[]} terms */
function nearestJump(terms) {
  const found = terms.flatMap((term) => (term.jump ? [{ ...term, jump: term.jump }] : []));
  const known = found.filter(({ jump }) => jump.standardErrors !== null);
  const gap = (/** @type {(typeof found)[number]} */ { jump, scale }) =>
    jump.standardErrors ?? Math.abs(jump.distance * scale);
  return (known.length > 0 ? known : found).toSorted((a, b) => gap(a) - gap(b)).at(0);
}

/** @param {TermCheck[]} terms */
function jumpSentence(terms) {
  const nearest = nearestJump(terms);
  if (!nearest) return h("p", {}, "No single coefficient leads to a jump, as far as the formula is proved.");
  const { at, distance, standardErrors, densities } = nearest.jump;
  const [from, to] = (distance < 0 ? densities.toReversed() : densities).map(formatDensity);
  const gap = standardErrors === null ? "" : `, ${formatNumber(standardErrors, 2)} standard errors away`;
  return h(
    "p",
    { class: standardErrors !== null && standardErrors < NEAR && "caution" },
    `The density jumps from ${from} to ${to} if ${nearest.term} ${distance < 0 ? "falls" : "rises"} to ${formatNumber(at, 5)}${gap}.`,
  );
}

/** @param {TermCheck} term */
function termRow({ term, estimate, error, jump, complete }) {
  const start = [term, formatNumber(estimate, 5), error === null ? "–" : formatNumber(error, 4)];
  if (!jump) return [...start, complete ? "no jump" : "none proved", "–", "–"];
  const { at, distance, standardErrors } = jump;
  const signed = (distance > 0 ? "+" : "") + formatNumber(distance, 4);
  return [...start, formatNumber(at, 5), signed, standardErrors === null ? "–" : formatNumber(standardErrors, 3)];
}

/** Estimates are correlated, so it also matters how far one can go while the density is kept. @param {Checked} checked */
function ceilingSentence({ fit, check }) {
  if (check.states.length > 1 && !fit.observedEdges) {
    return "Give the number of edges in your network to see which state it is like, and how far that one can dominate.";
  }
  const limits = check.terms.flatMap(({ term, ceiling }) => {
    if (!ceiling) return [];
    const { at, distance, standardErrors } = ceiling;
    const gap = standardErrors === null ? "" : `${formatNumber(standardErrors, 2)} standard errors `;
    return [`${term} up to ${formatNumber(at, 5)} (${gap}${distance < 0 ? "below" : "above"} its estimate)`];
  });
  const kept = fit.observedEdges ? `your ${formatCount(fit.observedEdges)} edges` : "this density";
  return (
    limits.length > 0 && `If edges is refitted to keep ${kept}, that state dominates only for ${limits.join(", or ")}.`
  );
}

/** @param {Checked} checked */
function report(checked) {
  const { terms, density } = checked.check;
  const ceilings = ceilingSentence(checked);
  const ceiling = ceilings ? [h("p", {}, ceilings)] : [];
  if (density === null) {
    const read = table(
      "The fit as it was read",
      ["Term", "Estimate", "SE"],
      terms.map((term) => termRow(term).slice(0, 3)),
    );
    return [h("p", { class: "verdict" }, UNPROVED), read];
  }
  const [lead, rivals] = stateSentences(checked);
  const heads = ["Term", "Estimate", "SE", "Jump at", "Distance", "In SEs"];
  return [
    h("p", { class: "verdict" }, h("strong", {}, lead), " ", rivals),
    jumpSentence(terms),
    table("Each coefficient moved alone, with the others held", heads, terms.map(termRow)),
    ...ceiling,
    h("p", { class: "muted" }, CAVEAT),
  ];
}

export function fitReport() {
  const element = h("section", { class: "stack", "aria-label": "The check", "aria-live": "polite" });
  /** @param {Checked | undefined} checked */
  const show = (checked) =>
    element.replaceChildren(...(checked ? report(checked) : [h("p", { class: "muted" }, INVITATION)]));
  return { element, show };
}
