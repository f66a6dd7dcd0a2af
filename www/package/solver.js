// The entry of the npm package. Its wasm is inside it, so no runtime or bundler has a file to find.
export * from "#atlas";
export { loadAtlas as default } from "../figure/wasm.js";
