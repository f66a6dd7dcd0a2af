// The explorer's first screen, as a reader with a sharp laptop display sees it.
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 });
await page.goto(pathToFileURL("dist/index.html").href);
for (const view of ["surface", "slice", "objective"]) {
  await page.locator(`ergm-figure[view="${view}"]`).evaluate((/** @type {any} */ figure) => figure.settled());
}
await page.screenshot({ path: "docs/explorer.png" });
await browser.close();
