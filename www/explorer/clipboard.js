import { h } from "../figure/dom.js";
import { problemOf } from "./format.js";
import { showNotice } from "./notice.js";

/** Long enough to be read, short enough not to be mistaken for the button's name. */
const CONFIRMATION_MS = 1500;

/**
 * A button that puts some text on the clipboard, and says so.
 * @param {string} label @param {() => string | Promise<string>} text
 */
export function copyButton(label, text) {
  const button = h("button", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(await text());
      button.style.minWidth = `${button.offsetWidth}px`;
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
    } catch (error) {
      showNotice(`Nothing was copied. ${problemOf(error)}`);
    }
  });
  return button;
}
