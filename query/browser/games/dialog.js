/** @import { Child } from "./dom.js" */

import { button, h } from "./dom.js";
import { icon } from "./icons.js";
import { text } from "./text.js";

/**
 * Open a modal dialog, which leaves the page when it is closed.
 * @param {HTMLElement} parent
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(parent, title, ...children) {
  const close = button(
    { class: "button plain", "aria-label": text("game.close") },
    () => dialog.close(),
    icon("close"),
  );
  const heading = h("div", { class: "dialog-heading" }, h("h2", {}, title), close);
  const body = h("div", { class: "dialog-body" }, heading, ...children);
  const dialog = h("dialog", { class: "dialog", "aria-label": title }, body);
  const leave = () => dialog.close();
  addEventListener("hashchange", leave);
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", leave);
    dialog.remove();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close(); // only the backdrop is outside the body
  });
  keepCaret(document.activeElement);
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Give a field its caret back together with its focus. After a click in a dialog Chromium returns only the
 * focus, and the field takes no typing.
 * @param {Element | null} field
 */
function keepCaret(field) {
  if (!(field instanceof HTMLInputElement) || field.selectionStart === null) return;
  const restore = () => field.setSelectionRange(field.selectionStart, field.selectionEnd);
  field.addEventListener("focus", restore, { once: true });
}

/**
 * Ask for confirmation before something that cannot be undone.
 * @param {HTMLElement} parent
 * @param {{title: string, warning: string, yes: string, no?: string}} question
 * @param {() => void} action
 */
export function askFirst(parent, { title, warning, yes, no = text("game.keep_playing") }, action) {
  const agree = () => {
    dialog.close();
    action();
  };
  const answers = h(
    "div",
    { class: "actions" },
    button({ autofocus: true }, () => dialog.close(), no),
    button({ class: "button primary" }, agree, yes),
  );
  const dialog = openDialog(parent, title, h("p", {}, warning), answers);
}
