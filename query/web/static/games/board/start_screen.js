/** @import { Round } from "./round.js" */

import { button, counted, h } from "../dom.js";
import { icon } from "../icons.js";
import { ROUND_SECONDS } from "./round.js";
import { clockText } from "./timer.js";

/**
 * Return the screen that hides the board before a round, and while it is paused.
 * @param {Round} round
 * @param {(secondsLeft: number | null) => void} play
 */
export function startScreen(round, play) {
  const seconds = round.started ? (round.secondsLeft ?? ROUND_SECONDS) : ROUND_SECONDS;
  const label = round.started ? "Resume" : `Play for ${counted(ROUND_SECONDS / 60, "minute")}`;
  const timed = button({ class: "button primary" }, () => play(seconds), icon("clock"), label);
  const untimed = button({}, () => play(null), round.started ? "Go on with no timer" : "Play with no timer");
  const element = h(
    "div",
    { class: "start-screen" },
    h("div", { class: "board-icon", "aria-hidden": "true" }, ...Array.from({ length: 9 }, () => h("span"))),
    ...(round.started ? pauseText(round, seconds) : rulesText(round)),
    h("div", { class: "actions" }, timed, untimed),
    pointsTable(round),
  );
  return { element, focus: () => timed.focus() };
}

/**
 * @param {Round} round
 * @param {number} seconds
 */
function pauseText(round, seconds) {
  const text = `${clockText(seconds)} left, and ${counted(round.found.size, "word")} found.`;
  return [h("h2", {}, "Paused"), h("p", {}, text)];
}

/** @param {Round} round */
function rulesText({ goals, puzzle }) {
  const rules =
    `Drag across touching tiles, or type, to make words of ${counted(puzzle.min_letters, "letter")} or more. ` +
    "Diagonals count, and no tile is used twice in a word. Rarer words are a bonus.";
  return [h("h2", {}, `${counted(goals.length, "word")} to find`), h("p", {}, rules)];
}

/** @param {Round} round */
function pointsTable({ puzzle }) {
  /**
   * @param {string} title
   * @param {"letters" | "points"} key
   */
  const row = (title, key) =>
    h("tr", {}, h("th", { scope: "row" }, title), ...puzzle.scoring.map((band) => h("td", {}, band[key])));
  return h("table", { class: "points" }, h("tbody", {}, row("Letters", "letters"), row("Points", "points")));
}
