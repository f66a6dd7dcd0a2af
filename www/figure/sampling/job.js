// Hands sampling to the page's one worker or, where the host refuses that, does it in slices between frames.
import { loadAtlas, startWorker } from "../atlas.js";
import { createJobs } from "./jobs.js";

/** What is left of a frame is for drawing and for the host page. */
const PAGE_BUDGET_MS = 5;

/** @typedef {(request: import("./jobs.js").Request) => Promise<import("./jobs.js").Reply>} Send */

/** @type {Promise<Send> | undefined} */
let connection;
let lastId = 0;

/** @param {Worker} worker @returns {Send} */
function throughWorker(worker) {
  /** @type {{ resolve(reply: import("./jobs.js").Reply): void, reject(error: Error): void }[]} */
  const waiting = [];
  worker.onmessage = ({ data: { reply, problem } }) => {
    const caller = waiting.shift();
    if (reply) caller?.resolve(reply);
    else caller?.reject(new Error(problem));
  };
  return (request) =>
    new Promise((resolve, reject) => {
      worker.postMessage(request);
      waiting.push({ resolve, reject });
    });
}

/** @param {import("./jobs.js").Atlas} atlas @returns {Send} */
function onThePage(atlas) {
  const handle = createJobs(atlas, PAGE_BUDGET_MS);
  return async (request) => {
    await new Promise((resolve) => setTimeout(resolve));
    return handle(request);
  };
}

async function connect() {
  const worker = await startWorker();
  return worker ? throughWorker(worker) : onThePage(await loadAtlas());
}

/** One piece of sampling, which holds memory from its first request until its end. */
export class Job {
  #id = ++lastId;
  #used = false;

  /** @param {Omit<import("./jobs.js").Request, "id">} request */
  async send(request) {
    this.#used = true;
    return (await (connection ??= connect()))({ ...request, id: this.#id });
  }

  end() {
    if (this.#used) void this.send({ end: true });
    this.#used = false;
  }
}
