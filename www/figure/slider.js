// A slider with a number box, for the element's controls and the explorer's.
import { h, messageOf } from "./dom.js";

/** About how many steps span the slider: fine enough to feel continuous, with round values. */
const STEPS = 2000;
/** An arrow key moves by this many steps. */
const KEY_STEPS = 10;
/** @type {Record<string, number>} */
const KEY_DIRECTIONS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
/** The box shows this many digits at rest, and all of them while it has the focus. */
const SHOWN_DIGITS = 6;

/**
 * `onInput` may throw to refuse a value; its message appears beside the box.
 * @param {{ label: string, parse(text: string): number, onInput(value: number): void, onCommit?(): void }} options
 */
export function createSlider({ label, parse, onInput, onCommit }) {
  const range = h("input", { type: "range", "aria-label": `${label} slider` });
  const box = h("input", { type: "text", "aria-label": label, autocomplete: "off", spellcheck: "false" });
  const message = h("span", { class: "slider-message", role: "alert" });
  const element = h("div", { class: "slider" }, h("span", { "aria-hidden": "true" }, label), range, box, message);
  let value = 0;
  let sliding = false;
  let typing = false;

  function showValue() {
    const exact = box.matches(":focus");
    if (!typing) box.value = String(exact ? value : Number(value.toPrecision(SHOWN_DIGITS)));
  }

  /** @param {string} text */
  function showMessage(text) {
    message.textContent = text;
    box.setAttribute("aria-invalid", String(text !== ""));
  }

  /** @param {() => number} read */
  function offer(read) {
    try {
      const offered = read();
      onInput(offered);
      value = offered;
      typing = false;
      showMessage("");
      showValue();
      return true;
    } catch (error) {
      showMessage(messageOf(error));
      return false;
    }
  }

  range.addEventListener("pointerdown", () => (sliding = true));
  for (const end of ["pointerup", "pointercancel", "blur"]) range.addEventListener(end, () => (sliding = false));
  range.addEventListener("input", () => offer(() => range.valueAsNumber));
  range.addEventListener("change", () => onCommit?.());
  range.addEventListener("keydown", (event) => {
    if (!KEY_DIRECTIONS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    range.stepUp(KEY_DIRECTIONS[event.key] * (event.shiftKey ? 1 : KEY_STEPS));
    if (offer(() => range.valueAsNumber)) onCommit?.();
  });
  box.addEventListener("input", () => (typing = true));
  box.addEventListener("change", () => offer(() => parse(box.value)) && onCommit?.());
  box.addEventListener("blur", showValue);
  box.addEventListener("focus", () => {
    showValue();
    box.select();
  });

  return {
    element,
    /** @param {{ value: number, min: number, max: number }} state */
    update(state) {
      // Moving the ends during a drag would move the value under the pointer.
      if (!sliding) {
        const [min, max] = [Math.min(state.min, state.value), Math.max(state.max, state.value)];
        const exponent = Math.round(Math.log10((max - min || 1) / STEPS));
        const step = Number(`1e${exponent}`);
        range.min = `${Math.floor(min / step)}e${exponent}`;
        range.max = `${Math.ceil(max / step)}e${exponent}`;
        range.step = String(step);
        range.value = String(state.value);
      }
      if (state.value !== value) {
        typing = false;
        showMessage("");
      }
      value = state.value;
      showValue();
    },
  };
}
