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
    // After a click in the dialog, Chromium gives a field its focus back but no caret, so it takes no typing.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) {
      field.blur();
      field.focus({ preventScroll: true });
    }
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close(); // only the backdrop is outside the body
  });
  parent.append(dialog);
  dialog.showModal();
  return dialog;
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
