/** @import { Words } from "../words.js" */
/** @import { GuidedAttempt } from "./attempt.js" */

import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { wordEntry } from "../ladder/entry.js";
import { keyboard } from "../ladder/keyboard.js";
import { messageLine } from "../message.js";
import { richText, text } from "../text.js";
import { catchTyping, leaveFocus } from "../typing.js";
import { gridOf, wordRow } from "./parts.js";

const TOO_SHORT = { one: "The word has {count} letter.", other: "The word has {count} letters." };

/**
 * Return the screen on which a spelling puzzle is played, a clue at a time.
 * @param {GuidedAttempt} attempt
 * @param {Words} words
 * @param {AbortSignal} signal Ends its hold on the keyboard.
 * @param {() => void} onEnd
 */
export function guidedInPlay(attempt, words, signal, onEnd) {
  const grid = gridOf(words, attempt.puzzle);
  const message = messageLine();
  const entry = wordEntry(words, play);
  const count = h("p", { class: "step-count" });
  const rungs = h("ol", { class: "rungs", "aria-label": "Your words" });
  const clue = h("p", { class: "clue", id: "clue", "aria-live": "polite" });
  const tools = h("div", { class: "actions tools" }, button({}, hint, icon("hint"), "Hint"));
  const keys = keyboard(words, entry);
  const controls = h("div", { class: "ladder-controls" }, message.element, leaveFocus(tools), keys);
  const element = h(
    "div",
    { class: "ladder-play" },
    h("div", { class: "task" }, h("h2", {}, grid ? "Find the hidden word" : "Make the next word"), count),
    h("div", { class: "ladder-rows" }, rungs, grid?.element ?? null, entry.element, clue),
    controls,
  );

  function draw() {
    const { blank, puzzle, shown, solved } = attempt;
    fill(count, text("Word {number} of {count}", { number: solved + 1, count: puzzle.blanks.length }));
    fill(rungs, ...shown.map((word) => h("li", {}, ...wordRow(words, word))));
    fill(clue, h("b", { dir: "auto" }, blank.instruction), " ", h("span", { dir: "auto" }, blank.clue));
    entry.ask(blank.parts.map(([part, isLetter]) => (isLetter ? "" : part)));
    const label = { one: "Next word, of {count} letter", other: "Next word, of {count} letters" };
    entry.field.setAttribute("aria-label", text(label, { count: letters().length }));
    drawHints();
  }

  function drawHints() {
    const places = attempt.hintedPlaces;
    entry.reveal(letters().map((letter, place) => (places.includes(place) ? letter : "")));
    grid?.show(attempt.blank.path.slice(0, places.length), "shown");
  }

  /** Return the letters of the blank's word, as the teacher writes them. */
  function letters() {
    return attempt.blank.parts.flatMap(([part, isLetter]) => (isLetter ? [part] : []));
  }

  function keepInSight() {
    clue.style.setProperty("scroll-margin-bottom", `${controls.offsetHeight + 8}px`);
    for (const part of [entry.element, clue]) part.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} word */
  function play(word) {
    const { blank } = attempt;
    if (word !== blank.word) {
      refuse(word);
      return;
    }
    attempt.solve();
    if (attempt.ending) {
      onEnd();
      return;
    }
    message.say("good", ...richText("Yes, it is {word}!", { word: words.mention(blank.spelling) }));
    draw();
    keepInSight();
  }

  /** @param {string} word */
  function refuse(word) {
    const count = letters().length;
    const wording = [...word].length < count ? TOO_SHORT : "Not quite. Try again, or take a hint.";
    message.say("bonus", text(wording, { count }));
    entry.refuse();
    keepInSight();
  }

  function hint() {
    const { solved } = attempt;
    attempt.takeHint();
    if (attempt.ending) {
      onEnd();
      return;
    }
    if (attempt.solved !== solved) draw(); // another tab has gone on
    const [places, word] = [attempt.hintedPlaces, words.mention(attempt.blank.spelling)];
    const place = places.at(-1) ?? 0;
    const wording = places.length === letters().length ? "Now type {word}." : "Letter {number} is {letter}.";
    const letter = words.mention(letters()[place]);
    message.say("bonus", ...richText(wording, { word, number: place + 1, letter }));
    drawHints();
    entry.clear();
    entry.field.focus({ preventScroll: true });
    keepInSight();
  }

  draw();
  message.say(
    "plain",
    grid ? "Follow tiles that touch, and type the word." : "Read the clue, and type the word.",
  );
  entry.field.setAttribute("aria-describedby", clue.id);
  catchTyping(entry.field, signal);
  entry.field.addEventListener("input", keepInSight);
  keys.addEventListener("click", keepInSight);
  return { element, keepInSight, focus: () => entry.field.focus({ preventScroll: true }) };
}
