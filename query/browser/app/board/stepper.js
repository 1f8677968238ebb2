/** @import { Lexicon } from "../view.js" */
/** @import { WordList } from "./words.js" */

import { button, counted, fill, h } from "../../games/dom.js";
import { icon } from "../../games/icons.js";
import { Answer } from "../answer.js";
import { showMeaning } from "../meaning.js";
import { inLanguage } from "../view.js";

/** The current word of a list, with the buttons that go back, tick it off and go on. */
export class Stepper {
  #line = h("p", { class: "current-word", "aria-live": "polite", "aria-atomic": "true" });
  #back = button({}, () => this.#step(-1), icon("back"), "Back");
  #tick = button({}, () => this.#list?.toggleTick(), icon("check"), "Tick off");
  #next = button({ class: "button primary" }, () => this.#step(1), "Next", icon("forward"));
  /** @type {WordList | null} */
  #list = null;
  /** The word whose meaning is shown. @type {string | undefined} */
  #defined;
  #meaning;

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.#meaning = new Answer(leaving);
    this.#meaning.element.tabIndex = 0; // a long one scrolls
    const card = h("div", { class: "word-card" }, this.#line, this.#meaning.element);
    const buttons = h("div", { class: "steps" }, this.#back, this.#tick, this.#next);
    this.element = h("div", { class: "stepper", role: "group", "aria-label": "Best words" }, card, buttons);
  }

  /** @param {WordList | null} list @param {Lexicon} lexicon */
  show(list, lexicon) {
    const word = list?.current?.word;
    this.#list = list;
    this.#back.ariaDisabled = String(!list?.words[list.place - 1]);
    this.#next.ariaDisabled = String(!list?.words[list.place + 1]);
    this.#tick.ariaDisabled = String(!word);
    this.#tick.ariaPressed = String(Boolean(word && list?.ticks.words.has(word)));
    fill(
      this.#line,
      ...(list ? described(list, lexicon) : [h("span", { class: "quiet slow" }, "Working on it…")]),
    );
    if (!word) this.#meaning.show();
    else if (word !== this.#defined) showMeaning(this.#meaning, word, lexicon, 1);
    this.#defined = word;
  }

  /** @param {number} by */
  #step(by) {
    this.#list?.choose(this.#list.place + by);
  }
}

/** Return the line about a list's current word. @param {WordList} list @param {Lexicon} lexicon */
function described({ current, place, words, rare, ticks }, lexicon) {
  if (!current) return ["No words"];
  const { word, points } = current;
  const mention = h("bdi", { class: "mention", ...inLanguage(lexicon) }, word);
  mention.classList.toggle("rare", rare.has(word));
  mention.classList.toggle("ticked", ticks.words.has(word));
  const rank = `${(place + 1).toLocaleString("en")} of ${words.length.toLocaleString("en")}`;
  return [
    mention,
    " ",
    h("b", { class: "worth" }, counted(points, "point")),
    " ",
    h("small", { class: "quiet" }, rare.has(word) ? `rare, ${rank}` : rank),
  ];
}
