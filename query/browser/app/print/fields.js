// The form for printing. Which fields it shows depends on where the puzzles come from.

/** @import { Form } from "../form.js" */
/** @import { Setup } from "../view.js" */

import { h } from "../../games/dom.js";
import { BOARD_SIDES, LEVELS, titled, WORD_LENGTHS } from "../choices.js";

/** @type {[string, string][]} */
const AGES = ["5", "6", "7", "8", "9", "10", "11"].map((age) => [age, age]);
/** @type {[string, string][]} */
const COLUMNS = ["", "1", "2", "3", "4", "5", "6"].map((n) => [n, n ? `Column ${n}` : "Anywhere"]);

/**
 * @param {Form} form
 * @param {Setup} setup
 * @param {HTMLElement} actions What can be done with made puzzles.
 */
export function printFields(form, setup, actions) {
  /** @type {[string, string][]} */
  const themes = setup.themes.map((name) => [name, titled(name)]);
  const source = form.segments("from", "Puzzles", [
    ["made", "Made for you"],
    ["list", "Spelling list"],
    ["own", "Your own"],
  ]);
  const list = form.lines("words", "Your spelling list", "rain\nnight\nbecause\nMonday");
  const column = form.menu("column", "Where the words are", COLUMNS);
  const split = form.tick("split", "Split at spaces");
  const age = form.menu("age", "Children’s age", AGES);
  const listChoices = pair(age, column);
  const block = form.text("block", "Words to block", { placeholder: "optional" });
  const own = form.lines(
    "puzzles",
    "One on each line: two words, a whole ladder, or a board",
    "cold warm\nhead tail\nstr/eae/dlp",
  );
  const count = { type: "number", min: 0, max: setup.limits.puzzles, inputmode: "numeric" };
  const counts = pair(form.text("ladders", "Ladders", count), form.text("boards", "Boggle boards", count));
  const level = form.segments("level", "Difficulty", LEVELS);
  const theme = form.menu("theme", "Theme", [["", "None"], ...themes]);
  const letters = form.menu("letters", "Letters in a word", WORD_LENGTHS);
  const size = form.menu("size", "Board size", BOARD_SIDES);
  const kinds = pair(theme, letters, size);
  const paper = form.menu("paper", "Paper", [
    ["a4", "A4"],
    ["letter", "US Letter"],
  ]);
  const clues = form.tick("clues", "A clue beside each rung");
  const wordBank = form.tick("word_bank", "A word bank at the top");
  const sheet = [
    pair(form.text("title", "Title", { autocapitalize: "sentences", placeholder: "optional" }), paper),
    h("div", {}, clues, wordBank, form.tick("key", "Answers on a last page")),
  ];

  form.watch(() => {
    const { from, ladders, boards, puzzles } = form.values;
    const makesLadders = from === "made" && Number(ladders) > 0;
    for (const part of [list, listChoices, split]) part.hidden = from !== "list";
    own.hidden = from !== "own";
    for (const part of [counts, level, kinds]) part.hidden = from !== "made";
    clues.hidden = from === "list";
    wordBank.hidden = from === "made" || (from === "own" && !/[*:]/.test(puzzles));
    theme.hidden = !makesLadders || themes.length === 0;
    letters.hidden = !makesLadders || form.values.theme !== "";
    size.hidden = !(Number(boards) > 0);
  });
  return [
    h("div", { class: "card" }, source, list, split, listChoices, own, counts, level, kinds, block, actions),
    h("div", { class: "card" }, ...sheet),
  ];
}

/** @param {HTMLElement[]} fields */
function pair(...fields) {
  return h("div", { class: "fields" }, ...fields);
}
