// Many figures, figures out of sight, and figures that come and go.
import assert from "node:assert/strict";
import { BOTH, assertDrawn, frames, inkShare, pageTest, settled } from "./harness/index.js";
import { events, paints, ready, watch } from "./harness/probes.js";

const GAP = `<div style="height: 3000px"></div>`;

pageTest("twenty figures all draw, on one wasm instance", BOTH, async ({ page, embed }) => {
  const views = ["surface", "slice", "objective", "sweep", "weights"];
  const figures = Array.from(
    { length: 20 },
    (_, i) => `<ergm-figure id="f${i}" view="${views[i % 5]}" subgraphs="2 ${3 + i}"></ergm-figure>`,
  );
  await watch(page);
  await embed(`<div style="display: grid; grid-template-columns: repeat(4, 300px)">${figures.join("")}</div>`);
  for (let i = 0; i < 20; i++) {
    await page.locator(`#f${i}`).scrollIntoViewIfNeeded();
    await ready(page, `f${i}`);
  }
  for (const figure of await page.locator("ergm-figure").all()) await assertDrawn(figure);
  assert.equal(await page.evaluate(() => window.instances.length), 1);
  assert.equal((await events(page, "ready")).length, 20);
});

pageTest("off screen a figure does no work, and catches up when it returns", BOTH, async ({ page, embed }) => {
  await watch(page);
  await embed(`<ergm-figure id="top" view="objective"></ergm-figure>${GAP}<ergm-figure id="end"></ergm-figure>`);
  const [top, end] = [page.locator("#top"), page.locator("#end")];
  await ready(page, "top");
  await frames(page);
  assert.equal(await paints(end), 0);

  await end.scrollIntoViewIfNeeded();
  await ready(page, "end");
  const before = await paints(top);
  await top.evaluate((element) => (element.beta = "-1 1"));
  await frames(page);
  assert.equal(await paints(top), before);

  await top.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => window.events.filter(({ type, id }) => type === "draw" && id === "top").length > 1);
  assert.ok((await paints(top)) > before);
});

pageTest("a sampler that scrolls out of view stops", async ({ page, embed }) => {
  await watch(page);
  await embed(`<ergm-figure id="a" view="sample" n="40"></ergm-figure>${GAP}<p>End</p>`);
  await ready(page, "a");
  await page.getByText("End", { exact: true }).scrollIntoViewIfNeeded();
  const numbers = () => page.locator("#a").evaluate((element) => element.toCSV());
  // A batch that was under way may still arrive; a running chain would never give two equal readings.
  for (let tries = 0, last; last !== (last = await numbers()); tries++) {
    assert.ok(tries < 20, "the chains went on");
    await frames(page, 30);
  }
});

pageTest("adding and removing a figure 500 times does not grow memory", async ({ page, context, embed }) => {
  await watch(page);
  await embed("");
  const browser = await context.newCDPSession(page);
  async function memoryAfter(times) {
    await page.evaluate(async (times) => {
      const views = ["objective", "slice", "weights", "sweep", "surface", "sample"];
      for (let i = 0; i < times; i++) {
        const figure = Object.assign(document.createElement("ergm-figure"), { view: views[i % 6], controls: true });
        figure.style.width = "240px";
        document.body.append(figure);
        // Some go before they are drawn, as on a page that is left at once.
        await (i % 5 < 2 ? figure.settled() : null);
        figure.remove();
      }
    }, times);
    await frames(page);
    for (let pass = 0; pass < 3; pass++) await browser.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    const { usedSize } = await browser.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.instances[0].exports.memory.buffer.byteLength);
    return { nodes, jsEventListeners, usedSize, wasm };
  }
  const before = await memoryAfter(60);
  const after = await memoryAfter(500);
  const growth = (name) => after[name] - before[name];
  const report = JSON.stringify({ before, after });
  // One figure is about 40 nodes and 30 listeners; 500 leaked ones would be many megabytes in each heap.
  assert.ok(growth("nodes") < 100 && growth("jsEventListeners") < 100, report);
  assert.ok(growth("usedSize") < 1e6 && growth("wasm") < 1e6, report);
  assert.ok(page.workers().length <= 1, `${page.workers().length} workers are left`);
});

pageTest("a figure that is moved, or put back later, still draws", async ({ page, embed }) => {
  await embed(`<ergm-figure view="slice"></ergm-figure><section></section>`);
  const figure = page.locator("ergm-figure");
  await settled(figure);
  await figure.evaluate((element) => document.querySelector("section").append(element));
  await assertDrawn(figure);
  await figure.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await assertDrawn(figure);
});

pageTest("loading the script twice is harmless", BOTH, async ({ page, embed }) => {
  const figure = `<ergm-figure view="objective"></ergm-figure>`;
  await watch(page);
  await embed(`${figure}<script src="ergm-figure.js?again"></script>${figure}`);
  for (const figure of await page.locator("ergm-figure").all()) await assertDrawn(figure);
  assert.equal(await page.evaluate(() => window.instances.length), 1);
});

pageTest("a figure that starts hidden draws when shown", BOTH, async ({ page, embed }) => {
  const figure = (id) => `<ergm-figure id="${id}" view="objective" style="height: 200px"></ergm-figure>`;
  await watch(page);
  await embed(`<details><summary>More</summary>${figure("details")}</details>
    <div hidden>${figure("tab")}</div>
    <div style="position: fixed; bottom: 0; width: 400px; transform: translateX(200vw)">${figure("slide")}</div>
    ${figure("plain")}`);
  await ready(page, "plain");
  for (const id of ["details", "tab", "slide"]) {
    const hidden = page.locator(`#${id}`);
    assert.equal(await paints(hidden), 0, id);
    await hidden.evaluate(({ parentElement: around }) => {
      Object.assign(around, { open: true, hidden: false }).style.transform = "";
    });
    await ready(page, id);
    assert.ok((await inkShare(hidden)) > 0.01, id);
  }
});
