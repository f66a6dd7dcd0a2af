// Hosts that break other interactive figures: local files, careless servers, sandboxes and strict policies.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { BOTH, DIST, assertDrawn, notes, pageTest, scratchFolder, settled } from "./harness/index.js";
import { events, paints, watch } from "./harness/probes.js";

const VIEWS = ["surface", "slice", "objective", "sweep", "weights", "asymptotics", "sample"];
const SURFACE = `<ergm-figure view="surface" subgraphs="triangle 5-cycle"></ergm-figure>`;
const SAMPLE = `<ergm-figure view="sample" n="40"></ergm-figure>`;
const STILL = `<img alt="A still" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='80' height='60'/>">`;

const names = (requests) => requests.map((address) => address.split("/").pop());
const policy = (text) => ({ headers: { "content-security-policy": text } });

/** Waits until the sampler has fed its figure more numbers. */
async function assertRunning(figure) {
  await figure.scrollIntoViewIfNeeded();
  await assertDrawn(figure);
  const before = await figure.evaluate((element) => element.toCSV());
  const patience = Date.now() + 60_000;
  while ((await figure.evaluate((element) => element.toCSV())) === before) {
    assert.ok(Date.now() < patience, "the chains never moved");
    await figure.page().waitForTimeout(100);
  }
}

pageTest("every view draws from file://, with only the script beside it", BOTH, async ({ t, page, requests }) => {
  const folder = scratchFolder(t);
  copyFileSync(join(DIST, "ergm-figure.js"), join(folder, "ergm-figure.js"));
  const figures = VIEWS.map((view) => `<ergm-figure view="${view}" style="width: 500px"></ergm-figure>`);
  writeFileSync(join(folder, "notes.html"), notes(figures.join("")));
  await page.goto(pathToFileURL(join(folder, "notes.html")).href);
  for (const view of VIEWS) await assertDrawn(page.locator(`[view=${view}]`));
  await assertRunning(page.locator("[view=sample]"));
  // Firefox reports no requests for files.
  assert.deepEqual(
    names(requests).filter((name) => name !== "notes.html" && name !== "ergm-figure.js"),
    [],
  );
});

pageTest("a server's wrong MIME types and encoding do no harm", BOTH, async ({ t, page, requests }) => {
  const pages = new Map([["notes.html", { body: notes(SURFACE) }]]);
  const types = { ".html": "text/html", ".js": "text/javascript; charset=shift_jis", ".wasm": "text/plain" };
  const { url, close } = await serveFolder(DIST, { pages, types });
  t.after(close);
  await page.goto(`${url}notes.html`);
  const figure = page.locator("ergm-figure");
  await assertDrawn(figure);
  await figure.evaluate((element) => (element.controls = true));
  await page.getByRole("textbox", { name: "β₁" }).waitFor();
  assert.deepEqual(names(requests), ["notes.html", "ergm-figure.js"]);
});

pageTest("figures draw and sample in a sandboxed iframe", BOTH, async ({ page, pages, open, requests }) => {
  pages.set("inner.html", { body: notes(SURFACE + SAMPLE) });
  pages.set("outer.html", {
    body: `<!doctype html><link rel="icon" href="data:,">
      <iframe sandbox="allow-scripts" src="inner.html" width="700" height="600"></iframe>`,
  });
  await open("outer.html");
  const figures = page.frameLocator("iframe").locator("ergm-figure");
  await assertDrawn(figures.first());
  assert.equal(await figures.first().evaluate(() => origin), "null");
  await assertRunning(figures.last());
  assert.deepEqual(names(requests), ["outer.html", "inner.html", "ergm-figure.js"]);
});

pageTest("a policy that refuses workers and styles leaves all working", BOTH, async ({ page, embed, expectError }) => {
  expectError(/worker/i);
  const strict = policy("default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'");
  await embed(`<ergm-figure view="slice" controls></ergm-figure>${SAMPLE}`, strict);
  const slice = page.locator("[view=slice]");
  await assertDrawn(slice);
  assert.equal(await slice.evaluate((element) => getComputedStyle(element).display), "block");
  assert.match(await slice.evaluate((element) => element.toSVG()), /<svg/);
  await assertRunning(page.locator("[view=sample]"));
});

for (const [cause, block] of Object.entries({
  "the page's policy": () => policy("script-src 'self'"),
  "the browser": () => ({ head: "<script>delete window.WebAssembly</script>" }),
})) {
  pageTest(`where ${cause} blocks wasm, the still stays and a message says why`, async ({ page, embed }) => {
    await watch(page);
    await embed(`<ergm-figure id="a" controls>${STILL}</ergm-figure>`, block());
    const figure = page.locator("ergm-figure");
    await settled(figure);
    assert.match(await figure.locator(".message").innerText(), /needs WebAssembly/);
    assert.ok(await page.getByAltText("A still").isVisible());
    assert.equal((await events(page, "error")).length, 1);
    assert.equal(await paints(figure), 0);
    await assert.rejects(
      figure.evaluate((element) => element.toSVG()),
      /needs WebAssembly/,
    );
  });
}

pageTest("the still gives way to the figure", BOTH, async ({ page, embed }) => {
  await embed(`<ergm-figure view="objective">${STILL}</ergm-figure>`);
  await assertDrawn(page.locator("ergm-figure"));
  assert.equal(await page.getByAltText("A still").isVisible(), false);
});
