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
import { EMPTY, fromAddress, isFull, shown, toAddress } from "./rows.js";
import { solvedGrid } from "./solved.js";

/** The panel that holds the board, and shows it in an editor, or solved with one word's path. */
export class BoardPanel {
  element = h("div", { class: "board-panel" });
  /** @type {Editor | null} */
  editor = null;
  /** @type {ReturnType<typeof solvedGrid> | null} */
  #grid = null;
  #card = h("div", { class: "word-card", "aria-live": "polite", tabindex: 0 });
  #form;
  #setup;
  #meaning;
  #onText;

  /**
   * @param {Form} form
   * @param {Visit} visit
   * @param {(text: string) => void} onText Given text that was inserted whole, and may be a board.
   */
  constructor(form, { setup, signal }, onText) {
    this.#form = form;
    this.#setup = setup;
    this.#meaning = new Answer(signal);
    this.#onText = onText;
    this.rows = fromAddress(form.values.board) ?? EMPTY;
  }

  get lexicon() {
    return lexiconNamed(this.#setup, this.#form.values.lexicon);
  }

  get #qu() {
    return this.#form.values.qu === "true";
  }

  /** Draw the board: solved if it is full, and otherwise in an editor. */
  draw() {
    if (isFull(this.rows)) this.#solve();
    else this.#edit();
  }

  /** Put another board in place of this one. @param {Rows} rows @param {boolean} wasTyped */
  change(rows, wasTyped = false) {
    this.rows = rows;
    if (!wasTyped) this.draw();
    this.#form.change({ board: toAddress(rows), through: "" }, wasTyped);
  }

  /** Fill the next tiles, or the first if the board is solved. @param {string[]} tiles */
  put(tiles) {
    (this.editor ?? this.#edit()).put(tiles);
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

  /** Show an editor. It stays when the last tile is typed, which may yet get a second letter. */
  #edit() {
    const done = button({ class: "button primary", hidden: !isFull(this.rows) }, () => this.#solve(), "Done");
    const editor = new Editor(this.rows, this.lexicon, this.#qu, {
      onChange: (rows) => {
        done.hidden = !isFull(rows);
        this.change(rows, true);
      },
      onEnter: () => isFull(this.rows) && this.#solve(),
      onText: this.#onText,
    });
    const anyLetter = button({}, () => editor.put([WILDCARD]), "★ Any letter");
    const hole = button({}, () => editor.put([HOLE]), "Hole");
    this.editor = editor;
    this.#grid = null;
    this.element.classList.remove("is-solved");
    fill(this.element, editor.element, editor.refusal, h("div", { class: "actions" }, anyLetter, hole, done));
    return editor;
  }

  #solve() {
    const hadFocus = this.element.contains(document.activeElement);
    const rows = this.rows.map((row) => row.map((tile) => shown(tile, this.#qu)));
    this.editor = null;
    this.#grid = solvedGrid(rows, this.lexicon, (place) =>
      this.#form.choose("through", place === this.#form.values.through ? "" : place),
    );
    const change = button({}, () => this.#edit().focus(), "Change letters");
    this.element.classList.add("is-solved");
    fill(this.element, this.#grid.element, h("div", { class: "beside" }, this.#card, change));
    this.showNoWord();
    if (hadFocus) change.focus({ preventScroll: true });
  }
}
