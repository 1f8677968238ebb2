// Asking for a ladder or its hints, and showing them.

/** @import { Values } from "../address.js" */
/** @import { Answer, Question } from "../answer.js" */
/** @import { Noted } from "../ask.js" */
/** @import { Form } from "../form.js" */
/** @import { Lexicon } from "../view.js" */

import { button, counted, h } from "../../games/dom.js";
import { icon } from "../../games/icons.js";
import { ask } from "../ask.js";
import { openMeaning } from "../meaning.js";
import { mentionedIn } from "../wording.js";
import { picture } from "./picture.js";
import { solvedLadder } from "./solved.js";

/** @typedef {{start: string, end: string} & Noted} Ends */
/** @typedef {Ends & {steps: number, words: string[] | null}} Ladder */
/** @typedef {Ends & {words: (string | null)[] | null}} Hints */
/** @typedef {{answer: Answer, form: Form, question: Values, lexicon: Lexicon}} Asking */

/**
 * The filters that can leave no ladder, each with the value that lifts it and what that allows.
 * @type {Record<string, {value: string, label: string}>}
 */
const LIFTED = {
  max_rarity: { value: "", label: "rarer words" },
  avoid: { value: "", label: "the words to avoid" },
  clean: { value: "false", label: "rude words" },
};

/** Ask for the best ladder and the picture of all, and show them. @param {Asking} asking @returns {Question} */
export function askForLadder(asking) {
  const { answer, question, lexicon } = asking;
  return async (signal) => {
    const ladder = /** @type {Ladder} */ (await ask("ladder", { ...question, compare: "true" }, signal));
    const { words, steps, notes } = ladder;
    if (!words) return () => showNoLadder(asking, ladder);
    const [{ ladder_count: count }, drawn] = /** @type {[{ladder_count: number}, {text: string}]} */ (
      await Promise.all(["count", "svg"].map((view) => ask("ladder", { ...question, view }, signal)))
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
            ...picture(drawn.text, explain),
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
 * @param {Asking} asking
 * @param {number} count How many of the words after the start to give away.
 * @returns {Question}
 */
export function askForHints(asking, count = 1) {
  const { answer, question, lexicon } = asking;
  return async (signal) => {
    const wanted = { ...question, hints: String(count), compare: "true" };
    const hints = /** @type {Hints} */ (await ask("hints", wanted, signal));
    const { words, notes } = hints;
    if (!words) return () => showNoLadder(asking, hints);
    const steps = words.length - 1;
    const onward = () => answer.follow(askForHints(asking, count + 1));
    const more = words.includes(null) ? button({}, onward, icon("hint"), "Another hint") : null;
    const told =
      steps > count
        ? `Try “${words[count]}”, then ${counted(steps - count, "more step")}.`
        : "There is no word between them.";
    const rungs = solvedLadder(words, lexicon, (word) => openMeaning(answer.element, word, lexicon));
    return () => {
      answer.show(h("div", { class: "ladders" }, section(counted(steps, "step"), told, rungs, more)));
      answer.note(notes);
      if (count > 1) more?.focus();
    };
  };
}

/**
 * Say that there is no ladder, and offer to lift each filter that the notes blame.
 * @param {Asking} asking
 * @param {Ends} ends
 */
function showNoLadder({ answer, form }, { start, end, notes = [] }) {
  const offers = notes.flatMap((note) => {
    const blamed = mentionedIn([note]).filter((name) => name in LIFTED);
    const changes = Object.fromEntries(blamed.map((name) => [name, LIFTED[name].value]));
    const label = blamed.map((name) => LIFTED[name].label).join(" and ");
    return blamed.length > 0 ? [button({}, () => form.change(changes), `Allow ${label}`)] : [];
  });
  answer.show(section("No ladder", `No chain of words leads from “${start}” to “${end}”.`, ...offers));
  answer.note(notes);
}

/** @param {string} title @param {string} text @param {(Element | null)[]} children */
function section(title, text, ...children) {
  const head = h("div", { role: "status" }, h("h2", {}, title), h("p", { class: "quiet" }, text));
  return h("section", { class: "result" }, head, ...children);
}
