/** @import { GameOptions, Mounted } from "../data.js" */

import { dayName, daysAfter, daysBetween, today } from "../calendar.js";
import { Days } from "../days.js";
import { load, statusOf } from "../saved.js";
import { text } from "../text.js";

/** @typedef {{id: string, mount: (element: HTMLElement, options: GameOptions) => Mounted}} Entry */

/** One game's puzzles in a page, numbered from 1. With a first day, they come a day each. */
export class Series {
  /**
   * @param {string} slug Names it in a link.
   * @param {string} name
   * @param {Entry[]} entries
   * @param {string | null} firstDay
   */
  constructor(slug, name, entries, firstDay) {
    this.slug = slug;
    this.name = name;
    this.entries = entries;
    this.firstDay = firstDay;
    this.days = new Days(slug, (day) => {
      const number = this.#numberOn(day);
      return number !== null && this.has(number) ? this.key(number) : null;
    });
  }

  /** Today's number, which may be before the first or after the last. Null if the puzzles are not daily. */
  get todays() {
    return this.#numberOn(today());
  }

  /** Whether the first day is still to come. Its puzzle is then open for practice, which does not count. */
  get isEarly() {
    return this.firstDay !== null && today() < this.firstDay;
  }

  /** The number of puzzles that can be played by now. The first always can. */
  get openCount() {
    return Math.max(1, Math.min(this.todays ?? Infinity, this.entries.length));
  }

  /** The numbers of the puzzles that can be played by now. */
  get numbers() {
    return Array.from({ length: this.openCount }, (_, n) => n + 1);
  }

  /** @param {number} number */
  has(number) {
    return number >= 1 && number <= this.entries.length;
  }

  /**
   * Return the puzzle to show for the one asked for. By default it is the day's, or the first that has not ended.
   * @param {number | null} asked
   */
  toShow(asked) {
    const wanted = asked !== null && this.has(asked) ? asked : null;
    const daily = this.#numberOn(this.days.toShow(wanted === null ? null : this.day(wanted)));
    if (daily !== null) return Math.max(1, Math.min(daily, this.entries.length));
    return wanted ?? this.numbers.find((number) => !this.ending(number)) ?? 1;
  }

  /** @param {number} number */
  day(number) {
    return this.firstDay === null ? null : daysAfter(this.firstDay, number - 1);
  }

  /** @param {number} number */
  label(number) {
    const day = this.day(number);
    if (day === null) return text("page.position", { number, total: this.entries.length });
    return number === this.todays
      ? text("day.today")
      : dayName(day, { weekday: "short", day: "numeric", month: "short" });
  }

  /** @param {number} number */
  link(number) {
    return `#${this.slug}-${number}`;
  }

  /**
   * Return the storage key of a puzzle's progress. A puzzle that comes again on another day is a new game.
   * @param {number} number
   */
  key(number) {
    return [this.entries[number - 1].id, this.isEarly ? null : this.day(number)].filter(Boolean).join(":");
  }

  /** @param {number} number */
  ending(number) {
    return statusOf(load(this.key(number))).ending;
  }

  /** @param {string} day */
  #numberOn(day) {
    return this.firstDay === null ? null : daysBetween(this.firstDay, day) + 1;
  }
}
