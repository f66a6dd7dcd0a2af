// Measures a page's work from outside, and drags things in it with the real mouse.

/** @typedef {HTMLElement & import("../../www/figure/types.js").FigureMethods} Figure */
/** @typedef {{ frames: number[], changes: number, nextFrame(): Promise<unknown>, memory?: WebAssembly.Memory }} Meter */
/** @typedef {Window & typeof globalThis & { meter: Meter }} Metered */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/**
 * Runs in the page before its own scripts. For each animation frame that draws, `meter.frames` gets the time spent
 * on the input events before it, on its callbacks, and on turning the canvases' commands into pixels.
 */
export function installMeter() {
  const request = requestAnimationFrame.bind(window);
  /** @type {Meter} */
  const meter = { frames: [], changes: 0, nextFrame: () => new Promise(request) };
  Object.assign(window, { meter });
  let [work, began, lastDrawn] = [0, 0, 0];
  for (const type of ["pointermove", "input", "wheel"]) {
    addEventListener(type, () => (began = performance.now()), true);
    addEventListener(type, () => (work += performance.now() - began));
  }
  for (const type of ["change", "input"]) addEventListener(type, () => meter.changes++, true);

  /** @type {Set<CanvasRenderingContext2D>} */
  const drawn = new Set();
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    drawn.add(this);
    clearRect.apply(this, area);
  };
  window.requestAnimationFrame = (callback) =>
    request((stamp) => {
      const start = performance.now();
      callback(stamp);
      for (const context of drawn) context.getImageData(0, 0, 1, 1);
      work += performance.now() - start;
      if (drawn.size || stamp === lastDrawn) {
        meter.frames.push(work + (stamp === lastDrawn ? (meter.frames.pop() ?? 0) : 0));
        [work, lastDrawn] = [0, stamp];
      }
      drawn.clear();
    });

  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) {
      const instance = await instantiate(module, imports);
      meter.memory ??= /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      return instance;
    },
  });
}

/** The frames since the last call, and how many changes caused them. @param {import("playwright-core").Page} page */
export function takeFrames(page) {
  return page.evaluate(async () => {
    const { meter } = /** @type {Metered} */ (window);
    await meter.nextFrame();
    const taken = { frames: meter.frames.splice(0), changes: meter.changes };
    meter.changes = 0;
    return taken;
  });
}

/** Waits until every figure in view is sharp. @param {import("playwright-core").Page} page */
export function settle(page) {
  return page.evaluate(async () => {
    const figures = /** @type {Figure[]} */ ([...document.querySelectorAll("ergm-figure")]);
    await Promise.all(figures.filter((figure) => figure.checkVisibility()).map((figure) => figure.settled()));
  });
}

/** @param {import("playwright-core").Page} page */
export function nextFrame(page) {
  return page.evaluate(() => /** @type {Metered} */ (window).meter.nextFrame());
}

/** The point at these shares of a box's sides. @param {Box} box @param {number} x @param {number} y @returns {[number, number]} */
export function within(box, x, y) {
  return [box.x + x * box.width, box.y + y * box.height];
}

/** @param {import("playwright-core").Locator} locator @returns {Promise<Box>} */
export function boxOf(locator) {
  return locator.first().evaluate((element) => element.getBoundingClientRect().toJSON());
}

/**
 * Puts a new figure on the page, and gives the ms until its first full drawing.
 * @param {import("playwright-core").Page} page @param {Record<string, string | boolean>} attributes
 */
export function show(page, attributes) {
  return page.evaluate(async (attributes) => {
    const figure = /** @type {Figure} */ (document.createElement("ergm-figure"));
    const start = performance.now();
    figure.set(attributes);
    document.body.replaceChildren(figure);
    await new Promise((resolve, reject) => {
      figure.addEventListener("ready", resolve);
      figure.addEventListener("error", (event) => reject(new Error(Object(event).detail.message)));
    });
    return performance.now() - start;
  }, attributes);
}
