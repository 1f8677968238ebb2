// A board that is all typed in: its tiles can be tapped, and a word's path is drawn on it.

/** @import { Lexicon } from "../view.js" */
/** @import { Rows } from "./rows.js" */

import { Grid } from "../../games/board/grid.js";
import { Words } from "../../games/words.js";

const NO_WORDS = { words: [], rarities: [], costs: [], bases: [], meanings: [], spellings: {}, unfit: [] };

/**
 * @param {Rows} rows
 * @param {Lexicon} lexicon
 * @param {(place: string) => void} onTap Told the tile's row and column, as in "2,3".
 */
export function solvedGrid(rows, lexicon, onTap) {
  const { code, direction, faces } = lexicon;
  const language = { code, direction, matching: {}, faces, keys: [] };
  const grid = new Grid(rows, new Words(NO_WORDS, language), "button");
  const places = grid.tiles
    .map((_, cell) => grid.place(cell))
    .map(({ row, column }) => `${row + 1},${column + 1}`);
  for (const [cell, tile] of grid.tiles.entries()) {
    if (tile.matches("button")) tile.addEventListener("click", () => onTap(places[cell]));
  }
  return {
    element: grid.element,
    /** @param {number[][]} path @param {string} through */
    show(path, through) {
      grid.show(
        path.map((place) => places.indexOf(place.join())),
        "shown",
      );
      grid.tiles[places.indexOf(through)]?.setAttribute("aria-pressed", "true");
    },
  };
}
