/** The introduction. Its text and formulas are in index.html. @param {HTMLElement} container */
export function mount(container) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("introduction-text"));
  container.classList.add("sheet");
  container.append(template.content.cloneNode(true));
}
