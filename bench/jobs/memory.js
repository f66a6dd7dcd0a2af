// The explorer's memory while the mouse drags on and on: a slider, then each figure in turn.
import { boxOf, installMeter, nextFrame, settle, within } from "../lib/meter.js";

const READINGS = 4;
const STEPS = 20;

/** @param {import("../lib/bench.js").Bench} bench */
export default async function run(bench) {
  const page = await bench.open("chromium", "index.html", { script: installMeter });
  const canvases = page.locator("ergm-figure canvas").filter({ visible: true });
  await canvases.first().waitFor();
  await settle(page);
  const boxes = await Promise.all([page.getByRole("slider", { name: "β₁" }), ...(await canvases.all())].map(boxOf));
  const targets = boxes.filter((box) => box.y + box.height < 800);
  const tools = await page.context().newCDPSession(page);

  const rows = [];
  const start = performance.now();
  let [moves, turn] = [0, 0];
  for (let reading = 1; reading <= READINGS; reading++) {
    while (performance.now() - start < (6e4 * bench.options.minutes * reading) / READINGS) {
      const box = targets[turn++ % targets.length];
      const [x, y, reach] = [0.3 + 0.3 * bench.random(), 0.3 + 0.4 * bench.random(), 0.2 * bench.random()];
      await page.mouse.move(...within(box, x, y));
      await page.mouse.down();
      // Out and back, so that the figures stay on what is worth drawing.
      for (let step = 1; step <= STEPS; step++, moves++) {
        await page.mouse.move(...within(box, x + reach * Math.sin((Math.PI * step) / STEPS), y));
        await nextFrame(page);
      }
      await page.mouse.up();
    }
    await settle(page);
    const wasm = await page.evaluate(() => {
      const { meter } = /** @type {import("../lib/meter.js").Metered} */ (window);
      meter.frames.length = 0;
      return meter.memory?.buffer.byteLength ?? NaN;
    });
    await tools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = await Promise.all([
      tools.send("Runtime.getHeapUsage"),
      tools.send("Memory.getDOMCounters"),
    ]);
    rows.push([(performance.now() - start) / 1000, moves, wasm / 1e6, usedSize / 1e6, nodes]);
  }
  bench.table(
    "Memory while dragging in the explorer",
    ["Seconds", "Moves", "wasm (MB)", "JavaScript (MB)", "DOM nodes"],
    rows,
  );
}
