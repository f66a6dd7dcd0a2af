// The entry of "ergm-atlas/figure". It shares the solver's wasm instance.
import "../figure/main.js";

export { ErgmFigure } from "../figure/element.js";
export { presets } from "../figure/presets.js";
