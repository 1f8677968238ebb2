/** @import { Language, WordTable } from "./data.js" */

import { h } from "./dom.js";

/**
 * Return what a tile shows: "Qu" for "qu".
 * @param {string} letters
 * @param {Pick<Language, "faces">} language
 */
export function tileFace(letters, { faces }) {
  const [first = "", ...rest] = letters;
  return (faces[first] ?? first) + rest.join("");
}

/** The words of some puzzles, and how their language is typed and shown. */
export class Words {
  #table;
  #places;
  #unfit;
  #spellings;

  /**
   * @param {WordTable} table
   * @param {Language} language
   */
  constructor(table, language) {
    this.#table = table;
    this.#places = new Map(table.words.map((word, place) => [word, place]));
    this.#unfit = new Set(table.unfit);
    this.#spellings = new Map(Object.entries(table.spellings));
    this.all = table.words;
    this.language = language;
    this.haveMeanings = table.meanings.some(Boolean);
    /** The attributes for an element that holds these words. */
    this.attributes = { dir: language.direction, lang: language.code || null };
  }

  /** Return the language without its words, so that tiles and mentions show any text as it is written. */
  asWritten() {
    const faces = this.language.capitals ? this.language.faces : {};
    return new Words({ ...this.#table, words: [], spellings: {} }, { ...this.language, faces });
  }

  /** Return the letters that typed text stands for. @param {string} text */
  match(text) {
    const letters = Array.from(text.normalize("NFC"), (typed) => this.language.matching[typed] ?? typed);
    return letters.join("").normalize("NFC");
  }

  /** @param {string} word */
  has(word) {
    return this.#places.has(word);
  }

  /** Return whether the game may offer this word. @param {string} word */
  isFit(word) {
    return !this.#unfit.has(word);
  }

  /** @param {string} word */
  isFamiliar(word) {
    return this.rarity(word) <= (this.#table.familiar ?? Infinity);
  }

  /** @param {string} word */
  rarity(word) {
    const place = this.#places.get(word);
    return place === undefined ? Infinity : this.#table.rarities[place];
  }

  /** Return what a word adds to a ladder's cost. @param {string} word */
  cost(word) {
    const place = this.#places.get(word);
    return place === undefined ? Infinity : this.#table.costs[place];
  }

  /** @param {string} word */
  meaning(word) {
    const place = this.#places.get(word);
    if (place === undefined) return { base: "", text: "" };
    return { base: this.#table.bases[place], text: this.#table.meanings[place] };
  }

  /** Return a word as it is shown. @param {string} word */
  spelling(word) {
    const spelling = this.#spellings.get(word) ?? word;
    return this.language.capitals ? Array.from(spelling, (letter) => this.face(letter)).join("") : spelling;
  }

  /** Return a word for use inside a sentence, which may run the other way. @param {string} word */
  mention(word) {
    return h("bdi", { class: "mention", ...this.attributes }, this.spelling(word));
  }

  /** @param {string} letters */
  face(letters) {
    return tileFace(letters, this.language);
  }

  /**
   * Return a face for each letter, with the spelling's accents if they keep the letters in step.
   * @param {string} word
   */
  faces(word) {
    const spelt = [...this.spelling(word)];
    const letters = spelt.length === [...word].length ? spelt : [...word];
    return letters.map((letter) => this.face(letter));
  }
}
