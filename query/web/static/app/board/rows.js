// A board as rows of tiles, and as the address holds it. A tile that is not yet typed is empty.

import { HOLE } from "../../games/data.js";

/** @typedef {string[][]} Rows */

export const EMPTY = resized(4, 4);

/** @param {number} rowCount @param {number} columnCount @param {Rows} kept @returns {Rows} */
export function resized(rowCount, columnCount, kept = []) {
  return Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columnCount }, (_, column) => kept[row]?.[column] ?? ""),
  );
}

/** @param {Rows} rows */
export function isFull(rows) {
  return rows.flat().every(Boolean);
}

/** @param {string} tile @param {boolean} qu Whether a q stands for Qu. */
export function shown(tile, qu) {
  return qu && tile === "q" ? "qu" : tile;
}

/**
 * Return a board as text, such as "str/eae/dlp", with commas if some tile is not one letter.
 * @param {Rows} rows
 */
export function written(rows) {
  const joint = rows.length > 1 && rows.flat().every((tile) => [...tile].length === 1) ? "" : ",";
  return rows.map((row) => row.join(joint).replaceAll(HOLE, ".")).join("/");
}

/**
 * Parse a board as the address holds it. Return null for any other form, which only the server can read.
 * @param {string} text
 */
export function read(text) {
  const rows = text
    .replaceAll(".", HOLE)
    .split("/")
    .map((row) => (text.includes(",") ? row.split(",") : [...row]));
  const isPlain = /^[\p{L}\p{M}.*,/]*$/u.test(text) && /[,/]/.test(text);
  const isWhole = rows.every((row) => row.length > 0 && row.length === rows[0].length);
  return isPlain && isWhole && rows.flat().length <= 400 ? rows : null;
}
