/** Small drawings of subgraphs. */

const SVG = "http://www.w3.org/2000/svg";
/** More vertices than this cannot be told apart in an icon. */
const MOST_VERTICES = 9;
const RADIUS = 9;

/** @typedef {[x: number, y: number]} Point */

/** @param {number} count @returns {Point[]} */
export function ring(count) {
  const turn = count === 4 ? 0.5 : 0;
  const drop = count === 3 ? 2 : 0; // A triangle's centre is below the middle of its height.
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    return [RADIUS * Math.sin(angle), drop - RADIUS * Math.cos(angle)];
  });
}

/** The lines of a shape, each through its vertices in turn. @param {string} kind @param {number} size @returns {Point[][]} */
function strokes(kind, size) {
  const corners = ring(size);
  if (kind === "cycle") return [[...corners, ...corners.slice(0, 1)]];
  if (kind === "clique") return corners.flatMap((from, index) => corners.slice(0, index).map((to) => [from, to]));
  if (kind === "star" && size === 2)
    return [
      [
        [-8, 6],
        [0, -7],
        [8, 6],
      ],
    ];
  if (kind === "star") return corners.map((tip) => [[0, size === 3 ? 2 : 0], tip]);
  return [Array.from({ length: size + 1 }, (_, index) => [RADIUS * ((2 * index) / size - 1), index % 2 ? -6 : 6])];
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {string} name A subgraph as the solver spells it, or "edge". */
export function drawSubgraph(name) {
  const icon = shape("svg", { class: "shape", viewBox: "-12 -12 24 24", "aria-hidden": "true" });
  const [size = "", kind] = ({ edge: "1-path", triangle: "3-cycle" }[name] ?? name).split("-");
  if (kind === undefined) {
    // An edge count has no shape.
    icon.append(shape("circle", { r: RADIUS, class: "unknown" }));
    return icon;
  }
  const lines = strokes(kind, Math.min(Number(size), MOST_VERTICES));
  icon.append(
    shape("path", { d: lines.map((line) => `M${line.join("L")}`).join("") }),
    ...lines.flat().map(([cx, cy]) => shape("circle", { cx, cy, r: 2 })),
  );
  return icon;
}
