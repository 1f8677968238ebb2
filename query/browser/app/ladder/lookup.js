// The box that looks up any word.

/** @import { Form } from "../form.js" */
/** @import { Visit } from "../view.js" */

import { h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { Problem } from "../ask.js";
import { askForMeaning } from "../meaning.js";

/**
 * Return the box, and the function that looks up what it holds.
 * A word that the ladder's word list lacks is looked for in the list of all words.
 * @param {Form} form
 * @param {Visit} visit
 */
export function lookupBox(form, { setup, signal }) {
  const answer = new Answer(signal, form);
  answer.element.setAttribute("aria-live", "polite");

  /** @param {AbortSignal} waiting */
  async function meaning(waiting) {
    const { word, lexicon } = form.pick("word", "lexicon");
    try {
      return await askForMeaning(word, lexicon, Infinity, waiting);
    } catch (error) {
      if (!(error instanceof Problem) || error.option !== "word") throw error;
      const found = await askForMeaning(word, setup.board_lexicon, Infinity, waiting);
      const where = `It is in the word list “${setup.board_lexicon}”, but not in “${lexicon}”.`;
      return [h("p", { class: "quiet" }, where), ...found];
    }
  }

  /** @param {number} delay */
  function lookUp(delay) {
    if (!form.values.word.trim()) return answer.show();
    return answer.follow(async (waiting) => {
      const found = await meaning(waiting);
      return () => answer.show(...found);
    }, delay);
  }

  const field = form.text("word", "Look up a word", { enterkeyhint: "search" });
  return { element: h("div", { class: "card lookup" }, field, answer.element), lookUp };
}
