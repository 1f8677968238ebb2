/** @import { GameOptions, LadderPuzzle, Mounted } from "../data.js" */
/** @import { Words } from "../words.js" */

import { fill, h } from "../dom.js";
import { followOtherTabs } from "../saved.js";
import { Attempt } from "./attempt.js";
import { ladderInPlay } from "./play.js";
import { ladderResult } from "./result.js";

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
  const game = h("section", { class: "game ladder", "aria-label": "Word ladder" });
  game.style.setProperty("--letters", String(attempt.letters));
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
      const result = ladderResult(attempt, puzzle, words, options, restart);
      fill(game, result.element);
      return result;
    }
    const inPlay = ladderInPlay(attempt, words, playing.signal, end);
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

  fill(element, game);
  show();
  return {
    unmount() {
      playing.abort();
      game.remove();
    },
  };
}
