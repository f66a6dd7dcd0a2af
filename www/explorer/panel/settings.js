/** What the explorer calls each view, and which of its attributes (docs/views.md) get a control. */

import { betaName, subgraphName, subscript } from "../format.js";

/** @typedef {import("../fields.js").Choice} Choice */
/** @typedef {(subgraphs: string[], proved: boolean) => Choice[]} Choices */
/**
 * `resets` names attributes that lose their meaning when this one changes. The first choice is the default.
 * A text with a `suggestion` is off until asked for.
 * @typedef {{name: string, label: string, resets?: string[]} & (
 *   | {kind: "choice", choices: Choices}
 *   | {kind: "flags", flags: Record<string, string>}
 *   | {kind: "text", suggestion?: string}
 * )} Setting
 */

/** @param {string} name @param {string} label @param {string} [suggestion] @returns {Setting} */
const text = (name, label, suggestion) => ({ kind: "text", name, label, ...(suggestion && { suggestion }) });
/** @param {string} name @param {string} label @param {Record<string, string>} flags @returns {Setting} */
const flags = (name, label, flags) => ({ kind: "flags", name, label, flags });
/** @param {string} name @param {string} label @param {Choices} choices @param {string[]} resets @returns {Setting} */
const choice = (name, label, choices, resets) => ({ kind: "choice", name, label, choices, resets });

/** @param {string[]} subgraphs */
const axes = (subgraphs) => [...Array(subgraphs.length + 1).keys()];
/** @param {string[]} subgraphs @returns {Choice[]} */
const planes = (subgraphs) =>
  axes(subgraphs).flatMap((x) =>
    axes(subgraphs)
      .slice(x + 1)
      .map((y) => /** @type {Choice} */ ([`${x + 1} ${y + 1}`, `${betaName(x)}, ${betaName(y)}`])),
  );
/** @param {string[]} subgraphs @returns {Choice[]} */
const lines = (subgraphs) => [
  ...axes(subgraphs).map((axis) => /** @type {Choice} */ ([`${axis + 1}`, `along ${betaName(axis)}`])),
  ["level", "level line"],
];
/** @param {string[]} subgraphs @returns {Choice[]} */
const terms = (subgraphs) =>
  subgraphs.map((name, index) => [`${index + 2}`, `H${subscript(index + 2)}: ${subgraphName(name)}`]);

/** The name of each quantity where L is proved to describe the graph, and where it is not. */
const QUANTITIES = {
  u: ["u*", "u*"],
  densities: ["densities", "powers of u*"],
  value: ["free energy", "max L"],
  susceptibility: ["susceptibility", "response"],
};
/** @param {(keyof typeof QUANTITIES)[]} names @returns {Choices} */
const quantities = (names) => (_, proved) => names.map((name) => [name, QUANTITIES[name][proved ? 0 : 1]]);

const WINDOW = [text("x", "Horizontal range"), text("y", "Vertical range")];
const ZOOM = "Click the figure, then scroll or press + and − to zoom. A double click or 0 resets.";
const LINE_HELP = `Drag to move the point, and with Shift to pan. ${ZOOM}`;

/** @type {Record<string, {title: string, about: string, help: string, settings: Setting[], needsShapes?: true}>} */
export const VIEW_SETTINGS = {
  surface: {
    title: "Surface",
    about: "where u* jumps",
    help: `Drag, or use the arrow keys, to turn it. Drag the point to move it, or Shift-click to put it on S. ${ZOOM}`,
    settings: [
      flags("layers", "Show", {
        surface: "The surface S",
        point: "The current point",
        slice: "The current slice",
        plane: "The plane β₁ + β₂ + β₃ = 0",
        grid: "Grid",
      }),
      text("curves", "Curves at β₃ =", "0 1 2"),
      text("beta2", "Range of β₂"),
      text("beta3", "Range of β₃"),
      text("camera", "Camera, in degrees"),
    ],
  },
  slice: {
    title: "Slice",
    about: "a plane through the point",
    help: `Drag the point, or use the arrow keys. Drag elsewhere to pan. ${ZOOM}`,
    settings: [
      choice("axes", "Plane of the slice", planes, ["x", "y"]),
      choice("quantity", "Colour of the slice", quantities(["u", "value", "susceptibility"]), []),
      flags("layers", "Show", {
        heat: "Heat map",
        region: "V region",
        transition: "Transition curves",
        points: "Critical and triple points",
        universal: "The line β₁ + β₂ + … = 0",
        level: "Level line",
        point: "The current point",
        labels: "Names on the curves",
      }),
      text("level", "u of the level line"),
      ...WINDOW,
    ],
  },
  objective: {
    title: "Objective",
    about: "the highest peak of L wins",
    help: LINE_HELP,
    settings: [
      flags("panels", "Show", { value: "L(u)", slope: "L′(u), with Maxwell’s areas", curvature: "L″(u)" }),
      text("x", "Range of u"),
    ],
  },
  sweep: {
    title: "Sweep",
    about: "along a line through the point",
    help: LINE_HELP,
    settings: [
      choice("along", "Line of the sweep", lines, ["x", "y"]),
      choice("quantity", "Quantity of the sweep", quantities(["u", "densities", "value", "susceptibility"]), ["y"]),
      text("simulate", "Simulate up and down, with n =", "64"),
      text("exact", "Exact curves, for n =", "4 7"),
      text("term", "Level line along βᵢ, i ="),
      ...WINDOW,
    ],
  },
  weights: {
    title: "Weights",
    about: "the law μ and its transforms",
    help: "n, m and f are the functions with which DeMuse, Larcomb and Yin locate the critical point.",
    settings: [
      choice("term", "Subgraph that gives p", terms, []),
      flags("panels", "Show", { law: "The law μ", cumulant: "K(θ)", rate: "I(u)", n: "n(θ)", m: "m(u)", f: "f(u)" }),
    ],
  },
  asymptotics: {
    title: "Asymptotics",
    about: "far out along the ray tβ",
    help: "The ray runs from the origin through the current point.",
    settings: [
      flags("panels", "Show", { theta: "θ", u: "u*", value: "max L", gap: "The transition’s asymptote" }),
      text("x", "Range of t"),
      text("term", "Asymptote along βᵢ, i ="),
    ],
  },
  sample: {
    title: "Sample",
    about: "real graphs, from two starts",
    help: "Inside the V the two chains stay apart.",
    needsShapes: true,
    settings: [],
  },
};
