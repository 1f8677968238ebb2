/** @import { Find, GameOptions } from "../data.js" */
/** @import { Words } from "../words.js" */
/** @import { Round } from "./round.js" */

import { h } from "../dom.js";
import { endActions, verdict, wordCard } from "../result_parts.js";
import { text } from "../text.js";
import { Grid } from "./grid.js";
import { tally, targetBar } from "./progress.js";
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
  const card = wordCard(words, words.haveMeanings ? text("result.choose_both") : text("result.choose_path"));

  /** @param {Find} find */
  function chip({ word, points, path, isGoal }) {
    const isBare = words.haveMeanings && !words.meaning(word).text; // It still shows its path.
    const look = {
      class: `chip ${isGoal ? "" : "bonus"} ${isBare ? "bare" : ""}`,
      aside: text("count.points", { count: points }),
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
        h("h3", {}, text("count.letters", { count: group.letters })),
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
      list(text("board.you_found"), [...round.found], missedGoals.length === 0),
      list(text("board.you_missed"), missedGoals, true),
      list(text("board.bonus_missed"), missedBonuses, false),
    ),
  );
  return { element, focus: () => heading.focus() };
}

/** @param {Round} round */
function praise(round) {
  if (round.goalCount === round.goals.length) return text("board.every_word");
  if (round.rank) return text("target.reached", { target: round.rank.name });
  return round.secondsLeft === 0 ? text("board.time_up") : text("board.over");
}

/** @param {Round} round */
function summary(round) {
  const { words, bonus, points } = tally(round);
  return [
    words,
    ...bonus,
    points,
    round.secondsLeft === null ? text("board.untimed") : text("board.timed"),
  ].join(" · ");
}

/** Return a star for each target reached. @param {Round} round */
function stars({ puzzle, goalCount, rank }) {
  const marks = puzzle.targets.map((target) => (goalCount >= target.word_count ? "★" : "☆"));
  return `${marks.join("")} ${rank?.name ?? ""}`.trim();
}
