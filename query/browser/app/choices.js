// The choices that several views offer.

/** @import { Child } from "../games/dom.js" */
/** @import { Choices, Form } from "./form.js" */
/** @import { Setup } from "./view.js" */

import { fill, h } from "../games/dom.js";
import { text } from "../games/text.js";

/** @type {Choices} */
export const WORD_LENGTHS = ["3", "4", "5"].map((letters) => [letters, letters]);
/** @type {Choices} */
export const BOARD_SIDES = ["3", "4", "5"].map((side) => [side, `${side} × ${side}`]);

/** Return the levels with their names in the language in use. @returns {Choices} */
export function levels() {
  return ["easy", "medium", "hard"].map((level) => [level, text(`level.${level}`)]);
}

/** @param {Form} form @param {Setup} setup */
export function lexiconMenu(form, setup) {
  const { ladder_lexicon: smaller, board_lexicon: larger } = setup;
  const labels = new Map(
    smaller === larger
      ? []
      : [
          [smaller, "Everyday words"],
          [larger, "With rare words"],
        ],
  );
  /** @type {Choices} */
  const names = setup.lexicons.map(({ name }) => [name, labels.get(name) ?? name]);
  return names.length > 1 || form.isChanged("lexicon") ? form.menu("lexicon", "Word list", names) : null;
}

/** @param {Form} form @param {Setup} setup */
export function rarityMenu(form, setup) {
  if (!setup.lexicons.some((lexicon) => lexicon.rated)) return null;
  return form.menu("max_rarity", "Words to use", [
    ["", "All"],
    ["3", "Not rare"],
    ["2", "Familiar"],
    ["1", "Everyday"],
  ]);
}

/**
 * Return the checkbox that leaves out unfit words, if a lexicon's language has lists of them.
 * @param {Form} form
 * @param {Setup} setup
 */
export function cleanTick(form, setup) {
  return setup.lexicons.some((lexicon) => lexicon.has_word_lists)
    ? form.tick("clean", "Leave out rude words")
    : null;
}

/**
 * Return a collapsed group of fields, with a count of those that are set.
 * @param {Form} form
 * @param {string[]} names
 * @param {Child[]} fields
 */
export function moreOptions(form, names, ...fields) {
  const badge = h("span", { class: "badge" });
  form.watch(() => {
    const count = names.filter((name) => form.isChanged(name)).length;
    fill(badge, count > 0 ? `${count} set` : null);
  });
  const body = h("div", { class: "fields" }, ...fields);
  return h("details", { class: "more" }, h("summary", {}, "Options ", badge), body);
}

/** Return a name as a label: "Word hunt" for "word-hunt". @param {string} name */
export function titled(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}
