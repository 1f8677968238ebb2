// What every view is given.

import { h } from "../games/dom.js";

/** @typedef {{name: string, rated: boolean, english: boolean, code: string, direction: "ltr" | "rtl"}} Lexicon */

/**
 * As query/web/page_routes.py gives it.
 * @typedef {object} Setup
 * @property {Lexicon[]} lexicons
 * @property {string} ladder_lexicon
 * @property {string} board_lexicon
 * @property {string[]} rules
 * @property {string[]} themes
 */

/**
 * @typedef {object} Visit
 * @property {Setup} setup
 * @property {URLSearchParams} given What the address holds.
 * @property {AbortSignal} signal Aborted when the view is left.
 */

/** @typedef {(visit: Visit) => HTMLElement} View */

/**
 * @param {Setup} setup
 * @param {string} name
 */
export function lexiconNamed(setup, name) {
  return setup.lexicons.find((lexicon) => lexicon.name === name) ?? setup.lexicons[0];
}

/** For any element that holds a lexicon's words. @param {Lexicon} lexicon */
export function inLanguage(lexicon) {
  return { dir: lexicon.direction, lang: lexicon.code || null };
}

/** A letter as a tile shows it. @param {string} letter @param {Lexicon} lexicon */
export function capital(letter, lexicon) {
  const upper = letter.toLocaleUpperCase(localeOf(lexicon));
  return upper.length === letter.length ? upper : letter;
}

/** @param {string} letter @param {Lexicon} lexicon */
export function small(letter, lexicon) {
  return letter.toLocaleLowerCase(localeOf(lexicon));
}

/** A browser throws at a code that it finds malformed. @param {Lexicon} lexicon */
function localeOf(lexicon) {
  return lexicon.code.match(/^[a-z]{2,3}/)?.[0] ?? "en";
}

/** @param {string} title @param {string} lead */
export function heading(title, lead) {
  return h("div", { class: "heading" }, h("h1", {}, title), h("p", { class: "quiet" }, lead));
}
