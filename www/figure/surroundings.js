// What happens around a figure: scrolling, resizing, zooming, printing.

/** A figure starts this far before it scrolls into view, so that the reader finds it drawn. */
const LOOKAHEAD = "120px";

/**
 * Watches until the returned function is called.
 * @param {HTMLElement} element
 * @param {HTMLElement} stage
 * @param {{ onVisible(visible: boolean): void, onRestyle(): void, onPrint(): void, onPrinted(): void, onOutside(): void }} host
 */
export function watchSurroundings(element, stage, { onVisible, onRestyle, onPrint, onPrinted, onOutside }) {
  const stopped = new AbortController();
  const { signal } = stopped;

  const intersections = new IntersectionObserver((entries) => onVisible(entries[entries.length - 1].isIntersecting), {
    rootMargin: LOOKAHEAD,
  });
  intersections.observe(element);
  const sizes = new ResizeObserver(onRestyle);
  sizes.observe(stage);

  function watchPixelRatio() {
    const moved = () => {
      watchPixelRatio();
      onRestyle();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", moved, { once: true, signal });
  }
  watchPixelRatio();

  /** @param {Event} event */
  const around = ({ target }) => target instanceof Node && target.contains(element) && onRestyle();
  addEventListener("resize", onRestyle, { signal });
  // A page's background may fade to its new colour after the text has switched.
  addEventListener("transitionend", around, { signal });
  addEventListener("pointerdown", (event) => event.composedPath().includes(element) || onOutside(), { signal });
  addEventListener("beforeprint", onPrint, { signal });
  // Chromium tells of the paper's layout as well, which may be wider or narrower than the screen's.
  matchMedia("print").addEventListener("change", ({ matches }) => (matches ? onPrint() : onPrinted()), { signal });
  addEventListener("afterprint", onPrinted, { signal });

  return () => {
    stopped.abort();
    intersections.disconnect();
    sizes.disconnect();
  };
}
