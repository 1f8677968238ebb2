/** @import { Lexicon } from "../view.js" */
/** @import { Ticks } from "./ticks.js" */

import { button, counted, fill, h } from "../../games/dom.js";
import { inLanguage } from "../view.js";

/** @typedef {{word: string, points: number, path: number[][]}} Found */

const AT_ONCE = 400; // a board with wildcards can have tens of thousands

/** The words of a board, under their points. One is current: at first, the first without a tick. */
export class WordList {
  /** A callback for when a word is chosen, or a tick changes. */
  onChange = () => {};
  #groups = h("div", { class: "word-groups" });
  #rest = h("div", { class: "actions" });
  /** @type {Map<string, HTMLElement>} */
  #listsByTitle = new Map();
  /** @type {HTMLElement[]} */
  #chips = [];
  #clear = button({}, () => this.#clearTicks(), "Clear ticks");
  #lexicon;
  /** The words that come after all the others. @type {Set<string>} */
  #late;

  /**
   * @param {{words: Found[], rare: string[]}} solution The words are best first.
   * @param {boolean} areRareLast
   * @param {Ticks} ticks
   * @param {Lexicon} lexicon
   */
  constructor({ words: best, rare }, areRareLast, ticks, lexicon) {
    this.#late = new Set(areRareLast ? rare : []);
    const words = best.toSorted((a, b) => Number(this.#late.has(a.word)) - Number(this.#late.has(b.word)));
    this.words = words;
    this.rare = new Set(rare);
    this.ticks = ticks;
    this.#lexicon = lexicon;
    this.place = Math.max(
      0,
      words.findIndex(({ word }) => !ticks.words.has(word)),
    );
    const help = "Tap a word to see its path, or a tile to keep the words through it.";
    const key = [
      " Words in ",
      h("i", { class: "chip rare" }, "italics"),
      " are rare: a game may refuse them.",
    ];
    const legend = h("p", { class: "quiet legend" }, help, ...(rare.length > 0 ? key : []));
    this.elements = words.length > 0 ? [legend, this.#groups, this.#rest] : [];
    this.#showMore();
  }

  /** @returns {Found | undefined} */
  get current() {
    return this.words[this.place];
  }

  /** Make a word current, if there is one at that place. @param {number} place */
  choose(place) {
    if (place in this.words) this.place = place;
    this.#mark();
    this.onChange();
  }

  toggleTick() {
    if (this.current) this.ticks.toggle(this.current.word);
    this.choose(this.place);
  }

  #clearTicks() {
    this.ticks.clear();
    this.choose(0);
    this.#chips[0].focus();
  }

  /** Add the next words to the page, and return their chips. */
  #showMore() {
    const first = this.#chips.length;
    const chips = this.words.slice(first, first + AT_ONCE).map(({ word, points }, n) => {
      const chip = button(
        { class: this.rare.has(word) ? "chip rare" : "chip" },
        () => this.choose(first + n),
        word,
      );
      const title = `${this.#late.has(word) ? "Rare, " : ""}${counted(points, "point")}`;
      return this.#listFor(title).appendChild(chip);
    });
    this.#chips.push(...chips);
    const more = button({}, () => this.#showMore()[0].focus(), "Show more");
    fill(this.#rest, this.#chips.length < this.words.length ? more : null, this.#clear);
    this.#mark();
    return chips;
  }

  /** @param {string} title */
  #listFor(title) {
    let list = this.#listsByTitle.get(title);
    if (!list) {
      list = h("div", { class: "chips", ...inLanguage(this.#lexicon) });
      this.#listsByTitle.set(title, list);
      this.#groups.append(h("div", {}, h("h3", {}, title), list));
    }
    return list;
  }

  /** Show which word is current, and which have ticks. */
  #mark() {
    for (const [place, chip] of this.#chips.entries()) {
      const { word } = this.words[place];
      const isTicked = this.ticks.words.has(word);
      chip.ariaCurrent = place === this.place ? "true" : null;
      chip.ariaDescription =
        [this.rare.has(word) && "rare", isTicked && "ticked off"].filter(Boolean).join() || null;
      chip.classList.toggle("ticked", isTicked);
    }
    this.#clear.hidden = this.ticks.words.size === 0;
  }
}
