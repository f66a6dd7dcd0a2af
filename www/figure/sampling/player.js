// Plays a sample view: keeps its clock, asks for the chains at that time, and shows them.
import { difference } from "../attributes.js";
import { Job } from "./job.js";

/** Thirty frames a second, with some slack for a 60 Hz screen. */
const FRAME_MS = 30;
/** The clock runs no further ahead of the chains than this, so a slow machine or a hidden tab builds up no debt. */
const MOST_OWED_SECONDS = 0.2;
const NOTHING = new Float64Array();

export class Player {
  /** Sweeps a second. */
  speed = 0;
  #host;
  #job = new Job();
  /** What the chains depend on. A new object is a new run. @type {import("../attributes.js").Attributes} */
  #run = {};
  /** The run that the job has. @type {import("../attributes.js").Attributes} */
  #sent = {};
  #sweeps = 0;
  #playing = false;
  #looping = false;

  /** @param {{ figure: import("#atlas").Figure, redraw(): void, fail(error: unknown): void }} host */
  constructor(host) {
    this.#host = host;
  }

  /** Follows the figure, which starts again when any of these attributes changes. @param {import("../attributes.js").Attributes} run */
  follow(run) {
    if (Object.keys(difference(this.#run, run)).length) [this.#run, this.#sweeps] = [run, 0];
  }

  restart() {
    [this.#run, this.#sweeps] = [{ ...this.#run }, 0];
    this.#host.figure.message("restart", NOTHING);
    this.#host.redraw();
  }

  /** @param {boolean} playing */
  play(playing) {
    this.#playing = playing;
    if (playing && !this.#looping) this.#loop().catch(this.#host.fail);
  }

  /** Gives the chains' memory back. */
  stop() {
    this.#playing = false;
    this.#job.end();
    this.#run = this.#sent = {};
  }

  async #loop() {
    this.#looping = true;
    try {
      for (let last = await new Promise(requestAnimationFrame); this.#playing;) {
        const now = await new Promise(requestAnimationFrame);
        if (!this.#playing || now - last < FRAME_MS) continue;
        await this.#advance((now - last) / 1000);
        last = now;
      }
    } finally {
      this.#looping = false;
    }
  }

  /** @param {number} seconds */
  async #advance(seconds) {
    const { figure, redraw } = this.#host;
    const [run, [shown]] = [this.#run, figure.message("show", NOTHING)];
    // On the smallest graph a single update is a whole sweep.
    const limit = shown + Math.max(1, this.speed * MOST_OWED_SECONDS);
    this.#sweeps = Math.min(Math.max(this.#sweeps, shown) + this.speed * Math.min(seconds, MOST_OWED_SECONDS), limit);
    const attributes = run === this.#sent ? undefined : difference(this.#sent, run);
    this.#sent = run;
    const { snapshot = NOTHING } = await this.#job.send({ attributes, sweeps: this.#sweeps });
    if (run !== this.#run || !this.#playing) return;
    figure.message("show", snapshot);
    redraw();
  }
}
