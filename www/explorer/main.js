import { loadAtlas } from "../figure/atlas.js";
import { problemOf } from "./format.js";
import { mirrorAddress } from "./history.js";
import { completer } from "./model.js";
import { showNotice } from "./notice.js";
import { showPages } from "./pages.js";
import { shareMenu } from "./share.js";
import { Store } from "./store.js";
import { attachThemeSwitch } from "./theme.js";

const themeSwitch = /** @type {HTMLElement} */ (document.getElementById("theme"));
attachThemeSwitch(themeSwitch);

loadAtlas().then(
  (atlas) => {
    const solver = new atlas.Figure();
    const complete = completer(solver);
    const site = { atlas, solver, store: new Store(complete) };
    mirrorAddress(site, complete);
    showPages(site);
    themeSwitch.before(shareMenu(site.store));
  },
  (error) => showNotice(`The solver could not start. ${problemOf(error)}`),
);
