// The types and helpers that all views share.

/** @import { Catalogue } from "../games/text.js" */

import { h } from "../games/dom.js";

/**
 * A lexicon of the index, and how its words are shown.
 * @typedef {object} Lexicon
 * @property {string} name
 * @property {boolean} rated
 * @property {boolean} english
 * @property {boolean} has_word_lists Whether there are lists of unfit words in its language.
 * @property {string} code
 * @property {"ltr" | "rtl"} direction
 * @property {Record<string, string>} faces How a tile shows a letter, where that differs.
 */

/**
 * The choices that the forms offer, from query/service/setup.py.
 * @typedef {object} Setup
 * @property {Lexicon[]} lexicons
 * @property {string} ladder_lexicon
 * @property {string} board_lexicon
 * @property {{name: string, has_bonuses: boolean, has_qu: boolean}[]} rules
 * @property {Record<string, string>} symbols The tile that each sign stands for: a hole or a wildcard.
 * @property {{tiles: number, puzzles: number, entries: number}} limits
 * @property {string[]} themes
 * @property {Catalogue} play_catalogue
 * @property {Catalogue} form_catalogue The English one, for the parts that the solvers share with the games.
 * @property {Record<string, Catalogue>} catalogues Each language's, with the texts of the menu and the Print view.
 * @property {number} timeout The seconds that the server may work on a question.
 * @property {{summary: string, notices: string} | null} credit
 */

/**
 * @typedef {object} Visit
 * @property {Setup} setup
 * @property {URLSearchParams} given What the address holds.
 * @property {AbortSignal} signal Aborted when the view is left.
 */

/** @typedef {(visit: Visit) => HTMLElement} View */

/** The engine's rules that typing needs. The setup fills them in. @type {Pick<Setup, "symbols" | "limits">} */
export const engineRules = { symbols: {}, limits: { tiles: 0, puzzles: 0, entries: 0 } };

/**
 * @param {Setup} setup
 * @param {string} name
 */
export function lexiconNamed(setup, name) {
  return setup.lexicons.find((lexicon) => lexicon.name === name) ?? setup.lexicons[0];
}

/** Return the attributes for an element that holds a lexicon's words. @param {Lexicon} lexicon */
export function inLanguage(lexicon) {
  return { dir: lexicon.direction, lang: lexicon.code || null };
}

/** Split a word into letters, each with its marks. @param {string} word */
export function lettersOf(word) {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

/** Return a typed letter in lower case. @param {string} letter @param {Lexicon} lexicon */
export function lowerCase(letter, lexicon) {
  return letter.toLocaleLowerCase(localeOf(lexicon));
}

/**
 * Return the language part of a lexicon's code. A browser throws at a code that it finds malformed.
 * @param {Lexicon} lexicon
 */
function localeOf(lexicon) {
  return lexicon.code.match(/^[a-z]{2,3}/)?.[0] ?? "en";
}

/** @param {string} title @param {string} lead */
export function heading(title, lead) {
  return h("div", { class: "heading" }, h("h1", {}, title), h("p", { class: "quiet" }, lead));
}
