// Words as rows of tiles.

/** @import { Words } from "../words.js" */

import { h, spoken } from "../dom.js";
import { changedPlaces } from "./attempt.js";

/**
 * Return a row of tiles. It is only visual: screen readers get each word whole.
 * @param {Words} words
 * @param {HTMLElement[]} tiles
 */
export function tileRow(words, tiles) {
  for (const [place, tile] of tiles.entries()) tile.style.setProperty("--place", String(place));
  return h("span", { class: "rung", "aria-hidden": "true", ...words.attributes }, ...tiles);
}

/**
 * Return a word's row, marking the letter that changed and those that are already as in the goal.
 * @param {Words} words
 * @param {string} word
 * @param {string} before
 * @param {string} goal
 */
export function rung(words, word, before, goal) {
  const changed = changedPlaces(before, word);
  const astray = changedPlaces(goal, word);
  const tiles = words.faces(word).map((face, place) => {
    const tile = h("span", { class: "tile" }, face);
    tile.classList.toggle("changed", changed.includes(place));
    tile.classList.toggle("home", !astray.includes(place));
    return tile;
  });
  return [tileRow(words, tiles), spoken(words.mention(word))];
}

/**
 * Return a row for each word of a ladder.
 * @param {Words} words
 * @param {string[]} ladder
 * @param {string} goal
 */
export function rungsOf(words, ladder, goal) {
  return ladder.map((word, step) => rung(words, word, ladder[step - 1] ?? word, goal));
}
