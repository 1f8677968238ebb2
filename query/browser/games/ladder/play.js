/** @import { Words } from "../words.js" */
/** @import { Attempt } from "./attempt.js" */

import { askFirst } from "../dialog.js";
import { button, fill, h, spoken } from "../dom.js";
import { icon } from "../icons.js";
import { messageLine } from "../message.js";
import { richText, text } from "../text.js";
import { accentRule, catchTyping, leaveFocus } from "../typing.js";
import { changedPlaces } from "./attempt.js";
import { wordEntry } from "./entry.js";
import { routesTo } from "./hint.js";
import { keyboard } from "./keyboard.js";
import { rung, rungsOf } from "./rungs.js";

const MOST_BARS = 6; // more would push the goal out of sight
const REFUSALS = {
  length: "ladder.wrong_length",
  unchanged: "ladder.unchanged",
  leap: "ladder.leap",
  unlisted: "game.unlisted",
};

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
  const rungs = h("ol", { class: "rungs", "aria-label": text("ladder.yours") });
  const toCome = h("div", { class: "to-come" });
  const goal = h("p", { class: "goal" });
  const undoButton = button({}, undo, icon("undo"), text("ladder.undo"));
  const question = {
    title: text("ladder.give_up_title"),
    warning: text("ladder.give_up_warning"),
    yes: text("game.show_me"),
  };
  const tools = h(
    "div",
    { class: "actions tools" },
    undoButton,
    button({}, hint, icon("hint"), text("ladder.hint")),
    button({}, () => askFirst(element, question, giveUp), icon("flag"), text("ladder.give_up")),
  );
  const keys = keyboard(words, entry);
  const controls = h("div", { class: "ladder-controls" }, message.element, leaveFocus(tools), keys);
  const ends = { start: words.mention(attempt.start), end: words.mention(attempt.end) };
  const task = attempt.caption
    ? h("h2", { class: "caption", dir: "auto" }, attempt.caption)
    : h("h2", {}, ...richText("ladder.task", ends));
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
    const steps = text("count.steps", { count: attempt.steps });
    fill(count, h("strong", {}, steps), " · ", text("ladder.par", { steps: attempt.par }));
    fill(rungs, ...rungsOf(words, attempt.rungs, attempt.end).map((parts) => h("li", {}, ...parts)));
    const withinPar = Math.max(0, attempt.par - attempt.steps - 2); // neither the entry nor the goal
    fill(toCome, ...Array.from({ length: Math.min(withinPar, MOST_BARS) }, () => h("span")));
    fill(goal, spoken(text("ladder.goal"), " "), ...rung(words, attempt.end, attempt.end, attempt.current));
    undoButton.setAttribute("aria-disabled", String(attempt.steps === 0));
    entry.field.setAttribute(
      "aria-label",
      text("ladder.next_word", { word: words.spelling(attempt.current) }),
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
      entry.clear();
      keepInSight();
      return;
    }
    attempt.step(word);
    const step = richText("ladder.step", { number: attempt.steps, word: words.mention(word) });
    message.say("plain", spoken(...step));
    update();
    rungs.lastElementChild?.classList.add("fresh");
  }

  /**
   * @param {NonNullable<ReturnType<Attempt["fault"]>>} fault
   * @param {string} word
   */
  function refusal(fault, word) {
    const count = fault === "leap" ? changedPlaces(attempt.current, word).length : attempt.letters;
    return richText(REFUSALS[fault], { word: words.mention(word), count });
  }

  function undo() {
    attempt.undo();
    message.say("plain", ...richText("ladder.undone", { word: words.mention(attempt.current) }));
    update();
  }

  function hint() {
    routes ??= routesTo(attempt.end, words);
    const route = routes.get(attempt.current);
    if (!route) {
      message.say("plain", text("ladder.no_hint"));
      return;
    }
    const [count, saving] = [route.steps - 1, route.steps - route.fewestSteps];
    const isBack = attempt.rungs.includes(route.next);
    const advice = richText(
      isBack ? "ladder.hint_back" : count === 0 ? "ladder.hint_last" : "ladder.hint_on",
      {
        word: words.mention(route.next),
        count,
      },
    );
    if (saving > 0) advice.push(" ", text("ladder.hint_rarer", { count: saving }));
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
  message.say("plain", text("ladder.rule"), ...accentRule(words));
  catchTyping(entry.field, signal);
  entry.field.addEventListener("input", keepInSight);
  keys.addEventListener("click", keepInSight);
  // A notice above, or a long message below, must not push the goal behind the keyboard.
  const resizing = new ResizeObserver(keepInSight);
  resizing.observe(document.body);
  signal.addEventListener("abort", () => resizing.disconnect());
  return { element, keepInSight, focus: () => entry.field.focus({ preventScroll: true }) };
}
