// Reading and writing the address, which holds the view and its choices, as in #ladder?start=cold&end=warm.
// It is a fragment, so that the page works under any prefix.

/** @typedef {Record<string, string>} Values */

const LEAST_GAP = 120; // milliseconds between changes, since WebKit throws past 100 in 10 s

/**
 * The change that is not yet written, with the address that it is a change of.
 * @type {{from: string, link: string, field: string, wasTyped: boolean} | null}
 */
let waiting = null;
/** @type {string | null} */
let lastEdited = null;
let lastWritten = { field: "", time: -Infinity };
let timer = 0;

/** Return the view to open, and its values. */
export function readAddress() {
  lastEdited = null;
  return parsedAddress();
}

function parsedAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)$/) ?? ["", "", ""];
  return { name, given: new URLSearchParams(query) };
}

/** @param {string} view @param {Values} values */
export function linkTo(view, values) {
  const query = String(new URLSearchParams(values)).replaceAll("%2F", "/").replaceAll("%2C", ",");
  return query ? `#${view}?${query}` : `#${view}`;
}

/** Return the present address without one of its values, or null if it has none such. @param {string} name */
export function linkWithout(name) {
  const { name: view, given } = parsedAddress();
  if (!given.has(name)) return null;
  given.delete(name);
  return linkTo(view, Object.fromEntries(given));
}

/**
 * Put a change in the address: at once, or shortly if the same field was changed a moment ago.
 * Typing on in one field is a single step for Back.
 * @param {string} link
 * @param {string} field
 * @param {boolean} wasTyped
 */
export function remember(link, field, wasTyped) {
  if (waiting?.field !== field) writeWaiting();
  waiting = { from: location.hash, link, field, wasTyped };
  clearTimeout(timer);
  const left = lastWritten.time + LEAST_GAP - performance.now();
  if (left > 0 && field === lastWritten.field) timer = setTimeout(writeWaiting, left);
  else writeWaiting();
}

function writeWaiting() {
  if (!waiting) return;
  const { from, link, field, wasTyped } = waiting;
  waiting = null;
  if (location.hash === link || location.hash !== from) return;
  if (wasTyped && field === lastEdited) history.replaceState(null, "", link);
  else history.pushState(null, "", link);
  lastEdited = wasTyped ? field : null;
  lastWritten = { field, time: performance.now() };
}

addEventListener("click", writeWaiting, { capture: true }); // before a link is followed

export function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}
