/** @import { BoardPuzzle, Find } from "../data.js" */
/** @import { Words } from "../words.js" */

import { findsOf, WILDCARD } from "../data.js";
import { endingNow, endingOf, load, save, texts } from "../saved.js";

export const ROUND_SECONDS = 180;

/** A player's round on one board. Every change is saved. */
export class Round {
  #words;
  #key;

  /**
   * @param {BoardPuzzle} puzzle
   * @param {Words} words
   * @param {string} key
   */
  constructor(puzzle, words, key) {
    this.#words = words;
    this.#key = key;
    this.puzzle = puzzle;
    this.finds = findsOf(puzzle, words);
    this.goals = this.finds.filter((find) => find.isGoal);

    const saved = load(key);
    const byWord = new Map(this.finds.map((find) => [find.word, find]));
    /** The words found, in the order they were found. */
    this.found = new Set(texts(saved.found).flatMap((word) => byWord.get(word) ?? []));
    this.started = saved.started === true;
    /** The seconds that remain, or null without a timer. */
    this.secondsLeft = typeof saved.secondsLeft === "number" ? saved.secondsLeft : null;
    this.ending = endingOf(key);
  }

  get score() {
    return [...this.found].reduce((sum, find) => sum + find.points, 0);
  }

  get goalCount() {
    return this.goals.filter((find) => this.found.has(find)).length;
  }

  get bonusCount() {
    return this.found.size - this.goalCount;
  }

  /** The highest target reached. */
  get rank() {
    return this.puzzle.targets.findLast((target) => target.word_count <= this.goalCount) ?? null;
  }

  /**
   * Return the word that some letters make. Wildcards take the best word still to find, but never an unfit
   * one.
   * @param {string} letters
   */
  lookUp(letters) {
    if (!letters.includes(WILDCARD)) return this.finds.find((find) => find.word === letters);
    const pattern = new RegExp(`^${letters.replaceAll(WILDCARD, ".")}$`, "u");
    const fitting = this.finds.filter((find) => pattern.test(find.word) && this.#words.isFit(find.word));
    return fitting.find((find) => !this.found.has(find)) ?? fitting.at(0);
  }

  /** @param {Find} find */
  add(find) {
    this.found.add(find);
    this.#save();
  }

  /** @param {number | null} secondsLeft */
  playOn(secondsLeft) {
    this.started = true;
    this.secondsLeft = secondsLeft;
    this.#save();
  }

  finish() {
    this.ending = endingNow(this.found.size > 0);
    this.#save();
  }

  restart() {
    this.found.clear();
    this.started = false;
    this.ending = null;
    this.#save();
  }

  #save() {
    const { started, secondsLeft, ending } = this;
    save(this.#key, { found: Array.from(this.found, (find) => find.word), started, secondsLeft, ending });
  }
}

/**
 * Group words by their number of letters, shortest first.
 * @param {Find[]} finds
 */
export function byLetters(finds) {
  /** @param {Find} find */
  const lettersOf = (find) => [...find.word].length;
  const lengths = [...new Set(finds.map(lettersOf))].sort((one, other) => one - other);
  return lengths.map((letters) => ({ letters, finds: finds.filter((find) => lettersOf(find) === letters) }));
}
