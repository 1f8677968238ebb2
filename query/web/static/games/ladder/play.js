/** @import { Words } from "../words.js" */
/** @import { Attempt } from "./attempt.js" */

import { askFirst } from "../dialog.js";
import { button, fill, h, spoken } from "../dom.js";
import { icon } from "../icons.js";
import { messageLine } from "../message.js";
import { richText, text } from "../text.js";
import { catchTyping, leaveFocus } from "../typing.js";
import { changedPlaces } from "./attempt.js";
import { wordEntry } from "./entry.js";
import { routesTo } from "./hint.js";
import { keyboard } from "./keyboard.js";
import { rung, rungsOf } from "./rungs.js";

const MOST_BARS = 6; // more would push the goal out of sight
const GIVE_UP = { title: "Give up?", text: "This ends the game, and shows a best ladder.", yes: "Show me" };
const GO_ON = { one: "Try {word}, then {count} more step.", other: "Try {word}, then {count} more steps." };
const GO_BACK = {
  one: "Undo back to {word}, {count} step from the end.",
  other: "Undo back to {word}, {count} steps from the end.",
};
const FINISH = "Try {word} to finish.";

/**
 * Return the screen on which a ladder is played.
 * @param {Attempt} attempt
 * @param {Words} words
 * @param {AbortSignal} signal Ends its hold on the keyboard.
 * @param {() => void} onEnd
 */
export function ladderInPlay(attempt, words, signal, onEnd) {
  const message = messageLine();
  const entry = wordEntry(words, play);
  const count = h("p", { class: "step-count" });
  const rungs = h("ol", { class: "rungs", "aria-label": "Your ladder" });
  const toCome = h("div", { class: "to-come" });
  const goal = h("p", { class: "goal" });
  const undoButton = button({}, undo, icon("undo"), "Undo");
  const tools = h(
    "div",
    { class: "actions tools" },
    undoButton,
    button({}, hint, icon("hint"), "Hint"),
    button({}, () => askFirst(element, GIVE_UP, giveUp), icon("flag"), "Give up"),
  );
  const keys = keyboard(words, entry);
  const controls = h("div", { class: "ladder-controls" }, message.element, leaveFocus(tools), keys);
  const ends = { start: words.mention(attempt.start), end: words.mention(attempt.end) };
  const task = h("h2", {}, ...richText("Turn {start} into {end}", ends));
  const ladderRows = h("div", { class: "ladder-rows" }, rungs, entry.element, toCome, goal);
  const element = h(
    "div",
    { class: "ladder-play" },
    h("div", { class: "task" }, task, count),
    ladderRows,
    controls,
  );
  /** @type {ReturnType<typeof routesTo> | undefined} */
  let routes;

  function draw() {
    const steps = text({ one: "{count} step", other: "{count} steps" }, { count: attempt.steps });
    fill(count, h("strong", {}, steps), " · ", text("par {count}", { count: attempt.par }));
    fill(rungs, ...rungsOf(words, attempt.rungs, attempt.end).map((parts) => h("li", {}, ...parts)));
    const withinPar = Math.max(0, attempt.par - attempt.steps - 2); // neither the entry nor the goal
    fill(toCome, ...Array.from({ length: Math.min(withinPar, MOST_BARS) }, () => h("span")));
    fill(goal, spoken("Goal: "), ...rung(words, attempt.end, attempt.end, attempt.current));
    undoButton.setAttribute("aria-disabled", String(attempt.steps === 0));
    entry.field.setAttribute(
      "aria-label",
      text("Next word, after {word}", { word: words.spelling(attempt.current) }),
    );
    entry.ask(Array(attempt.letters).fill(""), attempt.current);
  }

  function keepInSight() {
    for (const part of [goal, entry.element]) {
      part.style.setProperty("scroll-margin-bottom", `${controls.offsetHeight + 8}px`);
      part.scrollIntoView({ block: "nearest" });
    }
  }

  /** Show the ladder after a move, or its result, since this tab or another may have ended it. */
  function update() {
    if (attempt.ending) {
      onEnd();
      return;
    }
    draw();
    keepInSight();
  }

  /** @param {string} word */
  function play(word) {
    const fault = attempt.fault(word);
    if (fault) {
      message.say("bad", ...refusal(fault, word));
      entry.refuse();
      keepInSight();
      return;
    }
    attempt.step(word);
    const step = richText("Step {number}: {word}", { number: attempt.steps, word: words.mention(word) });
    message.say("plain", spoken(...step));
    update();
    rungs.lastElementChild?.classList.add("fresh");
  }

  /**
   * @param {NonNullable<ReturnType<Attempt["fault"]>>} fault
   * @param {string} word
   */
  function refusal(fault, word) {
    const wording = {
      length: { one: "Type a word of {count} letter.", other: "Type a word of {count} letters." },
      unchanged: "Change one letter of {word}.",
      leap: "{word} changes {count} letters. Change just one.",
      unlisted: "{word} is not in the word list.",
    }[fault];
    const count = fault === "leap" ? changedPlaces(attempt.current, word).length : attempt.letters;
    return richText(wording, { word: words.mention(word), count });
  }

  function undo() {
    attempt.undo();
    message.say("plain", ...richText("Back at {word}.", { word: words.mention(attempt.current) }));
    update();
  }

  function hint() {
    routes ??= routesTo(attempt.end, words);
    const route = routes.get(attempt.current);
    if (!route) {
      message.say("plain", "There is no hint from here. Undo a step.");
      return;
    }
    const [count, saving] = [route.steps - 1, route.steps - route.fewestSteps];
    const isBack = attempt.rungs.includes(route.next);
    const advice = richText(isBack ? GO_BACK : count === 0 ? FINISH : GO_ON, {
      word: words.mention(route.next),
      count,
    });
    if (saving > 0) advice.push(" ", text("Rarer words would save {count}.", { count: saving }));
    message.say("bonus", ...advice);
    attempt.takeHint(route.next);
    update();
    if (isBack) return;
    entry.suggest(route.next);
    entry.field.focus({ preventScroll: true });
  }

  function giveUp() {
    attempt.giveUp();
    update();
  }

  draw();
  message.say("plain", "Change one letter to make a new word.");
  catchTyping(entry.field, signal);
  entry.field.addEventListener("input", keepInSight);
  keys.addEventListener("click", keepInSight);
  return { element, keepInSight, focus: () => entry.field.focus({ preventScroll: true }) };
}
