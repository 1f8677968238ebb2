// A board as rows of tiles, and as the address holds it.

import { HOLE } from "../../games/data.js";
import { engineRules } from "../view.js";

/**
 * Each tile is text in the engine's notation, which goes to the server as it is. One not yet typed is empty.
 * @typedef {string[][]} Rows
 */

export const EMPTY = resized("4x4");

/** Return a board of a size such as "3x4", with the tiles that fit. @param {string} size @param {Rows} kept */
export function resized(size, kept = []) {
  const [rowCount, columnCount] = size.split("x").map(Number);
  return Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columnCount }, (_, column) => kept[row]?.[column] ?? ""),
  );
}

/** Return some rows, with whatever of others lies beyond them. @param {Rows} rows @param {Rows} others */
export function laidOver(rows, others) {
  return Array.from({ length: Math.max(rows.length, others.length) }, (_, row) =>
    Object.assign([...(others[row] ?? [])], rows[row]),
  );
}

/** Return a value for each cell, row by row. @template T @param {T[]} byCell @param {number} width */
export function inRows(byCell, width) {
  return Array.from({ length: byCell.length / width }, (_, row) =>
    byCell.slice(row * width, (row + 1) * width),
  );
}

/** @param {Rows} rows */
export function sizeOf(rows) {
  return `${rows.length}x${rows[0].length}`;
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
 * Return a board for the address: "str/eae/dlp", with commas if some tile is not one letter, or else JSON.
 * @param {Rows} rows
 */
export function toAddress(rows) {
  const joint = rows.length > 1 && rows.flat().every((tile) => [...tile].length === 1) ? "" : ",";
  const text = rows.map((row) => row.join(joint).replaceAll(HOLE, ".")).join("/");
  const json = JSON.stringify(rows);
  return JSON.stringify(fromAddress(text)) === json ? text : json;
}

/**
 * Return the board of a plain address, which may be half typed. Return null for one that the server must read.
 * @param {string} text
 * @returns {Rows | null}
 */
export function fromAddress(text) {
  if (text.startsWith("[")) return halfTyped(text);
  const rows = text
    .replaceAll(".", HOLE)
    .split("/")
    .map((row) => (text.includes(",") ? row.split(",") : [...row]));
  const isPlain = /^[\p{Ll}\p{Lo}\p{Lm}\p{M}.*,/]*$/u.test(text);
  const isOneLineOfAnyShape = rows.length === 1 && isFull(rows);
  return isPlain && isDrawable(rows) && !isOneLineOfAnyShape ? rows : null;
}

/** Return the rows in JSON if a tile is still empty, since the server would refuse those. @param {string} json */
function halfTyped(json) {
  try {
    /** @type {Rows} */
    const rows = JSON.parse(json).map((/** @type {unknown[]} */ row) => row.map(String));
    return isDrawable(rows) && !isFull(rows) ? rows : null;
  } catch {
    return null;
  }
}

/** Return whether some rows make a rectangle that is not too large. @param {Rows} rows */
function isDrawable(rows) {
  return (
    rows.every((row) => row.length > 0 && row.length === rows[0].length) &&
    rows.flat().length <= engineRules.limits.tiles
  );
}
