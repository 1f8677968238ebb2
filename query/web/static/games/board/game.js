/** @import { BoardPuzzle, GameOptions, Mounted } from "../data.js" */
/** @import { Words } from "../words.js" */

import { fill, h } from "../dom.js";
import { boardInPlay } from "./play.js";
import { boardResult } from "./result.js";
import { Round } from "./round.js";
import { startScreen } from "./start_screen.js";

/**
 * Put a Boggle board in an element, where the player left it. A timed round comes back paused.
 * @param {HTMLElement} element
 * @param {BoardPuzzle} puzzle
 * @param {Words} words
 * @param {GameOptions} options
 * @returns {Mounted}
 */
export function mountBoard(element, puzzle, words, options = {}) {
  const round = new Round(puzzle, words, options.key ?? puzzle.id);
  const game = h("section", { class: "game board", "aria-label": "Boggle" });
  let playing = new AbortController();

  /** @param {{element: HTMLElement, focus: () => void}} screen */
  function show(screen) {
    fill(game, screen.element);
    screen.focus();
  }

  const waitingScreen = () => startScreen(round, play);
  const result = () => boardResult(round, words, options, restart);

  function inPlay() {
    playing = new AbortController();
    if (round.secondsLeft !== null)
      document.addEventListener("visibilitychange", pause, { signal: playing.signal });
    return boardInPlay(round, words, playing.signal, { pause, finish });
  }

  /** @param {number | null} secondsLeft */
  function play(secondsLeft) {
    round.playOn(secondsLeft);
    show(inPlay());
  }

  function pause() {
    playing.abort();
    show(waitingScreen());
  }

  function finish() {
    playing.abort();
    round.finish();
    show(result());
    options.onEnd?.();
  }

  function restart() {
    round.restart();
    show(waitingScreen());
  }

  function asLeft() {
    if (round.ending) return result();
    return round.started && round.secondsLeft === null ? inPlay() : waitingScreen();
  }

  fill(game, asLeft().element);
  fill(element, game);
  return {
    unmount() {
      playing.abort();
      game.remove();
    },
  };
}
