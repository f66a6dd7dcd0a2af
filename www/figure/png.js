import { fromBase64 } from "./base64.js";
import { h } from "./dom.js";

/** The longest side that every browser's canvas allows, with the memory to fill it. */
const MAX_SIDE = 8192;

/** A PNG, as a data URL. @param {import("#atlas").Figure} figure @param {import("./display.js").Style} style */
export async function drawPNG(figure, style) {
  const { width, height, ratio } = style;
  const largest = MAX_SIDE / Math.max(width, height);
  if (!(typeof ratio === "number" && ratio * Math.min(width, height) >= 1 && ratio <= largest)) {
    const limit = Math.floor(largest * 10) / 10;
    throw new Error(`a PNG of ${width} × ${height} needs a positive scale of at most ${limit}, not ${ratio}`);
  }
  const canvas = h("canvas");
  while (figure.draw(canvas, style, false) < 1) await new Promise((resolve) => setTimeout(resolve));
  // Chromium's toBlob waits for idle time, which after a click can take seconds to come.
  const url = canvas.toDataURL();
  if (url === "data:,")
    throw new Error(`the browser could not make a PNG of ${canvas.width} × ${canvas.height} pixels`);
  return url;
}

/** @param {string} url From `drawPNG`. */
export function pngBlob(url) {
  return new Blob([fromBase64(url.split(",")[1])], { type: "image/png" });
}
