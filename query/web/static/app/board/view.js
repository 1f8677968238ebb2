// Solving a board: the form, and the questions that it asks.

/** @import { Noted } from "../ask.js" */
/** @import { View } from "../view.js" */
/** @import { Rows } from "./rows.js" */
/** @import { Found } from "./words.js" */

import { button, counted, h } from "../../games/dom.js";
import { linkTo } from "../address.js";
import { Answer } from "../answer.js";
import { ask } from "../ask.js";
import { cleanTick, lexiconMenu, moreOptions, rarityMenu, titled } from "../choices.js";
import { Form } from "../form.js";
import { heading, lexiconNamed } from "../view.js";
import { BoardPanel } from "./panel.js";
import { EMPTY, isFull, read, resized, written } from "./rows.js";
import { wordList } from "./words.js";

/** @typedef {{board: Rows, score: number, words: Found[]} & Noted} Solution */

const FILTERS = ["rules", "lexicon", "max_rarity", "min_letters", "qu", "clean"];
const MOST_LISTED = 5000; // a board with many wildcards has most of the words that there are
const PAUSE = 150; // milliseconds to wait for more typing

/** @type {View} */
export function boardView(visit) {
  const { setup, given, signal } = visit;
  const usual = lexiconNamed(setup, setup.board_lexicon);
  const form = new Form(
    "board",
    {
      ...{ board: written(EMPTY), through: "", rules: setup.rules[0], lexicon: usual.name },
      ...{ max_rarity: "", min_letters: "", qu: String(usual.english), clean: String(usual.english) },
    },
    given,
  );
  const answer = new Answer(signal, form);
  const panel = new BoardPanel(form, visit, readOnServer);

  /** The server's notes on how a pasted board was read. @type {Noted["notes"]} */
  let readingNotes;

  /** @param {Rows} rows @param {Noted["notes"]} notes */
  function lay(rows, notes = []) {
    form.change({ board: written(rows), through: "" });
    readingNotes = notes;
    panel.draw()?.focus();
  }

  /** Have the server parse a board, which may be in any form. @param {string} board */
  function readOnServer(board, isFromAddress = false) {
    answer.follow(async (waiting) => {
      const question = { ...form.pick("lexicon", "qu"), board, top: "1" };
      const solution = /** @type {Solution} */ (await ask("api/boggle", question, waiting));
      // A new step would leave Back with an address that leads straight here again.
      const tidy = linkTo("board", { ...Object.fromEntries(given), board: written(solution.board) });
      const canReplace = isFromAddress && read(written(solution.board)) !== null;
      return () => (canReplace ? location.replace(tidy) : lay(solution.board, solution.notes));
    });
  }

  function shake() {
    const rows = panel.rows;
    const wanted = { size: `${rows.length}x${rows[0].length}`, ...form.pick("lexicon", "clean") };
    answer.follow(async (waiting) => {
      const [made] = /** @type {{board: Rows}[]} */ (await ask("api/make-board", wanted, waiting));
      return () => lay(made.board);
    });
  }

  /** @param {number} delay */
  function solve(delay) {
    const rows = panel.rows;
    panel.showNoWord();
    if (!isFull(rows)) return answer.show(stillToType(rows));
    const question = {
      ...form.pick("through", ...FILTERS),
      board: JSON.stringify(rows),
      top: String(MOST_LISTED),
    };
    return answer.follow(async (waiting) => {
      const solution = /** @type {Solution} */ (await ask("api/boggle", question, waiting));
      return () => showWords(solution);
    }, delay);
  }

  /** @param {Solution} solution */
  function showWords({ score, words, notes }) {
    const list = wordList(words, panel.lexicon, (found) => panel.showWord(found));
    const all = button({ class: "chip offer" }, () => form.choose("through", ""), "Show all");
    const which = form.values.through ? [" through the marked tile ", all] : [" in all"];
    const title = `${words.length === MOST_LISTED ? "The best " : ""}${counted(words.length, "word")}`;
    const total = h("p", { class: "quiet" }, counted(score, "point"), ...which);
    const head = h("div", { role: "status" }, h("h2", {}, title), total);
    answer.show(h("section", { class: "found" }, head, ...list));
    answer.note(notes ?? readingNotes);
  }

  form.onChange = (name, wasTyped) => {
    readingNotes = [];
    if (name === "qu" || name === "lexicon") panel.draw();
    solve(wasTyped ? PAUSE : 0);
  };
  const boardError = form.adopt("board", { label: "Board", control: panel.element, show() {} });
  const clear = () => lay(resized(panel.rows.length, panel.rows[0].length));
  const settings = h(
    "div",
    { class: "settings" },
    h("div", { class: "actions" }, button({}, clear, "Clear"), button({}, shake, "Random")),
    moreOptions(
      form,
      FILTERS,
      form.menu(
        "rules",
        "Rules",
        setup.rules.map((name) => [name, titled(name)]),
      ),
      form.menu("min_letters", "Shortest word", [["", "By the rules"], ...lengths()]),
      lexiconMenu(form, setup),
      rarityMenu(form, setup),
      form.tick("qu", "Q is the Qu tile"),
      cleanTick(form, setup),
    ),
  );

  panel.draw()?.inputs[0].setAttribute("data-first", "");
  if (read(form.values.board)) solve(0);
  else readOnServer(form.values.board, true);
  return h(
    "div",
    { class: "solver" },
    heading("Solve a Boggle board", "Type or paste its letters, row by row."),
    h("div", { class: "board-panel-column" }, panel.element, boardError, settings),
    answer.element,
  );
}

/** @returns {[string, string][]} */
function lengths() {
  return [2, 3, 4, 5, 6].map((letters) => [String(letters), counted(letters, "letter")]);
}

/** @param {Rows} rows */
function stillToType(rows) {
  const left = rows.flat().filter((tile) => !tile).length;
  return h(
    "div",
    { class: "empty quiet" },
    h("p", {}, `${counted(left, "tile")} to go. The words appear when the board is full.`),
    h("p", {}, "For two letters on one tile, put + between them, as in t+h."),
  );
}
