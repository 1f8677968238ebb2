// The server's errors and notes, with the options that they name turned into buttons.

/** @import { Child } from "../games/dom.js" */
/** @import { Part } from "./ask.js" */
/** @import { Form } from "./form.js" */

import { button, h } from "../games/dom.js";

/**
 * @param {Part[]} parts
 * @param {Form | null} form
 * @returns {Child[]}
 */
export function inPlainWords(parts, form) {
  return parts.map((part) =>
    typeof part === "string" ? plainer(part) : offer(part.option, part.value, form),
  );
}

/**
 * Reword a message of the server's for the page. What is in quotes is the user's own, and stays.
 * @param {string} text
 */
function plainer(text) {
  return text.replace(/"([^"]*)"|lexicon/g, (_, quoted) =>
    quoted === undefined ? "word list" : `“${quoted}”`,
  );
}

/**
 * @param {string} name
 * @param {string | null} value
 * @param {Form | null} form
 */
function offer(name, value, form) {
  const field = form?.fields.get(name);
  if (!form || !field) return value ?? name.replaceAll("_", " ");
  if (value === null && !field.isSwitch) return `“${field.label}”`;
  const take = () => form.choose(name, value ?? "true");
  return button({ class: "chip offer" }, take, h("bdi", {}, value ?? field.label));
}
