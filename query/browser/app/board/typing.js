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
  /** The cells of each U that was typed straight after a Q. @type {number[]} */
  #spareUs = [];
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

  /** @param {number} cell */
  moveTo(cell) {
    if (cell in this.tiles) this.#next = cell;
    this.#isInRun = this.#isJoining = false;
    this.#spareUs = [];
  }

  /**
   * Take one character, in lower case. Return why it was refused, or null.
   * @param {string} character
   */
  type(character) {
    const symbol = character === "★" ? WILDCARD : engineRules.symbols[character]; // as a wildcard is shown
    if (character === JOIN) this.#isJoining = true;
    else if (LETTER.test(character) && this.#isJoining) return this.#join(character);
    else if (LETTER.test(character) || symbol) return this.put(symbol ?? character);
    else if (!SEPARATOR.test(character)) return `“${character}” is not a letter.`;
    return null;
  }

  /**
   * Fill the next tile. Return why that was refused, or null.
   * @param {string} tile
   */
  put(tile) {
    if (this.#next === this.tiles.length && !this.#dropSpareU()) return "There is no tile after the last.";
    const isAfterQ = this.#qu && this.#isInRun && this.tiles[this.#next - 1] === "q";
    if (tile === "u" && isAfterQ) this.#spareUs.push(this.#next);
    this.#fill(this.#next, tile);
    return null;
  }

  /** Empty this tile, or the one before if this is empty. */
  erase() {
    if (!this.tiles[this.cell] && this.cell > 0) this.#next = this.cell - 1;
    else this.#next = this.cell;
    this.tiles[this.#next] = "";
    this.#isJoining = false;
    this.#spareUs = this.#spareUs.filter((cell) => cell < this.#next);
  }

  /** @param {string} letter */
  #join(letter) {
    const isOnThisTile = this.#next === 0 || (!this.#isInRun && this.tiles[this.#next]);
    const cell = isOnThisTile ? this.#next : this.#next - 1;
    const letters = this.tiles[cell] === HOLE || this.tiles[cell] === WILDCARD ? "" : this.tiles[cell];
    this.#spareUs = this.#spareUs.filter((spare) => spare !== cell);
    this.#fill(cell, letters + letter);
    return null;
  }

  /** @param {number} cell @param {string} tile */
  #fill(cell, tile) {
    this.tiles[cell] = tile;
    this.#next = cell + 1;
    this.#isInRun = true;
    this.#isJoining = false;
  }

  /**
   * Make room by taking a U as part of the Qu before it, and return whether there was one.
   * As in the engine, a U is a tile of its own unless the board has no room for it.
   */
  #dropSpareU() {
    const [spare, ...others] = this.#spareUs;
    if (spare === undefined) return false;
    this.tiles.splice(spare, 1);
    this.tiles.push("");
    this.#spareUs = others.map((cell) => cell - 1);
    this.#next -= 1;
    return true;
  }
}
