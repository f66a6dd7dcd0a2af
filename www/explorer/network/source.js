/** Where the text comes from: a file that is chosen or dropped, or a paste. */

import { h } from "../../figure/dom.js";
import { labelled } from "../fields.js";
import { problemOf } from "../format.js";
import { exampleNetwork } from "./example.js";

/** A text box with more characters than this makes the whole page slow. */
const LONGEST_SHOWN = 100_000;
/** A pause in typing. */
const TYPING_MS = 300;
const PLACEHOLDER = `from,to,weight
Ada,Ben,3
Ben,Cleo,1.5

An edge list, with or without weights; an adjacency matrix,
with or without labels; or one column of weights.`;

/**
 * @param {import("../model.js").Atlas} atlas
 * @param {(text: string, isNew: boolean) => void} onText `isNew` is false when the same text was only edited.
 */
export function networkSource(atlas, onText) {
  const picker = h("input", { type: "file", hidden: true });
  const box = h("textarea", { rows: 7, wrap: "off", spellcheck: "false", placeholder: PLACEHOLDER });
  const name = h("span", { class: "muted file-name" });
  const progress = h("progress", { "aria-label": "Reading the network", hidden: true });
  const message = h("p", { class: "message", role: "alert" });
  /** Counts entries, so that a slow file cannot replace a later one. */
  let latest = 0;
  let isNew = true;

  /** @param {string} text @param {string} title */
  function take(text, title) {
    latest++;
    isNew = text.length > LONGEST_SHOWN;
    box.value = isNew ? "" : text;
    box.placeholder = isNew ? "Too long to show here. Its first rows are below." : PLACEHOLDER;
    name.textContent = title;
    onText(text, true);
  }

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    const entry = ++latest;
    try {
      atlas.NetworkReader.checkSize(file.size);
      showProgress(0);
      const text = await file.text();
      if (entry === latest) take(text, file.name);
    } catch (error) {
      showOutcome(`${file.name} was not read. ${problemOf(error)}`);
    }
  }

  /** @param {number} share */
  function showProgress(share) {
    [progress.hidden, progress.value] = [false, share];
    return share;
  }

  /** @param {string} problem Empty if there was none. */
  function showOutcome(problem) {
    [progress.hidden, message.textContent] = [true, problem];
  }

  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    // Or the same file, saved again, could not be chosen twice.
    picker.value = "";
  });
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    take(text, "Pasted text");
  });
  box.addEventListener("input", (event) => {
    const entry = ++latest;
    // Choices made for one text must not be applied to the next unasked.
    isNew ||=
      box.value === "" || !/^(insertText|insertLineBreak|delete)/.test(/** @type {InputEvent} */ (event).inputType);
    setTimeout(() => {
      if (entry !== latest) return;
      if (isNew) name.textContent = "";
      onText(box.value, isNew);
      [isNew, box.placeholder] = [false, PLACEHOLDER];
    }, TYPING_MS);
  });

  const element = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "drop row" },
      h("button", { type: "button", class: "primary", onclick: () => picker.click() }, "Choose a file"),
      h("span", {}, "or drop one on this page."),
      h("button", { type: "button", onclick: () => take(exampleNetwork(), "A made-up network") }, "Try an example"),
      picker,
    ),
    labelled("Or paste delimited text", box),
    h("div", { class: "row" }, name, progress),
    message,
  );

  /** @param {HTMLElement} target */
  function acceptDrops(target) {
    target.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      target.classList.add("dropping");
    });
    target.addEventListener("dragleave", () => target.classList.remove("dropping"));
    target.addEventListener("drop", (event) => {
      target.classList.remove("dropping");
      const files = event.dataTransfer?.files ?? [];
      if (files.length > 0) event.preventDefault();
      if (files.length > 1) showOutcome(`${files.length} files were dropped. Drop one at a time.`);
      else open(files[0]);
    });
  }

  return { element, showProgress, showOutcome, acceptDrops };
}
