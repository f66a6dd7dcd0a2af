import assert from "node:assert/strict";
import { BOTH, pageTest } from "./harness/index.js";

pageTest("a damaged link to the iframe's page gets a message", BOTH, async ({ page, open }) => {
  await open("embed.html#view=slice&beta=1");
  assert.match(await page.getByRole("alert").textContent(), /damaged or cut short/);
});
