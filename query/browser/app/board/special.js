/** @import { Lexicon } from "../view.js" */
/** @import { Tiles } from "./reading.js" */

import { WILDCARD } from "../../games/data.js";
import { AS_TYPED, button, h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { ask, Problem } from "../ask.js";
import { lowerCase } from "../view.js";

const HELP = "Such as th, a/o for either letter, un- or -ing for a word’s start or end, or er=8 for a value";
const KINDS = "A tile is 1 to 3 letters, or like a/o, un-, -ing, er=8 or s:dl.";

/**
 * Return a field for a tile that takes more than one key, such as `a/o` or `er=8`. Enter or a space ends it.
 * @param {Lexicon} lexicon
 * @param {(tile: string) => void} onClose The tile is empty if the user gave up.
 */
export function specialTileField(lexicon, onClose) {
  const input = h("input", { class: "field", id: "special-tile", ...AS_TYPED, enterkeyhint: "next" });
  const element = h(
    "div",
    { class: "special-tile control", hidden: true },
    h("label", { for: input.id }, HELP),
    h("div", { class: "actions" }, input, button({ class: "button primary" }, close, "Add")),
  );

  function close() {
    // First, so that the focus moves on and a phone's keyboard stays open.
    onClose(lowerCase(input.value.replace(/\s/g, ""), lexicon));
    element.hidden = true;
  }

  input.addEventListener("input", () => !element.hidden && /\S\s$/.test(input.value) && close());
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") input.value = "";
    close();
  });
  return {
    element,
    /** @param {string} start */
    open(start) {
      element.hidden = false;
      input.value = start;
      input.focus();
    },
  };
}

/**
 * Have the server read a special tile, while typing goes on. Return the place for any error.
 * @param {string} tile
 * @param {Lexicon} lexicon
 * @param {AbortSignal} leaving
 * @param {(read: Tiles | null) => void} onRead Given null if it is no tile.
 */
export function readSpecialTile(tile, lexicon, leaving, onRead) {
  const answer = new Answer(leaving);
  answer.follow(async (waiting) => {
    // A cell on its own would be read as a row of tiles.
    const question = { board: JSON.stringify([[tile, WILDCARD]]), lexicon: lexicon.name };
    const read = await ask("tiles", question, waiting).catch((error) => {
      if (!(error instanceof Problem) || error.mayPass) throw error;
      onRead(null);
      // The server's own message would place it in a board that the user never typed.
      throw new Problem([`“${tile}” is not a tile, so its square is empty. ${KINDS}`], null, false);
    });
    return () => {
      answer.element.remove();
      onRead(/** @type {Tiles} */ (read));
    };
  });
  return answer.element;
}
