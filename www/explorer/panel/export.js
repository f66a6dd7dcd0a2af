/** Taking a figure away: as a file, or as a snippet for another page. */

import { h } from "../../figure/dom.js";
import { siteFile } from "../../figure/files.js";
import { copyButton } from "../clipboard.js";
import { checkbox, fillSelect } from "../fields.js";
import { problemOf } from "../format.js";
import { withMenu } from "../menu.js";
import { showNotice } from "../notice.js";

/** @typedef {import("../../figure/element.js").ErgmFigure} ErgmFigure */

const SCALES = [1, 2, 3, 4, 6];
/** The browser needs the address until its download has begun. */
const DOWNLOAD_MS = 60_000;

/** @param {string} label @param {string} file @param {() => Promise<Blob>} make */
function saveButton(label, file, make) {
  const button = h("button", { type: "button" }, label);
  button.addEventListener("click", async () => {
    button.ariaBusy = "true";
    try {
      const href = URL.createObjectURL(await make());
      h("a", { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    } catch (error) {
      showNotice(`${file} was not saved. ${problemOf(error)}`);
    }
    button.ariaBusy = null;
  });
  return button;
}

/** @param {ErgmFigure} figure @param {string} name */
function fileButtons(figure, name) {
  const scale = h("select", { "aria-label": "Scale of the PNG" });
  fillSelect(
    scale,
    SCALES.map((factor) => [String(factor), `${factor}×`]),
    "3",
  );
  return h(
    "div",
    { class: "row" },
    saveButton("SVG", `${name}.svg`, async () => new Blob([await figure.toSVG()], { type: "image/svg+xml" })),
    saveButton("CSV", `${name}.csv`, async () => new Blob([await figure.toCSV()], { type: "text/csv" })),
    saveButton("PNG", `${name}.png`, () => figure.toPNG(Number(scale.value))),
    scale,
  );
}

/** @param {ErgmFigure} figure @param {boolean} isPrivate */
function snippetControls(figure, isPrivate) {
  const still = checkbox("Add a still, for readers without JavaScript", false);
  const iframe = checkbox("As an iframe, for sites that forbid scripts", false);
  const copy = copyButton("Copy snippet", () =>
    figure.snippet({ still: still.input.checked, iframe: iframe.input.checked }),
  );
  // Without its weights the snippet would draw another figure, so it is all or nothing.
  const consent = checkbox(
    "Include my own weights (the snippet needs them)",
    false,
    (given) => (copy.disabled = !given),
  );
  consent.element.hidden = !isPrivate;
  copy.disabled = isPrivate;
  const script = "ergm-figure.js";
  return [
    h("div", {}, still.element, iframe.element, consent.element),
    h("div", { class: "row" }, copy, h("a", { href: siteFile(script), download: script }, `Get ${script}`)),
  ];
}

/**
 * @param {ErgmFigure} figure
 * @param {{name: string, store?: import("../store.js").Store}} options `store` is the state that the figure follows, if any.
 */
export function exportMenu(figure, { name, store }) {
  const button = h("button", { type: "button", class: "quiet", "aria-label": `Export ${name}` }, "Export");
  return withMenu(button, () => [
    h("p", { class: "muted" }, "Save this figure, or its numbers"),
    fileButtons(figure, `ergm-${name}`),
    h("hr", {}),
    h("p", { class: "muted" }, "Embed it, live, in your own page"),
    ...snippetControls(figure, store?.state.private !== undefined),
  ]);
}
