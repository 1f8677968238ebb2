// The server's errors and notes, with each option spelt as its field is labelled, or made a button.

/** @import { Child } from "../games/dom.js" */
/** @import { Part } from "./ask.js" */
/** @import { Form } from "./form.js" */

import { button, h } from "../games/dom.js";
import { titled } from "./choices.js";

/** The labels of what an address can hold outside a form's fields. @type {Record<string, string>} */
const LABELS = { level: "Difficulty", seed: "Puzzle number", size: "Size", through: "Marked tile" };
// The marks in a message that are no options. src/wordladder/messages.py makes them.
const [ADVICE, LEXICON] = ["#advice", "#lexicon"];

/**
 * Return a message as the page shows it. Its advice is left out unless the page has the means to take it.
 * @param {Part[]} parts
 * @param {Form | null} form
 * @returns {Child[]}
 */
export function inPlainWords(parts, form) {
  const start = parts.findIndex((part) => typeof part !== "string" && part.option === ADVICE);
  const advised = mentionedIn([parts.slice(start)]);
  const canFollow = advised.length > 0 && advised.every((name) => labelOf(name, form));
  return (start < 0 || canFollow ? parts : parts.slice(0, start)).map((part) => {
    if (typeof part === "string") return part.replace(/"([^"]*)"/g, "“$1”");
    if (part.option === ADVICE) return null;
    return part.option === LEXICON ? "word list" : spelt(part.option, part.value, form);
  });
}

/** Return the options that some messages name. @param {Part[][]} messages */
export function mentionedIn(messages) {
  const names = messages.flat().flatMap((part) => (typeof part === "string" ? [] : [part.option]));
  return names.filter((name) => name !== ADVICE && name !== LEXICON);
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
