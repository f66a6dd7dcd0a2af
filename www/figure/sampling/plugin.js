// Brings a figure to life while its view is `sample`.
import { Player } from "./player.js";
import { createToolbar } from "./toolbar.js";

/** The attributes, besides the weights, that a run of the chains depends on. */
const RUN = ["view", "subgraphs", "beta", "n", "seed", "sweeps"];

/**
 * @param {object} host
 * @param {import("#atlas").Figure} host.figure
 * @param {HTMLElement} host.toolbar
 * @param {() => import("../attributes.js").Attributes} host.attributes The last that the figure accepted.
 * @param {() => void} host.redraw
 * @param {(changes: import("../attributes.js").Changes) => void} host.change
 * @param {(error: unknown) => void} host.fail
 */
export function attach(host) {
  const { figure } = host;
  const player = new Player(host);
  /** There is one while the view is `sample`. @type {ReturnType<typeof createToolbar> | undefined} */
  let toolbar;
  let visible = false;
  let paused = true;

  /** @param {import("../attributes.js").Changes} changes */
  function change(changes) {
    try {
      host.change(changes);
    } catch (error) {
      host.fail(error);
      update();
    }
  }

  function update() {
    if (figure.get("view") !== "sample") return dispose();
    const given = host.attributes();
    const [n, speed, seed] = ["n", "speed", "seed"].map((name) => Number(figure.get(name)));
    paused = "paused" in given ? figure.get("paused") === "true" : matchMedia("(prefers-reduced-motion)").matches;
    if (!toolbar) {
      toolbar = createToolbar({ change, restart: () => player.restart() });
      host.toolbar.replaceChildren(...toolbar.elements);
    }
    toolbar.show({ n, speed, seed, paused });
    // The weights may be megabytes, which the figure would copy.
    const run = Object.fromEntries(RUN.map((name) => [name, figure.get(name) ?? ""]));
    player.follow({ ...run, weights: given.weights || "simple" });
    player.speed = speed;
    player.play(visible && !paused);
  }

  function dispose() {
    player.stop();
    if (toolbar) host.toolbar.replaceChildren();
    [toolbar, paused] = [undefined, true];
  }

  return {
    update,
    dispose,
    /** @param {boolean} isVisible */
    setVisible(isVisible) {
      visible = isVisible;
      player.play(visible && !paused);
    },
  };
}
