// The box that looks up any word.

/** @import { Form } from "../form.js" */
/** @import { Visit } from "../view.js" */

import { h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { askForMeaning } from "../meaning.js";

/**
 * Return the box, and the function that looks up what it holds.
 * @param {Form} form
 * @param {Visit} visit
 */
export function lookupBox(form, { setup, signal }) {
  const answer = new Answer(signal, form);
  answer.element.setAttribute("aria-live", "polite");

  /** @param {number} delay */
  function lookUp(delay) {
    const { word, lexicon: chosen } = form.pick("word", "lexicon");
    const lexicon = chosen === setup.ladder_lexicon ? setup.board_lexicon : chosen; // which has rare words too
    if (!word) return answer.show();
    return answer.follow(async (waiting) => {
      const found = await askForMeaning(word, lexicon, Infinity, waiting);
      return () => answer.show(...found);
    }, delay);
  }

  const field = form.text("word", "Look up a word", { enterkeyhint: "search" });
  return { element: h("div", { class: "card lookup" }, field, answer.element), lookUp };
}
