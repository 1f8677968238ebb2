/** @import { Words } from "./words.js" */

import { AS_TYPED, h } from "./dom.js";
import { text } from "./text.js";

// Whether the player has used a pointer since last moving the focus by keyboard. If so, a button has the
// focus only because it was once clicked.
let isPointing = false;
document.addEventListener(
  "pointerdown",
  () => {
    isPointing = true;
  },
  true,
);
document.addEventListener(
  "keydown",
  ({ key }) => {
    if (key === "Tab" || key?.startsWith("Arrow")) isPointing = false;
  },
  true,
);

/**
 * Return a field for a word, with none of a phone's corrections.
 * @param {Words} words
 * @param {import("./dom.js").Attributes} attributes
 */
export function wordField(words, attributes) {
  return h("input", { type: "text", enterkeyhint: "go", ...AS_TYPED, ...words.attributes, ...attributes });
}

/** Return the sentence to add to a game's rules if accents are ignored, or nothing. @param {Words} words */
export function accentRule(words) {
  return words.language.ignores_accents ? [" ", text("rules.accents")] : [];
}

/**
 * Send typing to a game's field from anywhere on the page, so that a player never has to find it first.
 * @param {HTMLInputElement} field
 * @param {AbortSignal} signal
 */
export function catchTyping(field, signal) {
  /** @param {KeyboardEvent} event */
  const redirect = (event) => {
    const { target, key } = event;
    if (!(target instanceof Element) || target.closest("input, textarea, select, dialog")) return;
    const isLetter = /^[\p{L}\p{M}]$|^(Dead|Process|Backspace)$/u.test(key);
    const isOnControl = !isPointing && target.closest("button, a, summary") !== null;
    const isLooseEnter = key === "Enter" && !isOnControl && !event.defaultPrevented;
    if ((isLetter || isLooseEnter) && !event.ctrlKey && !event.metaKey) field.focus();
  };
  document.addEventListener("keydown", redirect, { signal });
}

/**
 * Keep the focus where it is when a finger or a mouse presses inside an element. Enter then still plays
 * the word, and a phone's keyboard neither opens nor shuts.
 * @param {HTMLElement} element
 */
export function leaveFocus(element) {
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
