// Mouse, touch and keyboard events, as the gestures that a view understands.

/** Zoom for each pixel of wheel travel: one notch, about 100 px, is a factor of 1.2. */
const WHEEL_RATE = 0.0018;
/** A touchpad's pinch arrives as wheel events with Ctrl, in much smaller steps. */
const PINCH_RATE = 0.01;
const MAX_WHEEL_STEP = 0.4;
const WHEEL_LINE_PX = 33;
/** A pointer that moves less than this has tapped, and two taps within this time are a double one. */
const TAP_PX = 8;
const DOUBLE_TAP_MS = 350;

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {"press" | "drag" | "release" | "pan" | "zoom" | "key" | "reset"} Kind */
/** @typedef {Point & { kind: Kind, dx: number, dy: number, factor: number, key: string, shift: boolean }} Gesture */

/**
 * The wheel and touches belong to the page until the reader clicks, taps or tabs into the figure, and again once
 * they leave it. `act` says whether the gesture changed anything.
 * @param {HTMLElement} stage
 * @param {{ act(gesture: Gesture): boolean, hover(point?: Point): void, alwaysEngaged(): boolean }} host
 */
export function listenForGestures(stage, { act, hover, alwaysEngaged }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** Whether the one pointer that is down began with a press, and so drags rather than pans. */
  let pressed = false;
  let pressedAt = { x: 0, y: 0 };
  let lastTap = { x: 0, y: 0, time: -Infinity };

  const engaged = () => alwaysEngaged() || stage.classList.contains("engaged");
  /** @param {boolean} on */
  const engage = (on) => stage.classList.toggle("engaged", on);
  /** @param {Kind} kind @param {Partial<Gesture>} fields */
  const send = (kind, fields) => act({ kind, x: 0, y: 0, dx: 0, dy: 0, factor: 1, key: "", shift: false, ...fields });

  /** Slide shows scale their slides, so client pixels are not the figure's. @param {MouseEvent} event */
  function position({ clientX, clientY }) {
    const { left, top, width } = stage.getBoundingClientRect();
    const scale = Math.round(width) === stage.offsetWidth ? 1 : stage.offsetWidth / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  /** @param {Point} at */
  function release(at) {
    if (pressed) send("release", at);
    pressed = false;
  }

  /** @param {Point} from @param {Point} to @param {Point} other The finger that stays. */
  function pinch(from, to, other) {
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    send("pan", { ...middle, dx: (to.x - from.x) / 2, dy: (to.y - from.y) / 2 });
    send("zoom", { ...middle, factor: Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1) });
  }

  /** @param {Point} at @param {number} time */
  function tap(at, time) {
    const double = time - lastTap.time < DOUBLE_TAP_MS && distance(at, lastTap) < 3 * TAP_PX;
    lastTap = { ...at, time: double ? -Infinity : time };
    if (double) send("reset", at);
    else hover(at);
  }

  stage.addEventListener("pointerdown", (event) => {
    const touch = event.pointerType !== "mouse";
    stage.classList.toggle("touched", touch && !engaged());
    if ((touch && !engaged()) || event.button > 1) return;
    const at = position(event);
    engage(true);
    hover();
    release(at);
    pointers.set(event.pointerId, at);
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
    // The middle button pans; left alone, it would start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    pressed = pointers.size === 1 && event.button === 0;
    pressedAt = at;
    if (pressed) send("press", { ...at, shift: event.shiftKey });
  });

  stage.addEventListener("pointermove", (event) => {
    const at = position(event);
    const from = pointers.get(event.pointerId);
    if (!from) return event.pointerType === "touch" ? undefined : hover(at);
    pointers.set(event.pointerId, at);
    const other = [...pointers.values()].find((point) => point !== at);
    if (other) pinch(from, at, other);
    else send(pressed ? "drag" : "pan", { ...at, dx: at.x - from.x, dy: at.y - from.y, shift: event.shiftKey });
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    stage.addEventListener(type, (event) => {
      const at = pointers.get(event.pointerId);
      if (!at) return;
      const tapped = pressed && type === "pointerup" && distance(at, pressedAt) < TAP_PX;
      pointers.delete(event.pointerId);
      release(at);
      if (tapped && event.pointerType !== "mouse") tap(at, event.timeStamp);
    });
  }

  stage.addEventListener("click", (event) => {
    if (!stage.classList.contains("touched")) return;
    stage.classList.remove("touched");
    stage.focus({ preventScroll: true });
    engage(true);
    hover(position(event));
  });

  stage.addEventListener("dblclick", (event) => send("reset", position(event)));
  stage.addEventListener("focus", () => stage.matches(":focus-visible") && engage(true));
  stage.addEventListener("blur", () => leave());
  stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && leave());

  stage.addEventListener(
    "wheel",
    (event) => {
      if (!engaged() || !event.deltaY) return;
      const travel = event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : 1) * (event.ctrlKey ? PINCH_RATE : WHEEL_RATE);
      const factor = Math.exp(-Math.max(-MAX_WHEEL_STEP, Math.min(MAX_WHEEL_STEP, travel)));
      if (send("zoom", { ...position(event), factor })) event.preventDefault();
    },
    { passive: false },
  );

  stage.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return leave();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!send("key", { key: event.key, shift: event.shiftKey })) return;
    // Slide shows listen for the same keys.
    event.preventDefault();
    event.stopPropagation();
  });

  function leave() {
    engage(false);
    hover();
  }

  return { leave };
}

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
