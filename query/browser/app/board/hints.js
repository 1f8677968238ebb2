// Help with a board that gives no word away: counts, and then one word's first letters or its meaning.

/** @import { Form } from "../form.js" */
/** @import { Lexicon } from "../view.js" */
/** @import { Solution } from "./view.js" */

import { button, counted, h, spoken } from "../../games/dom.js";
import { tileFace } from "../../games/words.js";
import { Answer } from "../answer.js";
import { ask } from "../ask.js";
import { inLanguage, lettersOf } from "../view.js";

/** What the referee makes of a word that the player has found. @typedef {{word: string, reason: string | null}} Verdict */
/** @typedef {{counts: number[], onTap: (cell: number) => void}} TileHints The counts are of words left, by first cell. */
/** @typedef {{place: number, word: string, letters: string[], cell: number, isRare: boolean}} Hidden */

/** The values that say which word is hinted at, and how much of it is told. */
export const HINT = { hinted: "", letters: "1", meaning: "false" };
const LEGEND =
  "Each tile shows how many words start on it. Tap a tile or a length for a hint at one of them.";

/**
 * Return the hints for the words that are left, what the tiles show of them, and the found words that do not count.
 * @param {Solution} solution
 * @param {Verdict[]} verdicts
 * @param {{form: Form, lexicon: Lexicon, width: number, signal: AbortSignal}} view
 */
export function boardHints(solution, verdicts, { form, lexicon, width, signal }) {
  const rare = new Set(solution.rare);
  const found = new Set(verdicts.map(({ word }) => word));
  /** @type {Hidden[]} */
  const all = solution.words
    .map(({ word, path: [[row, column]] }) => ({
      word,
      letters: lettersOf(word),
      cell: (row - 1) * width + column - 1,
    }))
    .sort((one, other) => one.letters.length - other.letters.length)
    .map((hidden, place) => ({ ...hidden, place, isRare: rare.has(hidden.word) }));
  const isFamiliarOnly = rare.size > 0 && form.values.rare !== "true";
  const wanted = all.filter(({ isRare }) => !(isRare && isFamiliarOnly));
  const left = wanted.filter(({ word }) => !found.has(word));
  const hinted = form.values.hinted ? all[Number(form.values.hinted) - 1] : undefined;

  /** Hint at the next of some words, going round to the first. @param {Hidden[]} words */
  function hintAt(words) {
    const next = words.find(({ place }) => place > (hinted?.place ?? -1)) ?? words[0];
    if (next) form.change({ ...HINT, hinted: String(next.place + 1) });
  }

  const lengths = [...new Set(left.map(({ letters }) => letters.length))].map((length) => {
    const words = left.filter(({ letters }) => letters.length === length);
    const label = [`${counted(length, "letter")}:\u00a0`, h("b", {}, words.length.toLocaleString("en"))];
    return button({ class: "chip", id: `length-${length}` }, () => hintAt(words), ...label);
  });
  const another = button(
    { id: "another-word" },
    () => hintAt(left),
    hinted ? "Another word" : "Hint at a word",
  );
  const toggle = () => form.choose("rare", String(isFamiliarOnly));
  const counting = isFamiliarOnly ? "Count rare words too" : "Count only familiar words";
  const isCut = solution.words.length < solution.word_count - solution.hidden_count;
  const element = h(
    "section",
    { class: "found hints" },
    h(
      "div",
      { class: "totals", role: "status" },
      h("h2", {}, `${counted(left.length, isFamiliarOnly ? "familiar word" : "word")} to find`),
      h(
        "p",
        { class: "quiet" },
        `You have ${wanted.length - left.length}.`,
        isCut ? " Only the best are counted." : null,
      ),
      rare.size > 0 ? button({ class: "chip offer", id: "count-rare" }, toggle, counting) : null,
    ),
    h("div", { class: "chips" }, ...lengths),
    h(
      "div",
      { class: "card hint-card" },
      ...(hinted ? hintFor(hinted, found.has(hinted.word)) : [h("p", { class: "quiet legend" }, LEGEND)]),
      h(
        "div",
        { class: "actions" },
        ...(hinted && !found.has(hinted.word) ? tellMore(hinted) : []),
        left.length > 0 ? another : null,
      ),
    ),
  );

  /** @param {Hidden} hidden @param {boolean} isFound */
  function hintFor({ word, letters }, isFound) {
    const told = isFound ? letters : letters.slice(0, Number(form.values.letters) || 1);
    const boxes = letters.map((_, place) => h("span", {}, tileFace(told[place] ?? "", lexicon)));
    const said = isFound
      ? `You found ${word}.`
      : `${counted(letters.length, "letter")}, starting with ${told.join(" ")}`;
    const row = h(
      "span",
      { class: isFound ? "boxes solved" : "boxes", "aria-hidden": "true", ...inLanguage(lexicon) },
      ...boxes,
    );
    const clue = new Answer(signal);
    if (form.values.meaning === "true")
      clue.follow(async (waiting) => {
        const { clue: text } = /** @type {{clue: string | null}} */ (
          await ask("clue", { word, lexicon: lexicon.name }, waiting)
        );
        return () =>
          clue.show(h("p", { dir: "auto" }, text ?? "There is no meaning for this one. Try another letter."));
      });
    return [h("div", { role: "status" }, row, spoken(said), clue.element)];
  }

  /** @param {Hidden} hidden */
  function tellMore({ letters }) {
    const count = Number(form.values.letters) || 1;
    const letter = button(
      { id: "next-letter" },
      () => form.choose("letters", String(count + 1)),
      "Next letter",
    );
    const meaning = button({}, () => form.choose("meaning", "true"), "Meaning");
    return [count < letters.length ? letter : null, form.values.meaning === "true" ? null : meaning];
  }

  /** @param {number} cell */
  const startingOn = (cell) => left.filter((hidden) => hidden.cell === cell);
  /** @type {TileHints} */
  const tiles = {
    counts: solution.faces.map((_, cell) => startingOn(cell).length),
    onTap: (cell) => hintAt(startingOn(cell)),
  };
  const refused = verdicts.filter(({ reason }) => reason && reason !== "repeated");
  return { element, tiles, refused: refused.map(({ word, reason }) => `${word} (${reason})`) };
}
