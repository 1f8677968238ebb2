/** @import { Round } from "./round.js" */

/** Format seconds as in "2:05". @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * Count a timed round down, except while a dialog is open.
 * It reads the time afresh at each tick, since ticks come late on a busy phone.
 * @param {Round} round
 * @param {AbortSignal} signal Stops it.
 * @param {(secondsLeft: number) => void} onSecond
 */
export function runTimer(round, signal, onSecond) {
  if (round.secondsLeft === null) return;
  let [remaining, readAt] = [round.secondsLeft, performance.now()];
  function left() {
    const now = performance.now();
    if (!document.querySelector("dialog[open]")) remaining -= (now - readAt) / 1000;
    readAt = now;
    // Rounding to milliseconds keeps the sum of many ticks from being just over a whole second.
    return Math.max(0, Math.round(remaining * 1000) / 1000);
  }
  const ticking = setInterval(() => {
    const seconds = left();
    if (Math.ceil(seconds) === Math.ceil(round.secondsLeft ?? 0) && seconds > 0) return;
    round.playOn(seconds);
    onSecond(Math.ceil(seconds));
  }, 100);
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    round.playOn(left());
  });
}
