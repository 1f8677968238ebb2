// The games' only search: breadth first, from the end back to where the player stands.

/** @import { Words } from "../words.js" */

import { changedPlaces } from "./attempt.js";

/** @typedef {{word: string, stepsLeft: number}} Step `stepsLeft` counts those after that word. */

/**
 * The next step in familiar words if there is a way in those, and else in any fit words.
 * @param {string} from
 * @param {string} end
 * @param {Words} words
 * @returns {(Step & {stepsLost: number}) | null} `stepsLost` is how many fewer rarer words would take.
 */
export function hintFrom(from, end, words) {
  const fit = words.all.filter((word) => words.isFit(word));
  const shortest = firstStep(from, end, fit, words);
  if (!shortest) return null;
  const familiar = fit.filter((word) => words.isFamiliar(word));
  const step = firstStep(from, end, familiar, words) ?? shortest;
  return { ...step, stepsLost: step.stepsLeft - shortest.stepsLeft };
}

/**
 * Return the first step of a shortest way through some words. The commonest words break a tie.
 * @param {string} from
 * @param {string} end
 * @param {string[]} between
 * @param {Words} words
 * @returns {Step | null}
 */
function firstStep(from, end, between, words) {
  const neighbors = neighborsAmong(between);
  const seen = new Set([from, end]);
  // The words that are `stepsLeft` from the end, each with the cost of its cheapest way there.
  let layer = new Map([[end, 0]]);
  for (let stepsLeft = 0; layer.size > 0; stepsLeft += 1) {
    const cheapestFirst = [...layer].sort(([a, costA], [b, costB]) => costA - costB || (a < b ? -1 : 1));
    layer = new Map();
    for (const [word, cost] of cheapestFirst) {
      if (changedPlaces(from, word).length === 1) return { word, stepsLeft };
      for (const other of neighbors(word).filter((other) => !seen.has(other))) {
        seen.add(other);
        layer.set(other, cost + words.cost(other));
      }
    }
  }
  return null;
}

/**
 * @param {string[]} words
 * @returns {(word: string) => string[]}
 */
function neighborsAmong(words) {
  /** @type {Map<string, string[]>} */
  const byPattern = new Map();
  for (const word of words) {
    for (const pattern of patterns(word)) {
      const alike = byPattern.get(pattern) ?? [];
      alike.push(word);
      byPattern.set(pattern, alike);
    }
  }
  return (word) => patterns(word).flatMap((pattern) => byPattern.get(pattern) ?? []);
}

/** Return a word's wildcard patterns: "cat" gives "_at", "c_t" and "ca_". @param {string} word */
function patterns(word) {
  const letters = [...word];
  return letters.map((_, place) => letters.with(place, "_").join(""));
}
