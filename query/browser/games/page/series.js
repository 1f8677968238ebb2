/** @import { GameOptions, Mounted } from "../data.js" */

import { dayName, daysAfter, daysBetween, today } from "../calendar.js";
import { Days, dailyKey, pagePath } from "../days.js";
import { load, statusOf } from "../saved.js";
import { text } from "../text.js";
import { upgradePage } from "../upgrade.js";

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
    this.days = new Days(slug, pagePath());
    if (firstDay === null || entries.length === 0) return;
    upgradePage(slug, this.days);
    // These puzzles may have been played at another address, as when a file is downloaded twice.
    for (const number of this.isEarly ? [] : this.numbers) {
      if (statusOf(load(this.key(number))).begun) this.record(number);
    }
  }

  /** Today's number, which may be before the first or after the last. Null if the puzzles are not daily. */
  get todays() {
    return this.numberOn(today());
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
    const daily = this.numberOn(this.days.toShow(wanted === null ? null : this.day(wanted)));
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

  /** Return a puzzle's link. A date still means the same day in next week's file. @param {number} number */
  link(number) {
    return `#${this.slug}-${this.day(number) ?? number}`;
  }

  /** Return the storage key of a puzzle's progress. @param {number} number */
  key(number) {
    const [{ id }, day] = [this.entries[number - 1], this.countsFor(number)];
    return day === null ? id : dailyKey(id, day);
  }

  /** Return the day that a puzzle's result counts for, if any. @param {number} number */
  countsFor(number) {
    return this.isEarly ? null : this.day(number);
  }

  /** Keep a daily puzzle's result under its day. @param {number} number */
  record(number) {
    const day = this.countsFor(number);
    if (day !== null) this.days.record(day, this.key(number));
  }

  /** @param {number} number */
  ending(number) {
    const day = this.countsFor(number);
    return day === null ? statusOf(load(this.key(number))).ending : this.days.ending(day);
  }

  /** Return the puzzles that can be played by now, for their list. @param {number} current */
  listed(current) {
    return this.numbers.map((number) => ({
      day: this.day(number),
      href: this.link(number),
      ending: this.ending(number),
      isCurrent: number === current,
    }));
  }

  /** Return a day's number, which this file may lack. Null if the puzzles are not daily. @param {string} day */
  numberOn(day) {
    return this.firstDay === null ? null : daysBetween(this.firstDay, day) + 1;
  }
}
