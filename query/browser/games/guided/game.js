/** @import { GameOptions, GuidedPuzzle, Mounted } from "../data.js" */
/** @import { Words } from "../words.js" */

import { fill, h } from "../dom.js";
import { mountScreens } from "../ladder/game.js";
import { text } from "../text.js";
import { GuidedAttempt } from "./attempt.js";
import { guidedInPlay } from "./play.js";
import { guidedResult } from "./result.js";

/**
 * Put a guided ladder, or a board with hidden words, in an element, where the player left it.
 * @param {HTMLElement} element
 * @param {GuidedPuzzle} puzzle
 * @param {Words} words
 * @param {GameOptions} options
 * @returns {Mounted}
 */
export function mountGuided(element, puzzle, words, options = {}) {
  const key = options.key ?? puzzle.id;
  const attempt = new GuidedAttempt(puzzle, key);
  const written = words.asWritten();
  const game = h("section", { class: "game ladder guided", "aria-label": text("guided.label") });
  const lengths = [puzzle.first, ...puzzle.blanks].map((word) => word?.parts.length ?? 0);
  game.style.setProperty("--letters", String(Math.max(...lengths)));
  fill(element, game);
  return mountScreens(game, attempt, key, options, {
    inPlay: (signal, end) => guidedInPlay(attempt, written, signal, end),
    result: (restart) => guidedResult(attempt, written, options, restart),
  });
}
