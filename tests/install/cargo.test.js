// The crate, used natively from outside the checkout.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, assertCritical, project, repository, run } from "./commands.js";

const [, EXAMPLE] = readFileSync(join(ROOT, "docs/packages.md"), "utf8").match(/```rust\n([^]*?)```/);

function assertSurface(svg) {
  assert.match(svg, /^<svg[^]*>C₃<[^]*<\/svg>\s*$/);
  assert.ok(svg.match(/<(path|polygon)/g).length > 20, "the surface has no facets");
}

/** Builds the example of docs/packages.md against the crate from this source. */
function assertUsable(t, source) {
  const folder = project(t, {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nergm-atlas = { ${source} }`,
    "src/main.rs": EXAMPLE,
  });
  assertCritical(run(folder, "cargo", "run", "--quiet"));
  assertSurface(readFileSync(join(folder, "surface.svg"), "utf8"));
}

test("the crate works as a git dependency", (t) => assertUsable(t, `git = "${repository(t)}"`));

test("the packaged crate works, and its example writes Figure 1", (t) => {
  const folder = project(t, {});
  run(ROOT, "cargo", "package", "--quiet", "--locked", "--allow-dirty", "--no-verify", "--target-dir", folder);
  const archive = readdirSync(join(folder, "package")).find((name) => name.endsWith(".crate"));
  run(folder, "tar", "-xzf", join("package", archive));
  const crate = join(folder, archive.replace(/\.crate$/, ""));
  assertUsable(t, `path = "${crate}"`);
  assertSurface(run(crate, "cargo", "run", "--quiet", "--example", "figure1"));
});
