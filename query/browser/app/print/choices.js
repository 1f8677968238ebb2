// The Print view's choices, which this tab keeps while another view is open.

/** @import { Values } from "../address.js" */

import { load, save } from "../../games/saved.js";
import { linkTo, newSeed } from "../address.js";
import { Form } from "../form.js";

const USUAL = {
  ...{ from: "made", seed: "", block: "" },
  ...{ ladders: "6", boards: "0", level: "easy", theme: "", letters: "4", size: "4", made_puzzles: "" },
  ...{ words: "", column: "", split: "false", age: "8", corrections: "", list_puzzles: "", puzzles: "" },
  ...{ title: "", paper: "a4", clues: "true", clues_from: "", word_bank: "false", key: "true" },
};

/**
 * Where puzzles may come from. Each source has the choices that its puzzles are made from, and one that holds
 * their lines once any has been replaced or typed.
 * @type {Record<string, {inputs: string[], lines: string}>}
 */
export const SOURCES = {
  made: {
    inputs: ["ladders", "boards", "level", "theme", "letters", "size", "block", "seed"],
    lines: "made_puzzles",
  },
  list: {
    inputs: ["words", "column", "split", "corrections", "age", "block", "seed"],
    lines: "list_puzzles",
  },
  own: { inputs: [], lines: "puzzles" },
};

/** The form of the Print view. An address with no choices opens it as this tab last left it. */
export class PrintForm extends Form {
  /**
   * @param {URLSearchParams} given
   * @param {string[]} themes Those that the lexicon has.
   */
  constructor(given, themes) {
    const key = `${location.pathname} print`;
    const last = String(load(key, "sessionStorage").choices ?? "");
    const { ends, ...chosen } = Object.fromEntries(String(given) ? given : new URLSearchParams(last));
    if (ends) chosen.words = ends; // the list's name in older bookmarks
    if (!Object.hasOwn(SOURCES, chosen.from)) delete chosen.from;
    if (themes.length === 0) delete chosen.theme;
    chosen.seed ??= newSeed(); // so that a reload or a link gives the same puzzles
    history.replaceState(null, "", linkTo("print", chosen));
    super("print", USUAL, new URLSearchParams(chosen));
    this.watch(() => {
      const changed = Object.entries(this.values).filter(([name]) => this.isChanged(name));
      save(key, () => ({ choices: String(new URLSearchParams(changed)) }), "sessionStorage");
    });
  }

  /**
   * Change several values as one step, and forget any replacements in puzzles that must now be made again.
   * @override
   * @param {Values} changes
   * @param {boolean} wasTyped
   */
  change(changes, wasTyped = false) {
    const stale = Object.values(SOURCES).filter(({ inputs }) => inputs.some((name) => name in changes));
    super.change({ ...changes, ...Object.fromEntries(stale.map(({ lines }) => [lines, ""])) }, wasTyped);
  }
}

/**
 * Return the texts that a choice holds by word, such as the clues. The address may hold anything.
 * @param {string} json
 * @returns {Map<string, string>}
 */
export function byWord(json) {
  try {
    return new Map(Object.entries(JSON.parse(json)).filter(([, text]) => typeof text === "string"));
  } catch {
    return new Map();
  }
}

/** Return texts by word as the value of a choice. @param {Iterable<[string, string]>} texts */
export function asChoice(texts) {
  const entries = [...texts];
  return entries.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : "";
}
