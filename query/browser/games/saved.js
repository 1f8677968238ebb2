// Records kept in the browser's storage. Where that is refused or full, they last until the page is closed.

import { today } from "./calendar.js";

// Static sites on one host share its storage, so each keeps its records under the path of its folder.
const PREFIX = `wordladder:${document.getElementById("site") ? new URL(".", location.href).pathname : ""}`;

/** @type {Map<string, string>} */
const unstored = new Map();

/** @typedef {Record<string, unknown>} Saved A record as it was found: of another release, perhaps, or edited. */
/** @typedef {"localStorage" | "sessionStorage"} Store The first is shared by all tabs, and the second is not. */
/** @typedef {{won: boolean, day: string}} Ending `day` is the one on which the game was begun. */
/** @typedef {{begun: string | null, ending: Ending | null}} Status The part of a record that all games have. */

/**
 * Return the record under a key, or an empty one.
 * @param {string} key
 * @param {Store} store
 * @returns {Saved}
 */
export function load(key, store = "localStorage") {
  try {
    return Object(JSON.parse(unstored.get(key) ?? window[store].getItem(PREFIX + key) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * Read a record, merge a change into it, and write it back. Another tab may have written it meanwhile.
 * @template {object} Merged
 * @param {string} key
 * @param {(saved: Saved) => Merged} merge
 * @param {Store} store
 */
export function save(key, merge, store = "localStorage") {
  const merged = merge(load(key, store));
  const text = JSON.stringify(merged);
  try {
    window[store].setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  return merged;
}

/** Return the keys of all the records that tabs share. */
export function savedKeys() {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return united(
      stored.map((key) => key.slice(PREFIX.length)),
      [...unstored.keys()],
    );
  } catch {
    return [...unstored.keys()];
  }
}

/** Have this tab take up a record, as it would one that another tab had changed. @param {string} key */
export function announce(key) {
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
}

/**
 * Call a listener whenever another tab changes a record.
 * @param {string} key
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
export function followOtherTabs(key, signal, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}

/**
 * Return when a game was begun, and how it ended.
 * @param {Saved} saved
 * @returns {Status}
 */
export function statusOf({ begun, ending }) {
  const { won, day } = Object(ending);
  return {
    begun: typeof begun === "string" ? begun : null,
    ending: typeof won === "boolean" && typeof day === "string" ? { won, day } : null,
  };
}

/**
 * Return a game's status after a move. The first ending stands, whichever tab it came from.
 * @param {Status} status
 * @param {boolean} [won] Given if the move ends the game.
 * @returns {Status}
 */
export function afterMove(status, won) {
  const begun = status.begun ?? today();
  return { begun, ending: status.ending ?? (won === undefined ? null : { won, day: begun }) };
}

/**
 * Return the record that got further: won, else ended, else begun sooner if ended, else with more moves.
 * @param {Saved} first It stands if they tie.
 * @param {Saved} second
 */
export function furthest(first, second) {
  const [one, other] = [first, second].map((saved) => {
    const { begun, ending } = statusOf(saved);
    const moves = texts(saved.rungs ?? saved.found).length + (Number(saved.solved) || 0);
    return ending ? [ending.won ? 3 : 2, -Date.parse(ending.day)] : [begun ? 1 : 0, moves];
  });
  return (other[0] - one[0] || other[1] - one[1]) > 0 ? second : first;
}

/** Return the day on which a game was begun, or null unless it is still being played. @param {string} key */
export function inPlaySince(key) {
  const { begun, ending } = statusOf(load(key));
  return ending ? null : begun;
}

/**
 * Return the strings in a saved list.
 * @param {unknown} saved
 * @returns {string[]}
 */
export function texts(saved) {
  return Array.isArray(saved) ? saved.filter((item) => typeof item === "string") : [];
}

/** Return the words of some lists in order, each once. @param {string[][]} lists */
export function united(...lists) {
  return [...new Set(lists.flat())];
}
