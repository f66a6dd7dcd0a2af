// `simulate` for a page that must stay responsive.
import { Job } from "./job.js";

/**
 * Gives what `simulate` gives for the same arguments. Rejects if they are bad, or with the signal's reason.
 * @param {import("#atlas").Model} model
 * @param {number[]} beta
 * @param {import("#atlas").SimulateOptions} options
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [watcher]
 * @returns {Promise<import("#atlas").Samples>}
 */
export async function simulateInBackground(model, beta, options, { signal, onProgress } = {}) {
  const job = new Job();
  try {
    for (let reply = await job.send({ simulate: { model, beta, options } }); ; reply = await job.send({})) {
      signal?.throwIfAborted();
      onProgress?.(reply.progress ?? 0);
      if (reply.samples) return reply.samples;
    }
  } finally {
    job.end();
  }
}
