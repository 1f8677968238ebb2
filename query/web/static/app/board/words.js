// The words of a board, best first, under their points.

/** @import { Lexicon } from "../view.js" */

import { button, counted, fill, h } from "../../games/dom.js";
import { inLanguage } from "../view.js";

/** @typedef {{word: string, points: number, path: number[][]}} Found */

const AT_ONCE = 400; // a board with wildcards can have tens of thousands

/**
 * @param {Found[]} words
 * @param {Lexicon} lexicon
 * @param {(found: Found) => void} onChoose
 */
export function wordList(words, lexicon, onChoose) {
  const groups = h("div", { class: "word-groups" });
  const rest = h("div", { class: "actions" });
  /** @type {Map<number, HTMLElement>} */
  const lists = new Map();

  /** @param {number} points */
  function listFor(points) {
    const list = lists.get(points) ?? h("div", { class: "chips", ...inLanguage(lexicon) });
    if (!lists.has(points)) groups.append(h("div", {}, h("h3", {}, counted(points, "point")), list));
    lists.set(points, list);
    return list;
  }

  /** @param {Found} found */
  function chip(found) {
    const choose = () => {
      groups.querySelector("[aria-current]")?.removeAttribute("aria-current");
      element.setAttribute("aria-current", "true");
      onChoose(found);
    };
    const element = button({ class: "chip" }, choose, found.word);
    return element;
  }

  /** @param {number} first */
  function showFrom(first) {
    const next = first + AT_ONCE;
    const chips = words.slice(first, next).map((found) => listFor(found.points).appendChild(chip(found)));
    fill(rest, next < words.length ? button({}, () => showFrom(next)[0].focus(), "Show more") : null);
    return chips;
  }

  showFrom(0);
  return [groups, rest];
}
