// Date arithmetic on days such as "2027-01-04".
// Sums are done in UTC, where no clock change makes a day short.

import { locale } from "./text.js";

const DAY = 24 * 60 * 60 * 1000;

/** Return today's date, by the player's own calendar. */
export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * @param {string} day
 * @param {number} days
 */
export function daysAfter(day, days) {
  return dayAt(Date.parse(day) + days * DAY);
}

/**
 * @param {string} first
 * @param {string} last
 */
export function daysBetween(first, last) {
  return (Date.parse(last) - Date.parse(first)) / DAY;
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dayName(day, parts = { day: "numeric", month: "long", year: "numeric" }) {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** Return the day of the week, from 1 for Monday to 7 for Sunday. @param {string} day */
export function weekday(day) {
  return new Date(day).getUTCDay() || 7;
}

/** Return whether a text is a real day. @param {string} text */
export function isDay(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}

/** @param {number} time */
function dayAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}
