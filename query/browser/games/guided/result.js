/** @import { GameOptions, GuidedWord } from "../data.js" */
/** @import { Words } from "../words.js" */
/** @import { GuidedAttempt } from "./attempt.js" */

import { button, h, spoken } from "../dom.js";
import { icon } from "../icons.js";
import { endActions, verdict } from "../result_parts.js";
import { text } from "../text.js";
import { gridOf, wordRow } from "./parts.js";

/**
 * Return the result screen of a spelling puzzle: all its words, with those of the class's list marked.
 * @param {GuidedAttempt} attempt
 * @param {Words} words
 * @param {GameOptions} options
 * @param {() => void} restart
 * @param {{missed: GuidedWord[], practise: () => void}} again
 */
export function guidedResult(attempt, words, options, restart, { missed, practise }) {
  const { hints, puzzle, shown } = attempt;
  const hintCount = hints.reduce((sum, count) => sum + count);
  const summary = [
    text("guided.spelled", { count: hints.length }),
    ...(hintCount ? [text("count.hints", { count: hintCount })] : []),
  ].join(" · ");
  const squares = hints.map((count) => (count ? "💡" : "🟩")).join("");
  const rows = shown.map((word) => {
    const mark = word.is_listed ? spoken(text("guided.listed")) : null;
    return h("li", { class: word.is_listed && "listed" }, ...wordRow(words, word), mark);
  });
  const grid = gridOf(words, puzzle, "span");
  grid?.show(shown[shown.length - 1].path, "shown");

  const heading = verdict(attempt.missed.length > 0 ? text("ladder.won") : text("ladder.perfect"), summary);
  const again = text("guided.again", { count: missed.length });
  const element = h(
    "div",
    { class: "ladder-result" },
    heading,
    missed.length > 0 ? button({ class: "button again" }, practise, icon("replace"), again) : null,
    endActions([summary, squares], options, restart),
    grid?.element ?? null,
    h("ol", { class: "rungs", "aria-label": text("guided.yours") }, ...rows),
    h("p", { class: "clue quiet" }, text("guided.stars")),
  );
  return { element, focus: () => heading.focus() };
}
