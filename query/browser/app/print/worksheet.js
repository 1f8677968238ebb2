// Asking the service for the puzzles and the files that the form describes.

/** @import { Values } from "../address.js" */
/** @import { Said } from "./notes.js" */

import { newSeed } from "../address.js";
import { ask, askOnce } from "../ask.js";
import { asChoice, byWord } from "./by_word.js";
import { SOURCES } from "./choices.js";
import { isBook } from "./fields.js";
import { isPublic, practiceLink } from "./link.js";
import { wordsIn } from "./lists.js";

/** @typedef {{kind: string, number: number}} Place */
/** @typedef {{read: string, spellings: string[], article?: string, clue?: string} & Said} ReadWord */
/** @typedef {{puzzles: string, words?: ReadWord[], passed_over?: string[]} & Said} Made */
/** @typedef {{text: string} & Said} File */

/**
 * @typedef {object} Puzzles
 * @property {Made} made
 * @property {ReadWord[]} words The spelling words. One that was taken out has no spellings.
 * @property {Map<string, Place[]>} places
 * @property {Map<string, string | null>} clues Each blank's, as the puzzles' lines alone would have it.
 * @property {Values} values What a sheet, a page or a link is made from.
 */

const LONGEST_QR = 900; // characters, whose code has about 100 squares a side

/** The maker of one view's worksheets. It keeps each name's last answer, so a new title makes no new puzzles. */
export class Worksheets {
  #ask = askOnce();

  /**
   * Return the puzzles of the chosen source, with their words and clues.
   * @param {Values} values
   * @param {AbortSignal} signal
   * @returns {Promise<Puzzles>}
   */
  async puzzles(values, signal) {
    const made = await this.#made(values, signal);
    const common = {
      puzzles: made.puzzles.trim() && made.puzzles,
      language: values.language,
      block: values.block,
    };
    const found = common.puzzles ? await this.#ask("blanks", { ...common, clues: values.clues }, signal) : {};
    const blanks = /** @type {{places?: [string, Place[]][], clues?: [string, string | null][]}} */ (found);
    const [places, clues] = [new Map(blanks.places), new Map(blanks.clues)];
    const words = made.words ?? [...places.keys()].map((read) => ({ read, spellings: [read] }));
    // The lines of a list carry the clues of its own words.
    const isNeeded = (/** @type {string} */ word) => clues.has(word) && !(made.words && places.has(word));
    const typed = [...byWord(values[SOURCES[values.from].clues])];
    const clues_from = asChoice(typed.filter(([word, clue]) => isNeeded(word) && clue.trim()));
    return { made, words, places, clues, values: { ...common, clues_from, title: values.title.trim() } };
  }

  /**
   * Return the worksheet or the book of some puzzles.
   * @param {Values} values
   * @param {Puzzles} chosen
   * @param {AbortSignal} signal
   */
  async sheet(values, chosen, signal) {
    const { paper, clues, key, large, word_bank, support, qr, book, author, per_page } = values;
    /** @type {Values} */
    const wanted = { ...chosen.values, paper, clues, key, large };
    const isSpelling = chosen.places.size > 0 && !isBook(values);
    const link = isSpelling && qr === "true" && isPublic() ? await practiceLink(chosen.values) : "";
    const fits = link.length <= LONGEST_QR;
    if (isBook(values)) Object.assign(wanted, { book, author, per_page });
    if (isSpelling) Object.assign(wanted, { word_bank, support, link: fits ? link : "" });
    const file = /** @type {File} */ (await this.#ask("sheet", wanted, signal));
    const { notes = [], facts = [] } = file;
    return fits ? file : { ...file, notes: [[], ...notes], facts: [{ kind: "long_link" }, ...facts] };
  }

  /**
   * Return the page that plays some puzzles.
   * @param {Puzzles} chosen
   * @param {AbortSignal} signal
   */
  async game(chosen, signal) {
    return /** @type {File} */ (await ask("page", chosen.values, signal));
  }

  /**
   * Return the lines of some puzzles, with another in the place of one.
   * @param {Values} values
   * @param {Puzzles} chosen
   * @param {number} number
   * @param {AbortSignal} signal
   */
  async replaced(values, chosen, number, signal) {
    const { from, level, age, block, language } = values;
    const theme = from === "made" ? values.theme : values.own_theme;
    const like = { level, theme, age, block, language, skip: values[SOURCES[from].skip], seed: newSeed() };
    const wanted = {
      puzzles: chosen.made.puzzles,
      number: `${number}`,
      clues_from: chosen.values.clues_from,
      ...like,
    };
    return /** @type {Made} */ (await ask("replace", wanted, signal));
  }

  /**
   * @param {Values} values
   * @param {AbortSignal} signal
   * @returns {Promise<Made>}
   */
  async #made(values, signal) {
    const { inputs, lines, skip } = SOURCES[values.from];
    if (values.from === "own") return { puzzles: values[lines] };
    const { list_clues, ...chosen } = Object.fromEntries(inputs.map((name) => [name, values[name]]));
    const wanted = { ...chosen, keep: values[lines], skip: values[skip] };
    if (values.from === "made") {
      const counts = { ladders: values.ladders || "0", boards: values.boards || "0" };
      return /** @type {Made} */ (await this.#ask("puzzles", { ...wanted, ...counts }, signal));
    }
    if (wordsIn(values.words).length === 0) return { puzzles: "" };
    const list = {
      corrections: asChoice(byWord(values.corrections)),
      clues_from: asChoice(byWord(list_clues)),
      language: values.language === "en" ? "" : values.language, // Only then is another language noticed.
    };
    return /** @type {Made} */ (await this.#ask("spelling", { ...wanted, ...list }, signal));
  }
}
