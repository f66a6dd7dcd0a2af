/** What the file leaves open, as questions with no answer chosen in advance. */

import { h } from "../../figure/dom.js";

/** @type {Record<string, Record<string, string>>} */
const ANSWERS = {
  directed: {
    max: "A tie either way: the larger weight",
    min: "Mutual ties only: the smaller",
    mean: "The mean of the two",
    sum: "Their sum",
  },
  repeated: { max: "Keep the largest", min: "Keep the smallest", mean: "Take their mean", sum: "Add them up" },
  negative: { zero: "Read them as no edge", absolute: "Drop the sign" },
  missing: {
    zero: "Read them as no edge",
    omit: "Use the pair’s other entry, or else leave the pair out",
    vertices: "The same, after removing vertices whose whole row is missing",
  },
  incomplete: { omit: "Skip those rows", vertex: "Keep the named vertex, with no edge" },
  similar: { merge: "They are one vertex", keep: "They are different vertices" },
  weight: { none: "None: every edge weighs 1" },
};

/** @param {import("./page.js").Choose} choose */
export function questionList(choose) {
  const element = h("div", { class: "stack questions", "aria-live": "polite" });

  /** @param {import("#atlas").NetworkFinding} finding */
  function question({ option, message, choices, chosen }) {
    const answers = choices.map((value) =>
      h(
        "label",
        { class: "check" },
        h("input", {
          type: "radio",
          name: option,
          value,
          checked: value === chosen,
          onchange: () => choose(option, value),
        }),
        ANSWERS[option]?.[value] ?? `Column ${value}`,
      ),
    );
    return h("fieldset", { class: chosen === null && "open" }, h("legend", {}, message), ...answers);
  }

  /** @param {import("#atlas").NetworkFinding[]} findings */
  function show(findings) {
    const { activeElement } = document;
    const focused = element.contains(activeElement) && activeElement?.getAttribute("name");
    const isOpen = findings.some(({ chosen }) => chosen === null);
    element.hidden = findings.length === 0;
    element.replaceChildren(h("h2", {}, isOpen ? "Choose how to read it" : "Your choices"), ...findings.map(question));
    if (focused) /** @type {HTMLElement | null} */ (element.querySelector(`[name="${focused}"]:checked`))?.focus();
  }

  return { element, show };
}
