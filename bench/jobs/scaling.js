// Time and memory at the usual size and at ten times that.
import { instantiate } from "../lib/bench.js";
import { forget } from "../lib/models.js";

const MODEL = { subgraphs: ["triangle", "5-cycle"] };
/** @type {{ beta: (number | null)[], x: [number, number], y: [number, number] }} */
const WINDOW = { beta: [null, null, 0.1], x: [-5, 1], y: [0, 4] };
/** @type {{ beta2: [number, number], beta3: [number, number] }} */
const REGION = { beta2: [0, 4], beta3: [0, 4] };

/** @param {import("../lib/bench.js").Atlas} atlas @param {string} view @param {number} pixels */
function writeSVG(atlas, view, pixels) {
  const figure = new atlas.Figure();
  figure.set({ view });
  figure.toSVG({ width: Math.round(Math.sqrt((pixels * 9) / 7)), height: Math.round(Math.sqrt((pixels * 7) / 9)) });
  figure.free();
}

/** What grows, its usual size, and the call. @type {[string, number, (atlas: import("../lib/bench.js").Atlas, size: number) => unknown][]} */
const JOBS = [
  [
    "`transitionSurface`, vertices",
    16_384,
    (atlas, vertices) => atlas.transitionSurface(MODEL, { ...REGION, vertices }),
  ],
  [
    "`field`, cells",
    512 ** 2,
    (atlas, cells) => {
      const side = Math.round(Math.sqrt(cells));
      return atlas.field(MODEL, { ...WINDOW, width: side, height: side });
    },
  ],
  ["`transitionCurves`, points", 200, (atlas, points) => atlas.transitionCurves(MODEL, { ...WINDOW, points })],
  ["`criticalCurves`, points", 200, (atlas, points) => atlas.criticalCurves(MODEL, { ...REGION, points })],
  [
    "`criticalPoints`, atoms",
    10_000,
    (atlas, length) => {
      const values = Float64Array.from({ length }, (_, i) => (i / length) ** 2);
      return atlas.criticalPoints({ ...MODEL, weights: { kind: "discrete", values: Array.from(values) } }, [0.1]);
    },
  ],
  [
    "`simulate`, samples",
    1000,
    (atlas, samples) => {
      const schedule = { n: 128, seed: 1, start: 0.3, burnIn: 0, interval: 1000, samples };
      return atlas.simulate({ subgraphs: ["triangle"] }, [-0.48, 0.2], schedule);
    },
  ],
  ["surface SVG, pixels", 900 * 700, (atlas, pixels) => writeSVG(atlas, "surface", pixels)],
  ["slice SVG, pixels", 900 * 700, (atlas, pixels) => writeSVG(atlas, "slice", pixels)],
];

/** @param {import("../lib/bench.js").Bench} bench */
export default async function run(bench) {
  const rows = [];
  for (const [name, usual, call] of JOBS) {
    const [ms, megabytes] = /** @type {number[][]} */ ([[], []]);
    for (const size of [usual, 10 * usual]) {
      // Memory never shrinks, so each size gets an instance of its own.
      const { atlas, memory } = await instantiate();
      ms.push(bench.time(() => (forget(atlas), call(atlas, size)), 150));
      megabytes.push(memory.buffer.byteLength / 1e6);
    }
    rows.push([name, usual.toLocaleString("en"), ...ms, ms[1] / ms[0], ...megabytes]);
  }
  bench.table("At ten times the size", ["Call", "Usual size", "ms", "ms at 10×", "Growth", "MB", "MB at 10×"], rows);
}
