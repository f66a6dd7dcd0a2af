// The sampling itself, a bounded share at a time. It runs in a worker, or on the page where there can be none.

/** @typedef {typeof import("#atlas")} Atlas */
/** @typedef {{ model: import("#atlas").Model, beta: number[], options: import("#atlas").SimulateOptions }} Arguments */
/**
 * A job starts, or starts again, when a request carries its `attributes` or `simulate`.
 * @typedef {object} Request
 * @property {number} id
 * @property {import("../attributes.js").Changes} [attributes] Changes to a sample view, whose chains the job runs.
 * @property {number} [sweeps] How far those are to go.
 * @property {Arguments} [simulate]
 * @property {boolean} [end] The job is no longer needed.
 */
/** @typedef {{ snapshot?: Float64Array, progress?: number, samples?: import("#atlas").Samples }} Reply */

/** @param {Atlas} atlas @param {number} budgetMs A request starts no further slice after this long. */
export function createJobs(atlas, budgetMs) {
  /** @type {Map<number, import("#atlas").Figure | import("#atlas").Simulation>} */
  const jobs = new Map();

  /** @param {() => number} slice Returns the progress. */
  function work(slice) {
    const deadline = performance.now() + budgetMs;
    let progress;
    do progress = slice();
    while (progress < 1 && performance.now() < deadline);
    return progress;
  }

  /** @param {Request} request @returns {Reply} */
  return function handle({ id, attributes, sweeps = 0, simulate, end }) {
    if (simulate) jobs.set(id, new atlas.Simulation(simulate.model, simulate.beta, simulate.options));
    if (attributes && !jobs.has(id)) jobs.set(id, new atlas.Figure());
    const job = jobs.get(id);
    if (end || !job) {
      job?.free();
      jobs.delete(id);
      return {};
    }
    if (!(job instanceof atlas.Figure)) {
      const progress = work(() => job.advance());
      return { progress, samples: progress < 1 ? undefined : job.samples() };
    }
    if (attributes) {
      job.set(attributes);
      job.message("restart", new Float64Array());
    }
    work(() => job.message("run", Float64Array.of(sweeps))[0]);
    return { snapshot: job.message("snapshot", new Float64Array()) };
  };
}
