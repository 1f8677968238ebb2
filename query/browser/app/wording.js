// The server's errors and notes, with each option spelt as its field is labelled, or made a button.

/** @import { Child } from "../games/dom.js" */
/** @import { Part } from "./ask.js" */
/** @import { Form } from "./form.js" */

import { button, h } from "../games/dom.js";
import { titled } from "./choices.js";

/** The labels of what an address can hold outside a form's fields. @type {Record<string, string>} */
const LABELS = { level: "Difficulty", seed: "Puzzle number", size: "Size", through: "Marked tile" };
const SENTENCE_END = /(?<=\.)(?= [^"]*(?:"[^"]*"[^"]*)*$)/; // but not inside quotes

/**
 * Return a message as the page shows it. Advice about an option that the page lacks is left out.
 * @param {Part[]} parts
 * @param {Form | null} form
 * @returns {Child[]}
 */
export function inPlainWords(parts, form) {
  const [first, ...rest] = sentences(parts);
  const usable = rest.filter((sentence) => mentionedIn([sentence]).every((name) => labelOf(name, form)));
  return [first, ...usable]
    .flat()
    .map((part) => (typeof part === "string" ? plainer(part) : spelt(part.option, part.value, form)));
}

/** Return the options that some messages name. @param {Part[][]} messages */
export function mentionedIn(messages) {
  return messages.flat().flatMap((part) => (typeof part === "string" ? [] : [part.option]));
}

/** @param {Part[]} parts */
function sentences(parts) {
  /** @type {Part[][]} */
  const found = [[]];
  for (const part of parts) {
    const [first, ...others] = typeof part === "string" ? part.split(SENTENCE_END) : [part];
    found[found.length - 1].push(first);
    found.push(...others.map((text) => [text]));
  }
  return found;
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

/** @param {string} name @param {Form | null} form */
function labelOf(name, form) {
  return form?.fields.get(name)?.label ?? LABELS[name];
}

/**
 * Return a button that takes the advice about an option, or its label if there is none to take.
 * @param {string} name
 * @param {string | null} value
 * @param {Form | null} form
 */
function spelt(name, value, form) {
  const field = form?.fields.get(name);
  const label = labelOf(name, form) ?? titled(name);
  const advised = value ?? (field?.isSwitch ? "true" : null);
  if (!form || !field || advised === null || advised === form.values[name]) return `“${label}”`;
  const take = () => (field.takeAdvice ? field.takeAdvice(advised) : form.choose(name, advised));
  const text = field.choices?.find(([known]) => known === value)?.[1] ?? value ?? label;
  return button({ class: "chip offer" }, take, h("bdi", {}, text));
}
