/** @import { GameOptions, LadderPuzzle } from "../data.js" */
/** @import { Words } from "../words.js" */
/** @import { Attempt } from "./attempt.js" */

import { h } from "../dom.js";
import { endActions, verdict, wordCard } from "../result_parts.js";
import { text } from "../text.js";
import { rungsOf } from "./rungs.js";

/**
 * Return the result screen of a ladder: the player's beside a best one.
 * @param {Attempt} attempt
 * @param {LadderPuzzle} puzzle
 * @param {Words} words
 * @param {GameOptions} options
 * @param {() => void} restart
 */
export function ladderResult(attempt, puzzle, words, options, restart) {
  const card = wordCard(words, text("result.choose_meaning"));

  /**
   * @param {string} title
   * @param {string[]} ladder
   */
  function column(title, ladder) {
    const items = rungsOf(words, ladder, attempt.end).map((parts, step) => {
      const shown = words.meaning(ladder[step]).text
        ? [card.chooser(ladder[step], { class: "rung-button" }, ...parts)]
        : parts;
      const item = h("li", {}, ...shown);
      item.style.setProperty("--step", String(step));
      return item;
    });
    return h("div", {}, h("h3", {}, title), h("ol", { class: "rungs" }, ...items));
  }

  const heading = verdict(praise(attempt), summary(attempt));
  const element = h(
    "div",
    { class: "ladder-result" },
    heading,
    endActions([summary(attempt), squares(attempt)], options, restart),
    h(
      "div",
      { class: "compared" },
      column(text("ladder.yours"), attempt.rungs),
      column(text("ladder.best"), puzzle.best),
      puzzle.other ? column(puzzle.other.title, puzzle.other.words) : null,
    ),
    words.haveMeanings ? card.element : null,
  );
  return { element, focus: () => heading.focus() };
}

/** @param {Attempt} attempt */
function praise({ ending, steps, par, hinted }) {
  if (!ending?.won) return text("ladder.lost");
  if (steps < par) return text("ladder.under_par");
  if (steps === par) return hinted.size === 0 ? text("ladder.perfect") : text("ladder.on_par");
  return steps <= par + 2 ? text("ladder.near_par") : text("ladder.won");
}

/** @param {Attempt} attempt */
function summary({ ending, steps, par, hinted }) {
  const outcome = ending?.won ? "ladder.solved_in" : "ladder.gave_up_after";
  const parts = [text(outcome, { count: steps }), text("ladder.par", { steps: par })];
  if (hinted.size > 0) parts.push(text("count.hints", { count: hinted.size }));
  return parts.join(" · ");
}

/**
 * Return a square for each step, which tells neither its word nor the letter that changed.
 * @param {Attempt} attempt
 */
function squares({ ending, rungs, par, hinted }) {
  const marks = rungs.slice(1).map((word, step) => {
    if (hinted.has(word)) return "💡";
    return step < par ? "🟩" : "🟨";
  });
  return marks.join("") + (ending?.won ? "🏁" : "🏳️");
}
