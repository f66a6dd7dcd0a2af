// What the build does to the wasm module after wasm-bindgen.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "simd", "sign-ext", "reference-types", "multivalue"];

/** @param {string} path */
export function optimize(path) {
  const options = ["-O3", "--strip-debug", "--strip-producers", ...FEATURES.map((name) => `--enable-${name}`)];
  execFileSync("wasm-opt", [...options, path, "-o", path], { stdio: "inherit" });
}

/** Base64 of compressed bytes gzips to their own size; base64 of raw wasm gzips a third larger. @param {string} path */
export function packed(path) {
  return gzipSync(readFileSync(path), { level: 9 }).toString("base64");
}

/**
 * A custom element must name its attributes before its wasm has started, so they are read out here.
 * @param {string} gluePath @param {string} wasmPath
 * @returns {Promise<string[]>}
 */
export async function viewAttributes(gluePath, wasmPath) {
  const atlas = await import(`data:text/javascript;base64,${readFileSync(gluePath, "base64")}`);
  atlas.initSync({ module: readFileSync(wasmPath) });
  return atlas.Figure.attributeNames();
}
