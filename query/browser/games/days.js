// The rules of daily puzzles, for a published page and the server alike: which day is open, and the streak.

/** @import { Ending } from "./saved.js" */

import { dayName, daysAfter, daysBetween, today } from "./calendar.js";
import { h } from "./dom.js";
import { inPlaySince, load, save, statusOf } from "./saved.js";
import { text } from "./text.js";

const CHECK_EVERY = 10_000; // milliseconds. One timer set for midnight would be late after a device has slept.

/** The days of one game. Each has a record of its own, so the days solved in several tabs simply add up. */
export class Days {
  #keyOf;
  #todaysKey;

  /**
   * @param {string} game
   * @param {(day: string) => string | null} keyOf Gives the key of a day's result, if it has a puzzle.
   */
  constructor(game, keyOf) {
    this.#keyOf = keyOf;
    this.#todaysKey = `${location.pathname} daily ${game}`;
  }

  /** The day to show when none is asked for: today, unless this tab was playing yesterday's at midnight. */
  get current() {
    const { day, key } = load(this.#todaysKey, "sessionStorage");
    const yesterday = daysAfter(today(), -1);
    const begun = day === yesterday ? inPlaySince(String(key)) : null;
    return begun !== null && begun <= yesterday ? yesterday : today();
  }

  /** The number of days in a row that are solved. A day that can still be solved does not break the run. */
  get streak() {
    const stillOpen = [today(), this.current];
    let count = 0;
    for (let day = today(); ; day = daysAfter(day, -1)) {
      if (this.#isSolved(day)) count += 1;
      else if (!stillOpen.includes(day)) return count;
    }
  }

  /** Return the day to show for the one asked for, which cannot be in the future. @param {string | null} asked */
  toShow(asked) {
    if (asked === null) return this.current;
    return daysBetween(today(), asked) > 0 ? today() : asked;
  }

  /**
   * Note that a day's puzzle is on screen, so that midnight does not take it away while it is played.
   * @param {string} day
   * @param {string} key Where its progress is kept.
   */
  markShown(day, key) {
    if (day === today()) save(this.#todaysKey, () => ({ day, key }), "sessionStorage");
  }

  /**
   * Record a day's result, where that is not kept with its progress. A day that is solved stays so.
   * @param {string} day
   * @param {Ending | null} ending
   */
  record(day, ending) {
    const key = this.#keyOf(day);
    if (key !== null && ending) save(key, (saved) => (this.#isSolved(day) ? saved : { ending }));
  }

  /**
   * Return a notice of why the day shown may not be the one that the player expects, or null.
   * @param {string | null} asked
   * @param {string} shown
   * @param {string} todaysLink
   */
  notice(asked, shown, todaysLink) {
    if (asked !== null && asked > shown) {
      const why = text("day.to_come", { date: dayName(asked) });
      return h("p", { class: "notice" }, why);
    }
    if (shown === today() || shown !== this.current) return null;
    const why = text("day.still_counts", {
      date: dayName(shown, { day: "numeric", month: "long" }),
    });
    return h("p", { class: "notice" }, why, " ", h("a", { href: todaysLink }, text("day.todays_puzzle")));
  }

  /** Return whether a day's puzzle was begun by that day, and won. @param {string} day */
  #isSolved(day) {
    const key = this.#keyOf(day);
    const ending = key === null ? null : statusOf(load(key)).ending;
    return ending?.won === true && ending.day <= day;
  }
}

/**
 * Call a listener whenever the date has changed.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onNewDay(listener, signal) {
  let known = today();
  function check() {
    if (known === today()) return;
    known = today();
    listener();
  }
  const timer = setInterval(check, CHECK_EVERY);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", check, { signal });
}
