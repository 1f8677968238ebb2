// Building elements. Text is always added as text, never as markup.

/** @typedef {Node | string | null} Child */
/** @typedef {Record<string, string | number | boolean | null>} Attributes */

/**
 * Create an HTML element. An attribute that is null or false is left out, and so is a child that is null.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== null));
}

/**
 * @param {Attributes} attributes Its class is "button" unless another is given.
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = h("button", { type: "button", class: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** Return an element that only screen readers present. @param {Child[]} children */
export function spoken(...children) {
  return h("span", { class: "spoken" }, ...children);
}

/**
 * Play the animation of a class, even if it has just played.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function animate(element, name) {
  element.classList.remove(name);
  element.getBoundingClientRect(); // lays the element out without the class
  element.classList.add(name);
}

/** Give the browser a file to save. @param {string} text @param {string} name @param {string} type */
export function saveFile(text, name, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Return a count with its noun: "1 step", "2 steps".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** The attributes of a field for words, which a phone must neither correct nor complete. */
export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};
