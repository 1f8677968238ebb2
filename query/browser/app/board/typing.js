import { HOLE, WILDCARD } from "../../games/data.js";
import { engineRules } from "../view.js";

const JOIN = "+"; // between two letters of one tile
const SEPARATOR = /[\s,/]/;
// Unicode counts some of the accents that a dead key leaves behind, such as ˆ, as letters.
const LETTER = /^(?![\u02c6-\u02df])[\p{L}\p{M}]/u;

/** What each key does to a board's tiles, which are in row order. A letter moves on to the next tile. */
export class Typing {
  /** The cell that the next letter goes in. After the last tile is typed, it is past the end. */
  #next = 0;
  #isInRun = false; // whether the tile before that has just been typed
  #isJoining = false;
  /** The cell of a Qu whose U may still be typed. @type {number | null} */
  #awaitingU = null;
  /** The first cell that was typed since a separator or a move. */
  #wordStart = 0;
  /** The first cell that was typed since a move. */
  #runStart = 0;
  #qu;

  /** @param {string[]} tiles @param {boolean} qu Whether a q stands for Qu. */
  constructor(tiles, qu) {
    this.tiles = tiles;
    this.#qu = qu;
  }

  /** The cell that has the focus. */
  get cell() {
    return Math.min(this.#next, this.tiles.length - 1);
  }

  /** The cell that was typed just now, or else the one that has the focus. */
  get latest() {
    return this.#isInRun ? Math.max(this.#next - 1, 0) : this.cell;
  }

  /** The tiles that were typed since a separator or a move. */
  get word() {
    return this.tiles.slice(this.#wordStart, this.#next);
  }

  /** Return the tiles that were typed in one run from a cell on. @param {number} cell */
  typedFrom(cell) {
    return cell >= this.#runStart ? this.tiles.slice(cell, this.#next) : [];
  }

  /** Return a copy, which can be typed into without changing this. */
  copy() {
    const copy = new Typing([...this.tiles], this.#qu);
    [copy.#next, copy.#wordStart, copy.#awaitingU] = [this.#next, this.#wordStart, this.#awaitingU];
    [copy.#runStart, copy.#isInRun, copy.#isJoining] = [this.#runStart, this.#isInRun, this.#isJoining];
    return copy;
  }

  /** @param {number} cell */
  moveTo(cell) {
    if (cell in this.tiles) this.#next = cell;
    this.#runStart = this.#next;
    this.#isInRun = this.#isJoining = false;
    this.#endWord();
  }

  /**
   * Take one character, in lower case. Return why it was refused, or null.
   * @param {string} character
   */
  type(character) {
    const symbol = character === "★" ? WILDCARD : engineRules.symbols[character]; // as a wildcard is shown
    if (character === JOIN) this.#isJoining = true;
    else if (LETTER.test(character) && this.#isJoining) this.#join(character);
    else if (character === "u" && this.#awaitingU === this.#next - 1) this.#awaitingU = null;
    else if (LETTER.test(character) || symbol) return this.#putTyped(symbol ?? character);
    else if (SEPARATOR.test(character)) this.#endWord();
    else return `“${character}” is not a letter.`;
    return null;
  }

  /**
   * Fill the next tile with one that was not typed key by key. Return why that was refused, or null.
   * @param {string} tile
   */
  put(tile) {
    const refusal = this.#putTyped(tile);
    this.#endWord();
    return refusal;
  }

  /** Empty this tile, or the one before if this is empty. */
  erase() {
    if (!this.tiles[this.cell] && this.cell > 0) this.#next = this.cell - 1;
    else this.#next = this.cell;
    this.tiles[this.#next] = "";
    this.#isJoining = false;
    this.#wordStart = Math.min(this.#wordStart, this.#next);
    if (this.#awaitingU === this.#next) this.#awaitingU = null;
  }

  /** Empty the last tiles that were typed, and go back to the first of them. @param {number} count */
  takeBack(count) {
    this.tiles.fill("", this.#next - count, this.#next);
    this.moveTo(this.#next - count);
  }

  /** @param {string} tile */
  #putTyped(tile) {
    if (this.#next === this.tiles.length) return "There is no tile after the last.";
    if (this.#qu && tile === "q") this.#awaitingU = this.#next;
    this.#fill(this.#next, tile);
    return null;
  }

  /** @param {string} letter */
  #join(letter) {
    const isOnThisTile = this.#next === 0 || (!this.#isInRun && this.tiles[this.#next]);
    const cell = isOnThisTile ? this.#next : this.#next - 1;
    const letters = this.tiles[cell] === HOLE || this.tiles[cell] === WILDCARD ? "" : this.tiles[cell];
    this.#awaitingU = null;
    this.#fill(cell, letters + letter);
  }

  /** @param {number} cell @param {string} tile */
  #fill(cell, tile) {
    this.tiles[cell] = tile;
    this.#next = cell + 1;
    this.#isInRun = true;
    this.#isJoining = false;
  }

  #endWord() {
    this.#wordStart = this.#next;
    this.#awaitingU = null;
  }
}
