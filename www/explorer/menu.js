import { h } from "../figure/dom.js";

/** The space between a menu and its button, or the window's edge, in pixels. */
const GAP = 6;

/**
 * Hangs a menu from its button, wholly inside the window, and beside `clear` if there is room.
 * @param {HTMLElement} menu @param {HTMLElement} button @param {HTMLElement} [clear]
 */
function place(menu, button, clear) {
  const { right, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const [across, down] = [clientWidth - menu.offsetWidth, clientHeight - menu.offsetHeight];
  const fit = (/** @type {number} */ start, /** @type {number} */ room) => Math.max(GAP, Math.min(start, room - GAP));
  const kept = clear?.getBoundingClientRect();
  const sides = kept ? [kept.right + GAP, kept.left - GAP - menu.offsetWidth] : [];
  const left = sides.find((side) => side === fit(side, across)) ?? fit(right - menu.offsetWidth, across);
  menu.style.left = `${left + scrollX}px`;
  menu.style.top = `${fit(bottom + GAP, down) + scrollY}px`;
}

/**
 * A button with a pop-up, which is filled each time it opens and so is never stale.
 * @param {HTMLButtonElement} button @param {(close: () => void) => Node[]} fill
 * @param {HTMLElement} [clear] What the menu changes, and so should not cover.
 */
export function withMenu(button, fill, clear) {
  const menu = h("div", { class: "menu stack", popover: "auto" });
  button.popoverTargetElement = menu;
  menu.addEventListener("beforetoggle", (event) => {
    if (/** @type {ToggleEvent} */ (event).newState !== "open") return;
    menu.replaceChildren(...fill(() => menu.hidePopover()));
    // It has no size until it is shown, which happens before the next paint.
    requestAnimationFrame(() => place(menu, button, clear));
  });
  return h("span", { class: "with-menu" }, button, menu);
}
