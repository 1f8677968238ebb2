// The spelling words, each with where it went and fields for correcting it and for the teacher's own clue.

/** @import { Form } from "../form.js" */
/** @import { Place, Puzzles, ReadWord } from "./worksheet.js" */

import { counted, fill, h } from "../../games/dom.js";
import { titled } from "../choices.js";
import { inPlainWords } from "../wording.js";
import { asChoice, byWord } from "./choices.js";

const PLAIN = { class: "field", dir: "auto", autocomplete: "off", autocapitalize: "none" };

/**
 * Return the card that lists the words. A word keeps its row while it is listed, so typing is never disturbed.
 * @param {Form} form
 */
export function wordsCard(form) {
  const summary = h("summary");
  const notes = h("div");
  const advice = h("p", { class: "quiet" }, "Correct any word, or clear it to leave it out.");
  const list = h("ol", { class: "spelling-words" });
  const element = h("details", { class: "card more words-card", open: true, hidden: true });
  element.append(summary, notes, advice, list);
  /** @type {Map<string, ReturnType<typeof wordRow>>} */
  let rows = new Map();

  /** @param {Puzzles} chosen */
  function show({ words, places, notes: said }) {
    const isList = form.values.from === "list";
    const kept = rows;
    rows = new Map(words.map(({ read }) => [read, kept.get(read) ?? wordRow(form, read)]));
    for (const word of words) rows.get(word.read)?.show(word, places, isList);
    const items = [...rows.values()].map((row) => row.element);
    if (items.length !== list.children.length || items.some((item, n) => item !== list.children[n]))
      fill(list, ...items);
    const leftOut = words.filter(({ spellings }) => !spellings.some((word) => places.has(word))).length;
    fill(summary, `${counted(places.size, "word")} on the sheet`, leftOut ? `, ${leftOut} left out` : null);
    fill(notes, ...said.map((note) => h("p", { class: "note" }, ...inPlainWords(note, form))));
    advice.hidden = !isList;
    element.hidden = words.length === 0;
  }

  return { element, show };
}

/**
 * @param {Form} form
 * @param {string} read The word as it was read.
 */
function wordRow(form, read) {
  const spelling = h("input", { ...PLAIN, autocorrect: "off", "aria-label": `Spelling of ${read}` });
  const clue = h("input", { ...PLAIN, placeholder: "your own clue", "aria-label": `Clue for ${read}` });
  const place = h("span", { class: "place" });
  const notes = h("p", { class: "word-notes" });

  /** Keep a field's text in a choice, under this word. @param {string} name @param {string | null} text */
  function keep(name, text) {
    const texts = byWord(form.values[name]);
    if (text === null) texts.delete(read);
    else texts.set(read, text);
    form.change({ [name]: asChoice(texts) }, true);
  }

  spelling.addEventListener("input", () =>
    keep("corrections", spelling.value === read ? null : spelling.value),
  );
  clue.addEventListener("input", () => keep("clues_from", clue.value || null));

  /**
   * @param {ReadWord} word
   * @param {Map<string, Place[]>} places
   * @param {boolean} canCorrect
   */
  function show(word, places, canCorrect) {
    const corrected = canCorrect ? byWord(form.values.corrections).get(read) : null;
    setText(spelling, corrected ?? read);
    setText(clue, byWord(form.values.clues_from).get(read) ?? "");
    spelling.readOnly = !canCorrect;
    const found = word.spellings.flatMap((text) => places.get(text) ?? []);
    const names = found.map(({ kind, number }) => `${titled(kind)}\u00a0${number}`);
    fill(place, names.join(", ") || "Left out");
    place.classList.toggle("left-out", found.length === 0);
    fill(notes, ...word.notes.flatMap((note) => [...inPlainWords(note, form), " "]));
  }

  return { element: h("li", {}, spelling, clue, place, notes), show };
}

/**
 * Put a text in a field, unless it is there already, since that would move the caret.
 * @param {HTMLInputElement} field
 * @param {string} text
 */
function setText(field, text) {
  if (field.value !== text) field.value = text;
}
