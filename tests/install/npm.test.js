// The npm package, installed outside the checkout, in Node, TypeScript, Vite and a plain page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { build, createServer } from "vite";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { assertDrawn, pageTest } from "../page/harness/index.js";
import { ROOT, assertCritical, project, repository, run } from "./commands.js";

const solve = (solver) => `import init, { criticalPoints } from "${solver}";
  await init();
  const found = JSON.stringify(criticalPoints({ subgraphs: ["triangle"] })[0].beta);`;
const page = (solver, figure) => `<!doctype html><link rel="icon" href="data:,">
  <ergm-figure view="surface" subgraphs="triangle 5-cycle"></ergm-figure>
  <script type="module">import "${figure}"; ${solve(solver)}
  document.body.append(Object.assign(document.createElement("output"), { textContent: found }));</script>`;

const FILES = {
  "package.json": `{ "private": true, "type": "module" }`,
  // A server that renders pages imports the element too.
  "solve.js": `import "ergm-atlas/figure"; ${solve("ergm-atlas")} console.log(found);`,
  "index.html": page("ergm-atlas", "ergm-atlas/figure"),
  "plain.html": page(...["solver", "figure"].map((name) => `./node_modules/ergm-atlas/dist/package/${name}.js`)),
  "typed.ts": `import init, { criticalPoints } from "ergm-atlas";
    import "ergm-atlas/figure";
    await init();
    const u: number = criticalPoints({ subgraphs: [3], weights: { kind: "beta", a: 2, b: 2 } })[0].u;
    // @ts-expect-error
    criticalPoints({ subgraphs: [3], weights: { kind: "normal" } });
    const figure = document.createElement("ergm-figure");
    figure.beta = [u, 1];
    figure.addEventListener("error", (event) => event.detail.message.trim());
    const svg: string = await figure.toSVG({ width: 400 });
    // @ts-expect-error
    figure.toPNG(svg);`,
};

async function assertWorks(page, address) {
  await page.goto(address);
  assertCritical(await page.locator("output").textContent());
  await assertDrawn(page.locator("ergm-figure"));
  assert.match(await page.locator("ergm-figure").evaluate((figure) => figure.toSVG()), />C₃</);
}

const REPOSITORY = repository({ after });
const SOURCES = {
  "the tarball": (folder) => `./${run(ROOT, "npm", "pack", "--silent", "--pack-destination", folder).trim()}`,
  "a git URL": () => `git+${REPOSITORY}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const folder = project({ after }, FILES);
    const vite = { root: folder, configFile: false, logLevel: "error" };
    before(() => run(folder, "npm", "install", "--no-audit", "--no-fund", source(folder)));

    test("solves in Node", () => assertCritical(run(folder, "node", "solve.js")));

    test("has types", () => {
      const tsc = join(ROOT, "node_modules/.bin/tsc");
      for (const module of ["nodenext", "preserve"]) {
        assert.equal(
          run(folder, tsc, "--strict", "--noEmit", "--target", "es2022", "--module", module, "typed.ts"),
          "",
        );
      }
    });

    pageTest("solves and draws in a plain page", async ({ t, page }) => {
      const { url, close } = await serveFolder(folder);
      t.after(close);
      await assertWorks(page, `${url}plain.html`);
    });

    pageTest("solves and draws in Vite's dev server", async ({ t, page }) => {
      const server = await createServer({ ...vite, server: { host: "127.0.0.1", port: 0 } });
      t.after(() => server.close());
      await server.listen();
      await assertWorks(page, server.resolvedUrls.local[0]);
    });

    pageTest("solves and draws in Vite's build", async ({ t, page }) => {
      await build(vite);
      const { url, close } = await serveFolder(join(folder, "dist"));
      t.after(close);
      await assertWorks(page, url);
    });
  });
}
