import { chromium, firefox } from "playwright-core";

/** Starts the stock browser that scripts/lib/setup.sh found. Firefox is driven over WebDriver BiDi. */
export function launch(name) {
  const executablePath = process.env[name.toUpperCase()];
  if (!executablePath) throw new Error(`Set ${name.toUpperCase()} to the browser's path, or use scripts/test.`);
  return name === "firefox"
    ? firefox.launch({ executablePath, channel: "moz-firefox" })
    : chromium.launch({ executablePath, args: ["--disable-gpu"] });
}
