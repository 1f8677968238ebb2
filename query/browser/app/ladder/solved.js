// A ladder as rows of tiles, in the game's own style.

/** @import { Lexicon } from "../view.js" */

import { button, h, spoken } from "../../games/dom.js";
import { tileFace } from "../../games/words.js";
import { inLanguage, lettersOf } from "../view.js";

/**
 * @param {(string | null)[]} words Null for one that is not given away.
 * @param {string[]} defined Those that can be chosen, since they have a meaning.
 * @param {Lexicon} lexicon
 * @param {(word: string) => void} onChoose
 */
export function solvedLadder(words, defined, lexicon, onChoose) {
  const spelt = words.map((word) => (word === null ? null : lettersOf(word)));
  const width = Math.max(...spelt.map((letters) => letters?.length ?? 0));
  const rungs = words.map((word, step) => {
    const letters = spelt[step] ?? Array(width).fill("");
    const changed = changedPlace(spelt[step - 1], letters);
    const tiles = letters.map((letter, place) =>
      h("span", { class: word && place === changed ? "tile changed" : "tile" }, tileFace(letter, lexicon)),
    );
    const row = h("span", { class: "rung", "aria-hidden": "true", ...inLanguage(lexicon) }, ...tiles);
    if (word === null) return h("li", { class: "blank" }, row, spoken("hidden"));
    if (!defined.includes(word)) return h("li", { class: "bare" }, row, spoken(word));
    return h(
      "li",
      {},
      button({ class: "solved-word" }, () => onChoose(word), row, spoken(word)),
    );
  });
  const element = h("div", { class: "ladder solved" }, h("ol", { class: "rungs" }, ...rungs));
  element.style.setProperty("--letters", String(width));
  return element;
}

/**
 * Return the position of the new letter, or null if there is none. An accent counts only if nothing else
 * differs, since a list may ignore them.
 * @param {string[] | null | undefined} before
 * @param {string[]} after
 */
function changedPlace(before, after) {
  if (!before || after.length < before.length) return null;
  const places = [...after.keys()].filter((place) => after[place] !== before[place]);
  /** @param {number} place */
  const isAnotherLetter = (place) =>
    after[place].localeCompare(before[place] ?? "", "en", { sensitivity: "base" }) !== 0;
  return places.find(isAnotherLetter) ?? places[0] ?? null;
}
