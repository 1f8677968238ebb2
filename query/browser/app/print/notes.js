// What the service says about a list or a sheet, worded from the catalogue by the facts that come with it.

/** @import { Child } from "../../games/dom.js" */
/** @import { Part } from "../ask.js" */
/** @import { Form } from "../form.js" */

import { button, h } from "../../games/dom.js";
import { text } from "../../games/text.js";
import { Problem } from "../ask.js";
import { inPlainWords } from "../wording.js";

/** @typedef {{kind?: string, count?: number, word?: string | null, suggestions?: string[], also?: Record<string, boolean>}} Facts */
/** @typedef {{notes?: Part[][], facts?: Facts[]}} Said Each note has the facts at its place. */

const SHOWN_BY_THE_WORDS = ["read", "unclued"];
const OFFERED_COLUMNS = ["1", "2", "3", "4"];

/**
 * Return a paragraph for each note. One that comes with no facts stays in English.
 * @param {Said} said
 * @param {Form} form
 * @param {(word: string) => void} [correct] Takes a suggested spelling, if the notes are a word's own.
 */
export function worded({ notes = [], facts = [] }, form, correct) {
  return notes.flatMap((note, place) => {
    const { kind, count = 0, word, suggestions = [], also = {} } = facts[place] ?? {};
    if (!kind) return h("p", { class: "note", lang: "en" }, ...inPlainWords(note, form));
    if (SHOWN_BY_THE_WORDS.includes(kind) || (word && !correct && form.values.from === "list")) return [];
    const kinds = [kind, ...Object.keys(also).filter((other) => also[other])];
    const sentences = kinds.map((each) => text(`note.${each}`, { count, word: word ?? "" }));
    const offers = suggestions.map((meant) => offer(meant, () => correct?.(meant)));
    const question = offers.length > 0 ? ` ${text("note.suggestions")} ` : null;
    return h("p", { class: "note" }, sentences.join(" "), question, ...offers);
  });
}

/**
 * Return the question that settles a list which was refused, or null if no choice would settle it.
 * @param {unknown} error
 * @param {Form} form
 * @returns {Child[] | null}
 */
export function questionFor(error, form) {
  if (!(error instanceof Problem) || error.mayPass || form.values.from !== "list") return null;
  const advice = new Map(
    error.parts.flatMap((part) => (typeof part === "string" ? [] : [[part.option, part.value]])),
  );
  /** @param {string} label @param {string} name @param {string} value */
  const choice = (label, name, value) => offer(label, () => form.choose(name, value));
  const code = advice.get("language");
  if (code) return [text("note.other_language"), " ", choice(languageName(code), "language", code)];
  if (advice.has("split")) {
    const choices = [
      choice(text("print.split"), "split", "true"),
      choice(text("print.one_a_line"), "column", "1"),
    ];
    return [text("note.two_ways"), " ", ...choices];
  }
  if (!advice.has("column")) return null;
  const columns = OFFERED_COLUMNS.map((number) => choice(text("print.column", { number }), "column", number));
  return [text("note.columns"), " ", ...columns];
}

/** Return a language's name in that language. @param {string} code */
export function languageName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {string} label @param {() => void} action */
export function offer(label, action) {
  return button({ class: "chip offer" }, action, h("bdi", {}, label));
}
