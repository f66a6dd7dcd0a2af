// The wheel and the finger scroll the page until the reader engages with a figure.
import assert from "node:assert/strict";
import { BOTH, frames, pageTest, settled } from "./harness/index.js";
import { events, middle, watch } from "./harness/probes.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const longPage = (attributes) =>
  `<div style="height: 200px"></div><ergm-figure ${attributes} style="max-width: 600px"></ergm-figure>
  <div style="height: 3000px"></div>`;

const scrolled = (page) => page.waitForFunction(() => scrollY > 0);
const changed = (page) => page.waitForFunction(() => window.events.some(({ type }) => type === "change"));

async function start({ page, embed }, attributes) {
  await watch(page);
  await embed(longPage(attributes));
  const figure = page.locator("ergm-figure");
  await settled(figure);
  return middle(figure);
}

async function swipeUp({ page, context }, [x, y]) {
  const browser = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 8; step++) await touch("touchMove", { x, y: y - 10 * step });
  await touch("touchEnd");
}

for (const view of ["surface", "slice"]) {
  pageTest(`the wheel over an untouched ${view} scrolls the page`, BOTH, async (given) => {
    const { page } = given;
    await page.mouse.move(...(await start(given, `view="${view}"`)));
    await page.mouse.wheel(0, 100);
    await scrolled(page);
    assert.deepEqual(await events(page, "change"), []);
  });

  pageTest(`after a click the wheel zooms the ${view}, until the pointer leaves`, async (given) => {
    const { page } = given;
    const at = await start(given, `view="${view}"`);
    await page.mouse.click(...at);
    await page.evaluate(() => (window.events.length = 0));
    await page.mouse.wheel(0, 100);
    await changed(page);
    await frames(page);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.mouse.move(900, 100);
    await page.mouse.wheel(0, 100);
    await scrolled(page);
    await page.evaluate(() => scrollTo(0, 0));
    await page.mouse.move(...at);
    await page.mouse.wheel(0, 100);
    await scrolled(page);
  });

  pageTest(`a swipe over an untouched ${view} scrolls the page`, PHONE, async (given) => {
    await swipeUp(given, await start(given, `view="${view}"`));
    await scrolled(given.page);
    assert.deepEqual(await events(given.page, "change"), []);
  });

  pageTest(`after a tap a swipe moves the ${view}, until a tap outside`, PHONE, async (given) => {
    const { page } = given;
    const at = await start(given, `view="${view}"`);
    await page.touchscreen.tap(...at);
    await page.locator(".stage.engaged").waitFor();
    await frames(page);
    await swipeUp(given, at);
    await changed(page);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.touchscreen.tap(100, 50);
    await page.locator(".stage:not(.engaged)").waitFor();
    await frames(page);
    await swipeUp(given, at);
    await scrolled(page);
  });
}

pageTest("the keyboard reaches a figure, and its keys stay from the slide show", BOTH, async (given) => {
  const { page } = given;
  await start(given, `view="surface"`);
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (window.heard ??= []).push(key)));
  for (const key of ["Tab", "ArrowDown", "b"]) await page.keyboard.press(key);
  assert.deepEqual(Object.keys((await events(page, "change"))[0].detail), ["camera"]);
  assert.deepEqual(await page.evaluate(() => window.heard), ["Tab", "b"]);
});
