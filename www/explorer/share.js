/** The header's menu: a link to this state, and the site as a file. */

import { h } from "../figure/dom.js";
import { copyButton } from "./clipboard.js";
import { downloadLink } from "./download.js";
import { checkbox } from "./fields.js";
import { fragmentOf } from "./link.js";
import { withMenu } from "./menu.js";

/** @param {import("./store.js").Store} store */
export function shareMenu(store) {
  return withMenu(h("button", { type: "button", class: "quiet" }, "Share"), () => {
    const consent = checkbox("Include my own weights", false);
    consent.element.hidden = store.state.private === undefined;
    const link = () => new URL(fragmentOf(store.state, { withPrivate: consent.input.checked }), location.href).href;
    return [
      h("p", { class: "muted" }, "A link restores the model, the point and every view as they are now."),
      consent.element,
      copyButton("Copy link", link),
      h("hr", {}),
      h("p", { class: "muted" }, "This whole site is also one file, which needs no network."),
      downloadLink("ergm-atlas.html", "Download ergm-atlas.html"),
    ];
  });
}
