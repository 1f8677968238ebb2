// The displays of a round's progress: towards the targets, and by length.

/** @import { Round } from "./round.js" */

import { fill, h, spoken } from "../dom.js";
import { text } from "../text.js";
import { byLetters } from "./round.js";

/** Return how far a round has come: its goal words, its bonus words if any, and its points. @param {Round} round */
export function tally({ goalCount, goals, bonusCount, score }) {
  return {
    words: text("board.tally", { found: goalCount, count: goals.length }),
    bonus: bonusCount > 0 ? [text("board.bonus_tally", { count: bonusCount })] : [],
    points: text("count.points", { count: score }),
  };
}

/**
 * Return a bar that fills towards each target in turn.
 * @param {Round} round
 */
export function targetBar(round) {
  const stops = [...round.puzzle.targets];
  if (stops.at(-1)?.word_count !== round.goals.length)
    stops.push({ name: text("target.all"), word_count: round.goals.length });
  const parts = stops.map(({ name, word_count }) =>
    h("li", {}, h("span", { class: "meter" }), `${name} `, h("b", {}, String(word_count))),
  );

  function draw() {
    for (const [n, stop] of stops.entries()) {
      const from = stops[n - 1]?.word_count ?? 0;
      setShare(parts[n], (round.goalCount - from) / (stop.word_count - from));
    }
  }

  draw();
  return { element: h("ol", { class: "targets", "aria-label": text("board.targets") }, ...parts), draw };
}

/**
 * Return a list of how many goal words of each length are found.
 * @param {Round} round
 */
export function countsByLength(round) {
  const element = h("ul", { class: "lengths", "aria-label": text("board.by_length") });
  const groups = byLetters(round.goals);

  function draw() {
    const items = groups.map(({ letters, finds }) => {
      const found = finds.filter((find) => round.found.has(find)).length;
      const count = h("b", { "aria-hidden": "true" }, `${found}/${finds.length}`);
      const said = spoken(text("board.share", { found, total: finds.length }));
      const item = h(
        "li",
        {},
        text("count.letters", { count: letters }),
        " ",
        count,
        " ",
        said,
        h("span", { class: "meter" }),
      );
      setShare(item, found / finds.length);
      return item;
    });
    fill(element, ...items);
  }

  draw();
  return { element, draw };
}

/**
 * @param {HTMLElement} element
 * @param {number} share
 */
function setShare(element, share) {
  element.style.setProperty("--share", String(Math.min(1, Math.max(0, share))));
  element.classList.toggle("reached", share >= 1);
}
