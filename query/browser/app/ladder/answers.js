// Asking for a ladder or its hints, and showing them.

/** @import { Answer, Question } from "../answer.js" */
/** @import { Noted } from "../ask.js" */
/** @import { Form } from "../form.js" */
/** @import { Setup } from "../view.js" */

import { button, counted, h } from "../../games/dom.js";
import { icon } from "../../games/icons.js";
import { ask } from "../ask.js";
import { openMeaning } from "../meaning.js";
import { lexiconNamed } from "../view.js";
import { mentionedIn } from "../wording.js";
import { picture } from "./picture.js";
import { solvedLadder } from "./solved.js";

/**
 * @typedef {object} Solved
 * @property {string} lexicon The one that the ladder is in.
 * @property {Record<string, number | null>} steps The fewest in each lexicon that has both ends.
 * @property {(string | null)[] | null} words With hints, the browser is told only those that it shows.
 * @property {string[]} defined Those that have a meaning.
 * @property {number} ladder_count Like the picture, it does not come with hints.
 * @property {string} svg
 */

export const FILTERS = ["lexicon", "max_rarity", "avoid", "insert_delete", "prefer_common", "clean"];

/**
 * The filters that can leave no ladder, each with the value that lifts it and what that allows.
 * @type {Record<string, {value: string, label: string}>}
 */
const LIFTED = {
  max_rarity: { value: "", label: "rarer words" },
  avoid: { value: "", label: "the words to avoid" },
  clean: { value: "false", label: "rude words" },
};

/**
 * Ask for the form's ladder, or its hints, and show what comes.
 * @param {Answer} answer
 * @param {Form} form
 * @param {Setup} setup
 * @returns {Question}
 */
export function askForLadder(answer, form, setup) {
  const hints = form.values.hint === "true" ? form.values.hints : "";
  const question = { ...form.pick("start", "end", ...FILTERS), hints };
  return async (signal) => {
    const solved = /** @type {Solved & Noted} */ (await ask("solve", question, signal));
    const { words, defined, ladder_count: count } = solved;
    const lexicon = lexiconNamed(setup, solved.lexicon);
    /** @param {string} word */
    const explain = (word) => openMeaning(answer.element, word, lexicon);

    function sections() {
      if (!words) return [noLadder(form, solved)];
      const title = counted(words.length - 1, "step");
      const rungs = solvedLadder(words, defined, lexicon, explain);
      if (hints) return [section(title, hintText(words), rungs, anotherHint(form, words))];
      const which = count === 1 ? "No other ladder is as short. " : "";
      const best = section(title, which + (defined.length > 0 ? "Tap a word for its meaning." : ""), rungs);
      if (count === 1) return [best];
      const all = `All ${counted(count, "ladder")}`;
      return [best, section(all, "Every way down is just as short.", ...picture(solved.svg, explain))];
    }

    return () => {
      const focused = answer.element.querySelector(":focus")?.id ?? "";
      answer.show(bothResults(form, setup, solved), h("div", { class: "ladders" }, ...sections()));
      answer.note(solved.notes);
      document.getElementById(focused)?.focus();
    };
  };
}

/**
 * Return a button for the ladder in everyday words, and one for that with rare words.
 * Return null if the choice makes no difference, or there is none.
 * @param {Form} form
 * @param {Setup} setup
 * @param {Solved} solved
 */
function bothResults(form, { ladder_lexicon: smaller, board_lexicon: larger }, { lexicon, steps }) {
  const [everyday, fewest] = [steps[smaller] ?? null, steps[larger] ?? null];
  if (smaller === larger || fewest === null || ![smaller, larger].includes(lexicon)) return null;
  if (everyday === fewest && lexicon === smaller)
    return h("p", { class: "quiet both-results" }, "Rare words would save no step.");
  /** @param {string} name @param {number | null} count @param {string} words */
  function result(name, count, words) {
    const state = { id: `in-${name}`, "aria-pressed": String(name === lexicon), disabled: count === null };
    const length = h("b", {}, count === null ? "No ladder" : counted(count, "step"));
    return button(state, () => form.choose("lexicon", name), length, " ", words);
  }
  return h(
    "div",
    { class: "both-results" },
    result(smaller, everyday, "in everyday words"),
    result(larger, fewest, "with rare words"),
  );
}

/** @param {(string | null)[]} words */
function hintText(words) {
  const last = words.slice(0, -1).findLastIndex(Boolean);
  if (last < 1) return "There is no word between them.";
  return `Try “${words[last]}”, then ${counted(words.length - 1 - last, "more step")}.`;
}

/** @param {Form} form @param {(string | null)[]} words */
function anotherHint(form, words) {
  const take = () => form.choose("hints", String(words.indexOf(null)));
  return words.includes(null) ? button({ id: "another-hint" }, take, icon("hint"), "Another hint") : null;
}

/** Say that there is no ladder, and offer to lift each filter that the notes blame. @param {Form} form @param {Noted} noted */
function noLadder(form, { notes = [] }) {
  const { start, end } = form.pick("start", "end");
  const offers = notes.flatMap((note) => {
    const blamed = mentionedIn([note]).filter((name) => name in LIFTED);
    const changes = Object.fromEntries(blamed.map((name) => [name, LIFTED[name].value]));
    const label = blamed.map((name) => LIFTED[name].label).join(" and ");
    return blamed.length > 0 ? [button({}, () => form.change(changes), `Allow ${label}`)] : [];
  });
  return section("No ladder", `No chain of words leads from “${start}” to “${end}”.`, ...offers);
}

/** @param {string} title @param {string} text @param {(Element | null)[]} children */
function section(title, text, ...children) {
  const head = h("div", { role: "status" }, h("h2", {}, title), h("p", { class: "quiet" }, text));
  return h("section", { class: "result" }, head, ...children);
}
