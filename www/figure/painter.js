// When to draw: a draft while the state keeps changing, then the sharp drawing, in slices.
import { cancelTurn, requestTurn } from "./frames.js";

/** Changes closer together than this are one movement; after this long without any, the figure is at rest. */
const REST_MS = 140;

export class Painter {
  #host;
  #stale = true;
  #moving = false;
  #changedAt = -Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restTimer;
  #turn = () => this.#paint();

  /**
   * `draw` does one slice of the present state, so there is never a queue of old ones. It returns the progress.
   * @param {{ canDraw(): boolean, draw(draft: boolean): number, onProgress(share: number): void, onFinal(): void }} host
   */
  constructor(host) {
    this.#host = host;
  }

  /** Whether the sharp drawing of the present state is still to come. */
  get stale() {
    return this.#stale;
  }

  /** The state has changed. @param {boolean} [moving] More changes are sure to follow. */
  change(moving = false) {
    const now = performance.now();
    this.#moving = moving || now - this.#changedAt < REST_MS;
    this.#changedAt = now;
    clearTimeout(this.#restTimer);
    if (this.#moving) this.#restTimer = setTimeout(() => this.rest(), REST_MS);
    this.redraw();
  }

  /** The movement is over. */
  rest() {
    clearTimeout(this.#restTimer);
    this.#moving = false;
    this.resume();
  }

  redraw() {
    this.#stale = true;
    this.resume();
  }

  /** Takes up unfinished work, or drops its turn, according to `canDraw`. */
  resume() {
    if (this.#stale && this.#host.canDraw()) requestTurn(this.#turn);
    else cancelTurn(this.#turn);
  }

  #paint() {
    if (!this.#host.canDraw()) return;
    const draft = this.#moving;
    const progress = this.#host.draw(draft);
    this.#host.onProgress(draft ? 1 : progress);
    if (draft) return;
    if (progress < 1) return this.resume();
    this.#stale = false;
    this.#host.onFinal();
  }
}
