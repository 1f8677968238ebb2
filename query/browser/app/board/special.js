/** @import { Lexicon } from "../view.js" */
/** @import { Tiles } from "./reading.js" */

import { button, h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { ask } from "../ask.js";
import { lowerCase } from "../view.js";

const HELP = "Such as th, a/o for either letter, un- or -ing for a word’s start or end, or er=8 for a value";

/** A field for a tile that takes more than one key, such as `a/o` or `er=8`. The server reads it. */
export class SpecialTileField {
  #input = h("input", {
    class: "field",
    id: "special-tile",
    ...{ autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" },
    enterkeyhint: "next",
  });
  #answer;
  #onClose;

  /**
   * @param {Lexicon} lexicon
   * @param {AbortSignal} leaving
   * @param {(read: Tiles | null) => void} onClose Given the tile, or null if the user gave up.
   */
  constructor(lexicon, leaving, onClose) {
    this.#answer = new Answer(leaving);
    this.#onClose = onClose;
    const add = () => this.#read(lexicon);
    this.#input.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter") add();
      else if (event.key === "Escape") this.#close(null);
    });
    this.element = h(
      "div",
      { class: "special-tile control", hidden: true },
      h("label", { for: this.#input.id }, HELP),
      this.#answer.element, // above the field, where a phone's keyboard does not hide it
      h("div", { class: "actions" }, this.#input, button({ class: "button primary" }, add, "Add")),
    );
  }

  /** @param {string} start */
  open(start) {
    this.element.hidden = false;
    this.#input.value = start;
    this.#input.focus();
  }

  /** @param {Lexicon} lexicon */
  #read(lexicon) {
    const tile = lowerCase(this.#input.value.replace(/\s/g, ""), lexicon);
    if (!tile) return this.#close(null);
    return this.#answer.follow(async (waiting) => {
      const read = /** @type {Tiles} */ (
        await ask("tiles", { board: JSON.stringify([[tile]]), lexicon: lexicon.name }, waiting)
      );
      return () => this.#close(read);
    });
  }

  /** @param {Tiles | null} read */
  #close(read) {
    this.#answer.show();
    this.#onClose(read); // first, so that the focus moves on and a phone's keyboard stays open
    this.element.hidden = true;
  }
}
