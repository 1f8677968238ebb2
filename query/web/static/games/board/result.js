/** @import { Find, GameOptions } from "../data.js" */
/** @import { Words } from "../words.js" */
/** @import { Round } from "./round.js" */

import { h } from "../dom.js";
import { endActions, verdict, wordCard } from "../result_parts.js";
import { text } from "../text.js";
import { Grid } from "./grid.js";
import { lettersText, pointsText, tally, targetBar } from "./progress.js";
import { byLetters } from "./round.js";

/**
 * Return the result screen of a round: the words missed and found, each of which shows its path.
 * @param {Round} round
 * @param {Words} words
 * @param {GameOptions} options
 * @param {() => void} restart
 */
export function boardResult(round, words, options, restart) {
  const grid = new Grid(round.puzzle.rows, words, "span", round.puzzle.faces);
  const card = wordCard(
    words,
    words.haveMeanings ? "Choose a word to see its path and meaning." : "Choose a word to see its path.",
  );

  /** @param {Find} find */
  function chip({ word, points, path, isGoal }) {
    const look = {
      class: isGoal ? "chip" : "chip bonus",
      aside: pointsText(points),
      onChoose: () => grid.show(path, "shown"),
    };
    return h("li", {}, card.chooser(word, look, words.mention(word)));
  }

  /**
   * @param {string} title
   * @param {Find[]} finds
   * @param {boolean} open
   */
  function list(title, finds, open) {
    if (finds.length === 0) return null;
    const groups = byLetters(finds)
      .reverse()
      .flatMap((group) => [
        h("h3", {}, lettersText(group.letters)),
        h("ul", { class: "chips", dir: words.language.direction }, ...group.finds.map(chip)),
      ]);
    return h("details", { open }, h("summary", {}, `${title} `, h("b", {}, String(finds.length))), ...groups);
  }

  const missed = round.finds.filter((find) => !round.found.has(find) && words.isFit(find.word));
  const missedGoals = missed.filter((find) => find.isGoal);
  const missedBonuses = missed.filter((find) => !find.isGoal);
  const heading = verdict(praise(round), summary(round));
  const actions = endActions([summary(round), stars(round)], options, restart);
  const element = h(
    "div",
    { class: "board-result" },
    h("div", { class: "standing" }, heading, targetBar(round).element, actions),
    h("div", { class: "table" }, grid.element, card.element),
    h(
      "div",
      { class: "findings" },
      list("Words you found", [...round.found], missedGoals.length === 0),
      list("Words you missed", missedGoals, true),
      list("Bonus words you missed", missedBonuses, false),
    ),
  );
  return { element, focus: () => heading.focus() };
}

/** @param {Round} round */
function praise(round) {
  if (round.goalCount === round.goals.length) return "Every word!";
  if (round.rank) return text("{target}!", { target: round.rank.name });
  return round.secondsLeft === 0 ? "Time’s up" : "Round over";
}

/** @param {Round} round */
function summary(round) {
  const { words, bonus, points } = tally(round);
  return [words, ...bonus, points, round.secondsLeft === null ? "no timer" : "timed"].join(" · ");
}

/** Return a star for each target reached. @param {Round} round */
function stars({ puzzle, goalCount, rank }) {
  const marks = puzzle.targets.map((target) => (goalCount >= target.word_count ? "★" : "☆"));
  return `${marks.join("")} ${rank?.name ?? ""}`.trim();
}
