// Progress, kept in the browser's storage. Where that is refused or full, it lasts until the page is closed.

import { today } from "./calendar.js";

const PREFIX = "wordladder:";

/** @type {Map<string, string>} */
const unstored = new Map();

/** @typedef {{won: boolean, day: string}} Ending */

/**
 * What was saved, unchecked: it may be of another release, or edited.
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function load(key) {
  try {
    return Object(JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object} progress
 */
export function save(key, progress) {
  const text = JSON.stringify(progress);
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/**
 * @param {boolean} won
 * @returns {Ending}
 */
export function endingNow(won) {
  return { won, day: today() };
}

/**
 * Return how the game under a key ended, if it has.
 * @param {string} key
 * @returns {Ending | null}
 */
export function endingOf(key) {
  const { won, day } = Object(load(key).ending);
  return typeof won === "boolean" && typeof day === "string" ? { won, day } : null;
}

/**
 * Return the strings in a saved list.
 * @param {unknown} saved
 * @returns {string[]}
 */
export function texts(saved) {
  return Array.isArray(saved) ? saved.filter((item) => typeof item === "string") : [];
}
