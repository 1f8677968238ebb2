/** @import { Words } from "../words.js" */
/** @import { GuidedAttempt } from "./attempt.js" */

import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { wordEntry } from "../ladder/entry.js";
import { keyboard } from "../ladder/keyboard.js";
import { messageLine } from "../message.js";
import { richText, text } from "../text.js";
import { accentRule, catchTyping, leaveFocus } from "../typing.js";
import { gridOf, wordRow } from "./parts.js";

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
  const rungs = h("ol", { class: "rungs", "aria-label": text("guided.yours") });
  const clue = h("p", { class: "clue", id: "clue", "aria-live": "polite" });
  const tools = h("div", { class: "actions tools" }, button({}, hint, icon("hint"), text("ladder.hint")));
  const keys = keyboard(words, entry);
  const controls = h("div", { class: "ladder-controls" }, message.element, leaveFocus(tools), keys);
  const element = h(
    "div",
    { class: "ladder-play" },
    h(
      "div",
      { class: "task" },
      attempt.puzzle.caption ? h("p", { class: "caption", dir: "auto" }, attempt.puzzle.caption) : null,
      h("h2", {}, grid ? text("guided.hidden_task") : text("guided.task")),
      count,
    ),
    h("div", { class: "ladder-rows" }, rungs, grid?.element ?? null, entry.element, clue),
    controls,
  );

  function draw() {
    const { blank, puzzle, shown, solved } = attempt;
    fill(count, text("guided.position", { number: solved + 1, total: puzzle.blanks.length }));
    fill(rungs, ...shown.map((word) => h("li", {}, ...wordRow(words, word))));
    fill(clue, h("b", { dir: "auto" }, blank.instruction), " ", h("span", { dir: "auto" }, blank.clue));
    entry.ask(blank.parts.map(([part, isLetter]) => (isLetter ? "" : part)));
    entry.field.setAttribute("aria-label", text("guided.next_word", { count: letters().length }));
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
    message.say("good", ...richText("guided.right", { word: words.mention(blank.spelling) }));
    draw();
    keepInSight();
  }

  /** @param {string} word */
  function refuse(word) {
    const count = letters().length;
    const key = [...word].length < count ? "guided.too_short" : "guided.wrong";
    message.say("bonus", text(key, { count }));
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
    const key = places.length === letters().length ? "guided.hint_word" : "guided.hint_letter";
    const letter = words.mention(letters()[place]);
    message.say("bonus", ...richText(key, { word, number: place + 1, letter }));
    drawHints();
    entry.clear();
    entry.field.focus({ preventScroll: true });
    keepInSight();
  }

  draw();
  message.say("plain", text(grid ? "guided.hidden_rule" : "guided.rule"), ...accentRule(words));
  entry.field.setAttribute("aria-describedby", clue.id);
  catchTyping(entry.field, signal);
  entry.field.addEventListener("input", keepInSight);
  keys.addEventListener("click", keepInSight);
  return { element, keepInSight, focus: () => entry.field.focus({ preventScroll: true }) };
}
