// The choices round a board: its game and size, and the filters of its words.

/** @import { Choices, Form } from "../form.js" */
/** @import { Setup } from "../view.js" */
/** @import { BoardPanel } from "./panel.js" */
/** @import { BoardReader } from "./reading.js" */

import { counted, fill, h } from "../../games/dom.js";
import { cleanTick, lexiconMenu, moreOptions, rarityMenu, titled } from "../choices.js";
import { sizeOf } from "./rows.js";

export const FILTERS = ["min_letters", "lexicon", "max_rarity", "qu", "clean"];
const SIZES = ["3x3", "3x4", "4x4", "4x5", "5x5", "6x6", "8x8"];
/** The games whose rules go by a shorter name. @type {Record<string, string>} */
const FULL_NAMES = {
  classic: "classic-boggle",
  big: "big-boggle",
  "super-big": "super-big-boggle",
  stanford: "stanford-boggle",
};

/** @param {Form} form @param {Setup} setup */
export function gameMenu(form, setup) {
  /** @type {Choices} */
  const games = setup.rules.map(({ name }) => [
    name,
    (FULL_NAMES[name] ?? name).split("-").map(titled).join(" "),
  ]);
  return form.menu("rules", "Game", games);
}

/**
 * Return the field for the words that a player who wants hints has found.
 * @param {Form} form
 * @param {HTMLElement} remark It goes underneath, so that the field stays still while it is typed in.
 */
export function foundField(form, remark) {
  const element = form.lines("found", "Words you have found", "Type or paste them");
  form.fields.get("found")?.control.setAttribute("rows", "3");
  element.append(remark);
  form.watch(() => element.toggleAttribute("hidden", form.values.hint !== "true"));
  return element;
}

/**
 * Return the menu of sizes. The address has no need of its value, since the board shows that.
 * @param {Form} form
 * @param {BoardPanel} panel
 * @param {BoardReader} reader
 */
export function sizeMenu(form, panel, reader) {
  const control = h("select", { class: "field", id: "size" });
  control.addEventListener("change", () => {
    const { unread } = reader;
    panel.resize(control.value);
    if (unread) reader.read(unread);
  });
  form.watch(() => {
    const present = sizeOf(panel.rows);
    const options = [...new Set([...SIZES, present])].map((value) =>
      h("option", { value, selected: value === present }, value.replace("x", " × ")),
    );
    fill(control, ...options);
  });
  /** @param {string} size */
  const takeAdvice = (size) => reader.read(undefined, size);
  const error = form.adopt("size", { label: "Size", control, show() {}, takeAdvice });
  return h("div", { class: "control" }, h("label", { for: "size" }, "Size"), control, error);
}

/** @param {Form} form @param {Setup} setup @param {BoardPanel} panel */
export function filterFields(form, setup, panel) {
  const quTick = form.tick("qu", "Q is the Qu tile");
  form.watch(() => form.fields.get("qu")?.show(String(panel.qu))); // until it is set, the game decides
  /** @type {Choices} */
  const lengths = [2, 3, 4, 5, 6].map((letters) => [String(letters), counted(letters, "letter")]);
  return moreOptions(
    form,
    FILTERS,
    form.menu("min_letters", "Shortest word", [["", "By the rules"], ...lengths]),
    lexiconMenu(form, setup),
    rarityMenu(form, setup),
    quTick,
    cleanTick(form, setup),
  );
}
