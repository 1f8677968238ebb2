/** @import { Round } from "./round.js" */

import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { text } from "../text.js";
import { ROUND_SECONDS } from "./round.js";
import { clockText } from "./timer.js";

/**
 * Return the screen that hides the board before a round, and while it is paused.
 * @param {Round} round
 * @param {(secondsLeft: number | null) => void} play
 */
export function startScreen(round, play) {
  const seconds = round.started ? (round.secondsLeft ?? ROUND_SECONDS) : ROUND_SECONDS;
  const label = round.started ? "Resume" : text("Play for {count} minutes", { count: ROUND_SECONDS / 60 });
  const timed = button({ class: "button primary" }, () => play(seconds), icon("clock"), label);
  const untimed = button({}, () => play(null), round.started ? "Go on with no timer" : "Play with no timer");
  const element = h(
    "div",
    { class: "start-screen" },
    h("div", { class: "board-icon", "aria-hidden": "true" }, ...Array.from({ length: 9 }, () => h("span"))),
    ...(round.started ? pauseText(round, seconds) : rulesText(round)),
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
  const wording = {
    one: "{time} left, and {count} word found.",
    other: "{time} left, and {count} words found.",
  };
  return [
    h("h2", {}, "Paused"),
    h("p", {}, text(wording, { time: clockText(seconds), count: round.found.size })),
  ];
}

/** @param {Round} round */
function rulesText({ goals, puzzle }) {
  const title = { one: "{count} word to find", other: "{count} words to find" };
  const task = {
    one: "Drag across touching tiles, or type, to make words of {count} letter or more.",
    other: "Drag across touching tiles, or type, to make words of {count} letters or more.",
  };
  const rules = "Diagonals count, and no tile is used twice in a word. Rarer words are a bonus.";
  return [
    h("h2", {}, text(title, { count: goals.length })),
    h("p", {}, text(task, { count: puzzle.min_letters }), " ", rules),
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
  return h("table", { class: "points" }, h("tbody", {}, row("Letters", "letters"), row("Points", "points")));
}
