/** Your network: reads a file in the browser, and makes its weights the law of every view. */

import { h } from "../../figure/dom.js";
import { problemOf } from "../format.js";
import { densityTable } from "./densities.js";
import { lawFigure } from "./law.js";
import { levelFigure } from "./level.js";
import { adoptWeights } from "./privacy.js";
import { questionList } from "./questions.js";
import { readingReport } from "./report.js";
import { readingSettings } from "./settings.js";
import { inSlices } from "./slices.js";
import { networkSource } from "./source.js";

/**
 * A network whose every choice is made. `reader` may be used until `signal` aborts.
 * @typedef {object} Loaded
 * @property {import("#atlas").NetworkReader} reader
 * @property {import("#atlas").NetworkSummary} summary
 * @property {boolean} hasLinks False for a column of weights.
 * @property {string} [weights] The law, if the weights make one.
 * @property {string} [lawProblem] Why they do not.
 * @property {AbortSignal} signal
 */
/** @typedef {(option: string, value: string | number) => void} Choose An empty value leaves the option open. */

const LEDE =
  "Its weights become the law μ in every view, and you see which parameters give its density. " +
  "The file never leaves this browser, and enters a link or a snippet only if you ask.";

/** @param {import("#atlas").NetworkReader} reader */
function lawOf(reader) {
  try {
    return { weights: reader.weights() };
  } catch (error) {
    return { lawProblem: problemOf(error) };
  }
}

/** @param {HTMLElement} container @param {import("../model.js").Site} site */
export function mount(container, site) {
  const { atlas, store } = site;
  let text = "";
  /** @type {Record<string, string | number>} */
  let options = {};
  let reading = new AbortController();

  /** @type {Choose} */
  function choose(option, value) {
    options = Object.fromEntries(Object.entries({ ...options, [option]: value }).filter(([, kept]) => kept !== ""));
    read();
  }

  const source = networkSource(atlas, (given, isNew) => {
    [text, options] = [given, isNew ? {} : options];
    read();
  });
  const [report, questions, settings] = [readingReport(), questionList(choose), readingSettings(choose)];
  const results = [lawFigure(site, choose), densityTable(site), levelFigure(site)];
  const sheet = h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, source.element, questions.element, report.element, settings.element),
    h("div", { class: "stack sections" }, ...results.map(({ element }) => element)),
  );

  /** @param {Loaded | undefined} loaded */
  function showResults(loaded) {
    if (loaded?.weights) adoptWeights(store, loaded.weights);
    for (const part of results) part.show(loaded);
  }

  async function read() {
    reading.abort();
    const { signal } = (reading = new AbortController());
    /** @type {import("#atlas").NetworkReader | undefined} */
    let reader;
    /** @type {Loaded | undefined} */
    let loaded;
    let problem = "";
    sheet.ariaBusy = "true";
    try {
      if (text.trim()) {
        const opened = (reader = new atlas.NetworkReader(text, options));
        signal.addEventListener("abort", () => opened.free());
        await inSlices(() => source.showProgress(opened.step()) === 1, signal);
        const { layout, findings } = opened.report();
        if (findings.every(({ chosen }) => chosen !== null)) {
          loaded = { reader, summary: reader.summary(), hasLinks: layout.form !== "weights", ...lawOf(reader), signal };
        }
      }
    } catch (error) {
      problem = problemOf(error);
    }
    if (signal.aborted) return;
    const found = reader?.report();
    source.showOutcome(problem);
    questions.show(problem ? [] : (found?.findings ?? []));
    report.show(found, loaded?.summary);
    settings.show(
      text.trim() ? { options, layout: found?.layout, summary: loaded?.summary, failed: problem !== "" } : undefined,
    );
    showResults(loaded);
    sheet.ariaBusy = null;
  }

  container.classList.add("sheet");
  container.append(h("h1", {}, "Your network"), h("p", { class: "lede" }, LEDE), sheet);
  source.acceptDrops(container);
  read();
}
