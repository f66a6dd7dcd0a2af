import { h } from "../figure/dom.js";

/** The space between a menu and its button, or the window's edge, in pixels. */
const GAP = 6;

/**
 * Hangs a menu from its button, wholly inside the window.
 * @param {HTMLElement} menu @param {HTMLElement} button
 */
function place(menu, button) {
  const { right, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const fit = (/** @type {number} */ start, /** @type {number} */ room) => Math.max(GAP, Math.min(start, room - GAP));
  menu.style.left = `${fit(right - menu.offsetWidth, clientWidth - menu.offsetWidth) + scrollX}px`;
  menu.style.top = `${fit(bottom + GAP, clientHeight - menu.offsetHeight) + scrollY}px`;
}

/**
 * A button with a pop-up, which is filled each time it opens and so is never stale.
 * @param {HTMLButtonElement} button @param {(close: () => void) => Node[]} fill
 */
export function withMenu(button, fill) {
  const menu = h("div", { class: "menu stack", popover: "auto" });
  button.popoverTargetElement = menu;
  menu.addEventListener("beforetoggle", (event) => {
    if (/** @type {ToggleEvent} */ (event).newState !== "open") return;
    menu.replaceChildren(...fill(() => menu.hidePopover()));
    // It has no size until it is shown, which happens before the next paint.
    requestAnimationFrame(() => place(menu, button));
  });
  return h("span", { class: "with-menu" }, button, menu);
}
