/** @import { Lexicon } from "../view.js" */
/** @import { Rows } from "./rows.js" */

import { ARROWS } from "../../games/board/grid.js";
import { HOLE, WILDCARD } from "../../games/data.js";
import { AS_TYPED, fill, h } from "../../games/dom.js";
import { tileFace } from "../../games/words.js";
import { inLanguage, lowerCase } from "../view.js";
import { inRows, shown } from "./rows.js";
import { Typing } from "./typing.js";

/**
 * @typedef {object} Listeners
 * @property {(rows: Rows) => void} onChange
 * @property {() => void} onEnter
 * @property {(text: string) => void} onText Given text that was inserted whole, and may be a board.
 * @property {(start: string) => void} onSpecial Given the start of a special tile, such as "(" or "er=".
 * @property {(remark: string) => void} onDoubt Told how a key that has two meanings was taken.
 */

const OPENS_A_TILE = "(";
const FOLLOWS_A_TILE = ["=", ":"];
const LONGEST_GUESS = 3; // More letters than this before a dash are not all one tile's.
const STRAY_DASH =
  "A dash is part of a tile. Type all of that tile in its own field, and erase any of it from the board.";
const ENDED_ROW = "A / was taken as the end of a row. For a tile of either letter, type (a/o).";

/**
 * A grid of inputs to type a board into.
 * It reads `beforeinput` and `compositionend`, since phones and input methods do not say which key it was.
 */
export class Editor {
  /** The line that says why a key was refused. */
  refusal = h("p", { class: "refusal", role: "status" });
  #typing;
  /** How things stood before the text that an input method is composing. @type {Typing | null} */
  #beforeComposing = null;
  #width;
  #lexicon;
  #qu;
  #listeners;

  /**
   * @param {Rows} rows
   * @param {Lexicon} lexicon
   * @param {boolean} qu Whether a q stands for Qu.
   * @param {Listeners} listeners
   */
  constructor(rows, lexicon, qu, listeners) {
    this.#typing = new Typing(rows.flat(), qu);
    this.#width = rows[0].length;
    this.#lexicon = lexicon;
    this.#qu = qu;
    this.#listeners = listeners;
    this.inputs = rows.flat().map((_, cell) => this.#input(cell));
    this.cells = this.inputs.map((input) => h("div", { role: "cell" }, input));
    const lines = inRows(this.cells, this.#width).map((row) => h("div", { role: "row" }, ...row));
    const table = h("div", { role: "table", "aria-label": "Board" }, ...lines);
    this.element = h("div", { class: "grid editor", ...inLanguage(lexicon) }, table);
    this.element.style.setProperty("--rows", String(rows.length));
    this.element.style.setProperty("--columns", String(this.#width));
    this.#typing.moveTo(this.#typing.tiles.indexOf(""));
    this.#draw();
  }

  /** Focus the tile that is to be typed next. */
  focus() {
    const input = this.inputs[this.#typing.cell];
    input.focus();
    input.select();
  }

  /** Fill the next tile, and return its cell, or null if there is none. @param {string} tile */
  put(tile) {
    const refusal = this.#typing.put(tile);
    this.#changed([refusal]);
    return refusal ? null : this.#typing.latest;
  }

  /** The cell that is to be typed next. */
  get cell() {
    return this.#typing.cell;
  }

  /** Take back the tiles that were typed from a cell on, and return them. @param {number} cell */
  takeBackFrom(cell) {
    const tiles = this.#typing.typedFrom(cell);
    if (tiles.length === 0) return [];
    this.#typing.takeBack(tiles.length);
    this.#changed([]);
    return tiles;
  }

  /** Change a tile without moving. @param {number} cell @param {string} tile */
  set(cell, tile) {
    for (const typing of [this.#typing, this.#beforeComposing]) if (typing) typing.tiles[cell] = tile;
    this.#draw();
  }

  /** @param {string[]} labels By cell, such as "DL". */
  showBonuses(labels) {
    for (const [cell, element] of this.cells.entries()) {
      if (labels[cell]) element.dataset.bonus = labels[cell];
      else delete element.dataset.bonus;
    }
  }

  /** @param {number} cell */
  #input(cell) {
    const input = h("input", {
      class: "tile",
      "aria-label": `Row ${Math.floor(cell / this.#width) + 1}, tile ${(cell % this.#width) + 1}`,
      ...AS_TYPED,
      enterkeyhint: "done",
    });
    input.addEventListener("focus", () => {
      if (cell !== this.#typing.cell) this.#moveTo(cell);
    });
    input.addEventListener("click", () => this.#moveTo(cell));
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("beforeinput", (event) => this.#edit(event));
    input.addEventListener("compositionupdate", ({ data }) => this.#compose(data));
    input.addEventListener("compositionend", ({ data }) => {
      const before = this.#beforeComposing;
      this.#beforeComposing = null;
      if (before) this.#typing = before;
      if (data) this.#take(data, this.inputs.length - cell);
      else if (this.#typing.tiles[cell])
        this.#erase(); // Android reopens a letter to delete it
      else this.#changed([]);
    });
    input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.#draw(); // it could not be cancelled
    });
    return input;
  }

  /** Handle the keys that change no text. @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing) return;
    const { cell, tiles } = this.#typing;
    const onward = this.#lexicon.direction === "rtl" ? -1 : 1;
    const arrow = ARROWS[event.key];
    if (arrow) this.#moveTo(cell + arrow.down * this.#width + arrow.right * onward);
    else if (event.key === "Enter") this.#listeners.onEnter();
    // In an empty input, not every browser follows Backspace with `beforeinput`.
    else if (event.key === "Backspace" && !tiles[cell]) this.#erase();
    else return;
    event.preventDefault();
  }

  /** @param {InputEvent} event */
  #edit(event) {
    if (event.isComposing || event.inputType.includes("Composition")) return;
    event.preventDefault();
    if (event.inputType.startsWith("delete")) this.#erase();
    else if (event.inputType === "insertLineBreak") this.#listeners.onEnter();
    else this.#take(event.data ?? event.dataTransfer?.getData("text/plain") ?? "", 1);
  }

  /**
   * Lay out the text that is being composed, a letter to a tile. The input that holds it keeps the focus and its
   * text, or the composition would break off.
   * @param {string} text
   */
  #compose(text) {
    this.#beforeComposing ??= this.#typing;
    this.#typing = this.#beforeComposing.copy();
    for (const key of text.normalize("NFC")) this.#typing.type(lowerCase(key, this.#lexicon));
    this.#changed([]);
  }

  /**
   * Take text as typed, or pass it on if it is too long for that.
   * @param {string} text
   * @param {number} mostKeys
   */
  #take(text, mostKeys) {
    const keys = [...text.normalize("NFC")].map((key) => lowerCase(key, this.#lexicon));
    if (keys.length > mostKeys) {
      this.#changed([]);
      this.#listeners.onText(text);
      return;
    }
    const refusals = [];
    for (const [place, key] of keys.entries()) {
      const { word, latest } = this.#typing;
      const endsRow = (latest + 1) % this.#width === 0;
      // The number of tiles just typed that turn out to be the start of a special one.
      let count = null;
      if (key === OPENS_A_TILE) count = 0;
      else if (key === "-") count = word.length > LONGEST_GUESS ? 0 : word.length;
      else if (FOLLOWS_A_TILE.includes(key) || (key === "/" && !endsRow)) count = Math.min(word.length, 1);

      if (count === null) {
        refusals.push(this.#typing.type(key));
        if (key === "/" && word.length > 0) this.#listeners.onDoubt(ENDED_ROW);
        continue;
      }
      const isOnATile = count === 0 && FOLLOWS_A_TILE.includes(key);
      if (isOnATile) this.#typing.moveTo(latest);
      const start = isOnATile ? [this.#typing.tiles[latest]] : word.slice(word.length - count);
      if (count > 0) this.#typing.takeBack(count);
      if (key === "-" && word.length > count) this.#listeners.onDoubt(STRAY_DASH);
      this.#changed(refusals);
      this.#listeners.onSpecial([...start, ...keys.slice(place)].join(""));
      return;
    }
    this.#changed(refusals);
  }

  #erase() {
    this.#typing.erase();
    this.#changed([]);
  }

  /** @param {number} cell */
  #moveTo(cell) {
    this.#typing.moveTo(cell);
    this.#draw();
    this.focus();
  }

  /** @param {(string | null)[]} refusals */
  #changed(refusals) {
    fill(this.refusal, refusals.find(Boolean) ?? null);
    this.#draw();
    if (!this.#beforeComposing) this.focus();
    this.#listeners.onChange(inRows(this.#typing.tiles, this.#width));
  }

  #draw() {
    for (const [cell, input] of this.inputs.entries()) {
      const letters = shown(this.#typing.tiles[cell], this.#qu);
      const face = { [WILDCARD]: "★", [HOLE]: "·" }[letters] ?? tileFace(letters, this.#lexicon);
      const isComposing = cell === this.#beforeComposing?.cell;
      if (isComposing) this.cells[cell].dataset.face = face;
      else delete this.cells[cell].dataset.face;
      if (!isComposing && input.value !== face) input.value = face;
      input.tabIndex = cell === this.#typing.cell ? 0 : -1;
      input.style.setProperty("--characters", String([...face].length || 1));
      input.classList.toggle("gap", letters === HOLE);
    }
  }
}
