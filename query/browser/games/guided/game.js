/** @import { GameOptions, GuidedPuzzle, GuidedWord, Mounted } from "../data.js" */
/** @import { Words } from "../words.js" */

import { fill, h } from "../dom.js";
import { mountScreens } from "../ladder/game.js";
import { text } from "../text.js";
import { GuidedAttempt } from "./attempt.js";
import { guidedInPlay } from "./play.js";
import { guidedResult } from "./result.js";

/**
 * Put a spelling puzzle in an element, where the player left it.
 * @param {HTMLElement} element
 * @param {GuidedPuzzle} puzzle
 * @param {Words} words
 * @param {GameOptions} options
 * @param {GuidedPuzzle[]} all The puzzles of its list. Once all have ended, it offers the words missed in any.
 * @returns {Mounted}
 */
export function mountGuided(element, puzzle, words, options = {}, all = []) {
  const key = options.key ?? puzzle.id;
  const attempt = new GuidedAttempt(puzzle, key);
  const written = withAccents(words.asWritten());
  const game = h("section", { class: "game ladder guided", "aria-label": text("guided.label") });
  const lengths = [puzzle.first, ...puzzle.blanks].map((word) => word?.parts.length ?? 0);
  game.style.setProperty("--letters", String(Math.max(...lengths)));
  game.classList.toggle(
    "with-articles",
    puzzle.blanks.some((blank) => blank.article),
  );
  fill(element, game);

  function again() {
    const attempts = all.map((each) => (each === puzzle ? attempt : new GuidedAttempt(each, each.id)));
    const isAllDone = attempts.length > 0 && attempts.every(({ ending }) => ending);
    const missed = (isAllDone ? attempts : [attempt]).flatMap((each) => each.missed);
    return { missed, practise: () => practise(missed) };
  }

  /** Play some words again, as rows to copy. @param {GuidedWord[]} missed */
  function practise(missed) {
    const blanks = missed.map((blank) => ({ ...blank, path: [], is_copied: true }));
    const round = { id: "missed words", caption: null, first: null, rows: null, blanks };
    const roundKey = `${key} again`;
    mounted.unmount();
    new GuidedAttempt(round, roundKey).restart();
    mounted = mountGuided(element, round, words, { ...options, key: roundKey, replay: false });
  }

  let mounted = mountScreens(game, attempt, key, options, {
    inPlay: (signal, end) => guidedInPlay(attempt, written, signal, end),
    result: (restart) => guidedResult(attempt, written, options, restart, again()),
  });
  return { unmount: () => mounted.unmount() };
}

/** Make accents count in what is typed, though the other games may ignore them. @param {Words} words */
function withAccents(words) {
  const { matching, keys } = words.language;
  const exact = Object.entries(matching).map(([typed, matched]) => {
    const small = typed.toLowerCase();
    const isAccented = small.normalize("NFD") !== small;
    const hasOwnKey = small > "z" && keys.join("").includes(small);
    return [typed, isAccented || hasOwnKey ? small : matched];
  });
  words.language = { ...words.language, matching: Object.fromEntries(exact) };
  return words;
}
