// Solving a board: the view, and the questions that it asks.

/** @import { Face } from "../../games/data.js" */
/** @import { Noted } from "../ask.js" */
/** @import { View } from "../view.js" */
/** @import { Rows } from "./rows.js" */
/** @import { Found } from "./words.js" */

import { button, counted, h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { ask } from "../ask.js";
import { Form } from "../form.js";
import { heading, lexiconNamed } from "../view.js";
import { FILTERS, filterFields, gameMenu, sizeMenu } from "./fields.js";
import { BoardPanel } from "./panel.js";
import { BoardReader } from "./reading.js";
import { EMPTY, fromAddress, isFull, resized, sizeOf, toAddress } from "./rows.js";
import { Ticks } from "./ticks.js";
import { WordList } from "./words.js";

/**
 * The best words of a board. The count and the score are of all its words, hidden and unlisted ones too.
 * @typedef {{word_count: number, hidden_count: number, score: number}} Totals
 * @typedef {{faces: Face[], words: Found[], rare: string[]} & Totals & Noted} Solution
 */

const PAUSE = 150; // milliseconds to wait for more typing

/** @type {View} */
export function boardView(visit) {
  const { setup, given, signal } = visit;
  const usual = lexiconNamed(setup, setup.board_lexicon);
  const form = new Form(
    "board",
    {
      ...{
        board: toAddress(EMPTY),
        bonuses: "",
        through: "",
        rules: setup.rules[0].name,
        lexicon: usual.name,
      },
      ...{ max_rarity: "", min_letters: "", qu: "", clean: String(usual.has_word_lists) },
    },
    given,
    ["rules", "min_letters"],
  );
  const answer = new Answer(signal, form);
  const panel = new BoardPanel(form, visit, (text) => reader.read(text));
  const reader = new BoardReader(form, panel, signal);

  function clear() {
    panel.change(resized(sizeOf(panel.rows)));
    panel.editor?.focus();
  }

  function shake() {
    const wanted = { size: sizeOf(panel.rows), ...form.pick("lexicon", "clean") };
    answer.follow(async (waiting) => {
      const [made] = /** @type {{board: Rows}[]} */ (await ask("make-board", wanted, waiting));
      return () => panel.change(made.board);
    });
  }

  /** @param {number} delay @param {boolean} isFromTop Whether to scroll back to the first word. */
  function solve(delay, isFromTop) {
    panel.showNoWord();
    if (!isFull(panel.rows)) return answer.show(stillToType(panel.rows));
    const question = {
      ...form.pick("through", "rules", ...FILTERS),
      qu: String(panel.qu),
      board: panel.text,
    };
    return answer.follow(async (waiting) => {
      const solution = /** @type {Solution} */ (await ask("board", question, waiting));
      return () => {
        const totals = totalsOf(solution, form);
        const ticks = new Ticks(solution.faces.map((face) => face.letters).join());
        const list = new WordList(solution.words, solution.rare, ticks, panel.lexicon);
        answer.show(h("section", { class: "found" }, totals, ...list.elements));
        answer.note(solution.notes);
        panel.showWords(list, solution.faces);
        if (isFromTop) totals.scrollIntoView({ block: "nearest" });
      };
    }, delay);
  }

  form.onChange = (name, wasTyped) => {
    reader.forget();
    if (["qu", "lexicon", "rules"].includes(name)) panel.draw();
    solve(wasTyped ? PAUSE : 0, name === "through");
  };
  /** @param {ClipboardEvent} event */
  function paste(event) {
    if (event.target instanceof Element && event.target.closest(".special-tile")) return;
    event.preventDefault();
    reader.read(event.clipboardData?.getData("text/plain") ?? "");
  }
  document.addEventListener("paste", paste, { signal });

  const actions = h("div", { class: "actions" }, button({}, clear, "Clear"), button({}, shake, "Random"));
  const column = h(
    "div",
    { class: "board-panel-column" },
    h("div", { class: "fields" }, gameMenu(form, setup), sizeMenu(form, panel, reader)),
    panel.element,
    form.adopt("board", { label: "Board", control: panel.element, show() {} }),
    reader.element,
    h("div", { class: "settings" }, actions, filterFields(form, setup, panel)),
  );
  panel.draw();
  panel.editor?.element.querySelector("[tabindex='0']")?.setAttribute("data-first", "");
  if (fromAddress(form.values.board)) solve(0, false);
  else reader.readAddress();
  const title = heading("Solve a Boggle board", "Type or paste its letters, row by row.");
  return h("div", { class: "solver" }, title, column, answer.element);
}

/** Return the heading of the list, which says what it leaves out. @param {Solution} solution @param {Form} form */
function totalsOf({ words, rare, word_count: count, hidden_count: hidden, score }, form) {
  /** @param {string} label @param {string} name @param {string} value */
  const offer = (label, name, value) =>
    button({ class: "chip offer" }, () => form.choose(name, value), label);
  const { through } = form.values;
  const points = `${counted(score, "point")} ${through ? "through the marked tile" : "in all"}.`;
  const cut = words.length < count - hidden ? ` The best ${counted(words.length, "word")} are listed.` : "";
  return h(
    "div",
    { role: "status", class: "totals" },
    h("h2", {}, counted(count, "word"), hidden > 0 ? `, ${hidden.toLocaleString("en")} hidden` : null),
    h("p", { class: "quiet" }, points, cut),
    through ? offer("Show all", "through", "") : null,
    rare.length > 0 ? offer("Hide rare words", "max_rarity", "2") : null,
    form.values.max_rarity ? offer("Show rare words", "max_rarity", "") : null,
    hidden > 0 ? offer("Show rude words", "clean", "false") : null,
  );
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
