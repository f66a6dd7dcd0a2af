// Models drawn at random from families that strain different parts of the product.

export const VIEWS = ["surface", "slice", "objective", "sweep", "weights", "asymptotics", "sample"];

const SHAPES = ["triangle", "2-star", "3-star", "3-path", "4-cycle", "5-cycle", "4-clique", "4-star"];

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {{ subgraphs: string, weights: string, beta: string }} attributes
 * @property {import("#atlas").Model} model
 * @property {number[]} beta The default point.
 * @property {[number, number][]} ranges Of each parameter's slider.
 * @property {boolean} sampled Whether its subgraphs have shapes, so that it has finite graphs.
 */

/** `count` values in [0, 1], more of them small, as in real networks. @param {() => number} random @param {number} count */
export function atoms(random, count) {
  return `discrete(${Array.from({ length: count }, () => (random() ** 2).toPrecision(9)).join(", ")})`;
}

/** Each family's subgraphs and weights. @param {() => number} random @returns {(() => [string[], string])[]} */
function families(random) {
  /** Evenly in the logarithm. @param {number} low @param {number} high */
  const between = (low, high) => Number((low * (high / low) ** random()).toPrecision(2));
  /** @param {number} low @param {number} high */
  const edges = (low, high) => String(Math.round(between(low, high)));
  /** @param {number} count */
  const shapes = (count) => {
    const left = [...SHAPES];
    return Array.from({ length: count }, () => left.splice(Math.floor(random() * left.length), 1)[0]);
  };
  return [
    () => [shapes(1), random() < 0.5 ? "uniform" : `bernoulli(${between(0.01, 0.9)})`],
    () => [shapes(8), "simple"],
    () => [[edges(100, 1000), edges(300, 1000)], random() < 0.5 ? "simple" : "uniform"],
    () => [["2", edges(15, 60)], "simple"],
    () => [shapes(2), `beta(${between(1, 10)}, ${between(20, 300)})`],
    () => [shapes(2), `beta(${between(0.02, 0.8)}, ${between(0.02, 0.8)})`],
    () => [shapes(2), `discrete(0:1, 0.5:${between(8, 40)}, 1:1)`],
    () => [shapes(2), atoms(random, 100_000)],
  ];
}

/** @param {import("./bench.js").Bench} bench @param {string[]} names @param {string} weights @returns {Case} */
function toCase({ atlas }, names, weights) {
  const subgraphs = names.join(" ");
  const figure = new atlas.Figure();
  figure.set({ view: "objective", subgraphs, weights });
  const [beta, ends] = [figure.get("beta") ?? "", figure.ranges()];
  figure.free();
  const law = weights.length > 100 ? "100,000 atoms" : weights;
  return {
    name: `${names.length > 3 ? `${names.length} subgraphs` : subgraphs}, ${law}`,
    attributes: { subgraphs, weights, beta },
    model: { subgraphs: atlas.parseSubgraphs(subgraphs), weights: atlas.parseWeights(weights) },
    beta: Array.from(atlas.parseNumbers(beta)),
    ranges: Array.from({ length: ends.length / 2 }, (_, i) => [ends[2 * i], ends[2 * i + 1]]),
    sampled: names.every((name) => SHAPES.includes(name)),
  };
}

/** The default model, then some of each family. Every job gets the same. @param {import("./bench.js").Bench} bench */
export function randomCases(bench) {
  const drawn = Array.from({ length: bench.options.models }, () => families(bench.random).map((draw) => draw()));
  return [toCase(bench, ["triangle", "5-cycle"], "simple"), ...drawn.flat().map((model) => toCase(bench, ...model))];
}

/**
 * Makes the module forget the models that it keeps between calls, so that the next call pays for its own.
 * @param {import("./bench.js").Atlas} atlas
 */
export function forget(atlas) {
  const figure = new atlas.Figure();
  for (const p of [0.11, 0.12, 0.13, 0.14]) atlas.maximizers({ subgraphs: [], weights: { kind: "bernoulli", p } }, [0]);
  figure.set({ view: "objective", subgraphs: "none", weights: "bernoulli(0.11)", beta: "0" });
  figure.free();
}

/**
 * The least time in ms of a call that finds nothing kept from the one before.
 * @param {import("./bench.js").Bench} bench @param {() => unknown} call @param {number} [patience]
 */
export function timeCold(bench, call, patience) {
  let least = Infinity;
  bench.time(() => {
    forget(bench.atlas);
    const start = performance.now();
    call();
    least = Math.min(least, performance.now() - start);
  }, patience);
  return least;
}
