/** @import { Find } from "../data.js" */
/** @import { Words } from "../words.js" */
/** @import { Round } from "./round.js" */

import { askFirst } from "../dialog.js";
import { animate, button, fill, h, spoken } from "../dom.js";
import { icon } from "../icons.js";
import { messageLine } from "../message.js";
import { richText, text } from "../text.js";
import { catchTyping, leaveFocus, wordField } from "../typing.js";
import { Grid } from "./grid.js";
import { countsByLength, tally, targetBar } from "./progress.js";
import { clockText, runTimer } from "./timer.js";
import { Tracing } from "./tracing.js";

const HURRY_SECONDS = 10;
const ANNOUNCED_SECONDS = [60, HURRY_SECONDS];

/**
 * Return the screen on which a board is played.
 * @param {Round} round
 * @param {Words} words
 * @param {AbortSignal} signal Stops its timer, and ends its hold on the keyboard.
 * @param {{pause: () => void, finish: () => void}} leave
 */
export function boardInPlay(round, words, signal, { pause, finish }) {
  const message = messageLine();
  const grid = new Grid(round.puzzle.rows, words, "button", round.puzzle.faces);
  const tracing = new Tracing(grid, showTraced, play);
  const field = wordField(words, {
    class: "field",
    "aria-label": text("board.field"),
    placeholder: text("board.field_prompt"),
  });
  const enter = leaveFocus(h("button", { class: "button primary" }, text("board.enter")));
  const erase = leaveFocus(button({ "aria-label": text("board.clear") }, clear, icon("close")));
  const form = h("form", { class: "word-form" }, erase, field, enter);
  const [targets, lengths] = [targetBar(round), countsByLength(round)];
  const score = h("p", { class: "score" });
  const foundList = h("ul", {
    class: "chips",
    dir: words.language.direction,
    "aria-label": text("board.found"),
  });
  const clock = h("span", { class: "clock" }, clockText(round.secondsLeft ?? 0));
  const timeWarning = h("span", { class: "spoken", role: "alert" });
  const question = {
    title: text("board.finish_title"),
    warning: text("board.finish_warning"),
    yes: text("game.show_me"),
  };
  const bar = h(
    "div",
    { class: "score-bar" },
    score,
    round.secondsLeft === null
      ? null
      : button({}, pause, icon("pause"), spoken(text("board.pause"), " "), clock),
    button({}, () => askFirst(element, question, finish), text("board.finish")),
  );
  const element = h(
    "div",
    { class: "board-play" },
    h("div", { class: "standing" }, bar, targets.element, timeWarning),
    h("div", { class: "table" }, message.element, leaveFocus(grid.element), form),
    h("div", { class: "findings" }, lengths.element, foundList),
  );

  function draw() {
    const { words: found, bonus, points } = tally(round);
    fill(score, h("strong", {}, found), " ", h("span", { class: "quiet" }, [points, ...bonus].join(" · ")));
    fill(foundList, ...[...round.found].reverse().map(chip));
    targets.draw();
    lengths.draw();
  }

  /** @param {Find} find */
  function chip({ word, isGoal }) {
    return h(
      "li",
      { class: isGoal ? "chip" : "chip bonus" },
      words.mention(word),
      isGoal ? null : spoken(" ", text("board.is_bonus")),
    );
  }

  function showTraced() {
    field.value = tracing.path.map((cell) => grid.letters[cell].replace("-", "")).join("");
    grid.show(tracing.path, "held");
    // The finger hides the tiles, so the word is shown above them too.
    if (tracing.path.length === 0) message.clear();
    else message.say("plain", h("span", { class: "traced" }, words.mention(field.value)));
  }

  function clear() {
    tracing.path = [];
    showTraced();
  }

  function play() {
    const traced = tracing.path;
    const letters = traced.length > 0 ? field.value : words.match(field.value);
    if (!letters) return;
    clear();
    const tiles = traced.map((cell) => grid.letters[cell]);
    const find = traced.length > 0 ? round.lookUpTiles(tiles) : round.lookUp(letters);
    if (!find) {
      message.say("bad", ...refusal(letters, traced.length > 0));
      grid.show(traced, "bad");
      animate(field, "shake");
      return;
    }
    const path = traced.length > 0 ? traced : find.path;
    if (round.found.has(find)) {
      message.say("plain", ...richText("board.again", { word: words.mention(find.word) }));
      grid.show(path, "plain");
      return;
    }
    accept(find, path);
  }

  /**
   * @param {string} letters
   * @param {boolean} isTraced
   */
  function refusal(letters, isTraced) {
    const values = { word: words.mention(letters), count: round.puzzle.min_letters };
    if ([...letters].length < values.count) return richText("board.too_short", values);
    return richText(isTraced ? "game.unlisted" : "board.absent", values);
  }

  /**
   * @param {Find} find
   * @param {number[]} path
   */
  function accept(find, path) {
    const rankBefore = round.rank;
    round.add(find);
    if (round.ending || round.goalCount === round.goals.length) {
      finish();
      return;
    }
    const tone = find.isGoal ? "good" : "bonus";
    const key = find.isGoal ? "board.scored" : "board.scored_bonus";
    const said = richText(key, { word: words.mention(find.word), points: find.points });
    if (round.rank && round.rank !== rankBefore)
      said.push(" · ", text("target.reached", { target: round.rank.name }));
    message.say(tone, ...said);
    grid.show(path, tone);
    draw();
    foundList.firstElementChild?.classList.add("fresh");
  }

  /** @param {number} secondsLeft */
  function showTime(secondsLeft) {
    clock.textContent = clockText(secondsLeft);
    clock.classList.toggle("hurry", secondsLeft <= HURRY_SECONDS);
    if (ANNOUNCED_SECONDS.includes(secondsLeft))
      fill(timeWarning, text("board.seconds_left", { count: secondsLeft }));
    if (secondsLeft === 0 || round.ending) finish();
  }

  field.addEventListener("input", () => {
    tracing.path = [];
    grid.show([], "held");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play();
  });
  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") clear();
  });
  catchTyping(field, signal);
  runTimer(round, signal, showTime);
  draw();
  // On a phone, focus in the field would raise a keyboard over the board.
  const first = matchMedia("(pointer: coarse)").matches ? grid.element.querySelector("button") : field;
  return { element, focus: () => first?.focus({ preventScroll: true }) };
}
