/** @import { LadderPuzzle } from "../data.js" */
/** @import { Saved, Status } from "../saved.js" */
/** @import { Words } from "../words.js" */

import { afterMove, load, save, statusOf, texts, united } from "../saved.js";

/** @typedef {Status & {rungs: string[], hinted: string[]}} LadderProgress */

/**
 * Return the places where two words of one length differ.
 * @param {string} before
 * @param {string} after
 */
export function changedPlaces(before, after) {
  const old = [...before];
  return [...after].flatMap((letter, place) => (letter === old[place] ? [] : [place]));
}

/** A player's attempt at one ladder. Every change is saved. */
export class Attempt {
  #words;
  #key;
  #progress;

  /**
   * @param {LadderPuzzle} puzzle
   * @param {Words} words
   * @param {string} key
   */
  constructor(puzzle, words, key) {
    this.#words = words;
    this.#key = key;
    this.caption = puzzle.caption;
    this.start = puzzle.best[0];
    this.par = puzzle.best.length - 1;
    this.end = puzzle.best[this.par];
    this.letters = [...this.start].length;
    this.#progress = this.#read(load(key));
  }

  get rungs() {
    return this.#progress.rungs;
  }

  /** The words that hints gave. */
  get hinted() {
    return new Set(this.#progress.hinted);
  }

  get ending() {
    return this.#progress.ending;
  }

  get steps() {
    return this.rungs.length - 1;
  }

  get current() {
    return this.rungs[this.steps];
  }

  /**
   * Return why a word cannot come next, if it cannot. The list is asked last: it holds only the words within
   * reach.
   * @param {string} word
   * @param {string} before
   */
  fault(word, before = this.current) {
    if ([...word].length !== this.letters) return "length";
    const changes = changedPlaces(before, word).length;
    if (changes === 0) return "unchanged";
    if (changes > 1) return "leap";
    return this.#words.has(word) ? null : "unlisted";
  }

  /** @param {string} word One with no fault. */
  step(word) {
    this.#save({ rungs: [...this.rungs, word], won: word === this.end ? true : undefined });
  }

  undo() {
    if (this.steps > 0) this.#save({ rungs: this.rungs.slice(0, -1) });
  }

  /** @param {string} word */
  takeHint(word) {
    this.#save({ hinted: [word] });
  }

  giveUp() {
    this.#save({ rungs: this.rungs, won: false });
  }

  restart() {
    this.#progress = save(this.#key, () => this.#read({}));
  }

  /** Take up what another tab has saved. */
  reload() {
    this.#progress = this.#read(load(this.#key));
  }

  /**
   * Merge a move into what is saved. A finished ladder stands; otherwise the latest rungs do, and hints unite.
   * @param {{rungs?: string[], hinted?: string[], won?: boolean}} move
   */
  #save({ rungs, hinted = [], won }) {
    this.#progress = save(this.#key, (saved) => {
      const stored = this.#read(saved);
      if (stored.ending) return stored;
      return {
        ...afterMove(stored, won),
        rungs: rungs ?? stored.rungs,
        hinted: united(stored.hinted, hinted),
      };
    });
  }

  /**
   * Return as much of a record as is valid for this puzzle and these words.
   * @param {Saved} saved
   * @returns {LadderProgress}
   */
  #read(saved) {
    const rungs = [this.start];
    for (const word of texts(saved.rungs).slice(1)) {
      if (this.fault(word, rungs.at(-1))) break;
      rungs.push(word);
    }
    const { begun, ending } = statusOf(saved);
    const isTrue = ending?.won === (rungs.at(-1) === this.end);
    return { begun, ending: isTrue ? ending : null, rungs, hinted: texts(saved.hinted) };
  }
}
