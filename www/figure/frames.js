// One animation loop for all figures, so that twenty of them keep the page as responsive as one.

/** A frame starts no further slice of work after this long. */
const FRAME_BUDGET_MS = 14;

/** Jobs in the order of their turns. Each does one slice of work. @type {Set<() => void>} */
const waiting = new Set();
let requested = false;

function runFrame() {
  const deadline = performance.now() + FRAME_BUDGET_MS;
  try {
    // A job that asks again goes to the back, and gets another turn in this frame if time is left.
    for (const job of waiting) {
      waiting.delete(job);
      job();
      if (performance.now() > deadline) break;
    }
  } finally {
    requested = waiting.size > 0;
    if (requested) requestAnimationFrame(runFrame);
  }
}

/** Gives the job one turn, however often it is asked for. @param {() => void} job */
export function requestTurn(job) {
  waiting.add(job);
  if (!requested) requestAnimationFrame(runFrame);
  requested = true;
}

/** @param {() => void} job */
export function cancelTurn(job) {
  waiting.delete(job);
}
