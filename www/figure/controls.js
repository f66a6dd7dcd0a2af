// The sliders that the `controls` attribute asks for.
import { h } from "./dom.js";
import { createSlider } from "./slider.js";

const SUBSCRIPTS = "₁₂₃₄₅₆₇₈₉";

/** @param {(changes: { beta: string }) => void} change Throws to refuse the value. */
export function createControls(change) {
  const element = h("div", { class: "controls", part: "controls" });
  /** @type {ReturnType<typeof createSlider>[]} */
  let sliders = [];
  /** @type {number[]} */
  let beta = [];

  return {
    element,
    /** Without a session there are no sliders. @param {import("./session.js").Session} [session] */
    update(session) {
      if (!session) return element.replaceChildren(...(sliders = []));
      const { atlas, figure } = session;
      beta = Array.from(atlas.parseNumbers(figure.resolved().beta));
      if (sliders.length !== beta.length) {
        sliders = beta.map((_, i) =>
          createSlider({
            label: `β${SUBSCRIPTS[i]}`,
            parse: atlas.parseNumber,
            onInput: (value) => change({ beta: beta.with(i, value).join(" ") }),
          }),
        );
        element.replaceChildren(...sliders.map((slider) => slider.element));
      }
      const ranges = figure.ranges();
      sliders.forEach((slider, i) => slider.update({ value: beta[i], min: ranges[2 * i], max: ranges[2 * i + 1] }));
    },
  };
}
