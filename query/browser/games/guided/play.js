/** @import { Words } from "../words.js" */
/** @import { GuidedAttempt } from "./attempt.js" */

import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { wordEntry } from "../ladder/entry.js";
import { keyboard } from "../ladder/keyboard.js";
import { messageLine } from "../message.js";
import { richText, text } from "../text.js";
import { catchTyping, leaveFocus } from "../typing.js";
import { articleOf, gridOf, wordRow } from "./parts.js";
import { hearButton } from "./speech.js";

const ACCENT_BLIND = new Intl.Collator("en", { sensitivity: "base" });

/**
 * Return the screen on which a spelling puzzle is played, a clue at a time.
 * @param {GuidedAttempt} attempt
 * @param {Words} words
 * @param {AbortSignal} signal Ends its hold on the keyboard.
 * @param {() => void} onEnd
 */
export function guidedInPlay(attempt, words, signal, onEnd) {
  const grid = gridOf(words, attempt.puzzle, "button");
  const isCopied = Boolean(attempt.blank.is_copied);
  const [task, rule] = textsFor(isCopied, grid !== null);
  const message = messageLine();
  const entry = wordEntry(words, play);
  const count = h("p", { class: "step-count" });
  const rungs = h("ol", { class: "rungs", "aria-label": text("guided.yours") });
  const clue = h("p", { class: "clue", id: "clue", "aria-live": "polite" });
  const model = h("div", { class: "model", "aria-live": "polite" });
  const article = h("div");
  const help = isCopied ? button({}, toggleModel) : button({}, hint, icon("hint"), text("ladder.hint"));
  const hear = hearButton(words.language.code, () => attempt.blank.spelling, signal);
  const tools = h("div", { class: "actions tools" }, help, hear);
  /** The cells of the board that spell what is typed, if it was tapped. @type {number[]} */
  let tapped = [];
  const keys = keyboard(words, entry);
  const controls = h("div", { class: "ladder-controls" }, message.element, leaveFocus(tools), keys);
  const element = h(
    "div",
    { class: "ladder-play" },
    h(
      "div",
      { class: "task" },
      attempt.puzzle.caption ? h("p", { class: "caption", dir: "auto" }, attempt.puzzle.caption) : null,
      h("h2", {}, task),
      count,
    ),
    h("div", { class: "ladder-rows" }, isCopied ? model : rungs, grid?.element ?? null, entry.element, clue),
    controls,
  );

  function draw() {
    const { blank, puzzle, shown, solved } = attempt;
    const total = puzzle.blanks.length;
    fill(count, total > 1 ? text("guided.position", { number: solved + 1, total }) : null);
    fill(rungs, ...shown.map((word) => h("li", {}, ...wordRow(words, word))));
    fill(
      clue,
      isCopied ? null : h("b", { dir: "auto" }, `${blank.instruction} `),
      h("span", { dir: "auto" }, blank.clue),
    );
    fill(article, articleOf(words, blank.article));
    entry.ask(blank.parts.map(([part, isLetter]) => (isLetter ? "" : part)));
    entry.field.setAttribute("aria-label", text("guided.next_word", { count: letters().length }));
    drawHints();
    if (!isCopied) return;
    element.style.setProperty("--letters", String(blank.parts.length));
    showModel(true);
  }

  /** Show or hide the word that is to be copied. @param {boolean} isShown */
  function showModel(isShown) {
    fill(model, ...(isShown ? wordRow(words, attempt.blank) : []));
    fill(help, isShown ? text("guided.cover") : text("guided.look"));
    if (isShown) entry.clear();
  }

  function toggleModel() {
    showModel(!model.hasChildNodes());
  }

  /** Type a tile's letters, or take them back if it was the last tapped. @param {number} cell */
  function tap(cell) {
    if (!grid) return;
    const last = tapped.at(-1);
    if (cell === last) tapped.pop();
    else if (last === undefined || (grid.touch(last, cell) && !tapped.includes(cell))) tapped.push(cell);
    else tapped = [cell];
    entry.clear();
    entry.type(tappedLetters());
    grid.show(tapped, "held");
  }

  function tappedLetters() {
    return words.match(tapped.map((cell) => grid?.letters[cell]).join(""));
  }

  /** Hide the word to copy, and give up any tapped tiles that no longer spell what is typed. */
  function followTyping() {
    if (isCopied && entry.field.value) showModel(false);
    if (tapped.length > 0) {
      while (!words.match(entry.field.value).startsWith(tappedLetters())) tapped.pop();
      grid?.show(tapped, "held");
    }
    keepInSight();
  }

  function drawHints() {
    const places = attempt.hintedPlaces;
    entry.reveal(letters().map((letter, place) => (places.includes(place) ? letter : "")));
    tapped = [];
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
    if ([...word].length < count) {
      message.say("bonus", text("guided.too_short", { count }));
    } else {
      const isNear = ACCENT_BLIND.compare(word, attempt.blank.word) === 0;
      message.say("bonus", text(isNear ? "guided.accent" : isCopied ? "guided.copy_again" : "guided.wrong"));
      attempt.slip();
    }
    if (attempt.ending) return onEnd(); // Another tab has finished it.
    draw();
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

  entry.element.prepend(article);
  for (const [cell, tile] of grid?.tiles.entries() ?? [])
    if (tile.matches("button")) leaveFocus(tile).addEventListener("click", () => tap(cell));
  draw();
  message.say("plain", rule);
  entry.field.setAttribute("aria-describedby", clue.id);
  catchTyping(entry.field, signal);
  entry.field.addEventListener("input", followTyping);
  keys.addEventListener("click", followTyping);
  return { element, keepInSight, focus: () => entry.field.focus({ preventScroll: true }) };
}

/**
 * Return the heading and the rule of a kind of puzzle.
 * @param {boolean} isCopied
 * @param {boolean} isHidden
 */
function textsFor(isCopied, isHidden) {
  if (isCopied) return [text("guided.copy_task"), text("guided.copy_rule")];
  if (isHidden) return [text("guided.hidden_task"), text("guided.hidden_rule")];
  return [text("guided.task"), text("guided.rule")];
}
