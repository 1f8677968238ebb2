// Asking for a ladder or its hints, and showing them.

/** @import { Values } from "../address.js" */
/** @import { Answer, Question } from "../answer.js" */
/** @import { Noted } from "../ask.js" */
/** @import { Lexicon } from "../view.js" */

import { button, counted, h } from "../../games/dom.js";
import { icon } from "../../games/icons.js";
import { ask } from "../ask.js";
import { openMeaning } from "../meaning.js";
import { picture } from "./picture.js";
import { solvedLadder } from "./solved.js";

/** @typedef {{start: string, end: string} & Noted} Ends */
/** @typedef {Ends & {steps: number, words: string[] | null}} Ladder */
/** @typedef {Ends & {next_word: string | null, steps_left: number | null}} Hint */

/**
 * @param {Answer} answer
 * @param {Values} question
 * @param {Lexicon} lexicon
 * @returns {Question}
 */
export function askForLadder(answer, question, lexicon) {
  return async (signal) => {
    const ladder = /** @type {Ladder} */ (await ask("api/ladder", { ...question, compare: "true" }, signal));
    const { words, steps, notes } = ladder;
    if (!words) return () => showNoLadder(answer, ladder);
    const [{ ladder_count: count }, drawn] = /** @type {[{ladder_count: number}, {text: string}]} */ (
      await Promise.all(["count", "svg"].map((view) => ask("api/ladder", { ...question, view }, signal)))
    );
    /** @param {string} word */
    const explain = (word) => openMeaning(answer.element, word, lexicon);
    const which = count === 1 ? "No other ladder is as short. " : "";
    const best = section(
      counted(steps, "step"),
      `${which}Tap a word for its meaning.`,
      solvedLadder(words, lexicon, explain),
    );
    const all =
      count > 1
        ? section(
            `All ${counted(count, "ladder")}`,
            "Every way down is just as short.",
            picture(drawn.text, explain),
          )
        : null;
    return () => {
      answer.show(h("div", { class: "ladders" }, best, all));
      answer.note(notes);
    };
  };
}

/**
 * Ask for a ladder's hints and show them. The browser is told only the words that it shows.
 * @param {Answer} answer
 * @param {Values} question
 * @param {Lexicon} lexicon
 * @param {string[]} known The words before the question's start, which earlier hints gave.
 * @returns {Question}
 */
export function askForHints(answer, question, lexicon, known = []) {
  return async (signal) => {
    const compare = String(known.length === 0);
    const hint = /** @type {Hint} */ (
      await ask("api/ladder", { ...question, view: "hint", compare }, signal)
    );
    const { start, end, next_word: next, steps_left: left } = hint;
    if (left === null) return () => showNoLadder(answer, hint);
    const blanks = Array(Math.max(0, left - 1)).fill(null);
    const words = [...known, start, ...(next !== null && left > 0 ? [next] : []), ...blanks];
    if (next !== null) words.push(end);

    const onward = askForHints(answer, { ...question, start: next ?? start }, lexicon, [...known, start]);
    const more = left > 1 ? button({}, () => answer.follow(onward), icon("hint"), "Another hint") : null;
    const told = next === null ? "No step is needed." : `Try “${next}”, then ${counted(left, "more step")}.`;
    const rungs = solvedLadder(words, lexicon, (word) => openMeaning(answer.element, word, lexicon));
    return () => {
      answer.show(
        h("div", { class: "ladders" }, section(counted(words.length - 1, "step"), told, rungs, more)),
      );
      answer.note(hint.notes);
      if (known.length > 0) more?.focus();
    };
  };
}

/** @param {Answer} answer @param {Ends} ends */
function showNoLadder(answer, { start, end, notes }) {
  answer.show(section("No ladder", `No chain of words leads from “${start}” to “${end}”.`));
  answer.note(notes);
}

/** @param {string} title @param {string} text @param {(Element | null)[]} children */
function section(title, text, ...children) {
  const head = h("div", { role: "status" }, h("h2", {}, title), h("p", { class: "quiet" }, text));
  return h("section", { class: "result" }, head, ...children);
}
