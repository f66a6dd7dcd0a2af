// Trunk's last step: turns the wasm module and www/ into the scripts, the pages, the offline file and the package.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { optimize, packed, viewAttributes } from "./wasm.js";

const release = process.env.TRUNK_PROFILE === "release";
const folder = resolve(process.env.TRUNK_STAGING_DIR ?? "dist");
/** @param {string} name */
const built = (name) => join(folder, name);
/** @param {string} name */
const read = (name) => readFileSync(built(name), "utf8");
/** @param {string} name @param {string} text */
const write = (name, text) => writeFileSync(built(name), text);
const [GLUE, WASM] = [built("ergm-atlas.js"), built("ergm-atlas_bg.wasm")];

/** @type {import("esbuild").Plugin} */
const withoutSampler = {
  name: "without-sampler",
  setup(bundler) {
    const contents = "export const serve = () => {}, attach = () => ({ update() {}, setVisible() {}, dispose() {} });";
    bundler.onResolve({ filter: /sampling\/(plugin|worker)\.js$/ }, () => ({ path: "none", namespace: "none" }));
    bundler.onLoad({ filter: /./, namespace: "none" }, () => ({ contents }));
  },
};

/** @param {Record<string, unknown>} constants See www/figure/constants.d.ts. @returns {import("esbuild").BuildOptions} */
function options(constants) {
  const definitions = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return {
    bundle: true,
    minify: release,
    // Scripts are pure ASCII, so that a host's encoding cannot garble them.
    charset: "ascii",
    target: ["chrome111", "firefox115", "safari16.4"],
    alias: { "#atlas": GLUE },
    plugins: existsSync("www/figure/sampling/plugin.js") ? [] : [withoutSampler],
    // wasm-bindgen's own way to find the wasm is never taken, and a user's bundler must not follow it.
    define: { "import.meta.url": '""', ...Object.fromEntries(definitions) },
  };
}

/** A classic script or a style sheet. @param {string} entry @param {Record<string, unknown>} [constants] */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({ ...options(constants), entryPoints: [entry], write: false });
  return outputFiles[0].text;
}

/** The page with its style sheets and scripts inside it. @param {string} page @param {string} [except] */
function inlined(page, except) {
  /** @param {string} tag @param {string} name */
  const script = (tag, name) =>
    name === except
      ? tag
      : `<script data-file="${name}">${read(name).replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
  return page
    .replace(/<link rel="stylesheet" href="([^"]+)" ?\/?>/g, (_, name) => `<style>${read(name)}</style>`)
    .replace(/<script src="([^"]+)"><\/script>/g, script);
}

if (release) optimize(WASM);
const figureConstants = {
  VIEW_ATTRIBUTES: await viewAttributes(GLUE, WASM),
  PACKED_WASM: packed(WASM),
  WORKER_SOURCE: await bundle("www/figure/worker.js"),
  FIGURE_STYLE: await bundle("www/figure/figure.css"),
};
write("ergm-figure.js", await bundle("www/figure/main.js", figureConstants));

write("embed.js", await bundle("www/embed/main.js"));
write("embed.css", await bundle("www/embed/style.css"));
write("embed.html", readFileSync("www/embed/index.html", "utf8"));

// Without Trunk, its one instruction is dropped here.
if (!process.env.TRUNK_STAGING_DIR) {
  write("index.html", readFileSync("index.html", "utf8").replace(/<link data-trunk[^>]*>/, ""));
}
write(
  "explorer.js",
  await bundle("www/explorer/main.js", { EMBED_PAGE: inlined(read("embed.html"), "ergm-figure.js") }),
);
write("explorer.css", await bundle("www/explorer/style.css"));
write("ergm-atlas.html", inlined(read("index.html")));

rmSync(built("package"), { recursive: true, force: true });
await build({
  ...options(figureConstants),
  entryPoints: ["www/package/solver.js", "www/package/figure.js"],
  format: "esm",
  splitting: true,
  outdir: built("package"),
});
const names = figureConstants.VIEW_ATTRIBUTES.map((name) => `"${name}"`);
write("package/attributes.d.ts", `export type ViewAttribute = ${names.join(" | ")};\n`);
