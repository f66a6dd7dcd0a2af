/** A window that holds some values, with room around them. */

/** The room on each side, as a share of the values' spread. */
const MARGIN = 0.3;

/** The window as an attribute. @param {number[]} values @param {number} leastMargin */
export function rangeAround(values, leastMargin) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(MARGIN * (high - low), leastMargin);
  return `${Number((low - margin).toPrecision(6))} ${Number((high + margin).toPrecision(6))}`;
}
