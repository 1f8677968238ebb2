// The words of a sheet, with fields that correct a list's words and that change any blank's clue.

/** @import { Form } from "../form.js" */
/** @import { Puzzles, ReadWord } from "./worksheet.js" */

import { fill, h } from "../../games/dom.js";
import { text } from "../../games/text.js";
import { asChoice, byWord } from "./by_word.js";
import { SOURCES } from "./choices.js";
import { offer, worded } from "./notes.js";

const PLAIN = { class: "field", dir: "auto", autocomplete: "off", autocapitalize: "none" };

/**
 * Return the cards of the spelling words and of the other blanks.
 * @param {Form} form
 */
export function wordCards(form) {
  const [listed, others] = [wordRows(form, true), wordRows(form, false)];
  const [summary, otherSummary, notes] = [h("summary"), h("summary"), h("div")];
  const advice = h("p", { class: "quiet" }, text("print.correct"));
  const passed = h("p", { class: "passed-over" });
  const card = h(
    "details",
    { class: "card more", open: true },
    summary,
    notes,
    advice,
    listed.element,
    passed,
  );
  const otherCard = h("details", { class: "card more" }, otherSummary, others.element);
  const element = h("div", { class: "words-card group", hidden: true }, card, otherCard);

  /** @param {Puzzles} chosen */
  function show(chosen) {
    const { made, words, places, clues } = chosen;
    const blanks = [...clues.keys()].filter((word) => !places.has(word));
    listed.show(words, chosen);
    others.show(
      blanks.map((read) => ({ read, spellings: [read] })),
      chosen,
    );
    const leftOut = words.filter(({ spellings }) => !spellings.some((word) => places.has(word))).length;
    const counts = [
      text("print.on_sheet", { count: places.size }),
      leftOut && text("print.left_out_count", { count: leftOut }),
    ];
    fill(summary, counts.filter(Boolean).join(", "));
    fill(
      otherSummary,
      words.length > 0 ? text("print.linking_clues") : text("print.rung_clues"),
      ` (${blanks.length})`,
    );
    fill(notes, ...worded(made, form));
    const restorable = (made.passed_over ?? []).map((line) =>
      offer(`+ ${line}`, () => keep(form, "corrections", line, line)),
    );
    fill(passed, ...(restorable.length > 0 ? [text("print.passed_over"), " ", ...restorable] : []));
    advice.hidden = form.values.from !== "list" || words.length === 0;
    card.hidden = words.length + restorable.length === 0;
    otherCard.hidden = blanks.length === 0;
    element.hidden = card.hidden && otherCard.hidden;
  }

  return { element, show };
}

/**
 * Return a list of words. A word keeps its row while it is listed, so typing is never disturbed.
 * @param {Form} form
 * @param {boolean} areListed Whether they are spelling words.
 */
function wordRows(form, areListed) {
  const element = h("ol", { class: areListed ? "word-rows spelling-words" : "word-rows" });
  /** @type {Map<string, ReturnType<typeof wordRow>>} */
  let rows = new Map();

  /** @param {ReadWord[]} words @param {Puzzles} chosen */
  function show(words, chosen) {
    const kept = rows;
    rows = new Map(words.map(({ read }) => [read, kept.get(read) ?? wordRow(form, read, areListed)]));
    for (const word of words) rows.get(word.read)?.show(word, chosen);
    const items = [...rows.values()].map((row) => row.element);
    if (items.length !== element.children.length || items.some((item, n) => item !== element.children[n]))
      fill(element, ...items);
  }

  return { element, show };
}

/**
 * @param {Form} form
 * @param {string} read The word as it was read.
 * @param {boolean} isListed
 */
function wordRow(form, read, isListed) {
  const spelling = h("input", {
    ...PLAIN,
    autocorrect: "off",
    "aria-label": text("print.spelling_of", { word: read }),
  });
  const clue = h("textarea", { ...PLAIN, rows: 1, "aria-label": text("print.clue_for", { word: read }) });
  const place = h("span", { class: "place" });
  const notes = h("div", { class: "word-notes" });

  spelling.addEventListener("input", () => keep(form, "corrections", read, spelling.value, true));
  clue.addEventListener("input", () =>
    keep(form, SOURCES[form.values.from].clues, read, clue.value.replaceAll("\n", " ") || null, true),
  );

  /** @param {ReadWord} word @param {Puzzles} chosen */
  function show(word, { places, clues }) {
    const canCorrect = isListed && form.values.from === "list";
    const own = byWord(form.values[SOURCES[form.values.from].clues]).get(read);
    const given = clues.get(word.spellings[0]);
    setText(spelling, (canCorrect ? byWord(form.values.corrections).get(read) : null) ?? read);
    setText(clue, own ?? given ?? "");
    spelling.readOnly = !canCorrect;
    clue.placeholder = given || text("print.no_clue");
    const found = word.spellings.flatMap((each) => places.get(each) ?? []);
    const names = found.map(({ kind, number }) => text(`place.${kind}`, { number }));
    fill(place, isListed ? names.join(", ") || text("print.left_out") : null);
    place.classList.toggle("left-out", found.length === 0);
    fill(notes, ...worded(word, form, (meant) => keep(form, "corrections", read, meant)));
  }

  return { element: h("li", {}, spelling, place, clue, notes), show };
}

/**
 * Put a text in a choice under a word, or with null take it out.
 * @param {Form} form
 * @param {string} name
 * @param {string} word
 * @param {string | null} value
 */
function keep(form, name, word, value, wasTyped = false) {
  const texts = byWord(form.values[name]);
  if (value === null) texts.delete(word);
  else texts.set(word, value);
  form.change({ [name]: asChoice(texts) }, wasTyped);
}

/**
 * Put a text in a field, unless it is being typed in.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
function setText(field, value) {
  if (field !== document.activeElement) field.value = value;
}
