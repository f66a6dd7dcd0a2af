// Every view under the real mouse, on random models, in both browsers.
import { boxOf, installMeter, nextFrame, settle, show, takeFrames, within } from "../lib/meter.js";
import { VIEWS, randomCases } from "../lib/models.js";
import { SPREAD_COLUMNS, median, spread } from "../lib/report.js";

const STEPS = 5;
/** Only these views have pixels to recompute, so only to them can the other two gestures mean other work. */
const RASTERED = ["surface", "slice"];
/** The width of a deep zoom round a critical point. */
const DEEP = 1e-8;

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ name: string, attributes: Record<string, string>, views: string[], ratio?: number }} Trial */
/** @typedef {{ job: string, name: string, ms: number, rest: number, slice: number }} Time */

/**
 * Each gesture as the move that begins it and its steps.
 * @type {Record<string, (page: Page) => Promise<(step: number) => Promise<void>>>}
 */
const GESTURES = {
  slider: async (page) => hold(page, await boxOf(page.getByRole("slider", { name: "β₁" })), [0.45, 0.5], [0.012, 0]),
  "last slider": async (page) =>
    hold(page, await boxOf(page.getByRole("slider", { name: "β" }).last()), [0.36, 0.5], [0.012, 0]),
  drag: async (page) => hold(page, await boxOf(page.locator("ergm-figure canvas")), [0.33, 0.3], [0.01, 0.005]),
  async wheel(page) {
    await page.mouse.move(...within(await boxOf(page.locator("ergm-figure canvas")), 0.5, 0.5));
    return () => page.mouse.wheel(0, -40);
  },
};

/** Presses in a box. @param {Page} page @param {import("../lib/meter.js").Box} box @param {number[]} at @param {number[]} by */
async function hold(page, box, [x, y], [dx, dy]) {
  await page.mouse.move(...within(box, x, y));
  await page.mouse.down();
  return (/** @type {number} */ step) => page.mouse.move(...within(box, x + step * dx, y + step * dy));
}

/** The median frame of a gesture, then the work until the picture is sharp. @param {Page} page @param {string} gesture */
async function perform(page, gesture) {
  const move = await GESTURES[gesture](page);
  await takeFrames(page);
  for (let step = 1; step <= STEPS; step++) {
    await move(step);
    await nextFrame(page);
  }
  const { frames, changes } = await takeFrames(page);
  if (gesture !== "wheel") await page.mouse.up();
  await settle(page);
  const after = (await takeFrames(page)).frames;
  if (!changes || !frames.length) return undefined;
  return { ms: median(frames), rest: after.reduce((a, b) => a + b, 0), slice: Math.max(...frames, ...after) };
}

/** @param {import("../lib/bench.js").Bench} bench @returns {Trial[]} */
function trials(bench) {
  const cases = randomCases(bench);
  const [{ attributes, model }] = cases;
  const [{ beta }] = bench.atlas.criticalPoints(model, [0]);
  const [x, y] = beta.map((value) => `${value - DEEP} ${value + DEEP}`);
  const critical = { ...attributes, beta: beta.join(" ") };
  return [
    ...cases.map((it) => ({ ...it, views: VIEWS.filter((view) => it.sampled || view !== "sample") })),
    { name: "deep zoom at a critical point", attributes: { ...critical, x, y }, views: ["slice"] },
    { name: "deep zoom at a critical point", attributes: { ...critical, x }, views: ["sweep"] },
    { name: "pixel ratio 2", attributes, views: VIEWS, ratio: 2 },
  ];
}

/** @param {import("../lib/bench.js").Bench} bench @param {import("../lib/bench.js").BrowserName} browser @param {Trial[]} all */
async function measure(bench, browser, all) {
  /** @type {Time[]} */
  const times = [];
  for (const { name, attributes, views, ratio = 1 } of all) {
    const viewport = { width: 1000, height: 1100 };
    const page = await bench.open(browser, "blank.html", { script: installMeter, viewport, deviceScaleFactor: ratio });
    for (const view of views) {
      for (const gesture of RASTERED.includes(view) ? Object.keys(GESTURES) : ["slider", "drag"]) {
        const job = `${view}, ${gesture}`;
        // A gesture that did nothing with the default model means nothing to this view.
        if (name !== all[0].name && !times.some((time) => time.job === job)) continue;

        await show(page, { view, ...attributes, controls: true, engaged: true });
        const time = await perform(page, gesture);
        if (time) times.push({ job, name, ...time });
      }
    }
    await page.close();
  }
  const page = await bench.open(browser, "index.html", { script: installMeter });
  await page.locator("ergm-figure canvas").first().waitFor();
  await settle(page);
  const linked = await perform(page, "slider");
  return linked ? [...times, { job: "explorer, slider", name: all[0].name, ...linked }] : times;
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function run(bench) {
  const all = trials(bench);
  for (const [browser, title] of /** @type {const} */ ([
    ["chromium", "Chromium"],
    ["firefox", "Firefox"],
  ])) {
    const times = await measure(bench, browser, all);
    const rows = [...new Set(times.map(({ job }) => job))].map((job) => {
      const own = times.filter((time) => time.job === job);
      return [
        job,
        ...spread(own),
        Math.max(...own.map(({ rest }) => rest)),
        Math.max(...own.map(({ slice }) => slice)),
      ];
    });
    bench.table(
      `A frame of each gesture in ${title} (ms)`,
      ["Gesture", ...SPREAD_COLUMNS, "To sharp", "Longest"],
      rows,
    );
  }
}
