/** @import { Words } from "../words.js" */
/** @import { Attempt } from "./attempt.js" */

import { askFirst } from "../dialog.js";
import { button, counted, fill, h, spoken } from "../dom.js";
import { icon } from "../icons.js";
import { messageLine } from "../message.js";
import { catchTyping, leaveFocus } from "../typing.js";
import { changedPlaces } from "./attempt.js";
import { ladderEntry } from "./entry.js";
import { hintFrom } from "./hint.js";
import { keyboard } from "./keyboard.js";
import { rung, rungsOf } from "./rungs.js";

const MOST_BARS = 6; // more would push the goal out of sight
const GIVE_UP = { title: "Give up?", text: "This ends the game, and shows a best ladder.", yes: "Show me" };

/**
 * Return the screen on which a ladder is played.
 * @param {Attempt} attempt
 * @param {Words} words
 * @param {AbortSignal} signal Ends its hold on the keyboard.
 * @param {() => void} onEnd
 */
export function ladderInPlay(attempt, words, signal, onEnd) {
  const message = messageLine();
  const entry = ladderEntry(attempt, words, play);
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
  const controls = h(
    "div",
    { class: "ladder-controls" },
    message.element,
    leaveFocus(tools),
    keyboard(words, entry),
  );
  const task = h("h2", {}, "Turn ", words.mention(attempt.start), " into ", words.mention(attempt.end));
  const ladderRows = h("div", { class: "ladder-rows" }, rungs, entry.element, toCome, goal);
  const element = h(
    "div",
    { class: "ladder-play" },
    h("div", { class: "task" }, task, count),
    ladderRows,
    controls,
  );

  function draw() {
    fill(count, h("strong", {}, counted(attempt.steps, "step")), ` · par ${attempt.par}`);
    fill(rungs, ...rungsOf(words, attempt.rungs, attempt.end).map((parts) => h("li", {}, ...parts)));
    const withinPar = Math.max(0, attempt.par - attempt.steps - 2); // neither the entry nor the goal
    fill(toCome, ...Array.from({ length: Math.min(withinPar, MOST_BARS) }, () => h("span")));
    fill(goal, spoken("Goal: "), ...rung(words, attempt.end, attempt.end, attempt.current));
    undoButton.setAttribute("aria-disabled", String(attempt.steps === 0));
    entry.field.setAttribute("aria-label", `Next word, after ${words.spelling(attempt.current)}`);
    entry.clear();
  }

  function keepInSight() {
    for (const part of [goal, entry.element]) {
      part.style.setProperty("scroll-margin-bottom", `${controls.offsetHeight + 8}px`);
      part.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string} word */
  function play(word) {
    const fault = attempt.fault(word);
    if (fault) {
      message.say("bad", ...refusal(fault, word));
      entry.refuse();
      return;
    }
    attempt.step(word);
    if (attempt.ending) {
      onEnd();
      return;
    }
    draw();
    rungs.lastElementChild?.classList.add("fresh");
    message.say("plain", spoken(`Step ${attempt.steps}: `, words.mention(word)));
    keepInSight();
  }

  /**
   * @param {NonNullable<ReturnType<Attempt["fault"]>>} fault
   * @param {string} word
   */
  function refusal(fault, word) {
    const changes = changedPlaces(attempt.current, word).length;
    return {
      length: [`Type a word of ${counted(attempt.letters, "letter")}.`],
      unchanged: ["Change one letter of ", words.mention(word), "."],
      leap: [words.mention(word), ` changes ${changes} letters. Change just one.`],
      unlisted: [words.mention(word), " is not in the word list."],
    }[fault];
  }

  function undo() {
    attempt.undo();
    draw();
    message.say("plain", "Back at ", words.mention(attempt.current), ".");
  }

  function hint() {
    const found = hintFrom(attempt.current, attempt.end, words);
    if (!found) {
      message.say("plain", "There is no hint from here. Undo a step.");
      return;
    }
    const { word, stepsLeft, stepsLost } = found;
    attempt.takeHint(word);
    if (attempt.rungs.includes(word)) {
      message.say(
        "bonus",
        "Undo back to ",
        words.mention(word),
        `, ${counted(stepsLeft, "step")} from the end.`,
      );
      return;
    }
    const rest = stepsLeft === 0 ? " to finish." : `, then ${counted(stepsLeft, "more step")}.`;
    const shorter = stepsLost > 0 ? ` Rarer words would save ${stepsLost}.` : "";
    message.say("bonus", "Try ", words.mention(word), rest, shorter);
    entry.suggest(word);
    entry.field.focus({ preventScroll: true });
  }

  function giveUp() {
    attempt.giveUp();
    onEnd();
  }

  draw();
  message.say("plain", "Change one letter to make a new word.");
  catchTyping(entry.field, signal);
  return { element, focus: () => entry.field.focus({ preventScroll: true }) };
}
