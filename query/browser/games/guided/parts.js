// The parts that a spelling puzzle shows both in play and at its end.

/** @import { GuidedPuzzle, GuidedWord } from "../data.js" */
/** @import { Words } from "../words.js" */

import { Grid } from "../board/grid.js";
import { h, spoken } from "../dom.js";
import { tileRow } from "../ladder/rungs.js";

/**
 * Return a word's row of tiles, as the teacher spells it.
 * @param {Words} words
 * @param {GuidedWord} word
 */
export function wordRow(words, { parts, spelling, article }) {
  const tiles = parts.map(([text, isLetter]) => h("span", { class: isLetter ? "tile" : "sign" }, text));
  return [articleOf(words, article), tileRow(words, tiles), spoken(words.mention(spelling))];
}

/**
 * Return the label for a noun's article, or null for a word that has none.
 * @param {Words} words
 * @param {string} article
 */
export function articleOf(words, article) {
  return article ? h("span", { class: "article", ...words.attributes }, article) : null;
}

/**
 * Return the board in which a puzzle's words are hidden, or null for a ladder.
 * @param {Words} words
 * @param {GuidedPuzzle} puzzle
 * @param {"button" | "span"} tag What a tile is.
 */
export function gridOf(words, { rows }, tag) {
  return rows && new Grid(rows, words, tag);
}
