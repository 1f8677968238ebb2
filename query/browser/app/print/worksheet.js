// Asking the service for the puzzles and the files that the form describes.

/** @import { Values } from "../address.js" */
/** @import { Noted, Part } from "../ask.js" */

import { newSeed } from "../address.js";
import { ask, bodyOf } from "../ask.js";
import { asChoice, byWord, SOURCES } from "./choices.js";

/** @typedef {{kind: "ladder" | "board", number: number}} Place */
/** @typedef {{read: string, spellings: string[], notes: Part[][]}} ReadWord It has no spellings if taken out. */
/** @typedef {{puzzles: string, words?: ReadWord[]} & Noted} Made */
/** @typedef {{puzzles: string, words: ReadWord[], places: Map<string, Place[]>, notes: Part[][]}} Puzzles */
/** @typedef {{text: string} & Noted} File */

/** The maker of one view's worksheets. It keeps each name's last answer, so a new title makes no new puzzles. */
export class Worksheets {
  /** @type {Map<string, {body: string, answer: unknown}>} */
  #last = new Map();

  /**
   * Return the puzzles of the chosen source, with their list's words and where each went.
   * @param {Values} values
   * @param {AbortSignal} signal
   * @returns {Promise<Puzzles>}
   */
  async puzzles(values, signal) {
    const made = await this.#made(values, signal);
    const puzzles = values[SOURCES[values.from].lines] || made.puzzles;
    const hasWords = values.from !== "made" && puzzles.trim() !== "";
    const found = hasWords ? await this.#ask("places", { puzzles }, signal) : { places: [] };
    const places = new Map(/** @type {{places: [string, Place[]][]}} */ (found).places);
    const words = made.words ?? [...places.keys()].map((read) => ({ read, spellings: [read], notes: [] }));
    return { puzzles, words, places, notes: made.notes ?? [] };
  }

  /**
   * Return the worksheet of some puzzles.
   * @param {Values} values
   * @param {Puzzles} chosen
   * @param {AbortSignal} signal
   */
  async sheet(values, chosen, signal) {
    const { paper, clues, key } = values;
    const word_bank = chosen.places.size > 0 ? values.word_bank : "";
    const wanted = { ...forAnyFile(values, chosen), paper, clues, key, word_bank };
    return /** @type {File} */ (await this.#ask("sheet", wanted, signal));
  }

  /**
   * Return the page that plays some puzzles.
   * @param {Values} values
   * @param {Puzzles} chosen
   * @param {AbortSignal} signal
   */
  async game(values, chosen, signal) {
    return /** @type {File} */ (await ask("page", forAnyFile(values, chosen), signal));
  }

  /**
   * Return the lines of some puzzles, with another in the place of one.
   * @param {Values} values
   * @param {Puzzles} chosen
   * @param {number} number
   * @param {AbortSignal} signal
   */
  async replaced({ from, level, theme, age, block }, { puzzles }, number, signal) {
    const like = { level, theme: from === "made" ? theme : "", age, block, seed: newSeed() };
    return /** @type {Made} */ (await ask("replace", { puzzles, number: `${number}`, ...like }, signal));
  }

  /**
   * @param {Values} values
   * @param {AbortSignal} signal
   * @returns {Promise<Made>}
   */
  async #made(values, signal) {
    const { from, words, ladders, boards, corrections } = values;
    if (from === "own" || (from === "list" && !words.trim())) return { puzzles: "" };
    const wanted = Object.fromEntries(SOURCES[from].inputs.map((name) => [name, values[name]]));
    const answer =
      from === "list"
        ? this.#ask("spelling", { ...wanted, corrections: asChoice(byWord(corrections)) }, signal)
        : this.#ask("puzzles", { ...wanted, ladders: ladders || "0", boards: boards || "0" }, signal);
    return /** @type {Made} */ (await answer);
  }

  /**
   * @param {string} name
   * @param {Values} values
   * @param {AbortSignal} signal
   */
  async #ask(name, values, signal) {
    const [body, last] = [bodyOf(values), this.#last.get(name)];
    if (body === last?.body) return last.answer;
    const answer = await ask(name, values, signal);
    this.#last.set(name, { body, answer });
    return answer;
  }
}

/**
 * Return the teacher's clues for the words that are shown, as the value of a choice.
 * The form keeps each under the word as it was read, and a file needs it under the corrected one.
 * @param {Values} values
 * @param {Puzzles} chosen
 */
export function cluesBySpelling(values, { words }) {
  const [typed, clues] = [byWord(values.clues_from), new Map()];
  for (const { read, spellings } of words)
    for (const spelling of spellings) if (typed.get(read)?.trim()) clues.set(spelling, typed.get(read));
  return asChoice(clues);
}

/**
 * Return what both a sheet and a page are made from.
 * @param {Values} values
 * @param {Puzzles} chosen
 */
function forAnyFile(values, chosen) {
  const { title, block } = values;
  return { puzzles: chosen.puzzles, title: title.trim(), block, clues_from: cluesBySpelling(values, chosen) };
}
