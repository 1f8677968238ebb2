/** @import { GameOptions, Mounted } from "../data.js" */

import { dayName, daysAfter, daysBetween, streak, today } from "../calendar.js";
import { endingOf } from "../saved.js";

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
  }

  /** Today's number, which may be before the first or after the last. Null if the puzzles are not daily. */
  get todays() {
    return this.firstDay === null ? null : daysBetween(this.firstDay, today()) + 1;
  }

  /** The number of puzzles that can be played by now. The first always can. */
  get openCount() {
    return Math.max(1, Math.min(this.todays ?? Infinity, this.entries.length));
  }

  /** The puzzle to show when none is asked for: the latest day's, or else the first that has not ended. */
  get usual() {
    if (this.firstDay !== null) return this.openCount;
    return this.numbers.find((number) => !this.ending(number)) ?? 1;
  }

  /** The numbers of the puzzles that can be played by now. */
  get numbers() {
    return Array.from({ length: this.openCount }, (_, n) => n + 1);
  }

  /** The number of days in a row whose puzzle was won by its own day. */
  get streak() {
    const { firstDay } = this;
    if (firstDay === null) return 0;
    return streak((day) => {
      const number = daysBetween(firstDay, day) + 1;
      const ending = number >= 1 && number <= this.entries.length ? this.ending(number) : null;
      return Boolean(ending?.won && ending.day <= day);
    });
  }

  /** @param {number} number */
  day(number) {
    return this.firstDay === null ? null : daysAfter(this.firstDay, number - 1);
  }

  /** @param {number} number */
  label(number) {
    const day = this.day(number);
    if (day === null) return `Puzzle ${number} of ${this.entries.length}`;
    return number === this.todays
      ? "Today"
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
    return [this.entries[number - 1].id, this.day(number)].filter(Boolean).join(":");
  }

  /** @param {number} number */
  ending(number) {
    return endingOf(this.key(number));
  }
}
