/** @import { Words } from "../words.js" */

import { animate, fill, h } from "../dom.js";
import { wordField } from "../typing.js";
import { changedPlaces } from "./attempt.js";
import { tileRow } from "./rungs.js";

/**
 * Return the row in which the next word is typed. A real field lies unseen over its tiles, for input methods
 * and screen readers.
 * @param {Words} words
 * @param {(word: string) => void} play
 */
export function wordEntry(words, play) {
  const hasKeys = words.language.keys.length > 0;
  const field = wordField(words, { inputmode: hasKeys ? "none" : "text" });
  const row = tileRow(words, []);
  const element = h("form", { class: "entry" }, row, field);
  /** @type {HTMLElement[]} */
  let tiles = [];
  /** @type {string[]} */
  let revealed = [];
  let before = "";
  // A whole word that was left in place gives way to the next letter typed.
  let givesWay = false;

  const typed = () => [...words.match(field.value)].filter((letter) => /[\p{L}\p{M}]/u.test(letter));

  /** Return each box's letter. A revealed one counts as typed, whether the player types it or goes on. */
  function boxed() {
    const letters = typed();
    if (letters.length >= tiles.length) return letters;
    return tiles.map((_, place) => {
      const isPassed = revealed[place] && letters[0] !== words.match(revealed[place]);
      return isPassed ? "" : (letters.shift() ?? "");
    });
  }

  function draw() {
    const letters = boxed();
    const cursor = letters.findIndex((letter, place) => !letter && !revealed[place]);
    const changed = before ? changedPlaces(before, letters.join("")) : [];
    for (const [place, tile] of tiles.entries()) {
      tile.textContent = words.face(letters[place] || revealed[place] || "");
      tile.classList.toggle("revealed", !letters[place] && Boolean(revealed[place]));
      tile.classList.toggle("filled", Boolean(letters[place]));
      tile.classList.toggle("differs", changed.includes(place));
      tile.classList.toggle("cursor", place === cursor);
    }
  }

  /** @param {string} text */
  function set(text) {
    field.value = text;
    givesWay = false;
    draw();
  }

  function tidy() {
    const letters = typed();
    const first = givesWay && letters.length > tiles.length ? tiles.length : 0;
    const kept = letters.slice(first, first + tiles.length).join("");
    set(kept === words.match(field.value) ? field.value : kept);
  }

  /** Put the unseen caret where the tiles show it, at the end, unless the whole word is selected. */
  function placeCaret() {
    const end = field.value.length;
    if (field.selectionStart !== 0 || field.selectionEnd !== end) field.setSelectionRange(end, end);
  }

  function submit() {
    const letters = boxed().map((letter, place) => letter || words.match(revealed[place] ?? ""));
    play(letters.join(""));
  }

  // Changing a field in the middle of a composition would break it off.
  field.addEventListener("input", (event) =>
    event instanceof InputEvent && event.isComposing ? draw() : tidy(),
  );
  field.addEventListener("compositionend", tidy);
  field.addEventListener("keydown", (event) => event.isComposing || placeCaret());
  field.addEventListener("click", placeCaret);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });

  return {
    element,
    field,
    submit,
    /**
     * Show empty boxes for a new word.
     * @param {string[]} boxes An empty string for each letter, and between them any signs, such as a hyphen.
     * @param {string} compared If given, the letters that differ from this word are marked.
     */
    ask(boxes, compared = "") {
      const parts = boxes.map((sign) => h("span", { class: sign ? "sign" : "tile" }, sign));
      fill(row, ...parts);
      [tiles, before, revealed] = [parts.filter((part) => part.matches(".tile")), compared, []];
      set("");
    },
    /** Show letters in their boxes, so that they need not be typed. @param {string[]} letters */
    reveal(letters) {
      revealed = letters;
      draw();
    },
    clear: () => set(""),
    erase: () => set(typed().slice(0, -1).join("")),
    /** @param {string} letter */
    type(letter) {
      field.value += letter;
      tidy();
    },
    /** @param {string} word */
    suggest(word) {
      set(word);
      givesWay = true;
    },
    refuse() {
      givesWay = true;
      animate(row, "shake");
    },
  };
}
