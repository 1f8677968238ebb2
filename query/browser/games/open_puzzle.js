// Which puzzle is open: in the address, and for each game that this tab may come back to.

import { today } from "./calendar.js";
import { inPlaySince, load, save } from "./saved.js";

/**
 * Put a link in the address, with no step for Back. WebKit throws if this is done too often.
 * @param {string} link
 */
export function replaceAddress(link) {
  if (link !== location.hash) history.replaceState(null, "", link);
}

/**
 * Remember the puzzle in the address as a game's open one.
 * @param {string} game
 * @param {string} key Where its progress is kept.
 */
export function rememberOpen(game, key) {
  save(keyFor(game), () => ({ link: location.hash, key, day: today() }), "sessionStorage");
}

/**
 * Return the link to a game's open puzzle, or null. Only one that is still being played lasts overnight.
 * @param {string} game
 */
export function openLink(game) {
  const { link, key, day } = load(keyFor(game), "sessionStorage");
  const lasts = day === today() || inPlaySince(String(key)) !== null;
  return lasts && typeof link === "string" && link.startsWith("#") ? link : null;
}

/** @param {string} game */
function keyFor(game) {
  return `${location.pathname} open ${game}`;
}
