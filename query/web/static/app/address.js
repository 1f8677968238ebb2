// Reading and writing the address, which holds the view and its choices, as in #ladder?start=cold&end=warm.
// It is a fragment, so that the page works under any prefix.

/** @typedef {Record<string, string>} Values */

/** @type {string | null} */
let lastEdited = null;

export function readAddress() {
  lastEdited = null;
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)$/) ?? ["", "", ""];
  return { name, given: new URLSearchParams(query) };
}

/** @param {string} view @param {Values} values */
export function linkTo(view, values) {
  const query = String(new URLSearchParams(values)).replaceAll("%2F", "/").replaceAll("%2C", ",");
  return query ? `#${view}?${query}` : `#${view}`;
}

/**
 * Put a change in the address. Typing on in one field is a single step for Back.
 * @param {string} link
 * @param {string | null} typedIn The field, if the change was typed.
 */
export function remember(link, typedIn) {
  if (link === location.hash) return;
  if (typedIn !== null && typedIn === lastEdited) history.replaceState(null, "", link);
  else history.pushState(null, "", link);
  lastEdited = typedIn;
}

export function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}
