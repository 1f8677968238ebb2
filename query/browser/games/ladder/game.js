/** @import { GameOptions, LadderPuzzle, Mounted } from "../data.js" */
/** @import { Words } from "../words.js" */

import { fill, h } from "../dom.js";
import { followOtherTabs } from "../saved.js";
import { text } from "../text.js";
import { Attempt } from "./attempt.js";
import { ladderInPlay } from "./play.js";
import { ladderResult } from "./result.js";

/** @typedef {{element: HTMLElement, focus: () => void}} Screen */

/**
 * Put a word ladder in an element, where the player left it.
 * @param {HTMLElement} element
 * @param {LadderPuzzle} puzzle
 * @param {Words} words
 * @param {GameOptions} options
 * @returns {Mounted}
 */
export function mountLadder(element, puzzle, words, options = {}) {
  const key = options.key ?? puzzle.id;
  const attempt = new Attempt(puzzle, words, key);
  const game = h("section", { class: "game ladder", "aria-label": text("ladder.label") });
  game.style.setProperty("--letters", String(attempt.letters));
  fill(element, game);
  return mountScreens(game, attempt, key, options, {
    inPlay: (signal, end) => ladderInPlay(attempt, words, signal, end),
    result: (restart) => ladderResult(attempt, puzzle, words, options, restart),
  });
}

/**
 * Show a game in play or at its result, as the attempt stands in this tab or another.
 * @param {HTMLElement} game
 * @param {Pick<Attempt, "ending" | "reload" | "restart">} attempt
 * @param {string} key
 * @param {GameOptions} options
 * @param {object} screens
 * @param {(signal: AbortSignal, end: () => void) => Screen & {keepInSight: () => void}} screens.inPlay
 * @param {(restart: () => void) => Screen} screens.result
 * @returns {Mounted}
 */
export function mountScreens(game, attempt, key, options, screens) {
  let playing = new AbortController();

  function show() {
    playing.abort();
    playing = new AbortController();
    followOtherTabs(key, playing.signal, () => {
      attempt.reload();
      show();
      if (attempt.ending) options.onEnd?.();
    });
    if (attempt.ending) {
      const result = screens.result(restart);
      fill(game, result.element);
      return result;
    }
    const inPlay = screens.inPlay(playing.signal, end);
    fill(game, inPlay.element);
    inPlay.keepInSight();
    return inPlay;
  }

  function end() {
    const result = show();
    result.element.classList.add("just-ended");
    result.focus();
    options.onEnd?.();
  }

  function restart() {
    attempt.restart();
    show().focus();
  }

  show();
  return {
    unmount() {
      playing.abort();
      game.remove();
    },
  };
}
