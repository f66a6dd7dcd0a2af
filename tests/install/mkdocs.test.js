// The MkDocs recipe of docs/recipes.md, with Material's instant navigation and theme switch.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { BOTH, DIST, assertDrawn, pageTest } from "../page/harness/index.js";
import { backgroundBecomes, ready, watch } from "../page/harness/probes.js";
import { ROOT, project, run } from "./commands.js";

const [, recipe] = readFileSync(join(ROOT, "docs/recipes.md"), "utf8").match(/## MkDocs[^]*?```yaml\n([^]*?)```/);

pageTest("figures survive MkDocs Material's instant navigation and follow its theme", BOTH, async ({ t, page }) => {
  const folder = project(t, {
    "docs/index.md": `# One\n\n<ergm-figure id="first" preset="yin-1"></ergm-figure>\n\n[Onward](second.md)`,
    "docs/second.md": `# Two\n\n<ergm-figure id="second" view="slice" controls></ergm-figure>`,
  });
  const { url, close } = await serveFolder(join(folder, "site"));
  t.after(close);
  copyFileSync(join(DIST, "ergm-figure.js"), join(folder, "docs/ergm-figure.js"));
  // Instant navigation follows only links that the sitemap lists, so the site must know its address.
  writeFileSync(join(folder, "mkdocs.yml"), recipe.replace(/^site_url: .*/m, `site_url: ${url}`));
  run(folder, process.env.MKDOCS, "build", "--strict", "--quiet");

  await watch(page);
  const sitemap = page.waitForResponse(/sitemap\.xml/);
  await page.goto(url);
  await sitemap;
  await ready(page, "first");
  await page.evaluate(() => (window.neverReloaded = true));
  await page.getByRole("link", { name: "Onward" }).click();
  await ready(page, "second");
  const figure = page.locator("#second");
  await assertDrawn(figure);
  await backgroundBecomes(figure, "255,255,255");

  await page.getByTitle("Dark mode").click();
  await page.locator("body[data-md-color-scheme=slate]").waitFor();
  const slate = await page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/g).join());
  await backgroundBecomes(figure, slate);
  await page.evaluate(() => history.back());
  await backgroundBecomes(page.locator("#first"), slate);
  assert.deepEqual(await page.evaluate(() => [window.neverReloaded, window.instances.length]), [true, 1]);
});
