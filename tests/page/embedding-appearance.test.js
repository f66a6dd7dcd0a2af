// How a figure fits into its host's layout, colours and printout.
import assert from "node:assert/strict";
import { BOTH, accessibilityViolations, assertDrawn, frames, pageTest, pixels, settled } from "./harness/index.js";
import { background, backgroundBecomes, paints, ready, watch } from "./harness/probes.js";

const FIGURE = `<ergm-figure id="a" view="objective" controls></ergm-figure>`;
const WHITE = "255,255,255";
const style = (css) => ({ head: `<style>${css}</style>` });
const isDark = (color) => color.split(",").every((channel) => channel < 64);

pageTest("a figure follows its container's width, sharply", { deviceScaleFactor: 2 }, async ({ page, embed }) => {
  await embed(`<div style="width: 700px">${FIGURE}</div>`);
  const figure = page.locator("#a");
  for (const width of [700, 280, 1000]) {
    await figure.evaluate((element, width) => (element.parentElement.style.width = `${width}px`), width);
    await page.waitForFunction((width) => window.a.shadowRoot.querySelector("canvas").width === 2 * width, width);
    await assertDrawn(figure);
    assert.equal(await figure.evaluate((element) => element.scrollWidth), width);
  }
});

pageTest("a figure has a usable size in any kind of container", BOTH, async ({ page, embed }) => {
  const layouts = ["display: flex", "display: grid", "display: table", "float: left", "display: inline-block"];
  const figure = `<ergm-figure view="objective"></ergm-figure>`;
  await embed(layouts.map((css) => `<div style="width: 400px"><div style="${css}">${figure}</div></div>`).join(""));
  for (const [i, figure] of (await page.locator("ergm-figure").all()).entries()) {
    await assertDrawn(figure);
    const { width, height } = await figure.boundingBox();
    assert.deepEqual([width, height], [400, 300], layouts[i]);
  }
});

pageTest("a host's styles do not reach in, and the figure's do not reach out", BOTH, async ({ page, embed }) => {
  const shot = async (css) => {
    await embed(FIGURE, style(`ergm-figure { position: fixed; top: 0; left: 0; width: 600px } ${css}`));
    await settled(page.locator("#a"));
    return page.locator("#a").screenshot();
  };
  const loud = `body { font: italic bold 30px/3 monospace; letter-spacing: 4px; text-transform: uppercase;
      text-align: right; direction: rtl; text-shadow: 2px 2px red; white-space: pre; color: #400 }
    canvas, div, input, span, p, .slider, .frame { border: 5px solid red !important; padding: 9px !important }`;
  assert.ok((await shot(loud)).equals(await shot("")), "the host's styles changed the picture");
  const sheets = await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]);
  assert.deepEqual(sheets, [1, 0]);
  assert.equal(await page.locator("#a").evaluate((element) => element.outerHTML), FIGURE.replace("controls", '$&=""'));
});

const SWITCHES = {
  "a class": [
    ".dark body { background: #102030; color: #eee }",
    () => document.documentElement.classList.toggle("dark"),
  ],
  "an attribute, with a fade": [
    "body { background: #fff; transition: all 0.2s } body[data-dark] { background: #102030; color: #eee }",
    () => document.body.toggleAttribute("data-dark"),
  ],
  "a class, while it is hidden for a moment": [
    "body.dark { background: #102030; color: #eee }",
    ({ body } = document) => {
      body.hidden = true;
      body.classList.toggle("dark");
      body.getBoundingClientRect();
      body.hidden = false;
    },
  ],
  "a style sheet": [
    "@media not all { body { background: #102030; color: #eee } }",
    () => {
      const { media } = document.styleSheets[0].cssRules[0];
      media.mediaText = media.mediaText === "all" ? "not all" : "all";
    },
  ],
};
for (const [means, [css, toggle]] of Object.entries(SWITCHES)) {
  pageTest(`a figure follows a host that goes dark by ${means}`, BOTH, async ({ page, embed }) => {
    await embed(FIGURE, style(css));
    const figure = page.locator("#a");
    await backgroundBecomes(figure, WHITE);
    await page.evaluate(toggle);
    await backgroundBecomes(figure, "16,32,48");
    await page.evaluate(toggle);
    await backgroundBecomes(figure, WHITE);
  });
}

pageTest("the system's theme counts only if the host follows it", { colorScheme: "dark" }, async ({ page, embed }) => {
  await embed(FIGURE);
  await backgroundBecomes(page.locator("#a"), WHITE);
  await embed(FIGURE, style(":root { color-scheme: light dark }"));
  await settled(page.locator("#a"));
  assert.ok(isDark(await background(page.locator("#a"))));
  await page.emulateMedia({ colorScheme: "light" });
  await backgroundBecomes(page.locator("#a"), WHITE);
});

pageTest("the theme attribute overrides the host", async ({ page, embed }) => {
  await embed(`<ergm-figure view="objective" theme="dark"></ergm-figure>`);
  const figure = page.locator("ergm-figure");
  await settled(figure);
  assert.ok(isDark(await background(figure)));
  await figure.evaluate((element) => (element.theme = "light"));
  await backgroundBecomes(figure, WHITE);
});

pageTest("CSS variables set colours and font, live", BOTH, async ({ page, embed }) => {
  await watch(page);
  await embed(
    FIGURE,
    style("body { --ergm-background: ivory; --ergm-accent: hsl(120 100% 25%); --ergm-text: #804000 }"),
  );
  const figure = page.locator("#a");
  await backgroundBecomes(figure, "255,255,240");
  assert.ok((await pixels(figure)).data.includes(Buffer.from([0, 128, 0, 255])), "no line has the accent colour");
  await page.evaluate(() => document.body.style.setProperty("--ergm-font", '"Courier New", monospace'));
  await page.waitForFunction(() => window.a.shadowRoot.querySelector("canvas").lastFont.includes("Courier New"));
  await page.evaluate(() => document.body.style.setProperty("--ergm-background", "rgb(1 2 3)"));
  await backgroundBecomes(figure, "1,2,3");
  const svg = await figure.evaluate((element) => element.toSVG());
  assert.match(svg, /Courier New/);
  assert.match(svg, /#804000/i);
});

pageTest("printing draws every figure, seen or not, on white and finely", async ({ page, embed }) => {
  await watch(page);
  const far = `<div style="height: 3000px"></div><ergm-figure id="far" view="slice"></ergm-figure>`;
  await embed(FIGURE + far, style("body { background: #102030; color: #eee } ergm-figure { width: 600px }"));
  await ready(page, "a");
  await frames(page);
  assert.equal(await paints(page.locator("#far")), 0);
  await page.evaluate(() =>
    addEventListener("afterprint", () => {
      const canvases = [window.a, window.far].map(({ shadowRoot }) => shadowRoot.querySelector("canvas"));
      window.printed = canvases.map((canvas) => [
        canvas.width,
        ...canvas.getContext("2d").getImageData(0, 0, 1, 1).data,
      ]);
    }),
  );
  assert.match((await page.pdf()).toString("latin1"), /\/Subtype \/Image/, "the heat map is not on the paper");
  assert.deepEqual(await page.evaluate(() => window.printed), Array(2).fill([1800, 255, 255, 255, 255]));
  await backgroundBecomes(page.locator("#a"), "16,32,48");
});

pageTest("figures with controls pass axe-core, light and dark", async ({ page, embed }) => {
  const dark = `<ergm-figure view="sample" theme="dark" paused controls></ergm-figure>`;
  await embed(`<main><h1>Notes</h1>${FIGURE}${dark}<ergm-figure beta="x"></ergm-figure></main>`);
  for (const figure of await page.locator("ergm-figure").all()) await settled(figure);
  assert.deepEqual(await accessibilityViolations(page), []);
});
