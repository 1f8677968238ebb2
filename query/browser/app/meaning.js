// Fetching and showing a word's meanings.

/** @import { Lexicon } from "./view.js" */

import { openDialog } from "../games/dialog.js";
import { h } from "../games/dom.js";
import { Answer } from "./answer.js";
import { ask } from "./ask.js";

/**
 * @typedef {object} Definition
 * @property {string | null} base
 * @property {{part_of_speech: string | null, meaning: string}[]} meanings
 */

const OPEN_MEANING = "open meaning";

/**
 * Return the elements that show a word's meanings.
 * @param {string} word
 * @param {string} lexicon
 * @param {number} most How many meanings there is room for.
 * @param {AbortSignal} signal
 */
export async function askForMeaning(word, lexicon, most, signal) {
  const { base, meanings } = /** @type {Definition} */ (await ask("define", { word, lexicon }, signal));
  const senses = meanings.slice(0, most).map(({ part_of_speech, meaning }) => {
    const kind = part_of_speech ? h("i", { class: "quiet" }, part_of_speech) : null;
    return h("li", { dir: "auto" }, kind, " ", meaning);
  });
  return [
    base ? h("p", { class: "quiet" }, "A form of ", h("b", {}, h("bdi", {}, base))) : null,
    senses.length > 0
      ? h("ul", { class: "senses" }, ...senses)
      : h("p", { class: "quiet" }, "No meaning is listed."),
  ];
}

/**
 * @param {Answer} answer Where to show it.
 * @param {string} word
 * @param {Lexicon} lexicon
 * @param {number} most How many meanings there is room for.
 */
export function showMeaning(answer, word, lexicon, most) {
  answer.show();
  answer.follow(async (signal) => {
    const found = await askForMeaning(word, lexicon.name, most, signal);
    return () => answer.show(...found);
  });
}

/** @param {HTMLElement} parent @param {string} word @param {Lexicon} lexicon */
export function openMeaning(parent, word, lexicon) {
  const closing = new AbortController();
  const answer = new Answer(closing.signal);
  answer.element.setAttribute("aria-live", "polite");
  const dialog = openDialog(parent, word, answer.element);
  // The dialog is a step of its own at the same address, so that Back closes it and asks for nothing again.
  history.pushState(OPEN_MEANING, "");
  addEventListener("popstate", () => dialog.close(), { signal: closing.signal });
  dialog.addEventListener("close", () => {
    closing.abort();
    if (history.state === OPEN_MEANING) history.back();
  });
  showMeaning(answer, word, lexicon, Infinity);
}
