/** @import { GuidedPuzzle } from "../data.js" */
/** @import { Saved, Status } from "../saved.js" */

import { afterMove, load, save, statusOf } from "../saved.js";

/**
 * `hints` has a count for each blank, and `slips` says whether a wrong word was tried there.
 * @typedef {Status & {solved: number, hints: number[], slips: boolean[]}} GuidedProgress
 */

/** A player's attempt at the blanks of one spelling puzzle, which are solved in order. Every change is saved. */
export class GuidedAttempt {
  #key;
  #progress;

  /**
   * @param {GuidedPuzzle} puzzle
   * @param {string} key
   */
  constructor(puzzle, key) {
    this.#key = key;
    this.puzzle = puzzle;
    this.#progress = this.#read(load(key));
  }

  get ending() {
    return this.#progress.ending;
  }

  /** The number of blanks that are filled. */
  get solved() {
    return this.#progress.solved;
  }

  get hints() {
    return this.#progress.hints;
  }

  /** The filled blanks that took a hint or a second try. */
  get missed() {
    const { solved, hints, slips } = this.#progress;
    return this.puzzle.blanks.slice(0, solved).filter((_, blank) => hints[blank] > 0 || slips[blank]);
  }

  /** The blank to fill next. */
  get blank() {
    return this.puzzle.blanks[this.solved];
  }

  /** The words that the player can see: any first word, and the filled blanks. */
  get shown() {
    const { first, blanks } = this.puzzle;
    return [...(first ? [first] : []), ...blanks.slice(0, this.solved)];
  }

  /** The places of the letters that hints have given. They start where the word leaves the one before. */
  get hintedPlaces() {
    const letters = [...this.blank.word];
    const before = [...(this.puzzle.first ? this.shown[this.solved].word : "")];
    const firstNew = letters.findIndex((letter, place) => letter !== before[place]);
    const start = Math.max(0, firstNew);
    return Array.from({ length: this.hints[this.solved] }, (_, n) => (start + n) % letters.length);
  }

  solve() {
    this.#save(this.solved + 1, this.hints);
  }

  slip() {
    this.#save(this.solved, this.hints, this.solved);
  }

  takeHint() {
    this.#save(
      this.solved,
      this.hints.map((count, blank) => (blank === this.solved ? count + 1 : count)),
    );
  }

  restart() {
    this.#progress = save(this.#key, () => this.#read({}));
  }

  /** Take up what another tab has saved. */
  reload() {
    this.#progress = this.#read(load(this.#key));
  }

  /**
   * Merge a move into what is saved. Whichever tab has gone further stands.
   * @param {number} solved
   * @param {number[]} hints
   * @param {number} [slipped] The blank at which a wrong word was tried.
   */
  #save(solved, hints, slipped) {
    this.#progress = save(this.#key, (saved) => {
      const stored = this.#read(saved);
      if (stored.ending) return stored;
      return this.#read({
        ...afterMove(stored, solved === this.puzzle.blanks.length ? true : undefined),
        solved: Math.max(solved, stored.solved),
        hints: hints.map((count, blank) => Math.max(count, stored.hints[blank])),
        slips: stored.slips.map((slip, blank) => slip || blank === slipped),
      });
    });
  }

  /**
   * Return as much of a record as is valid for this puzzle.
   * @param {Saved} saved
   * @returns {GuidedProgress}
   */
  #read(saved) {
    const { blanks } = this.puzzle;
    const { begun, ending } = statusOf(saved);
    return {
      begun,
      ending,
      solved: ending ? blanks.length : countUpTo(saved.solved, blanks.length - 1),
      hints: blanks.map(({ word }, blank) => countUpTo(Object(saved.hints)[blank], [...word].length)),
      slips: blanks.map((_, blank) => Object(saved.slips)[blank] === true),
    };
  }
}

/**
 * Return a saved count within its limit, or 0 if it is no count.
 * @param {unknown} saved
 * @param {number} most
 */
function countUpTo(saved, most) {
  return Number.isInteger(saved) ? Math.max(0, Math.min(Number(saved), most)) : 0;
}
