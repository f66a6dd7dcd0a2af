// What a job is given: the product, the peers, browsers, a clock, and the report to add to.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium, firefox } from "playwright-core";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { comparisonTable, markdownTable } from "./report.js";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
export const PEERS = fileURLToPath(new URL("../peers/", import.meta.url));

/** A quick call is repeated for this long; a slow one, twice. */
const TIMING_MS = 60;
const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", NUMBA_NUM_THREADS: "1" };
/** No GPU for anyone, and WebGL in software for Plotly. */
const CHROMIUM_FLAGS = ["--disable-gpu", "--enable-unsafe-swiftshader"];
/** Waiting for a screen would hide what a frame costs. */
const UNPACED_FLAGS = ["--disable-frame-rate-limit", "--disable-gpu-vsync"];

const BLANK = `<!doctype html><style>ergm-figure { width: 900px }</style><script src="ergm-figure.js"></script><body>`;

/** @typedef {typeof import("#atlas")} Atlas */
/** @typedef {{ seed: number, models: number, minutes: number }} Options */
/** @typedef {"chromium" | "firefox"} BrowserName */

let instances = 0;

/** A wasm instance of its own. @returns {Promise<{ atlas: Atlas, memory: WebAssembly.Memory }>} */
export async function instantiate() {
  /** @type {Atlas} */
  const atlas = await import(`${new URL("../../dist/ergm-atlas.js", import.meta.url)}?${instances++}`);
  const { memory } = await atlas.default({ module_or_path: await readFile(`${DIST}ergm-atlas_bg.wasm`) });
  return { atlas, memory };
}

/** A path that scripts/bench has found. @param {string} name */
export function tool(name) {
  const path = process.env[name];
  if (!path) throw new Error(`${name} is not set. Run this through scripts/bench.`);
  return path;
}

export class Bench {
  /** Files to serve beside those of dist/. @type {Map<string, import("../../scripts/lib/static-server.js").Page>} */
  pages = new Map([["blank.html", { body: BLANK }]]);
  /** @type {import("./report.js").Comparison[]} */
  #comparisons = [];
  /** @type {string[]} */
  #tables = [];
  #versions = new Set([`Node ${process.versions.node}`]);
  /** @type {Map<string, import("playwright-core").Browser>} */
  #browsers = new Map();
  /** @type {Awaited<ReturnType<typeof serveFolder>> | undefined} */
  #server;
  #state = 0;

  /** @param {Options} options */
  static async start(options) {
    return new Bench((await instantiate()).atlas, options);
  }

  /** @param {Atlas} atlas @param {Options} options */
  constructor(atlas, options) {
    this.atlas = atlas;
    this.options = options;
    this.seed = options.seed;
  }

  /** Runs a job, whose random numbers do not depend on the jobs before it. @param {(bench: Bench) => unknown} job */
  async run(job) {
    this.#state = this.seed;
    try {
      await job(this);
    } finally {
      for (const browser of this.#browsers.values()) await browser.close();
      this.#browsers.clear();
      this.#server?.close();
      this.#server = undefined;
    }
  }

  /** In [0, 1), by a Weyl sequence put through MurmurHash3's finalizer. */
  random = () => {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  /** The least time of several calls, in ms. @param {() => unknown} call @param {number} [patience] In ms. */
  time(call, patience = TIMING_MS) {
    let least = Infinity;
    for (let calls = 0, end = performance.now() + patience; calls < 2 || performance.now() < end; calls++) {
      const start = performance.now();
      call();
      least = Math.min(least, performance.now() - start);
    }
    return least;
  }

  /** Runs a script of bench/peers on one thread, and gives the JSON it prints. @param {string} file @param {string[]} args */
  async peer(file, args = []) {
    const program = tool(file.endsWith(".R") ? "RSCRIPT" : "PYTHON");
    const { stdout } = await promisify(execFile)(program, [PEERS + file, ...args], {
      env: { ...process.env, ...ONE_THREAD },
    });
    return JSON.parse(stdout);
  }

  /**
   * A page of dist/ or of `pages`, in a context of its own with an empty cache.
   * @param {BrowserName} name
   * @param {string} path
   * @param {import("playwright-core").BrowserContextOptions & { script?: () => void, rest?: number, paced?: boolean }} [options]
   *   `script` runs before the page's own; the blank tab gets `rest` ms to finish opening; `paced` keeps
   *   Chromium to the frame rate of a screen.
   */
  async open(name, path, { script, rest = 0, paced = false, ...options } = {}) {
    const key = `${name} ${paced}`;
    const browser = this.#browsers.get(key) ?? (await launch(name, paced));
    this.#browsers.set(key, browser);
    this.#versions.add(`${name === "firefox" ? "Firefox" : "Chromium"} ${browser.version().match(/\d+/)}`);
    this.#server ??= await serveFolder(DIST, { pages: this.pages });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    if (script) await page.addInitScript(script);
    await page.waitForTimeout(rest);
    await page.goto(this.#server.url + path);
    return page;
  }

  /** Adds a row to the first table. @param {import("./report.js").Comparison} comparison */
  compare(comparison) {
    this.#comparisons.push(comparison);
  }

  /** @param {string} title @param {string[]} columns @param {import("./report.js").Cell[][]} rows */
  table(title, columns, rows) {
    this.#tables.push(markdownTable(title, columns, rows));
  }

  report() {
    const { seed, models, minutes } = this.options;
    const machine = `${cpus()[0].model}, ${cpus().length} cores, ${process.platform}; ${[...this.#versions].join(", ")}`;
    const heading = `\`scripts/bench --seed=${seed} --models=${models} --minutes=${minutes}\` on ${machine}.`;
    return [heading, ...(this.#comparisons.length ? [comparisonTable(this.#comparisons)] : []), ...this.#tables].join(
      "\n\n",
    );
  }
}

/** @param {BrowserName} name @param {boolean} paced */
function launch(name, paced) {
  const args = paced ? CHROMIUM_FLAGS : [...CHROMIUM_FLAGS, ...UNPACED_FLAGS];
  if (name === "chromium") return chromium.launch({ executablePath: tool("CHROMIUM"), args });
  const firefoxUserPrefs = { "privacy.reduceTimerPrecision": false };
  return firefox.launch({ executablePath: tool("FIREFOX"), channel: "moz-firefox", firefoxUserPrefs });
}
