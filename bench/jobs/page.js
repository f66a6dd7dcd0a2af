// A 900 × 700 surface beside Plotly's, by the method of peers/plotly.html.
import { readFile } from "node:fs/promises";
import { PEERS, tool } from "../lib/bench.js";
import { median } from "../lib/report.js";

const ROUNDS = 5;
/** A reader's browser is running already, so neither page pays for the opening of its tab or the closing of the last. */
const REST_MS = 1500;

/** @typedef {{ firstFrameMs: number, orbitMs: number, newDataMs: number }} Result */

/** Runs in the page. @returns {Promise<Result>} */
async function measure() {
  const figure = /** @type {import("../lib/meter.js").Figure} */ (document.querySelector("ergm-figure"));
  const frame = () => new Promise(requestAnimationFrame);

  /** @param {number} count @param {(i: number) => unknown} change @param {number} pause Not timed. */
  async function msPerFrame(count, change, pause) {
    let sum = 0;
    for (let i = 0; i < count; i++) {
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      const start = performance.now();
      await change(i);
      await frame();
      // A change is drawn in the next animation frame, and shown before the one after. With no pause that one is timed next.
      if (pause) await frame();
      sum += performance.now() - start;
    }
    return sum / count;
  }

  await new Promise((resolve, reject) => {
    figure.addEventListener("ready", resolve);
    figure.addEventListener("error", reject);
  });
  await frame();
  const firstFrameMs = performance.now();
  const orbitMs = await msPerFrame(40, (i) => figure.set({ camera: [33 + 2.9 * i, 26] }), 0);
  figure.set({ camera: null });
  // Changes in quick succession would be drawn as drafts.
  const newDataMs = await msPerFrame(10, (i) => figure.set({ subgraphs: [3 + (i % 2), 6 + i] }), 200);
  return { firstFrameMs, orbitMs, newDataMs };
}

/** Plotly's results and ours, taken by turns. @param {import("../lib/bench.js").Bench} bench @param {boolean} paced */
async function visit(bench, paced) {
  /** @type {Record<string, Result[]>} */
  const results = { plotly: [], surface: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(results)) {
      const page = await bench.open("chromium", `${name}.html`, { rest: REST_MS, paced });
      results[name].push(await page.evaluate("window.result"));
      await page.close();
    }
  }
  return Object.values(results);
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function run(bench) {
  bench.pages.set("plotly.html", { body: await readFile(`${PEERS}plotly.html`) });
  bench.pages.set("plotly-gl3d.min.js", { body: await readFile(tool("PLOTLY")) });
  bench.pages.set("surface.html", {
    body: `<!doctype html><meta charset="utf-8">
      <ergm-figure view="surface" style="width: 900px; height: 700px"></ergm-figure>
      <script src="ergm-figure.js"></script><script>window.result = (${measure})();</script>`,
  });

  // With no limit on its frame rate, the browser's own loading spinner takes most of a core.
  const loads = await visit(bench, true);
  const frames = await visit(bench, false);
  for (const [results, key, job] of /** @type {const} */ ([
    [loads, "firstFrameMs", "Page load to the first surface"],
    [frames, "orbitMs", "A frame while orbiting"],
    [frames, "newDataMs", "A frame after changing the model"],
  ])) {
    const [theirs, ours] = results.map((rounds) => median(rounds.map((round) => round[key])));
    bench.compare({ job, peer: "Plotly, on software WebGL", theirs, ours, unit: "ms", goal: 8 });
  }
}
