/** Taking a figure away: as a file, or as a snippet for another page. */

import { h } from "../../figure/dom.js";
import { copyButton } from "../clipboard.js";
import { downloadLink } from "../download.js";
import { checkbox, fillSelect, labelled } from "../fields.js";
import { problemOf, words } from "../format.js";
import { withMenu } from "../menu.js";
import { showNotice } from "../notice.js";
import { barButton } from "./button.js";

/** @typedef {import("../../figure/element.js").ErgmFigure} ErgmFigure */

/** Width and height in CSS pixels, 96 to the inch. @type {import("../fields.js").Choice[]} */
const SIZES = [
  ["", "As on screen"],
  ["340 300", "Column, 9 cm"],
  ["640 480", "Page, 17 cm"],
  ["960 540", "Slide, 16:9"],
];
/** @type {import("../fields.js").Choice[]} */
const SCALES = [1, 2, 3, 4, 6].map((factor) => [String(factor), `${factor}×`]);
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

/** @param {string} label @param {import("../fields.js").Choice[]} choices @param {string} [value] */
function choose(label, choices, value) {
  const select = h("select");
  fillSelect(select, choices, value);
  return { select, element: h("div", { class: "setting" }, labelled(label, select)) };
}

/** @param {ErgmFigure} figure @param {string} name */
function fileControls(figure, name) {
  const size = choose("Size", SIZES);
  const scale = choose("Scale of the PNG", SCALES, "3");
  const white = checkbox("On white, for print", true);
  white.element.hidden = document.documentElement.dataset.theme !== "dark";

  /** @returns {import("../../figure/types.js").PictureOptions} */
  function picture() {
    const [width, height] = words(size.select.value).map(Number);
    return { width, height, theme: white.input.checked ? "light" : "dark" };
  }

  const buttons = [
    saveButton("SVG", `${name}.svg`, async () => new Blob([await figure.toSVG(picture())], { type: "image/svg+xml" })),
    saveButton("PNG", `${name}.png`, () => figure.toPNG(Number(scale.select.value), picture())),
    saveButton("CSV", `${name}.csv`, async () => new Blob([await figure.toCSV()], { type: "text/csv" })),
  ];
  return [size.element, scale.element, white.element, h("div", { class: "row even" }, ...buttons)];
}

/** @param {ErgmFigure} figure @param {boolean} isPrivate */
function snippetControls(figure, isPrivate) {
  const frameFile = h("span", { hidden: true }, " and ", downloadLink("embed.html"));
  const still = checkbox("Add a still, for readers without JavaScript", false);
  const iframe = checkbox("As an iframe, for sites that forbid scripts", false, (on) => {
    still.input.disabled = on;
    frameFile.hidden = !on;
  });
  const copy = copyButton("Copy snippet", () =>
    figure.snippet({ still: still.input.checked, iframe: iframe.input.checked }),
  );
  // Without its weights the snippet would draw another figure, so it is all or nothing.
  const consent = checkbox("Include my own weights, which it needs", false, (given) => (copy.disabled = !given));
  consent.element.hidden = !isPrivate;
  copy.disabled = isPrivate;
  return [
    h("div", {}, still.element, iframe.element, consent.element),
    copy,
    h(
      "p",
      { class: "muted" },
      "To host it yourself, put ",
      downloadLink("ergm-figure.js"),
      frameFile,
      " beside your page.",
    ),
  ];
}

/**
 * @param {ErgmFigure} figure
 * @param {{name: string, store?: import("../store.js").Store}} options `store` is the state that the figure follows, if any.
 */
export function exportMenu(figure, { name, store }) {
  const button = barButton("Export", `Export ${name}`);
  return withMenu(button, () => [
    h("strong", {}, "Save the figure, or its numbers"),
    ...fileControls(figure, `ergm-${name}`),
    h("hr", {}),
    h("strong", {}, "Embed it, live, in your own page"),
    ...snippetControls(figure, store?.state.private !== undefined),
  ]);
}
