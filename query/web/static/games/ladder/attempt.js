/** @import { LadderPuzzle } from "../data.js" */
/** @import { Words } from "../words.js" */

import { endingNow, endingOf, load, save, texts } from "../saved.js";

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

  /**
   * @param {LadderPuzzle} puzzle
   * @param {Words} words
   * @param {string} key
   */
  constructor(puzzle, words, key) {
    this.#words = words;
    this.#key = key;
    this.start = puzzle.best[0];
    this.par = puzzle.best.length - 1;
    this.end = puzzle.best[this.par];
    this.letters = [...this.start].length;

    const saved = load(key);
    this.rungs = [this.start];
    for (const word of texts(saved.rungs).slice(1)) {
      if (this.fault(word)) break;
      this.rungs.push(word);
    }
    /** The words that hints gave. */
    this.hinted = new Set(texts(saved.hinted));
    const ending = endingOf(key);
    this.ending = ending?.won === (this.current === this.end) ? ending : null;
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
   */
  fault(word) {
    if ([...word].length !== this.letters) return "length";
    const changes = changedPlaces(this.current, word).length;
    if (changes === 0) return "unchanged";
    if (changes > 1) return "leap";
    return this.#words.has(word) ? null : "unlisted";
  }

  /** @param {string} word One with no fault. */
  step(word) {
    this.rungs.push(word);
    if (word === this.end) this.ending = endingNow(true);
    this.#save();
  }

  undo() {
    if (this.steps > 0) this.rungs.pop();
    this.#save();
  }

  /** @param {string} word */
  takeHint(word) {
    this.hinted.add(word);
    this.#save();
  }

  giveUp() {
    this.ending = endingNow(false);
    this.#save();
  }

  restart() {
    this.rungs = [this.start];
    this.hinted.clear();
    this.ending = null;
    this.#save();
  }

  #save() {
    save(this.#key, { rungs: this.rungs, hinted: [...this.hinted], ending: this.ending });
  }
}
