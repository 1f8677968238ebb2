// The Print view's choices, which this tab keeps while another view is open.

/** @import { Values } from "../address.js" */
/** @import { Setup } from "../view.js" */

import { load, save } from "../../games/saved.js";
import { newSeed } from "../address.js";
import { Form } from "../form.js";
import { preferredLanguage } from "../language.js";
import { afterEdit, EMPTY_LIST, keepList, newListId, wordsIn } from "./lists.js";

const USUAL = {
  ...{ from: "made", seed: "", block: "", ladders: "6", boards: "0", level: "easy", theme: "" },
  ...{ letters: "4", size: "4", made_puzzles: "", made_skip: "" },
  ...{ ...EMPTY_LIST, age: "8", puzzles: "", own_theme: "", own_skip: "" },
  ...{ paper: "a4", clues: "true", clues_from: "", word_bank: "false", key: "true" },
  ...{ support: "some", large: "false", qr: "false", book: "false", author: "", per_page: "" },
};

/**
 * Where puzzles may come from.
 * @typedef {object} Source
 * @property {string[]} inputs The choices that its puzzles are made from.
 * @property {string[]} afresh Those of them that leave no puzzle as it was.
 * @property {string} lines The choice that holds the puzzles to keep.
 * @property {string} skip The one that holds the puzzles that were replaced.
 * @property {string} clues The one that holds the teacher's clues.
 */

/** @type {Record<string, Source>} */
export const SOURCES = {
  made: {
    inputs: ["ladders", "boards", "level", "theme", "letters", "size", "block", "seed"],
    afresh: ["level", "seed"],
    ...{ lines: "made_puzzles", skip: "made_skip", clues: "clues_from" },
  },
  list: {
    inputs: ["words", "column", "split", "corrections", "list_clues", "age", "language", "block", "seed"],
    afresh: ["age", "language", "seed"],
    ...{ lines: "list_puzzles", skip: "list_skip", clues: "list_clues" },
  },
  own: { inputs: [], afresh: [], lines: "puzzles", skip: "own_skip", clues: "clues_from" },
};

/** The form of the Print view. An address with no choices opens it as this tab last left it. */
export class PrintForm extends Form {
  /** The puzzles that are shown, under the choice that is to keep them at the next change. @type {Values} */
  shown = {};
  /** The field that is being typed in. @type {string | null} */
  #typing = null;
  /** The title that the last change replaced, if that is what it did. @type {string | null} */
  #earlierTitle = null;

  /**
   * @param {URLSearchParams} given
   * @param {Setup} setup
   */
  constructor(given, setup) {
    const key = `${location.pathname} print`;
    const last = String(load(key, "sessionStorage").choices ?? "");
    const { ends, ...chosen } = Object.fromEntries(String(given) ? given : new URLSearchParams(last));
    if (ends) chosen.words = ends; // the list's name in older bookmarks
    // An address of the first release has no id for its list, and one choice for all clues.
    if (chosen.words && !chosen.list)
      Object.assign(chosen, { list: newListId(), list_clues: chosen.clues_from ?? "" });
    if (!Object.hasOwn(SOURCES, chosen.from)) delete chosen.from;
    if (setup.themes.length === 0) delete chosen.theme;
    if (!(chosen.seed || chosen.words || chosen.puzzles)) chosen.language ??= preferredLanguage(setup);
    chosen.seed ??= newSeed(); // so that a reload or a link gives the same puzzles
    super("print", { ...USUAL, language: setup.play_catalogue.code }, new URLSearchParams(chosen));
    history.replaceState(null, "", this.link());
    this.watch(() => save(key, () => ({ choices: this.link().split("?")[1] }), "sessionStorage"));
  }

  /**
   * Change several values as one step, with the puzzles that are to be kept through it.
   * @override
   * @param {Values} changes
   * @param {boolean} wasTyped
   */
  change(changes, wasTyped = false) {
    const [name] = Object.keys(changes);
    const all = { ...changes, ...this.#puzzlesToKeep(changes, wasTyped), ...changes };
    if (name === "words" && wasTyped) Object.assign(all, this.#listAfter(changes.words));
    for (const changed of Object.keys(all)) delete this.shown[changed];
    this.#typing = wasTyped ? name : null;
    this.#earlierTitle = name === "title" ? (this.#earlierTitle ?? this.values.title) : null;
    // A list that is being rubbed out to make room for the next stays stored whole.
    const isErasing = wasTyped && all.words?.length < this.values.words.length && !all.list;
    super.change(all, wasTyped);
    if (!isErasing && name !== "from") keepList(this.values);
  }

  /** Take what has been typed as finished. */
  endTyping() {
    if (this.#typing === "words") keepList(this.values);
    this.#typing = null;
  }

  /**
   * Return the choices that hold the puzzles to keep. Those made for half-typed text are not kept.
   * @param {Values} changes
   * @param {boolean} wasTyped
   */
  #puzzlesToKeep(changes, wasTyped) {
    const blocksMore = wordsIn(changes.block ?? "").length > wordsIn(this.values.block).length;
    const isTypingOn = wasTyped && String(this.#typing) in changes && !blocksMore;
    /** @type {Values} */
    const kept = {};
    for (const { inputs, afresh, lines } of Object.values(SOURCES)) {
      if (!isTypingOn && lines in this.shown && inputs.some((name) => name in changes))
        kept[lines] = this.shown[lines];
      if (afresh.some((name) => name in changes)) kept[lines] = "";
    }
    return kept;
  }

  /** Return the changes that follow from typing in the list. A title typed just before a new list is its own. */
  #listAfter(/** @type {string} */ words) {
    const changes = afterEdit(this.values, words);
    if (!changes.list) return changes;
    if (this.#earlierTitle) keepList({ ...this.values, title: this.#earlierTitle });
    const isForNew = this.#earlierTitle || !this.values.words.trim();
    return isForNew ? { ...changes, title: this.values.title } : changes;
  }
}
