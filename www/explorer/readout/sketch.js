/** A thumbnail of G(n, u). Each pair keeps its threshold, so edges only come as u rises, and only go as it falls. */

import { ring, shape } from "../controls/shapes.js";

const VERTICES = 14;
/** Multiples of the golden ratio spread evenly over [0, 1], so that the share of edges drawn is close to u. */
const GOLDEN = 0.6180339887498949;
/** Coprime to the number of pairs: it scatters neighbouring thresholds over the ring. */
const STRIDE = 38;

const corners = ring(VERTICES);
const pairs = corners.flatMap((from, index) => corners.slice(0, index).map((to) => `M${from}L${to}`));
const thresholds = pairs.map((_, index) => ((((index * STRIDE) % pairs.length) + 1) * GOLDEN) % 1);

/** @param {number} u */
export function sketchGraph(u) {
  const picture = shape("svg", { class: "sketch", viewBox: "-10 -10 20 20", "aria-hidden": "true" });
  picture.append(
    shape("path", { d: pairs.filter((_, index) => thresholds[index] < u).join("") }),
    ...corners.map(([cx, cy]) => shape("circle", { cx, cy, r: 0.6 })),
  );
  return picture;
}
