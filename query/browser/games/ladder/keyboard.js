/** @import { Words } from "../words.js" */

import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { text } from "../text.js";
import { leaveFocus } from "../typing.js";

/**
 * Return the on-screen keyboard. Tab passes over its keys: whoever has a Tab key has letters too.
 * @param {Words} words
 * @param {{type: (letter: string) => void, erase: () => void, submit: () => void}} entry
 */
export function keyboard(words, entry) {
  const { keys, code } = words.language;
  /** @param {string} letter */
  const letterKey = (letter) =>
    button({ class: "key", tabindex: -1, lang: code || null }, () => entry.type(letter), words.face(letter));
  const rows = keys.map((row) => Array.from(row, letterKey));

  const enter = button({ class: "key wide enter", tabindex: -1 }, entry.submit, text("game.enter_key"));
  const erase = button(
    { class: "key wide", tabindex: -1, "aria-label": text("game.erase_key") },
    entry.erase,
    icon("erase"),
  );
  rows.push([enter, ...(rows.pop() ?? []), erase]);

  const element = h(
    "div",
    { class: "keyboard", role: "group", "aria-label": text("game.keyboard") },
    ...rows.map((row) => h("div", { class: "keys" }, ...row)),
  );
  element.style.setProperty("--keys", String(Math.max(10, ...rows.map((row) => row.length))));
  element.style.setProperty("--key-rows", String(Math.max(3, rows.length)));
  return leaveFocus(element);
}
