// Choosing tiles: by dragging, by tapping one after another, or with the arrow keys and Space.

/** @import { Grid } from "./grid.js" */

import { ARROWS } from "./grid.js";

/** @typedef {{x: number, y: number}} Point In tiles, from the corner of the first. */

/**
 * @typedef {object} Drag A press, which is only a tap until it reaches a second tile.
 * @property {number} pointer
 * @property {Point} at
 * @property {number | null} pressed The tile under it, until then.
 * @property {boolean} ends Whether letting go plays the word.
 */

// A drag enters a tile only this near its middle, so that a diagonal slips between the tiles beside it.
const REACH = 0.4;
// A quick drag reports few points, so the line between them is followed in steps of this many tiles.
const STRIDE = 0.1;

export class Tracing {
  /** @type {number[]} */
  path = [];
  /** @type {Drag | null} */
  #drag = null;
  #grid;
  #onChange;
  #onDone;

  /**
   * @param {Grid} grid
   * @param {() => void} onChange
   * @param {() => void} onDone Called when the path is to be played.
   */
  constructor(grid, onChange, onDone) {
    this.#grid = grid;
    this.#onChange = onChange;
    this.#onDone = onDone;
    const { element, tiles } = grid;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#release(event));
    element.addEventListener("lostpointercapture", (event) => {
      if (event.target === element && event.pointerId === this.#drag?.pointer) this.#drag = null;
    });
    for (const [cell, tile] of tiles.entries()) {
      if (!tile.matches("button")) continue;
      tile.tabIndex = -1;
      tile.addEventListener("keydown", (event) => this.#key(event, cell));
      tile.addEventListener("click", (event) => {
        const isByPointer = event.detail > 0; // and so already heard
        if (!isByPointer && this.#tap(cell)) onDone();
      });
    }
    element.querySelector("button")?.setAttribute("tabindex", "0");
  }

  /**
   * Add a tile, go back to it, or start again from it. Return true for the last tile again, which plays the
   * word.
   * @param {number} cell
   */
  #tap(cell) {
    const last = this.path.at(-1);
    if (cell === last && this.path.length > 1) return true;
    if (cell === last) this.path = [];
    else if (this.path.includes(cell)) this.path = this.path.slice(0, this.path.indexOf(cell) + 1);
    else if (last !== undefined && this.#grid.touch(last, cell)) this.path.push(cell);
    else this.path = [cell];
    this.#onChange();
    return false;
  }

  /**
   * @param {Drag} drag
   * @param {number} cell
   */
  #dragOver(drag, cell) {
    if (drag.pressed !== null) {
      if (!this.#grid.touch(drag.pressed, cell)) return;
      this.path = [drag.pressed]; // a drag is a word of its own, whatever was tapped before it
      drag.pressed = null;
    }
    const last = this.path.at(-1);
    if (cell === this.path.at(-2)) this.path.pop();
    else if (!this.path.includes(cell) && (last === undefined || this.#grid.touch(last, cell)))
      this.path.push(cell);
    else return;
    drag.ends = true;
    this.#onChange();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const at = this.#pointOf(event);
    const cell = this.#grid.cellAt(Math.floor(at.y), Math.floor(at.x));
    if (this.#drag || event.button !== 0 || cell === null) return;
    this.#grid.element.setPointerCapture(event.pointerId);
    const isLoneTile = this.path.length === 1 && this.path[0] === cell; // a drag may start from it
    this.#drag = { pointer: event.pointerId, at, pressed: cell, ends: isLoneTile || this.#tap(cell) };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerId !== this.#drag?.pointer) return;
    const [from, to] = [this.#drag.at, this.#pointOf(event)];
    const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    for (let n = 1; n <= strides; n += 1) {
      const x = from.x + ((to.x - from.x) * n) / strides;
      const y = from.y + ((to.y - from.y) * n) / strides;
      const cell = this.#grid.cellAt(Math.floor(y), Math.floor(x));
      if (cell !== null && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= REACH)
        this.#dragOver(this.#drag, cell);
    }
    this.#drag.at = to;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (event.pointerId !== this.#drag?.pointer) return;
    const { ends } = this.#drag;
    this.#drag = null;
    if (!ends) return;
    if (this.path.length > 1) {
      this.#onDone();
    } else {
      this.path = [];
      this.#onChange();
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  #key(event, cell) {
    if (event.key === "Enter" && this.path.length > 0) {
      event.preventDefault();
      this.#onDone();
    }
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const grid = this.#grid;
    const { row, column } = grid.place(cell);
    const along = grid.isMirrored ? -arrow.right : arrow.right;
    for (let n = 1; n < Math.max(grid.rowCount, grid.columnCount); n += 1) {
      const next = grid.cellAt(row + n * arrow.down, column + n * along);
      if (next === null) continue; // over a hole
      grid.tiles[cell].tabIndex = -1;
      grid.tiles[next].tabIndex = 0;
      grid.tiles[next].focus();
      return;
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf(event) {
    const { element, isMirrored, rowCount, columnCount } = this.#grid;
    const box = element.getBoundingClientRect();
    const across = isMirrored ? box.right - event.clientX : event.clientX - box.left;
    return { x: (across / box.width) * columnCount, y: ((event.clientY - box.top) / box.height) * rowCount };
  }
}
