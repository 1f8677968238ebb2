/** @import { Face } from "../data.js" */
/** @import { Words } from "../words.js" */

import { HOLE, WILDCARD } from "../data.js";
import { fill, h, svg } from "../dom.js";
import { text } from "../text.js";

/** @type {Record<string, {down: number, right: number}>} */
export const ARROWS = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};

/** The tiles of a board, and a path drawn over them. A cell is a tile's place, from 0 in row order. */
export class Grid {
  #line = svg("g");
  #words;

  /**
   * @param {string[][]} rows
   * @param {Words} words
   * @param {"button" | "span"} tag What a tile is: a button in play.
   * @param {Face[]} faces By cell, if the tiles show more than their letters.
   */
  constructor(rows, words, tag, faces = []) {
    this.letters = rows.flat();
    this.rowCount = rows.length;
    this.columnCount = rows[0].length;
    this.isMirrored = words.language.direction === "rtl";
    this.tiles = this.letters.map((letters) =>
      letters === HOLE ? h("span", { class: "hole" }) : h(tag, { class: "tile" }),
    );
    this.#words = words;
    this.showFaces(faces);

    const cells = this.tiles.map((tile) => h("div", { role: tag === "button" ? "gridcell" : "cell" }, tile));
    const lines = rows.map((row, n) =>
      h("div", { role: "row" }, ...cells.slice(n * row.length, (n + 1) * row.length)),
    );
    const table = h(
      "div",
      { role: tag === "button" ? "grid" : "table", "aria-label": text("board.grid") },
      ...lines,
    );
    const viewBox = `0 0 ${this.columnCount} ${this.rowCount}`;
    const drawing = svg("svg", { class: "path", viewBox, "aria-hidden": "true" }, this.#line);
    this.element = h("div", { class: "grid", dir: words.language.direction }, table, drawing);
    this.element.style.setProperty("--rows", String(this.rowCount));
    this.element.style.setProperty("--columns", String(this.columnCount));
  }

  /** @param {Face[]} faces By cell. A tile that has none shows only its letters. */
  showFaces(faces) {
    for (const [cell, letters] of this.letters.entries()) {
      if (letters !== HOLE) drawFace(this.tiles[cell], letters, this.#words, faces[cell]);
    }
  }

  /** @param {number} cell */
  place(cell) {
    return { row: Math.floor(cell / this.columnCount), column: cell % this.columnCount };
  }

  /**
   * Return the cell at a row and column, or null for a hole or a place off the board.
   * @param {number} row
   * @param {number} column
   */
  cellAt(row, column) {
    const isOn = row >= 0 && row < this.rowCount && column >= 0 && column < this.columnCount;
    const cell = row * this.columnCount + column;
    return isOn && this.letters[cell] !== HOLE ? cell : null;
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  touch(one, other) {
    const [a, b] = [this.place(one), this.place(other)];
    return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
  }

  /**
   * @param {number[]} path
   * @param {"held" | "shown" | "good" | "bonus" | "plain" | "bad"} tone The last four fade away.
   */
  show(path, tone) {
    for (const [cell, tile] of this.tiles.entries()) {
      tile.classList.toggle("on", path.includes(cell));
      if (tile.matches("button"))
        tile.setAttribute("aria-pressed", String(tone === "held" && path.includes(cell)));
    }
    this.element.dataset.tone = "";
    this.element.getBoundingClientRect(); // so that the same tone twice plays twice
    this.element.dataset.tone = tone;

    const centres = path
      .map((cell) => this.place(cell))
      .map(({ row, column }) => ({ x: column + 0.5, y: row + 0.5 }));
    const line = svg("polyline", { points: centres.map(({ x, y }) => `${x},${y}`).join(" ") });
    const start = centres.length > 0 ? svg("circle", { cx: centres[0].x, cy: centres[0].y, r: 0.3 }) : null;
    fill(this.#line, line, start);
  }
}

/**
 * @param {HTMLElement} element A tile.
 * @param {string} letters
 * @param {Words} words
 * @param {Face} [shown]
 */
function drawFace(element, letters, words, shown) {
  const isWildcard = letters === WILDCARD;
  const face = isWildcard ? "★" : (shown?.letters ?? words.face(letters));
  const star = { role: "img", "aria-label": text("board.wildcard") };
  fill(element, h("span", isWildcard ? star : { lang: words.attributes.lang }, face));
  if (shown?.value) element.append(h("small", { class: "tile-value" }, shown.value));
  delete element.dataset.bonus;
  if (shown?.bonus) {
    element.dataset.bonus = shown.bonus;
    element.append(h("small", { class: "tile-bonus" }, text(`bonus.${shown.bonus}`)));
  }
  element.classList.toggle("longest", [...face].length > 3);
  element.classList.toggle("long", [...face].length > 1);
}
