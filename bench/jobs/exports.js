// Every export and every view's files, called from JavaScript on random models.
import { VIEWS, randomCases, timeCold } from "../lib/models.js";
import { SPREAD_COLUMNS, spreadRows } from "../lib/report.js";

const PATIENCE_MS = 20;
/** The width of a deep zoom, as a share of the usual window. */
const DEEP = 1e-8;

/** @typedef {Record<string, () => unknown>} Calls */

/**
 * A call that makes a figure, asks it one thing and frees it.
 * @param {import("../lib/bench.js").Atlas} atlas
 * @param {Record<string, string>} attributes
 * @param {(figure: import("#atlas").Figure) => unknown} ask
 */
function using(atlas, attributes, ask) {
  return () => {
    const figure = new atlas.Figure();
    figure.set(attributes);
    ask(figure);
    figure.free();
  };
}

/** @param {import("../lib/bench.js").Atlas} atlas @param {import("../lib/models.js").Case} it @returns {Calls} */
function solverCalls(atlas, { model, beta, ranges: [x, y, z] }) {
  const [rest, line] = [beta.slice(2), [null, ...beta.slice(1)]];
  const window = { beta: [null, null, ...rest], x, y };
  const [critical] = atlas.criticalPoints(model, rest).filter(({ stable }) => stable);
  /** @param {number[]} range @param {number} axis @returns {[number, number]} */
  const near = ([low, high], axis) => [
    critical.beta[axis] - DEEP * (high - low),
    critical.beta[axis] + DEEP * (high - low),
  ];
  const region = { beta2: y, beta3: z, fixed: beta.slice(3) };
  return {
    "`maximizers`": () => atlas.maximizers(model, beta),
    "`criticalPoints`": () => atlas.criticalPoints(model, rest),
    "`triplePoints`": () => atlas.triplePoints(model, rest),
    "`transitions`": () => atlas.transitions(model, line),
    "`spinodals`": () => atlas.spinodals(model, line),
    "`transitionCurves`, 200 points": () => atlas.transitionCurves(model, { ...window, points: 200 }),
    "`field`, 512²": () => atlas.field(model, { ...window, width: 512, height: 512 }),
    ...(critical && {
      "`field`, 512², deep zoom": () =>
        atlas.field(model, { ...window, x: near(x, 0), y: near(y, 1), width: 512, height: 512 }),
    }),
    ...(z && {
      "`criticalCurves`, 200 points": () => atlas.criticalCurves(model, { ...region, points: 200 }),
      "`transitionSurface`, 16,384 vertices": () => atlas.transitionSurface(model, { ...region, vertices: 16384 }),
    }),
  };
}

/** @param {import("../lib/bench.js").Atlas} atlas @param {import("../lib/models.js").Case} it @returns {Calls} */
function finiteCalls(atlas, { model, beta, sampled, attributes }) {
  if (!sampled) return {};
  const schedule = { n: 64, seed: 1, start: 0.3, burnIn: 0, interval: 1000, samples: 100 };
  return {
    "`simulate`, n = 64, 10⁵ updates": () => atlas.simulate(model, beta, schedule),
    ...(/simple|bernoulli/.test(attributes.weights) && { "`exact`, n = 7": () => atlas.exact(model, beta, 7) }),
  };
}

/** @param {import("../lib/bench.js").Atlas} atlas @param {import("../lib/models.js").Case} it @returns {Calls} */
function figureCalls(atlas, { attributes, sampled }) {
  const calls = VIEWS.filter((view) => sampled || view !== "sample").flatMap((view) => [
    [`${view}, SVG`, using(atlas, { view, ...attributes }, (figure) => figure.toSVG({ width: 900, height: 700 }))],
    [`${view}, CSV`, using(atlas, { view, ...attributes }, (figure) => figure.toCSV())],
  ]);
  return Object.fromEntries(calls);
}

/** @param {import("../lib/bench.js").Atlas} atlas @param {import("../lib/models.js").Case} it @returns {Calls} */
function readoutCalls(atlas, { attributes }) {
  const state = { view: "objective", ...attributes };
  return {
    "`parseWeights`": () => atlas.parseWeights(attributes.weights),
    "`Figure.summary`": using(atlas, state, (figure) => figure.summary()),
    "`Figure.ontoTransition`": using(atlas, state, (figure) => figure.ontoTransition(0, 1)),
  };
}

/** The Florentine fit, then random ones with every term. @param {import("../lib/bench.js").Bench} bench */
function fitTimes(bench) {
  const { atlas, random } = bench;
  /** @param {number} n @returns {import("#atlas").StatnetFit} */
  const fit = (n) => {
    const [triangle, kstar2, kstar3, cycle4] = [1, 1, 2, 2].map((power) => (6 * random() - 1) / n ** power);
    return { n, coefficients: { edges: -4 * random(), triangle, kstar2, kstar3, cycle4 } };
  };
  const fits = [{ n: 16, coefficients: { edges: -1.6773, triangle: 0.1574 } }, ...[20, 100, 500, 2000].map(fit)];
  return fits.flatMap((fit) => {
    const { model, beta } = atlas.fromStatnet(fit);
    const printed = [Object.keys(fit.coefficients), Object.values(fit.coefficients)].map((row) => row.join(" "));
    const calls = {
      "`readStatnet`": () => atlas.readStatnet(printed.join("\n"), fit.n),
      "`fromStatnet`": () => atlas.fromStatnet(fit),
      "`toStatnet`": () => atlas.toStatnet(model, beta, fit.n),
      "`checkFit`": () => atlas.checkFit(fit),
    };
    const name = `${model.subgraphs.length + 1} terms, n = ${fit.n}`;
    return Object.entries(calls).map(([job, call]) => ({ job, name, ms: timeCold(bench, call, PATIENCE_MS) }));
  });
}

/** @param {import("../lib/bench.js").Bench} bench */
export default function run(bench) {
  const { atlas } = bench;
  /** @param {import("../lib/models.js").Case} it */
  const measure = (it) => {
    const calls = {
      ...solverCalls(atlas, it),
      ...finiteCalls(atlas, it),
      ...readoutCalls(atlas, it),
      ...figureCalls(atlas, it),
    };
    return Object.entries(calls).map(([job, call]) => {
      try {
        return { job, name: it.name, ms: timeCold(bench, call, PATIENCE_MS) };
      } catch (cause) {
        throw new Error(`${job} failed for ${it.name}`, { cause });
      }
    });
  };
  const cases = randomCases(bench);
  // The engine optimizes code once it has run, which the first model must not pay for.
  measure(cases[0]);
  const times = [...cases.flatMap(measure), ...fitTimes(bench)];
  bench.table("From JavaScript, with a new model each call (ms)", ["Call", ...SPREAD_COLUMNS], spreadRows(times));
}
