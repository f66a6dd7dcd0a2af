import assert from "node:assert/strict";
import { assertDrawn, BOTH, pageTest, pixels, settled } from "./harness/index.js";

const SURFACE = `<ergm-figure view="surface" beta="-0.5 0.3 0.1" style="width: 800px; height: 600px"></ergm-figure>`;
/** Viridis at 0.5, 0.75 and 0.9. */
const VIRIDIS = { 0.5: [33, 145, 140], 0.75: [94, 201, 98], 0.9: [189, 223, 38] };

async function open({ page, embed }) {
  await embed(`<style>body { margin: 0 }</style>${SURFACE}`);
  const figure = page.locator("ergm-figure");
  await assertDrawn(figure);
  const numbers = async (name) => (await figure.evaluate((element) => element.resolved()))[name].split(" ").map(Number);
  return { figure, numbers };
}

/** The middle of the point's mark, whose ink nothing else has in so large a patch. */
async function point(figure) {
  await settled(figure);
  const { width, data } = await pixels(figure);
  const isAccent = (i) => data[4 * i] < 60 && Math.abs(data[4 * i + 1] - 100) < 15 && data[4 * i + 2] > 180;
  const core = [];
  for (let i = 0; i < data.length / 4; i++) {
    if ([0, -2, 2, -2 * width, 2 * width].every((offset) => isAccent(i + offset))) core.push(i);
  }
  assert.ok(core.length > 0, "the point is drawn");
  const mean = (of) => core.reduce((sum, i) => sum + of(i), 0.5 * core.length) / core.length;
  return [mean((i) => i % width), mean((i) => Math.floor(i / width))];
}

/** The transition of the default model whose jump is `size`, at β₃ = 0.15. */
function transitionOfSize(page, size) {
  return page.evaluate(async (size) => {
    const atlas = await import("./ergm-atlas.js");
    await atlas.default();
    let [low, high, found] = [0.4, 1.4];
    for (let i = 0; i < 30; i++) {
      [found] = atlas.transitions({ subgraphs: [3, 5] }, [null, (low + high) / 2, 0.15]);
      if (found.high.u - found.low.u < size) low = found.beta[1];
      else high = found.beta[1];
    }
    return found;
  }, size);
}

pageTest(
  "S has the colour of the solver's jump, and pointing at it gives the solver's numbers",
  BOTH,
  async (tools) => {
    const { page } = tools;
    const { figure } = await open(tools);
    for (const [size, color] of Object.entries(VIRIDIS)) {
      const { beta, low, high } = await transitionOfSize(page, Number(size));
      await figure.evaluate((element, beta) => element.set({ beta, layers: "surface point" }), beta);
      const [x, y] = await point(figure);
      await figure.evaluate((element) => element.set({ layers: "surface" }));
      await settled(figure);
      const { width, data } = await pixels(figure);
      const drawn = data.subarray(4 * (Math.floor(y) * width + Math.floor(x)));
      assert.ok(
        color.every((channel, i) => Math.abs(drawn[i] - channel) < 16),
        `${drawn.subarray(0, 3).join()} for ${color}`,
      );

      await page.mouse.move(x, y);
      const text = await figure.locator(".readout").innerText();
      const shown = text
        .replaceAll("−", "-")
        .match(/-?\d[\d.]*/g)
        .map(Number);
      [...beta, low.u, high.u].forEach((exact, i) =>
        assert.ok(Math.abs(shown[i] - exact) < 0.015, `${text} for ${exact}`),
      );
    }
  },
);

pageTest("the mouse drags the point, orbits, zooms and resets", BOTH, async (tools) => {
  const { mouse } = tools.page;
  const { figure, numbers } = await open(tools);
  const drag = async ([x, y], dx, dy) => {
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + dx, y + dy, { steps: 4 });
    await mouse.up();
  };
  const [home, from] = [await numbers("camera"), await point(figure)];
  await drag(from, 120, 30);
  const to = await point(figure);
  assert.ok(Math.hypot(to[0] - from[0] - 120, to[1] - from[1] - 30) < 2.5, `${from} to ${to}`);
  assert.equal((await numbers("beta"))[2], 0.1);
  assert.deepEqual(await numbers("camera"), home);

  await drag([500, 150], -60, 20);
  const [azimuth, elevation] = await numbers("camera");
  assert.ok(azimuth > home[0] + 10 && elevation > home[1] + 3);
  await mouse.wheel(0, -200);
  await tools.page.waitForFunction(() => document.querySelector("ergm-figure").resolved().camera.split(" ")[2] > 1.1);
  // Firefox's driver makes two clicks of it, and no double one.
  if (tools.browserName === "firefox") return;
  await mouse.dblclick(500, 150);
  assert.deepEqual(await numbers("camera"), home);
});

pageTest("the keyboard orbits, zooms, moves the point and resets", BOTH, async (tools) => {
  const { figure, numbers } = await open(tools);
  const home = await numbers("camera");
  await figure.locator(".stage").focus();
  for (const key of ["ArrowLeft", "+", "Shift+ArrowUp"]) await tools.page.keyboard.press(key);
  assert.deepEqual(await numbers("camera"), [home[0] + 5, home[1], 1.25]);
  assert.ok((await numbers("beta"))[1] > 0.3);
  await tools.page.keyboard.press("Home");
  assert.deepEqual(await numbers("camera"), home);
});

pageTest("one finger orbits and two zoom", { hasTouch: true }, async (tools) => {
  const { numbers } = await open(tools);
  const session = await tools.context.newCDPSession(tools.page);
  async function touch(...steps) {
    const types = ["touchStart", ...steps.slice(1).map(() => "touchMove"), "touchEnd"];
    for (const [i, type] of types.entries()) {
      const touchPoints = (steps[i] ?? []).map((x, id) => ({ x, y: 150, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  const home = await numbers("camera");
  await tools.page.touchscreen.tap(500, 150);
  await tools.page.locator("ergm-figure .engaged").waitFor();
  await touch([600], [560], [520]);
  assert.ok((await numbers("camera"))[0] > home[0] + 10);
  await touch([450, 550], [425, 575], [400, 600]);
  assert.ok(Math.abs((await numbers("camera"))[2] - 2) < 0.1);
});

pageTest("at pixel ratio 2 the outline of S is as sharp as a device pixel", { deviceScaleFactor: 2 }, async (tools) => {
  const { figure } = await open(tools);
  await figure.evaluate((element) => element.set({ layers: "surface" }));
  await settled(figure);
  const { width, data } = await pixels(figure);
  assert.equal(width, 1600);
  const blue = Array.from({ length: 1400 }, (_, x) => data[4 * (500 * width + x) + 2]);
  const sheet = blue.findLastIndex((value) => value < 50);
  const wall = blue.findIndex((value, x) => x > sheet && value > 240);
  // The outline itself is two device pixels wide, and each of its sides may cut through one more.
  assert.ok(sheet > 800 && wall - sheet - 1 <= 4, `${blue.slice(sheet, wall + 1)}`);
});
