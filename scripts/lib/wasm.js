// What the build does to a wasm module after wasm-bindgen.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";

/** What rustc uses, with SIMD. Binaryen must add nothing newer. */
const FEATURES = /** @type {const} */ ([
  "BulkMemory",
  "BulkMemoryOpt",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
  "SIMD128",
]);
/** The standard library's functions that never return. Each words a message that nobody sees, and then traps. */
const PANIC =
  /^(core|alloc|<alloc)\b.*::(panic(_\w+)?|\w+_fail|(assert|expect|unwrap)_failed\w*|handle_(alloc_)?error|capacity_overflow)(::(h\w{16}|<.*>))?$/;

/**
 * Optimizes a module in place. Made small, its panics trap at once; every check that leads to one stays.
 * @param {string} path @param {"fast" | "small"} goal
 */
export async function optimize(path, goal) {
  // Binaryen takes a second to load, which other builds are spared.
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(path));
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  for (let i = 0; goal === "small" && i < module.getNumFunctions(); i++) {
    const reference = module.getFunctionByIndex(i);
    if (PANIC.test(binaryen.getFunctionInfo(reference).name))
      binaryen.Function.setBody(reference, module.unreachable());
  }
  binaryen.setOptimizeLevel(goal === "fast" ? 3 : 2);
  binaryen.setShrinkLevel(goal === "fast" ? 0 : 2);
  // Browsers compile and speed up whole functions, so merging large ones would delay the first drawing.
  binaryen.setOneCallerInlineMaxSize(30);
  module.optimize();
  // Like functions side by side compress better.
  module.runPasses(["strip-debug", "strip-producers", "reorder-functions-by-name"]);
  if (!module.validate()) throw new Error(`${path} is not valid after optimizing`);
  writeFileSync(path, module.emitBinary());
  module.dispose();
}

/**
 * A module as text for a script. Base64 of compressed bytes gzips to their own size; that of raw wasm, a third larger.
 * @param {string} path @param {typeof PACKING} packing
 */
export function packed(path, packing) {
  const bytes = readFileSync(path);
  return Buffer.from(packing === "lzma" ? compress(bytes, 9) : gzipSync(bytes)).toString("base64");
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
