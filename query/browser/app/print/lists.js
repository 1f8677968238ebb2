// The choices that belong to one spelling list, and the lists that this browser keeps.

/** @import { Values } from "../address.js" */

import { load, save } from "../../games/saved.js";
import { asChoice, byWord } from "./by_word.js";

const KEY = "spelling lists";
const LONGEST_NAME = 28; // characters

/** What a new list starts with. `list` is its id. */
export const EMPTY_LIST = {
  ...{ words: "", list: "", title: "", column: "", split: "false" },
  ...{ corrections: "", list_clues: "", list_puzzles: "", list_skip: "" },
};
const KEPT = [...Object.keys(EMPTY_LIST), "age", "language", "block", "seed"];

export function newListId() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** Return the changes that start another list. @param {string} words @returns {Values} */
export function newList(words) {
  return { ...EMPTY_LIST, words, list: newListId() };
}

/** @param {string} text @returns {string[]} */
export function wordsIn(text) {
  return text.match(/[\p{L}\p{M}][\p{L}\p{M}'’-]*/gu) ?? [];
}

/**
 * Return the changes that follow from an edit of a list's text.
 * Putting other words in the place of several starts another list. Mending one word carries its clue along.
 * @param {Values} values
 * @param {string} words The text after the edit.
 * @returns {Values}
 */
export function afterEdit(values, words) {
  const [gone, come] = [wordsIn(values.words), wordsIn(words)];
  const count = gone.length;
  while (gone.length > 0 && gone[0] === come[0]) for (const side of [gone, come]) side.shift();
  while (gone.length > 0 && gone.at(-1) === come.at(-1)) for (const side of [gone, come]) side.pop();
  const isMended = gone.length === 1 && come.length === 1 && areAlike(gone[0], come[0]);
  if (!isMended && (gone.length === count || (gone.length > 1 && come.length > 1))) return newList(words);

  const [clues, corrections] = [byWord(values.list_clues), byWord(values.corrections)];
  if (isMended && clues.has(gone[0]) && !wordsIn(words).includes(gone[0])) {
    clues.set(come[0], clues.get(come[0]) ?? clues.get(gone[0]) ?? "");
    clues.delete(gone[0]);
  }
  for (const word of gone) corrections.delete(word);
  return { list_clues: asChoice(clues), corrections: asChoice(corrections) };
}

/** Return whether one word may be another spelling of the other. @param {string} one @param {string} other */
function areAlike(one, other) {
  return one[0].toLowerCase() === other[0].toLowerCase() || one.at(-1) === other.at(-1);
}

/** Return the lists that are kept, the newest first, each as its choices. @returns {Values[]} */
export function keptLists() {
  const lists = Object.values(load(KEY)).filter((list) =>
    KEPT.every((name) => typeof Object(list)[name] === "string"),
  );
  return /** @type {Values[]} */ (lists).reverse();
}

/** Store the list that is open, if there is one. @param {Values} values */
export function keepList(values) {
  if (values.from !== "list" || wordsIn(values.words).length === 0) return;
  const list = Object.fromEntries(KEPT.map((name) => [name, values[name]]));
  save(KEY, (lists) => ({ ...lists, [`list ${values.list}`]: list }));
}

/** @param {Values} values */
export function deleteList({ list }) {
  save(KEY, ({ [`list ${list}`]: _, ...others }) => others);
}

/** Return a list's title, or else how it starts. @param {Values} values */
export function nameOf({ title, words }) {
  const lines = words.split("\n").map((line) => line.replace(/^\P{L}+/u, "").trim());
  const start = lines.filter(Boolean).join(", ");
  return title.trim() || (start.length > LONGEST_NAME ? `${start.slice(0, LONGEST_NAME)}…` : start);
}
