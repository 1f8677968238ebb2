/** @import { Noted, Part } from "../ask.js" */
/** @import { Form } from "../form.js" */
/** @import { BoardPanel } from "./panel.js" */
/** @import { Rows } from "./rows.js" */

import { Answer } from "../answer.js";
import { ask } from "../ask.js";
import { mentionedIn } from "../wording.js";
import { sizeOf } from "./rows.js";

/** Some tiles without their bonuses, and those apart. @typedef {{board: Rows, bonuses: Rows}} Tiles */
/** @typedef {Tiles & {is_whole: boolean} & Noted} Reading */

/** The reader of text that may be a board in any form. The server does the parsing. */
export class BoardReader {
  /** The last text, until its board is laid. Another size may suit it. @type {string | null} */
  unread = null;
  #lastText = "";
  #answer;
  #form;
  #panel;

  /** @param {Form} form @param {BoardPanel} panel @param {AbortSignal} leaving */
  constructor(form, panel, leaving) {
    this.#answer = new Answer(leaving, form);
    this.#form = form;
    this.#panel = panel;
    /** The place for notes on how the text was read. */
    this.element = this.#answer.element;
  }

  /**
   * Lay the board that a text holds, or fill the next tiles if it is only a row.
   * @param {string} text
   * @param {string} size The size to try first.
   */
  read(text = this.#lastText, size = sizeOf(this.#panel.rows)) {
    const first = this.#panel.editor?.cell ?? 0;
    this.#ask(text, size, this.#form.values.qu, (reading) => {
      const hasPlainQ = !(reading.notes ?? []).every(isNotRepeated);
      if (!reading.is_whole) return this.#panel.put(reading, first, hasPlainQ);
      this.#panel.change(reading.board, reading.bonuses);
      if (hasPlainQ) this.#panel.keepPlainQ(false);
    });
  }

  /** Lay the address's board. It is no new step, or Back would lead straight here again. */
  readAddress() {
    this.#ask(this.#form.values.board, "", String(this.#panel.qu), (reading) => this.#panel.correct(reading));
  }

  /** Drop the last text, with its notes or its error. */
  forget() {
    this.unread = null;
    this.#answer.show();
  }

  /** @param {string} board @param {string} size @param {string} qu @param {(reading: Reading) => void} lay */
  #ask(board, size, qu, lay) {
    this.unread = this.#lastText = board;
    const question = { board, size, qu, ...this.#form.pick("lexicon") };
    this.#answer.follow(async (waiting) => {
      const reading = /** @type {Reading} */ (await ask("tiles", question, waiting));
      return () => {
        this.forget();
        lay(reading);
        this.#answer.note(reading.notes?.filter(isNotRepeated));
      };
    });
  }
}

/** Return whether a note is not the one about a plain Q, which solving gives again. @param {Part[]} note */
function isNotRepeated(note) {
  return !mentionedIn([note]).includes("qu");
}
