/** Making and updating elements. Text always goes in as text, never as markup. */

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [classes]
 * @param {...Child} children
 */
export function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  fill(element, ...children);
  return element;
}

/** @param {Element} parent @param {...Child} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/** @param {string} classes @param {() => unknown} press @param {...Child} children */
export function button(classes, press, ...children) {
  const element = make("button", classes, ...children);
  element.type = "button";
  element.addEventListener("click", press);
  return element;
}

/** @param {string} classes @param {string} address @param {...Child} children */
export function anchor(classes, address, ...children) {
  return Object.assign(make("a", classes, ...children), { href: address });
}

/** An element that the page's HTML must have. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** Leaves an unchanged text alone, so that it is neither laid out nor read aloud again.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {string} label */
export function setLabel(element, label) {
  if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
}

/** @param {Element} element @param {Record<string, unknown>} classes Each is on if its value is truthy. */
export function setClasses(element, classes) {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, Boolean(on));
}

/** @param {HTMLElement} element @param {Record<string, string | number>} values CSS variables. */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** Gives a button that is mostly a picture the words that a screen reader says in its place.
 * @param {Element} element @param {string} text */
export function describe(element, text) {
  let spoken = element.querySelector(":scope > .unseen");
  if (!spoken) {
    for (const child of element.children) child.setAttribute("aria-hidden", "true");
    spoken = element.appendChild(make("span", "unseen"));
  }
  setText(spoken, text);
}
