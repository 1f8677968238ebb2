/** @import { BoardPuzzle, Find } from "../data.js" */
/** @import { Saved, Status } from "../saved.js" */
/** @import { Words } from "../words.js" */

import { findsOf, WILDCARD } from "../data.js";
import { afterMove, load, save, statusOf, texts, united } from "../saved.js";

/** @typedef {Status & {found: string[], started: boolean, secondsLeft: number | null}} BoardProgress */

export const ROUND_SECONDS = 180;

/** A player's round on one board. Every change is saved. */
export class Round {
  #words;
  #key;
  #byWord;
  /** @type {Set<Find>} The words found, in the order they were found. */
  found = new Set();
  started = false;
  /** @type {number | null} The seconds that remain, or null without a timer. */
  secondsLeft = null;
  /** @type {Status["ending"]} */
  ending = null;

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
    this.#byWord = new Map(this.finds.map((find) => [find.word, find]));
    this.reload();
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

  /** @param {string} letters */
  lookUp(letters) {
    return this.#byWord.get(letters);
  }

  /**
   * Return the word that some tiles make. Wildcards and either/or tiles take the best word still to find, but
   * never an unfit one.
   * @param {string[]} tiles
   */
  lookUpTiles(tiles) {
    const pattern = new RegExp(`^${tiles.map(patternOf).join("")}$`, "u");
    const hasChoice = tiles.some((tile) => tile === WILDCARD || tile.includes("/"));
    const fitting = this.finds.filter(
      ({ word }) => pattern.test(word) && (!hasChoice || this.#words.isFit(word)),
    );
    return fitting.find((find) => !this.found.has(find)) ?? fitting.at(0);
  }

  /** @param {Find} find */
  add(find) {
    this.#save({ found: [find.word] });
  }

  /** @param {number | null} secondsLeft */
  playOn(secondsLeft) {
    this.#save({ secondsLeft });
  }

  finish() {
    this.#save({ ends: true });
  }

  restart() {
    this.#adopt(save(this.#key, () => read({})));
  }

  /** Take up what another tab has saved. */
  reload() {
    this.#adopt(read(load(this.#key)));
  }

  /**
   * Merge a move into what is saved. Found words unite, a finished round stays so, and no time is given back.
   * @param {{found?: string[], secondsLeft?: number | null, ends?: boolean}} move
   */
  #save({ found = [], secondsLeft = this.secondsLeft, ends = false }) {
    const merged = save(this.#key, (saved) => {
      const stored = read(saved);
      const all = united(stored.found, found);
      if (stored.ending) return { ...stored, found: all };
      const before = stored.started ? stored.secondsLeft : secondsLeft;
      return {
        ...afterMove(stored, ends ? all.length > 0 : undefined),
        found: all,
        started: true,
        secondsLeft: before === null || secondsLeft === null ? null : Math.min(before, secondsLeft),
      };
    });
    this.#adopt(merged);
  }

  /** @param {BoardProgress} progress */
  #adopt({ found, started, secondsLeft, ending }) {
    this.found = new Set(found.flatMap((word) => this.#byWord.get(word) ?? []));
    Object.assign(this, { started, secondsLeft, ending });
  }
}

/**
 * @param {Saved} saved
 * @returns {BoardProgress}
 */
function read(saved) {
  const secondsLeft = typeof saved.secondsLeft === "number" ? saved.secondsLeft : null;
  return { ...statusOf(saved), found: texts(saved.found), started: saved.started === true, secondsLeft };
}

/**
 * Return a regular expression for a tile, such as "*", "(a/o)", "un-" or "-ing".
 * @param {string} tile
 */
function patternOf(tile) {
  if (tile === WILDCARD) return ".";
  const letters = tile.replaceAll("-", "").replaceAll("/", "|");
  return `${tile.endsWith("-") ? "^" : ""}${letters}${tile.startsWith("-") ? "$" : ""}`;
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
