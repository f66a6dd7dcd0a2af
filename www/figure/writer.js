// Who wrote an attribute. What the author wrote is home: a reset, or a new preset, goes back to it.
import { ATTRIBUTES, write } from "./attributes.js";

export class Writer {
  #element;
  /** @type {import("./attributes.js").Changes} */
  #homes = {};
  /** The attributes that the reader has moved from home. @type {Set<string>} */
  #moved = new Set();
  #writing = false;

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  /** An attribute has been written, by whatever hand. @param {string} name @param {string | null} value @param {string | null} before */
  notice(name, value, before) {
    this.#moved.delete(name);
    if (this.#writing) return;
    this.#homes[name] = value;
    if (name !== "preset" || value === before) return;
    this.write(this.withHomes(Object.fromEntries([...this.#moved].map((moved) => [moved, null]))));
  }

  /** The same changes, with home in place of each removal. @param {import("./attributes.js").Changes} changes */
  withHomes(changes) {
    return Object.fromEntries(
      Object.entries(changes).map(([name, value]) => [name, value ?? this.#homes[name] ?? null]),
    );
  }

  /** Changes attributes without moving their homes. @param {Record<string, unknown>} changes */
  write(changes) {
    const unknown = Object.keys(changes).find((name) => !ATTRIBUTES.includes(name));
    if (unknown !== undefined) throw new Error(`a figure has no attribute "${unknown}"`);
    this.#writing = true;
    for (const [name, value] of Object.entries(changes)) write(this.#element, name, value);
    this.#writing = false;
  }

  /** @param {import("./attributes.js").Changes} changes */
  writeForReader(changes) {
    this.write(changes);
    for (const name in changes) this.#moved.add(name);
  }
}
