// <ergm-figure>: its public face, and the path from attributes to a drawing and from gestures back.
import * as attributes from "./attributes.js";
import { createControls } from "./controls.js";
import { Display } from "./display.js";
import { messageOf } from "./dom.js";
import { Membership } from "./group.js";
import { drawPNG, pngBlob } from "./png.js";
import { Session } from "./session.js";
import { elementSnippet, iframeSnippet } from "./snippet.js";
import { loadAtlas, started, startWorker } from "./wasm.js";
import { Writer } from "./writer.js";

/** A still is sharp enough to read, and small enough to paste. */
const STILL_SCALE = 1.5;

/** @typedef {import("./attributes.js").Changes} Changes */
/** @typedef {import("./types.js").FigureMethods} FigureMethods */

/** Frameworks import the element on servers too, where there is no DOM. */
const Base = globalThis.HTMLElement ?? Object;

/** The methods are documented in types.d.ts. @implements {FigureMethods} */
export class ErgmFigure extends Base {
  static observedAttributes = attributes.ATTRIBUTES;
  static loadAtlas = loadAtlas;
  static startWorker = startWorker;

  #writer = new Writer(this);
  #group = new Membership(this);
  #controls = createControls((changes) => this.#readerChange(changes));
  #display = new Display(this, this.#controls.element, {
    figure: () => this.#figure(),
    act: (gesture) => this.#act(gesture),
    onVisibility: () => this.#sync(),
    onFinal: () => this.#finish(),
    fail: (error) => this.#fail(error),
  });
  /** @type {Session | undefined} */
  #session;
  /** The session has yet to see the latest attributes. */
  #behind = true;
  #syncQueued = false;
  #ready = false;
  /** Why the attributes cannot be shown. @type {unknown} */
  #refusal;
  #message = "";
  /** @type {(() => void)[]} */
  #waiting = [];
  /** Exports take turns, and keep the session alive until they end. @type {Promise<unknown>} */
  #lastExport = Promise.resolve();
  #exports = 0;

  connectedCallback() {
    attributes.adoptEarlyProperties(this);
    this.#queueSync();
  }

  disconnectedCallback() {
    this.#queueSync();
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    this.#writer.notice(name, value, before);
    if (before === value) return;
    this.#behind = true;
    this.#queueSync();
    if (name === "theme") this.#display.restyle();
  }

  /** @type {FigureMethods["set"]} */
  set(changes) {
    this.#writer.write(changes);
  }

  /** @type {FigureMethods["resolved"]} */
  resolved() {
    this.#queueSync();
    return this.#figure()?.resolved() ?? attributes.viewAttributes(this);
  }

  /** @type {FigureMethods["settled"]} */
  settled() {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#display.awaited = true;
      this.#queueSync();
    });
  }

  /** @type {FigureMethods["toSVG"]} */
  toSVG(options = {}) {
    return this.#export((figure) => figure.toSVG(this.#display.fileStyle(options)));
  }

  /** @type {FigureMethods["toPNG"]} */
  toPNG(scale = 2, options = {}) {
    return this.#drawPNG(scale, options).then(pngBlob);
  }

  /** @type {FigureMethods["toCSV"]} */
  toCSV() {
    return this.#export((figure) => figure.toCSV());
  }

  /** @type {FigureMethods["snippet"]} */
  async snippet({ still = false, iframe = false, attributes: overrides = {} } = {}) {
    const portable = attributes.ATTRIBUTES.filter((name) => name !== "group" && name !== "engaged");
    const state = attributes.changed(attributes.ownAttributes(this, portable), overrides);
    const description = await this.#export((figure) => figure.describe());
    if (iframe) return iframeSnippet(state, description);
    if (!still) return elementSnippet(state);
    const src = await this.#drawPNG(STILL_SCALE, { theme: state.theme === "dark" ? "dark" : "light" });
    return elementSnippet(state, { src, width: this.#display.fileStyle({}).width, description });
  }

  /** @param {number} ratio @param {import("./types.js").PictureOptions} options */
  #drawPNG(ratio, options) {
    return this.#export((figure) => drawPNG(figure, { ...this.#display.fileStyle(options), ratio }));
  }

  /** Attributes set together, or a move within the page, are handled as one change. */
  #queueSync() {
    if (!this.#syncQueued) queueMicrotask(() => this.#sync());
    this.#syncQueued = true;
  }

  #sync() {
    this.#syncQueued = false;
    this.#group.join(this.isConnected ? (this.getAttribute("group") ?? "") : "");
    if (!this.isConnected) return this.#release();
    this.#group.share(() => !started || (this.#figure() !== undefined && !this.#refusal));
    const display = this.#display;
    display.start();
    if (!started) return void loadAtlas().then(() => this.#sync(), this.#blocked);
    if (display.wanted) this.#figure();
    this.#session?.setVisible(display.visible);
    if (display.awaited) display.restyle();
    display.painter.resume();
    if (!display.painter.stale || (this.#refusal && !this.#session?.accepted)) this.#settle();
  }

  #release() {
    this.#display.stop();
    this.#settle();
    if (this.#exports > 0) return;
    this.#session?.dispose();
    this.#session = undefined;
    this.#behind = true;
  }

  /** The wasm figure in its last good state, having been offered the latest attributes. */
  #figure() {
    if (!started) return undefined;
    const session = (this.#session ??= new Session(started, {
      toolbar: this.#display.shadow.toolbar,
      redraw: () => this.#display.painter.redraw(),
      change: (changes) => this.#readerChange(changes),
      fail: (error) => this.#fail(error),
      onAccepted: () => this.#accepted(),
    }));
    if (this.#behind) this.#offer(session);
    return session.accepted && session.figure;
  }

  /** @param {Session} session */
  #offer(session) {
    const refused = this.#refusal;
    this.#behind = false;
    this.#refusal = undefined;
    try {
      attributes.checkOwnAttributes(this);
      session.show(attributes.viewAttributes(this));
      if (refused) this.#showMessage("");
    } catch (error) {
      this.#refusal = error;
      this.#fail(error);
    }
    this.#controls.update(this.hasAttribute("controls") && session.accepted ? session : undefined);
  }

  #accepted() {
    if (!this.#refusal) this.#showMessage("");
    this.#display.shadow.setPhase("waiting", "failed");
    this.#display.painter.change();
  }

  /** @param {import("./gestures.js").Gesture} gesture */
  #act(gesture) {
    try {
      const changes = /** @type {Changes} */ (this.#session?.figure.gesture(gesture));
      if (attributes.isEmpty(changes)) return false;
      this.#readerChange(changes);
    } catch (error) {
      this.#fail(error);
    }
    return true;
  }

  /** Throws, changing nothing, if the view refuses. @param {Changes} asked */
  #readerChange(asked) {
    const wanted = this.#writer.withHomes(asked);
    const changes = Object.fromEntries(
      Object.entries(wanted).filter(([name, value]) => this.getAttribute(name) !== value),
    );
    if (attributes.isEmpty(changes)) return;
    this.#session?.change(changes);
    this.#writer.writeForReader(changes);
    this.#sync();
    this.#emit("change", changes);
  }

  #finish() {
    if (this.#session?.accepted && !this.#message) {
      if (!this.#ready) this.#emit("ready");
      this.#ready = true;
      this.#emit("draw");
    }
    // A listener may have changed the state again.
    if (!this.#behind) this.#settle();
  }

  #settle() {
    this.#display.awaited = false;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** @template T @param {(figure: import("#atlas").Figure) => T | Promise<T>} make @returns {Promise<T>} */
  #export(make) {
    const run = async () => {
      await loadAtlas();
      const figure = this.#figure();
      if (!figure || this.#refusal) throw this.#refusal;
      return this.#display.lend(() => make(figure));
    };
    this.#exports++;
    return (this.#lastExport = this.#lastExport.then(run, run).finally(() => {
      this.#exports--;
      this.#queueSync();
    }));
  }

  /** @param {unknown} error */
  #blocked = (error) => {
    this.#fail(error);
    this.#settle();
  };

  /** @param {unknown} error */
  #fail(error) {
    const { attribute } = /** @type {{ attribute?: string }} */ (Object(error));
    const message = messageOf(error);
    if (!this.#session?.accepted) this.#display.shadow.setPhase("failed");
    if (message === this.#message) return;
    this.#showMessage(message);
    this.#emit("error", { message, attribute });
  }

  /** @param {string} text */
  #showMessage(text) {
    if (text !== this.#message) this.#display.shadow.showMessage((this.#message = text));
  }

  /** @param {string} type @param {unknown} [detail] */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

attributes.defineProperties(ErgmFigure.prototype);
