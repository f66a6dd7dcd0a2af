/** One view of the state: a figure under a quiet bar of its controls. */

import { h } from "../../figure/dom.js";
import { shape } from "../controls/shapes.js";
import { attributesOf, keysOf } from "../model.js";
import { exportMenu } from "./export.js";
import { optionControls } from "./options.js";
import { VIEW_SETTINGS } from "./settings.js";

/** @param {string} view @param {import("../store.js").Store} store */
function linkedFigure(view, store) {
  const figure = /** @type {import("../../figure/element.js").ErgmFigure} */ (document.createElement("ergm-figure"));
  figure.set({ view, ...attributesOf(store.state, view) });
  figure.addEventListener("change", (event) => {
    if (event instanceof CustomEvent) store.set(keysOf(event.detail, view));
  });
  store.subscribe((changes) => {
    const attributes = attributesOf(changes, view);
    if (Object.keys(attributes).length > 0) figure.set(attributes);
  });
  return figure;
}

function enlargeIcon() {
  const icon = shape("svg", { viewBox: "-10 -10 20 20", "aria-hidden": "true" });
  icon.append(shape("path", { d: "M1-6h5v5M-1 6h-5v-5" }));
  return icon;
}

/** @param {string} view @param {import("../model.js").Site} site */
export function createPanel(view, site) {
  const { store } = site;
  const { title, about } = VIEW_SETTINGS[view] ?? { title: view, about: "" };
  const figure = linkedFigure(view, store);
  const { inline, menu } = optionControls(view, figure, site);
  const enlarge = h(
    "button",
    { type: "button", class: "quiet icon enlarge", title: "Enlarge", "aria-label": `Enlarge ${view}` },
    enlargeIcon(),
  );
  const element = h(
    "section",
    { class: "panel", "data-view": view, "aria-labelledby": `${view}-title` },
    h(
      "div",
      { class: "bar" },
      h("h2", { id: `${view}-title`, title: about }, title),
      h("div", { class: "inline" }, ...(inline.length > 0 ? inline : [h("span", { class: "muted" }, about)])),
      menu,
      exportMenu(figure, { name: view, store }),
      enlarge,
    ),
    figure,
  );

  function update() {
    const focused = store.state.focus === view;
    element.classList.toggle("focused", focused);
    enlarge.ariaPressed = String(focused);
  }

  enlarge.addEventListener("click", () => {
    store.set({ focus: store.state.focus === view ? null : view });
    element.scrollIntoView({ block: "nearest" });
  });
  store.subscribe((changes) => "focus" in changes && update());
  update();
  return element;
}
