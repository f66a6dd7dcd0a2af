// The page that checks a statnet fit.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BOTH, accessibilityViolations, assertDrawn, pageTest, settled } from "./harness/index.js";

const output = (name) => readFileSync(new URL(`../statnet/output/${name}.txt`, import.meta.url), "utf8");
const FLORENTINE = "edges = −1,6773\ntriangle = 0.1574 ± 0.5831";

async function openFit({ page, open }, text) {
  await open("#page=fit&v=1");
  const sheet = page.locator("#fit");
  const parts = {
    sheet,
    entry: sheet.getByLabel("Output from R"),
    order: sheet.getByLabel("Vertices, n"),
    report: sheet.getByRole("region", { name: "The check" }),
    problem: sheet.getByRole("alert").first(),
    figure: sheet.locator("ergm-figure"),
    press: (name) => sheet.getByRole("button", { name }).click(),
  };
  await parts.entry.fill(text);
  return parts;
}

const cells = (scope, name) => scope.getByRole("row", { name }).getByRole("cell").allInnerTexts();

pageTest("typed coefficients need n, and then give the Florentine figures", BOTH, async (site) => {
  const { order, report, problem, figure } = await openFit(site, FLORENTINE);
  assert.match(await problem.innerText(), /Give n/);
  await order.fill("16");
  assert.match(await report.innerText(), /density 0\.16564.*no rival.*mean-field/s);
  assert.deepEqual(await cells(report, "triangle"), ["0.1574", "0.5831", "0.39267", "+0.2353", "0.403"]);
  await settled(figure);
  await assertDrawn(figure);
  const { beta, errors } = await figure.evaluate((element) => element.resolved());
  const rounded = (list) => list.split(" ").map((value) => Number(value).toFixed(5));
  assert.deepEqual(
    [rounded(beta), rounded(errors)],
    [
      ["-0.83865", "0.36727"],
      ["0.00000", "1.36057"],
    ],
  );
});

pageTest("a pasted session gives n, the edges and the ceiling", async (site) => {
  const { report, sheet } = await openFit(site, output("n120"));
  assert.match(await report.innerText(), /120 vertices.*your 1,650 edges.*triangle up to 0\.042015/s);
  assert.match(await sheet.locator("pre").innerText(), /initialize\(120, directed = FALSE\).*c\(-1\.3716, 0\.02723\)/);
});

pageTest("another term is refused by name, and no stale result stays", async (site) => {
  const { entry, order, report, problem, figure } = await openFit(site, output("florentine-summary"));
  await entry.fill(output("gwesp"));
  assert.match(await problem.innerText(), /"nodematch\.Grade", "gwesp\.fixed\.0\.25" are not terms/);
  assert.doesNotMatch(await report.innerText(), /\d\.\d/);
  assert.equal(await figure.isVisible(), false);
  await entry.fill(output("directed"));
  await order.fill("18");
  assert.match(await problem.innerText(), /directed network on 18/);
});

pageTest("simulation finds both states of a degenerate fit", BOTH, async (site) => {
  const { report, sheet, press } = await openFit(site, "");
  await press("A degenerate fit");
  assert.match(await report.innerText(), /density 0\.99609.*rival state has density 0\.10827.*degenerate/s);
  await press("Test by simulation");
  await sheet.getByText("The chains stayed apart").waitFor();
  for (const [start, predicted] of Object.entries({ empty: 0.10827, complete: 0.99609 })) {
    assert.ok(Math.abs(Number((await cells(sheet, start))[0]) - predicted) < 0.002);
  }
});

pageTest("where the formula is unproved, only simulation answers", async (site) => {
  const { report, sheet, press } = await openFit(site, output("n120-negative"));
  assert.match(await report.innerText(), /No prediction/);
  assert.doesNotMatch(await report.innerText(), /density \d|jump/i);
  await press("Test by simulation");
  assert.match(await sheet.getByText("The two chains").innerText(), /density 0\.23\d?\.$/);
});

pageTest("the address holds the numbers and none of the pasted text", async (site) => {
  const { entry, report } = await openFit(site, output("florentine-summary"));
  const before = await report.innerText();
  await site.page.waitForURL(/fit\.text/);
  assert.doesNotMatch(site.page.url(), /flomarriage/);
  await site.page.reload();
  assert.equal(await entry.inputValue(), "edges = -1.6913 ± 0.3219\ntriangle = 0.1808 ± 0.5567\nn = 16");
  assert.equal(await report.innerText(), before);
});

pageTest("a stored link of version 1 opens", async ({ page, open }) => {
  await open(
    "#page=fit&fit.text=edges+%3D+-1.6773%0Atriangle+%3D+0.1574+%C2%B1+0.5831%0An+%3D+16%0Atotal+edges+%3D+20&v=1",
  );
  assert.match(await page.getByRole("region", { name: "The check" }).innerText(), /0\.16564.*0\.403.*your 20 edges/s);
});

pageTest("a point moved across the curve can be checked, and taken to the explorer and to R", async (site) => {
  const { report, figure, sheet, press } = await openFit(site, `${FLORENTINE}\nn = 16`);
  await figure.scrollIntoViewIfNeeded();
  await settled(figure);
  for (let step = 0; step < 25; step++) await figure.getByRole("application").press("ArrowUp");
  await press("Check this point");
  assert.match(await report.innerText(), /predicts density (0\.9|1)/);
  await press("Open in the explorer");
  await site.page.waitForURL(/subgraphs=triangle&.*slice\.errors/);
  await site.page.getByRole("link", { name: "Check a fit" }).click();
  await sheet.getByLabel("A simulate() line for").selectOption("explorer");
  assert.match(await sheet.locator("pre").innerText(), /initialize\(50, directed = FALSE\) ~ edges \+ triangle/);
});

for (const [colorScheme, width] of Object.entries({ light: 1280, dark: 390 })) {
  pageTest(`it is accessible and fits ${width} px`, { colorScheme, viewport: { width, height: 800 } }, async (site) => {
    const { figure } = await openFit(site, output("five-terms-summary").replaceAll(/ -(?=0\.|1\.1)/g, "  "));
    await settled(figure);
    assert.deepEqual(await accessibilityViolations(site.page), []);
    assert.equal(await site.page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}
