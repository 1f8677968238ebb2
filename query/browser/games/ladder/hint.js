// The games' only search: breadth first from a ladder's end, to give each word one route there.
//
// A route goes on by its next word's own route, so each hint lowers the count by one, wherever the player
// joins it. It takes the fewest rare words that it can in at most one step more than the shortest way. So a
// hint never names a word whose count is more than the fewest steps from where the player stands.

/** @import { Words } from "../words.js" */

/**
 * @typedef {object} Route
 * @property {string} next The word that a hint gives.
 * @property {number} steps Its length.
 * @property {number} fewestSteps The length of a shortest way, which may take rarer words.
 * @property {number} rareCount How many of its words are not familiar.
 * @property {number} cost
 */

/**
 * Return the route from each word that has one. No route passes through an unfit word.
 * @param {string} end
 * @param {Words} words
 */
export function routesTo(end, words) {
  const neighbors = neighborsAmong(words.all.filter((word) => [...word].length === [...end].length));
  /** @type {Map<string, Route>} */
  const routes = new Map([[end, { next: end, steps: 0, fewestSteps: 0, rareCount: 0, cost: 0 }]]);
  /** @param {string} word */
  const mayPass = (word) => word === end || words.isFit(word);

  /**
   * Return a word's best route by way of the neighbors that have theirs already.
   * @param {string} word
   * @param {number} fewestSteps
   */
  function bestRoute(word, fewestSteps) {
    const choices = neighbors(word).flatMap((next) => {
      const rest = routes.get(next);
      if (!rest || rest.steps > fewestSteps || !mayPass(next)) return [];
      const rareCount = rest.rareCount + (words.isFamiliar(next) ? 0 : 1);
      return { next, steps: rest.steps + 1, fewestSteps, rareCount, cost: rest.cost + words.cost(next) };
    });
    return choices.sort(bestFirst)[0];
  }

  let layer = [end];
  for (let fewestSteps = 1; layer.length > 0; fewestSteps += 1) {
    const reached = new Set(layer.filter(mayPass).flatMap(neighbors));
    // The best placed go first, since the rest of their layer may do better by a step across to them.
    layer = [...reached]
      .filter((word) => !routes.has(word))
      .map((word) => ({ word, direct: bestRoute(word, fewestSteps) }))
      .sort((one, other) => bestFirst(one.direct, other.direct))
      .map(({ word }) => word);
    for (const word of layer) routes.set(word, bestRoute(word, fewestSteps));
  }
  return routes;
}

/**
 * @param {Route} one
 * @param {Route} other
 */
function bestFirst(one, other) {
  const alphabetically = Number(one.next > other.next) - Number(one.next < other.next);
  return (
    one.rareCount - other.rareCount || one.steps - other.steps || one.cost - other.cost || alphabetically
  );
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
