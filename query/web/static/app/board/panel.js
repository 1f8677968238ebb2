/** @import { Form } from "../form.js" */
/** @import { Visit } from "../view.js" */
/** @import { Rows } from "./rows.js" */
/** @import { Found } from "./words.js" */

import { HOLE, WILDCARD } from "../../games/data.js";
import { button, counted, fill, h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { showMeaning } from "../meaning.js";
import { lexiconNamed } from "../view.js";
import { Editor } from "./editor.js";
import { EMPTY, isFull, read, resized, shown, written } from "./rows.js";
import { solvedGrid } from "./solved.js";

const SIZES = ["3x3", "3x4", "4x4", "4x5", "5x5", "6x6", "8x8"];

/** The panel that shows the form's board: an editor, or the solved board with one word's path. */
export class BoardPanel {
  element = h("div", { class: "board-panel" });
  /** @type {ReturnType<typeof solvedGrid> | null} */
  #grid = null;
  #card = h("div", { class: "word-card", "aria-live": "polite", tabindex: 0 });
  #form;
  #setup;
  #meaning;
  #onPaste;

  /**
   * @param {Form} form
   * @param {Visit} visit
   * @param {(text: string) => void} onPaste Given a whole board, in any form.
   */
  constructor(form, { setup, signal }, onPaste) {
    this.#form = form;
    this.#setup = setup;
    this.#meaning = new Answer(signal);
    this.#onPaste = onPaste;
  }

  get rows() {
    return read(this.#form.values.board) ?? EMPTY;
  }

  get lexicon() {
    return lexiconNamed(this.#setup, this.#form.values.lexicon);
  }

  get #qu() {
    return this.#form.values.qu === "true";
  }

  /** Draw the board. Return the editor, if there are tiles to type. */
  draw() {
    if (!isFull(this.rows)) return this.#edit().editor;
    this.#solve();
    return null;
  }

  showNoWord() {
    this.#grid?.show([], this.#form.values.through);
    const prompt = "Tap a word to see its path, or a tile to keep the words through it.";
    fill(this.#card, h("p", { class: "quiet" }, prompt));
  }

  /** @param {Found} found */
  showWord({ word, points, path }) {
    if (!this.#grid) this.draw();
    this.#grid?.show(path, this.#form.values.through);
    const worth = h("span", { class: "quiet worth" }, counted(points, "point"));
    fill(this.#card, h("p", {}, h("bdi", { class: "mention" }, word), " ", worth), this.#meaning.element);
    showMeaning(this.#meaning, word, this.lexicon, 1);
  }

  #edit() {
    const editor = new Editor(this.rows, this.lexicon, this.#qu);
    const done = button({ class: "button primary", hidden: !isFull(this.rows) }, () => this.#solve(), "Done");
    editor.onChange = (rows, isDone) => {
      this.#form.change({ board: written(rows), through: "" }, true);
      done.hidden = !isFull(rows);
      if (isDone) this.#solve();
    };
    editor.element.addEventListener("paste", (event) => {
      event.preventDefault();
      this.#paste(event.clipboardData?.getData("text").trim() ?? "", editor);
    });

    const sizes = sizeMenu(this.rows, (rowCount, columnCount) => {
      this.#form.change({ board: written(resized(rowCount, columnCount, this.rows)), through: "" });
      this.#edit().sizes.focus();
    });
    const anyLetter = button({}, () => editor.type(WILDCARD), "★ Any letter");
    const hole = button({}, () => editor.type(HOLE), "Hole");
    this.#grid = null;
    this.element.classList.remove("is-solved");
    fill(this.element, editor.element, h("div", { class: "actions" }, sizes, anyLetter, hole, done));
    return { editor, sizes };
  }

  /**
   * Take pasted text. A row, or a line that just fills the grid, counts as typed.
   * @param {string} text
   * @param {Editor} editor
   */
  #paste(text, editor) {
    const letters = text.replace(/[\s,]/g, "").replace(/qu/gi, this.#qu ? "q" : "qu");
    const isRun = !/[\n/]/.test(text);
    if (isRun && letters.length === editor.inputs.length) editor.inputs[0].focus();
    else if (!isRun || letters.length > this.rows[0].length) return this.#onPaste(text);
    return editor.type(text);
  }

  #solve() {
    const hadFocus = this.element.contains(document.activeElement);
    const rows = this.rows.map((row) => row.map((tile) => shown(tile, this.#qu)));
    this.#grid = solvedGrid(rows, this.lexicon, (place) =>
      this.#form.choose("through", place === this.#form.values.through ? "" : place),
    );
    const change = button({}, () => this.#edit().editor.focus(), "Change letters");
    this.element.classList.add("is-solved");
    fill(this.element, this.#grid.element, h("div", { class: "beside" }, this.#card, change));
    this.showNoWord();
    if (hadFocus) change.focus({ preventScroll: true });
  }
}

/** @param {Rows} rows @param {(rowCount: number, columnCount: number) => void} onChoose */
function sizeMenu(rows, onChoose) {
  const present = `${rows.length}x${rows[0].length}`;
  const options = [...new Set([...SIZES, present])].map((value) =>
    h("option", { value, selected: value === present }, value.replace("x", " × ")),
  );
  const menu = h("select", { class: "field", "aria-label": "Size" }, ...options);
  menu.addEventListener("change", () => {
    const [rowCount, columnCount] = menu.value.split("x").map(Number);
    onChoose(rowCount, columnCount);
  });
  return menu;
}
