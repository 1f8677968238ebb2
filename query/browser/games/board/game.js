/** @import { BoardPuzzle, GameOptions, Mounted } from "../data.js" */
/** @import { Words } from "../words.js" */

import { fill, h } from "../dom.js";
import { followOtherTabs } from "../saved.js";
import { text } from "../text.js";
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
  const key = options.key ?? puzzle.id;
  const round = new Round(puzzle, words, key);
  const game = h("section", { class: "game board", "aria-label": text("board.name") });
  const mounted = new AbortController();
  let playing = new AbortController();

  /** Show the screen that suits the round. @param {boolean} mayRun Whether a timer may run. */
  function show(mayRun) {
    playing.abort();
    playing = new AbortController();
    const screen = screenFor(mayRun);
    fill(game, screen.element);
    return screen;
  }

  /** @param {boolean} mayRun */
  function screenFor(mayRun) {
    const { signal } = playing;
    const isTimed = round.secondsLeft !== null;
    if (round.ending) return boardResult(round, words, options, restart);
    if (!round.started || (isTimed && !mayRun)) return startScreen(round, words, play);
    if (isTimed) document.addEventListener("visibilitychange", pause, { signal });
    return boardInPlay(round, words, signal, { pause, finish });
  }

  /** @param {number | null} secondsLeft */
  function play(secondsLeft) {
    round.playOn(secondsLeft);
    show(true).focus();
  }

  function pause() {
    show(false).focus();
  }

  function finish() {
    playing.abort(); // which saves the time left
    round.finish();
    const result = show(false);
    result.element.classList.add("just-ended");
    result.focus();
    options.onEnd?.();
  }

  function restart() {
    round.restart();
    show(false).focus();
  }

  // Another tab's timer saves every second, which matters here only while the time is shown as paused.
  function outline() {
    const time = game.querySelector(".start-screen") ? round.secondsLeft : round.secondsLeft === null;
    return [round.started, time, round.found.size, !round.ending].join();
  }
  followOtherTabs(key, mounted.signal, () => {
    const before = outline();
    round.reload();
    if (outline() === before) return;
    show(false);
    if (round.ending) options.onEnd?.();
  });

  fill(element, game);
  show(false);
  return {
    unmount() {
      mounted.abort();
      playing.abort();
      game.remove();
    },
  };
}
