/** @import { Words } from "../words.js" */
/** @import { Round } from "./round.js" */

import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { text } from "../text.js";
import { accentRule } from "../typing.js";
import { ROUND_SECONDS } from "./round.js";
import { clockText } from "./timer.js";

/**
 * Return the screen that hides the board before a round, and while it is paused.
 * @param {Round} round
 * @param {Words} words
 * @param {(secondsLeft: number | null) => void} play
 */
export function startScreen(round, words, play) {
  const seconds = round.started ? (round.secondsLeft ?? ROUND_SECONDS) : ROUND_SECONDS;
  const label = round.started
    ? text("board.resume")
    : text("board.play_timed", { count: ROUND_SECONDS / 60 });
  const timed = button({ class: "button primary" }, () => play(seconds), icon("clock"), label);
  const untimed = button(
    {},
    () => play(null),
    round.started ? text("board.resume_untimed") : text("board.play_untimed"),
  );
  const element = h(
    "div",
    { class: "start-screen" },
    h("div", { class: "board-icon", "aria-hidden": "true" }, ...Array.from({ length: 9 }, () => h("span"))),
    round.puzzle.caption ? h("p", { class: "caption", dir: "auto" }, round.puzzle.caption) : null,
    ...(round.started ? pauseText(round, seconds) : rulesText(round, words)),
    h("div", { class: "actions" }, timed, untimed),
    round.puzzle.scoring.length > 0 ? pointsTable(round) : null,
  );
  return { element, focus: () => timed.focus() };
}

/**
 * @param {Round} round
 * @param {number} seconds
 */
function pauseText(round, seconds) {
  return [
    h("h2", {}, text("board.paused")),
    h("p", {}, text("board.paused_at", { time: clockText(seconds), count: round.found.size })),
  ];
}

/**
 * @param {Round} round
 * @param {Words} words
 */
function rulesText({ goals, puzzle }, words) {
  return [
    h("h2", {}, text("board.to_find", { count: goals.length })),
    h(
      "p",
      {},
      text("board.task", { count: puzzle.min_letters }),
      " ",
      text("board.rules"),
      ...accentRule(words),
    ),
    puzzle.tile_rules ? h("p", {}, puzzle.tile_rules) : null,
  ];
}

/** @param {Round} round */
function pointsTable({ puzzle }) {
  /**
   * @param {string} title
   * @param {"letters" | "points"} key
   */
  const row = (title, key) =>
    h("tr", {}, h("th", { scope: "row" }, title), ...puzzle.scoring.map((band) => h("td", {}, band[key])));
  return h(
    "table",
    { class: "points" },
    h("tbody", {}, row(text("rules.letters"), "letters"), row(text("rules.points"), "points")),
  );
}
