// The rules of daily puzzles, for a published page and the server alike: which day is open, and the streak.

import { dayName, daysAfter, daysBetween, today } from "./calendar.js";
import { h } from "./dom.js";
import { furthest, inPlaySince, load, save, statusOf } from "./saved.js";
import { text } from "./text.js";

const CHECK_EVERY = 10_000; // milliseconds. One timer set for midnight would be late after a device has slept.

/**
 * Return the key of a daily puzzle's progress. A puzzle that comes again on another day is a new game.
 * @param {string} id
 * @param {string} day
 */
export function dailyKey(id, day) {
  return `${id} on ${day}`;
}

/** Return what tells this page's days from those of others on its host. */
export function pagePath() {
  return location.pathname.replace(/\/index\.html?$/, "/");
}

/**
 * The days of one game. Each has a record under its date, with its result and the key of its progress.
 * So a result outlasts its puzzle, and all tabs agree on the streak.
 */
export class Days {
  #name;
  #lastShownKey;
  #openedOn = today();

  /** @param {string} game @param {string} [page] The path of a published page. */
  constructor(game, page) {
    this.#name = page === undefined ? game : `${page} ${game}`;
    this.#lastShownKey = `${location.pathname} daily ${game}`;
  }

  /** The day to show when none is asked for: today, unless this tab was playing yesterday's at midnight. */
  get current() {
    const { day } = load(this.#lastShownKey, "sessionStorage");
    const { unfinished } = this;
    return unfinished !== null && unfinished === day ? unfinished : today();
  }

  /** Yesterday, if its puzzle was begun in time and can still be solved. Otherwise null. */
  get unfinished() {
    const day = daysAfter(today(), -1);
    const begun = inPlaySince(String(load(this.#keyOf(day)).key));
    return begun !== null && begun <= day ? day : null;
  }

  /** The number of days in a row that are solved. A day that can still be solved does not break the run. */
  get streak() {
    const stillOpen = [today(), this.unfinished];
    let count = 0;
    for (let day = today(); ; day = daysAfter(day, -1)) {
      const ending = this.ending(day);
      if (ending?.won && ending.day <= day) count += 1;
      else if (!stillOpen.includes(day)) return count;
    }
  }

  /** @param {string} day */
  ending(day) {
    return statusOf(load(this.#keyOf(day))).ending;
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
    if (day === today()) save(this.#lastShownKey, () => ({ day }), "sessionStorage");
    this.record(day, key);
  }

  /**
   * Keep a puzzle's result under its day. A day's best result stands.
   * @param {string} day
   * @param {string} key Where its progress is kept.
   */
  record(day, key) {
    save(this.#keyOf(day), (saved) => ({ key, ending: statusOf(furthest(saved, load(key))).ending }));
  }

  /** Call a listener whenever another tab changes a day. @param {() => void} listener @param {AbortSignal} [signal] */
  follow(listener, signal) {
    addEventListener("storage", ({ key }) => key?.includes(this.#keyOf("")) && listener(), { signal });
  }

  /**
   * Return a notice of why the puzzle shown may not be the one that the player wants, or null.
   * @param {string | null} asked
   * @param {string | null} shown Null for a puzzle of no day.
   * @param {(day: string) => string} linkTo
   * @param {string | null} [begun] The day on which a puzzle of no day was begun.
   */
  notice(asked, shown, linkTo, begun) {
    const { unfinished } = this;
    const date = unfinished ? dayName(unfinished, { day: "numeric", month: "long" }) : "";
    /** @param {string} why @param {string} day @param {string} label */
    const offer = (why, day, label) =>
      h("p", { class: "notice" }, text(why, { date }), " ", h("a", { href: linkTo(day) }, text(label)));

    if (asked !== null && shown !== null && asked > shown)
      return h("p", { class: "notice" }, text("day.to_come", { date: dayName(asked) }));
    if (unfinished && shown === unfinished) return offer("day.still_counts", today(), "day.todays_puzzle");
    if (unfinished && shown === today()) return offer("day.unfinished", unfinished, "day.finish");
    const isOvernight = this.#openedOn < today() || (begun ?? today()) < today();
    const isNews = isOvernight && shown !== today() && !this.ending(today());
    return isNews ? offer("day.new", today(), "day.todays_puzzle") : null;
  }

  /** @param {string} day */
  #keyOf(day) {
    return `${this.#name} of ${day}`;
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
