// Numbers and tables as Markdown.

/** @typedef {string | number} Cell */
/**
 * @typedef {object} Comparison
 * @property {string} job
 * @property {string} peer
 * @property {number} theirs
 * @property {number} ours
 * @property {string} unit
 * @property {boolean} [higherIsBetter]
 * @property {number} [goal] The least ratio that is wanted.
 * @property {string} [goalText] The goal in other words than that ratio.
 */

const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {Cell} cell */
export function text(cell) {
  return typeof cell === "number" ? THREE_DIGITS.format(cell) : cell;
}

/** @param {string} title @param {string[]} columns @param {Cell[][]} rows */
export function markdownTable(title, columns, rows) {
  const line = (/** @type {Cell[]} */ cells) => `| ${cells.map(text).join(" | ")} |`;
  const rule = columns.map((_, i) => (rows.some((row) => typeof row[i] === "number") ? "--:" : "---"));
  return [`### ${title}`, "", line(columns), line(rule), ...rows.map(line)].join("\n");
}

/** @param {Comparison[]} comparisons */
export function comparisonTable(comparisons) {
  const rows = comparisons.map(({ job, peer, theirs, ours, unit, higherIsBetter, goal, goalText }) => {
    const ratio = higherIsBetter ? ours / theirs : theirs / ours;
    const verdict = goal === undefined ? "" : `${goalText ?? `${goal}×`}: ${ratio >= goal ? "met" : "**missed**"}`;
    return [job, peer, `${text(theirs)} ${unit}`, `${text(ours)} ${unit}`, `${text(ratio)}×`, verdict];
  });
  return markdownTable("Beside the peers", ["Job", "Peer", "Theirs", "Ours", "Ratio", "Goal"], rows);
}

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const SPREAD_COLUMNS = ["Default", "Median", "Worst", "Worst model"];

/** The cells under SPREAD_COLUMNS. The first time is the default model's. @param {{ name: string, ms: number }[]} times */
export function spread(times) {
  const worst = times.reduce((a, b) => (b.ms > a.ms ? b : a));
  return [times[0].ms, median(times.map(({ ms }) => ms)), worst.ms, worst.name];
}

/** A row for each job, in the order first met. @param {{ job: string, name: string, ms: number }[]} times */
export function spreadRows(times) {
  const jobs = new Set(times.map(({ job }) => job));
  return [...jobs].map((job) => [job, ...spread(times.filter((time) => time.job === job))]);
}
