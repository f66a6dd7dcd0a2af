/** Long work on the main thread, in slices between which the page can draw and answer. */

/** Less than a frame. */
const SLICE_MS = 12;

/** Unlike a timer, a message is not slowed down in a background tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** Calls `step` until it returns true. Never calls it, or resolves, once `signal` has aborted. @param {() => boolean} step @param {AbortSignal} signal */
export async function inSlices(step, signal) {
  for (let done = false; !done;) {
    signal.throwIfAborted();
    const until = performance.now() + SLICE_MS;
    while (!done && performance.now() < until) done = step();
    await pause();
  }
  signal.throwIfAborted();
}
