// Trunk's last step: turns the wasm module and www/ into the scripts, the pages and the offline file.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const release = process.env.TRUNK_PROFILE === "release";
const folder = resolve(process.env.TRUNK_STAGING_DIR ?? "dist");
/** @param {string} name */
const built = (name) => join(folder, name);
/** @param {string} name */
const read = (name) => readFileSync(built(name), "utf8");

/** @type {import("esbuild").Plugin} */
const withoutSampler = {
  name: "without-sampler",
  setup(bundler) {
    const contents = "export const serve = () => {}, attach = () => ({ update() {}, setVisible() {}, dispose() {} });";
    bundler.onResolve({ filter: /sampling\/(plugin|worker)\.js$/ }, () => ({ path: "none", namespace: "none" }));
    bundler.onLoad({ filter: /./, namespace: "none" }, () => ({ contents }));
  },
};

/** @param {string} entry @param {Record<string, unknown>} [constants] */
async function bundle(entry, constants = {}) {
  const { outputFiles = [] } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: release,
    format: entry.endsWith(".js") ? "iife" : undefined,
    // Scripts are pure ASCII, so that a host's encoding cannot garble them.
    charset: "ascii",
    target: ["chrome111", "firefox115", "safari16.4"],
    loader: entry.endsWith(".js") ? { ".css": "empty" } : {},
    alias: { "#atlas": built("ergm-atlas.js") },
    plugins:
      existsSync("www/figure/sampling/worker.js") && existsSync("www/figure/sampling/plugin.js")
        ? []
        : [withoutSampler],
    define: {
      "import.meta.url": '""',
      ...Object.fromEntries(Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)])),
    },
  });
  return outputFiles[0].text;
}

function optimizeWasm() {
  const features = ["bulk-memory", "nontrapping-float-to-int", "simd", "sign-ext", "reference-types", "multivalue"];
  const path = built("ergm-atlas_bg.wasm");
  const options = ["-O3", "--strip-debug", "--strip-producers", ...features.map((name) => `--enable-${name}`)];
  execFileSync("wasm-opt", [...options, path, "-o", path], { stdio: "inherit" });
}

/** Base64 of compressed bytes gzips to their own size; base64 of raw wasm gzips a third larger. */
function packedWasm() {
  return gzipSync(readFileSync(built("ergm-atlas_bg.wasm")), { level: release ? 9 : 1 }).toString("base64");
}

/** A custom element must name its attributes before its wasm has started, so they are read out here. */
async function viewAttributes() {
  const atlas = await import(`data:text/javascript;base64,${readFileSync(built("ergm-atlas.js"), "base64")}`);
  atlas.initSync({ module: readFileSync(built("ergm-atlas_bg.wasm")) });
  return atlas.Figure?.attributeNames?.() ?? ["view", "subgraphs", "weights", "beta"];
}

/** The page with its style sheet and scripts inside it. @param {string} page */
function inlined(page) {
  /** @param {string} name */
  const script = (name) => read(name).replace(/<(?=\/script|!--)/gi, "\\x3C");
  return page
    .replace(/<link rel="stylesheet" href="([^"]+)" ?\/?>/g, (_, name) => `<style>${read(name)}</style>`)
    .replace(/<script src="([^"]+)"><\/script>/g, (_, name) => `<script data-file="${name}">${script(name)}</script>`);
}

if (release) optimizeWasm();
const scripts = {
  "ergm-figure.js": await bundle("www/figure/main.js", {
    VIEW_ATTRIBUTES: await viewAttributes(),
    PACKED_WASM: packedWasm(),
    WORKER_SOURCE: await bundle("www/figure/worker.js"),
    FIGURE_STYLE: await bundle("www/figure/figure.css"),
  }),
  "embed.js": await bundle("www/embed/main.js"),
  "embed.css": await bundle("www/embed/style.css"),
  "explorer.js": await bundle("www/explorer/main.js"),
  "explorer.css": await bundle("www/explorer/style.css"),
};
for (const [name, text] of Object.entries(scripts)) writeFileSync(built(name), text);
copyFileSync("www/embed/index.html", built("embed.html"));
// Without Trunk, its one instruction is dropped here.
if (!process.env.TRUNK_STAGING_DIR) {
  writeFileSync(built("index.html"), readFileSync("index.html", "utf8").replace(/<link data-trunk[^>]*>/, ""));
}
writeFileSync(built("ergm-atlas.html"), inlined(read("index.html")));
