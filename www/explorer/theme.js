/** Light or dark: the system's choice, until the reader makes another. */

const KEY = "ergm-atlas:theme";

/** @param {(storage: Storage) => string | null | void} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // Without storage the choice lasts for this visit.
  }
}

/** @param {HTMLElement} button */
export function attachThemeSwitch(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  let chosen = withStorage((storage) => storage.getItem(KEY)) ?? null;

  function apply() {
    const theme = chosen ?? systemTheme();
    document.documentElement.dataset.theme = theme;
    button.ariaPressed = String(theme === "dark");
  }

  button.addEventListener("click", () => {
    const theme = (chosen ?? systemTheme()) === "dark" ? "light" : "dark";
    chosen = theme === systemTheme() ? null : theme;
    withStorage((storage) => (chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY)));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
