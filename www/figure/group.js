// Figures of one group share their model and β.
import { difference, viewAttributes, write } from "./attributes.js";

const SHARED = ["subgraphs", "weights", "beta"];

/** @type {Set<Membership>} */
const memberships = new Set();

/** One figure's place in a group. */
export class Membership {
  #element;
  #name = "";
  /** The attributes as the group last knew them, so that only the figure's own changes go out. @type {Record<string, string>} */
  #known = {};

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  /** Moves to the named group, or to none. The group's values win; the newcomer supplies those that it lacks. @param {string} name */
  join(name) {
    if (name === this.#name) return;
    this.#name = name;
    memberships.delete(this);
    if (!name) return;
    const [first] = this.#others();
    memberships.add(this);
    this.#known = first ? viewAttributes(first.#element) : {};
    const given = SHARED.filter((attribute) => attribute in this.#known);
    this.#take(difference(viewAttributes(this.#element), this.#known, given));
    this.share(() => true);
  }

  /** Passes on this figure's changes, if it has any and `accept` finds them good. @param {() => boolean} accept */
  share(accept) {
    if (!this.#name) return;
    const current = viewAttributes(this.#element);
    const changes = difference(this.#known, current, SHARED);
    if (!SHARED.some((attribute) => attribute in changes) || !accept()) return;
    this.#known = current;
    for (const other of this.#others()) {
      other.#take(changes);
      other.#known = { ...other.#known };
      const taken = viewAttributes(other.#element);
      for (const attribute in changes) other.#known[attribute] = taken[attribute];
    }
  }

  /** @param {import("./attributes.js").Changes} changes */
  #take(changes) {
    for (const [attribute, value] of Object.entries(changes)) write(this.#element, attribute, value);
  }

  #others() {
    return [...memberships].filter((other) => other !== this && other.#name === this.#name);
  }
}
