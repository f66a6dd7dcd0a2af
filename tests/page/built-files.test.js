// What the build promises about its files.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";
import { unpackLzma } from "../../www/figure/lzma.js";
import { solver } from "./harness/explorer.js";
import { BOTH, DIST, pageTest } from "./harness/index.js";

const read = (name) => readFileSync(join(DIST, name));

test("a release build's ergm-figure.js is at most 250 KB gzipped", () => {
  const { length } = gzipSync(read("ergm-figure.js"));
  assert.ok(length <= 250_000, `${length} bytes`);
});

test("no built file names a host, but in XML namespaces", () => {
  const names = readdirSync(DIST, { recursive: true }).filter((name) => /\.(html|css|js)$/.test(name));
  const addresses = names.flatMap((name) => String(read(name)).match(/https?:\/\/[\w.-]+/g) ?? []);
  assert.deepEqual([...new Set(addresses)], ["http://www.w3.org"]);
});

test("the LZMA decoder gives back what was packed", () => {
  const inputs = [read("ergm-atlas_bg.wasm"), gzipSync(read("ergm-atlas.js")), Buffer.alloc(70_000), Buffer.of(255)];
  for (const bytes of inputs) assert.ok(bytes.equals(unpackLzma(compress(bytes, 5))));
});

pageTest("the smaller wasm of ergm-figure.js gives the library's numbers", BOTH, async ({ page, embed }) => {
  await embed("");
  for (const view of ["objective", "sweep", "weights", "asymptotics"]) {
    const attributes = { view, subgraphs: "2-star triangle", weights: "beta(2, 3)" };
    const figure = new solver.Figure();
    figure.set(attributes);
    const csv = await page.evaluate(
      (given) => Object.assign(document.createElement("ergm-figure"), given).toCSV(),
      attributes,
    );
    assert.equal(csv, figure.toCSV(), view);
  }

  const texts = ["0.1", "+.5e-3", "5.", "-0", "4.9e-324", "9007199254740993.000000000000000000001", "−0,3"];
  texts.push("1e999", "Infinity", "0x10", "1e", ".", "", " ");
  const readAll = (atlas, texts) =>
    texts.map((text) => {
      try {
        return atlas.parseNumber(text);
      } catch (error) {
        return error.message;
      }
    });
  const lean = await page.evaluateHandle(() => customElements.get("ergm-figure").loadAtlas());
  assert.deepEqual(await lean.evaluate(readAll, texts), readAll(solver, texts));
});
