// A board that is not being typed in: its tiles can be tapped, and a word's path is drawn on it.

/** @import { Face } from "../../games/data.js" */
/** @import { Lexicon } from "../view.js" */
/** @import { Rows } from "./rows.js" */

import { ARROWS, Grid } from "../../games/board/grid.js";
import { Words } from "../../games/words.js";

const NO_WORDS = { words: [], rarities: [], costs: [], bases: [], meanings: [], spellings: {}, unfit: [] };

/**
 * @param {Rows} rows
 * @param {Lexicon} lexicon
 * @param {(cell: number, place: string) => void} onTap The place is a row and a column, as in "2,3".
 */
export function solvedGrid(rows, lexicon, onTap) {
  const { code, direction, faces } = lexicon;
  const language = { code, direction, matching: {}, faces, keys: [] };
  const grid = new Grid(rows, new Words(NO_WORDS, language), "button");
  const places = grid.tiles
    .map((_, cell) => grid.place(cell))
    .map(({ row, column }) => `${row + 1},${column + 1}`);

  /** Move the focus if the key is an arrow. @param {KeyboardEvent} event @param {number} cell */
  function press(event, cell) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { down, right } = ARROWS[event.key];
    const { row, column } = grid.place(cell);
    grid.tiles[grid.cellAt(row + down, column + (grid.isMirrored ? -right : right)) ?? cell].focus();
  }

  for (const [cell, tile] of grid.tiles.entries()) {
    if (!tile.matches("button")) continue;
    tile.addEventListener("click", () => onTap(cell, places[cell]));
    tile.addEventListener("keydown", (event) => press(event, cell));
  }
  return {
    element: grid.element,
    tiles: grid.tiles,
    /** @param {Face[]} shown */
    showFaces(shown) {
      grid.showFaces(shown);
      for (const [cell, { letters, bonus }] of shown.entries()) {
        if (!letters) grid.tiles[cell].ariaLabel = `Empty tile ${places[cell]} ${bonus}`;
      }
    },
    /** Draw a path, with a number on each of its tiles. @param {number[][]} path @param {string} through */
    showPath(path, through) {
      const cells = path.map((place) => places.indexOf(place.join()));
      grid.show(cells, "shown");
      for (const [step, cell] of cells.entries()) grid.tiles[cell].dataset.step = String(step + 1);
      grid.tiles[places.indexOf(through)]?.setAttribute("aria-pressed", "true");
    },
  };
}
