// The form for printing. Which fields it shows depends on where the puzzles come from.

/** @import { Choices } from "../form.js" */
/** @import { Setup } from "../view.js" */
/** @import { PrintForm } from "./choices.js" */

import { h } from "../../games/dom.js";
import { text } from "../../games/text.js";
import { isSite } from "../ask.js";
import { BOARD_SIDES, levels, titled, WORD_LENGTHS } from "../choices.js";
import { isPublic } from "./link.js";
import { languageName } from "./notes.js";
import { fileOpener, keptListsMenu } from "./shelf.js";

const AGES = ["5", "6", "7", "8", "9", "10", "11"];
const COLUMNS = ["1", "2", "3", "4", "5", "6"];
const SUPPORTS = ["most", "some", "least", "all"];
const PER_PAGE = ["1", "2", "4", "6"];
const TRIMS = ["5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11"]; // in inches

/**
 * Return the card that chooses the puzzles.
 * @param {PrintForm} form
 * @param {Setup} setup
 * @param {AbortSignal} signal
 * @param {{saveList: HTMLElement, actions: HTMLElement}} buttons
 */
export function puzzleFields(form, setup, signal, { saveList, actions }) {
  const sources = ["made", "list", "own"];
  const source = form.segments(
    "from",
    text("print.puzzles"),
    labelled(sources, (name) => text(`source.${name}`)),
  );
  const language = form.menu(
    "language",
    text("print.language"),
    labelled(Object.keys(setup.catalogues), languageName),
  );

  const { choose, outcome } = fileOpener(form, signal);
  const columns = labelled(COLUMNS, (number) => text("print.column", { number }));
  const column = form.menu("column", text("print.where"), [["", text("print.anywhere")], ...columns]);
  const split = form.tick("split", text("print.split"));
  const list = group(
    keptListsMenu(form, signal),
    form.lines("words", text("print.list"), text("print.list_example")),
    column,
    split,
    h("div", {}, h("div", { class: "actions" }, choose, saveList), outcome),
    h("p", { class: "quiet small" }, isSite ? text("print.kept_on_device") : text("print.kept_here")),
    form.menu("age", text("print.age"), labelled(AGES)),
  );

  const count = { type: "number", min: 0, max: setup.limits.puzzles, inputmode: "numeric" };
  const theme = form.menu("theme", text("print.theme"), [
    ["", text("print.none")],
    ...labelled(setup.themes, titled),
  ]);
  const letters = form.menu("letters", text("play.letters"), WORD_LENGTHS);
  const size = form.menu("size", text("print.size"), BOARD_SIDES);
  const made = group(
    pair(
      form.text("ladders", text("print.ladders"), count),
      form.text("boards", text("print.boards"), count),
    ),
    form.segments("level", text("play.difficulty"), levels()),
    pair(theme, letters, size),
  );

  const own = form.lines("puzzles", text("print.own"), "cold warm\nhead tail\nstr/eae/dlp");
  const english = h("p", { class: "quiet small" }, text("print.english_words"));
  const block = form.text("block", text("print.block"), { placeholder: text("print.optional") });

  form.watch(() => {
    const { from, ladders, boards, words, language } = form.values;
    list.hidden = from !== "list";
    made.hidden = from !== "made";
    own.hidden = from !== "own";
    english.hidden = from !== "made" || language === "en" || !setup.lexicons.every((each) => each.english);
    saveList.hidden = !words.trim();
    column.hidden = !form.isChanged("column");
    split.hidden = !form.isChanged("split");
    theme.hidden = !(Number(ladders) > 0) || setup.themes.length === 0;
    letters.hidden = !(Number(ladders) > 0) || form.values.theme !== "";
    size.hidden = !(Number(boards) > 0);
  });
  return h("div", { class: "card" }, language, source, english, list, own, made, block, actions);
}

/**
 * Return the card that chooses how the puzzles are printed, and a function that is told whether they are spelling.
 * @param {PrintForm} form
 */
export function sheetFields(form) {
  const optional = { autocapitalize: "sentences", placeholder: text("print.optional") };
  const paper = form.menu("paper", text("print.paper"), [
    ["a4", "A4"],
    ["letter", "US Letter"],
    ["148x210mm", "A5"],
    ...TRIMS.map((trim) => /** @type {[string, string]} */ ([`${trim}in`, `${trim.replace("x", " × ")} in`])),
  ]);
  const support = form.menu(
    "support",
    text("print.support"),
    labelled(SUPPORTS, (name) => text(`support_choice.${name}`)),
  );
  const clues = form.tick("clues", text("print.clues"));
  const wordBank = form.tick("word_bank", text("print.word_bank"));
  const qr = form.tick("qr", text("print.qr"));
  const book = form.tick("book", text("print.book"));
  const ticks = [
    clues,
    wordBank,
    form.tick("key", text("print.key")),
    form.tick("large", text("print.large")),
    qr,
    book,
  ];
  const bookFields = pair(
    form.text("author", text("print.author"), optional),
    form.menu("per_page", text("print.per_page"), [["", text("print.automatic")], ...labelled(PER_PAGE)]),
  );
  let isSpelling = false;

  function show() {
    const { from } = form.values;
    const hasWords = from === "list" || (from === "own" && isSpelling);
    clues.hidden = book.hidden = from === "list";
    bookFields.hidden = !isBook(form.values);
    support.hidden = wordBank.hidden = !hasWords || isBook(form.values);
    qr.hidden = support.hidden || !isPublic();
  }

  form.watch(show);
  const title = form.text("title", text("print.title"), optional);
  return {
    element: h("div", { class: "card" }, pair(title, paper), support, h("div", {}, ...ticks), bookFields),
    /** @param {boolean} hasSpellingWords */
    follow(hasSpellingWords) {
      isSpelling = hasSpellingWords;
      show();
    },
  };
}

/** @param {Record<string, string>} values */
export function isBook({ book, from }) {
  return book === "true" && from !== "list";
}

/**
 * @param {string[]} values
 * @param {(value: string) => string} label
 * @returns {Choices}
 */
function labelled(values, label = String) {
  return values.map((value) => [value, label(value)]);
}

/** @param {HTMLElement[]} fields */
function pair(...fields) {
  return h("div", { class: "fields" }, ...fields);
}

/** @param {HTMLElement[]} fields */
function group(...fields) {
  return h("div", { class: "group" }, ...fields);
}
