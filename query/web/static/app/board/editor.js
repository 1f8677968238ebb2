/** @import { Lexicon } from "../view.js" */
/** @import { Rows } from "./rows.js" */

import { HOLE, WILDCARD } from "../../games/data.js";
import { h } from "../../games/dom.js";
import { inLanguage, lowerCase, tileFace } from "../view.js";
import { shown } from "./rows.js";

/** @type {Record<string, string>} */
const SYMBOLS = { "*": WILDCARD, "?": WILDCARD, "★": WILDCARD, ".": HOLE, "#": HOLE, "-": HOLE, _: HOLE };
const JOIN = "+"; // between two letters of one tile

/** A grid to type a board into. Each letter moves on to the next tile. */
export class Editor {
  /**
   * A callback for each change. It is told whether it filled the last tile.
   * @type {(rows: Rows, isDone: boolean) => void}
   */
  onChange = () => {};
  #qu;
  #tiles;
  #width;
  #lexicon;
  #cell = 0;
  #lastTyped = "";

  /** @param {Rows} rows @param {Lexicon} lexicon @param {boolean} qu Whether a q stands for Qu. */
  constructor(rows, lexicon, qu) {
    this.#qu = qu;
    this.#tiles = rows.flat();
    this.#width = rows[0].length;
    this.#lexicon = lexicon;
    this.inputs = this.#tiles.map((_, cell) => this.#input(cell));
    const lines = this.#inRows(this.inputs).map((row) =>
      h("div", { role: "row" }, ...row.map((input) => h("div", { role: "cell" }, input))),
    );
    const table = h("div", { role: "table", "aria-label": "Board" }, ...lines);
    this.element = h("div", { class: "grid editor", ...inLanguage(lexicon) }, table);
    this.element.style.setProperty("--rows", String(rows.length));
    this.element.style.setProperty("--columns", String(this.#width));
    this.#draw();
  }

  /** Focus the first tile that is empty. */
  focus() {
    this.#moveTo(Math.max(0, this.#tiles.indexOf("")));
  }

  /** Enter text as if it were typed, from the tile that last had the focus. @param {string} text */
  type(text) {
    let cell = this.#cell;
    for (const typed of text.normalize("NFC")) {
      const letter = lowerCase(typed, this.#lexicon);
      const isLetter = /[\p{L}\p{M}]/u.test(letter);
      const isTheUOfQu = this.#qu && letter === "u" && this.#lastTyped === "q";
      if (isLetter && this.#lastTyped === JOIN && cell > 0) this.#tiles[cell - 1] += letter;
      else if ((isLetter || letter in SYMBOLS) && !isTheUOfQu && cell < this.#tiles.length) {
        this.#tiles[cell] = SYMBOLS[letter] ?? letter;
        cell += 1;
      }
      this.#lastTyped = letter;
    }
    this.#moveTo(cell);
    this.#changed(cell >= this.#tiles.length);
  }

  /** @param {number} cell */
  #input(cell) {
    const input = h("input", {
      class: "tile",
      "aria-label": `Row ${Math.floor(cell / this.#width) + 1}, tile ${(cell % this.#width) + 1}`,
      ...{ autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" },
    });
    input.addEventListener("focus", () => {
      this.#cell = cell;
      for (const other of this.inputs) other.tabIndex = other === input ? 0 : -1;
      input.select();
    });
    input.tabIndex = cell === 0 ? 0 : -1;
    input.addEventListener("click", () => input.select());
    input.addEventListener("pointerdown", () => this.#forgetTyping());
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("input", (event) => {
      const typed = (event instanceof InputEvent && event.data) || input.value;
      const isHalfTyped = event instanceof InputEvent && event.isComposing && !/\p{L}/u.test(typed); // a dead key
      if (!typed) this.#erase();
      else if (!isHalfTyped) this.type(typed);
    });
    return input;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const onward = this.#lexicon.direction === "rtl" ? -1 : 1;
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: -onward, ArrowRight: onward, ArrowUp: -this.#width, ArrowDown: this.#width };
    if (event.key in moves) {
      this.#forgetTyping();
      this.#moveTo(this.#cell + moves[event.key]);
    } else if (event.key === "Backspace") {
      if (!this.#tiles[this.#cell]) this.#moveTo(this.#cell - 1);
      this.#erase();
    } else if (event.key === "Enter") this.#changed(true);
    else return;
    event.preventDefault();
  }

  #erase() {
    this.#forgetTyping();
    this.#tiles[this.#cell] = "";
    this.#changed(false);
  }

  #forgetTyping() {
    this.#lastTyped = "";
  }

  /** @param {number} cell */
  #moveTo(cell) {
    (this.inputs[cell] ?? this.inputs[this.#cell]).focus();
  }

  /** @param {boolean} isAtEnd */
  #changed(isAtEnd) {
    this.#draw();
    this.inputs[this.#cell].select();
    this.onChange(this.#inRows(this.#tiles), isAtEnd && this.#tiles.every(Boolean));
  }

  #draw() {
    for (const [cell, input] of this.inputs.entries()) {
      const letters = shown(this.#tiles[cell], this.#qu);
      const [first = "", ...rest] = letters;
      const face = { [WILDCARD]: "★", [HOLE]: "·" }[first] ?? tileFace(letters, this.#lexicon);
      if (input.value !== face) input.value = face;
      input.classList.toggle("long", rest.length > 0);
      input.classList.toggle("gap", first === HOLE);
    }
  }

  /** @template T @param {T[]} byCell */
  #inRows(byCell) {
    const width = this.#width;
    return Array.from({ length: byCell.length / width }, (_, row) =>
      byCell.slice(row * width, (row + 1) * width),
    );
  }
}
