// Choosing puzzles, and getting them as a worksheet or as a game in one file.

/** @import { Values } from "../address.js" */
/** @import { View } from "../view.js" */
/** @import { Puzzles } from "./worksheet.js" */

import { askFirst } from "../../games/dialog.js";
import { button, h } from "../../games/dom.js";
import { newSeed } from "../address.js";
import { Answer } from "../answer.js";
import { heading } from "../view.js";
import { asChoice, byWord, PrintForm, SOURCES } from "./choices.js";
import { printFields } from "./fields.js";
import { preview } from "./preview.js";
import { wordsCard } from "./words.js";
import { cluesBySpelling, Worksheets } from "./worksheet.js";

const PAUSE = 500; // milliseconds to wait for more typing
/** @type {Values} */
const PROMPTS = {
  list: "Paste a spelling list. Pupils write every word of it, in ladders with clues or in small boards.",
  own: "Type a puzzle on each line, and the worksheet appears here.",
};
const NOT_READY = "The worksheet is not ready. Go back to the page, and print when it is shown.";
const OVERWRITE = {
  title: "Replace your own puzzles?",
  warning: "“Your own” already has puzzles. These would take their place.",
  yes: "Replace them",
  no: "Keep mine",
};

/** @type {View} */
export function printView({ setup, given, signal }) {
  const form = new PrintForm(given, setup.themes);
  const worksheets = new Worksheets();
  const [answer, outcome] = [new Answer(signal, form), new Answer(signal, form)];
  const words = wordsCard(form);
  const sheet = preview(replace, signal);
  const takeaway = h(
    "div",
    { class: "takeaway" },
    h(
      "div",
      { class: "actions" },
      button({ class: "button primary" }, printSheet, "Print"),
      button({}, () => save("worksheet"), "Save worksheet"),
      button({}, () => save("game"), "Save as a game"),
    ),
    outcome.element,
  );

  /**
   * Show the words and the worksheet for what is now in the form.
   * @param {number} delay
   * @param {() => void} [then] Called if a worksheet is shown.
   */
  function update(delay, then) {
    answer.follow(async (waiting) => {
      const values = { ...form.values };
      const chosen = await worksheets.puzzles(values, waiting).catch((error) => {
        if (!waiting.aborted && !words.element.matches(":focus-within")) words.element.hidden = true;
        throw error;
      });
      waiting.throwIfAborted();
      words.show(chosen);
      if (!chosen.puzzles.trim())
        return () => answer.show(h("p", { class: "empty quiet" }, PROMPTS[values.from]));
      const { text, notes = [] } = await worksheets.sheet(values, chosen, waiting);
      return () => {
        const focused = document.activeElement;
        sheet.show(text);
        answer.show(sheet.element);
        answer.note([...(chosen.words.length > 0 ? [] : chosen.notes), ...notes]);
        if (focused?.matches(".replace")) document.getElementById(focused.id)?.focus({ preventScroll: true });
        then?.();
      };
    }, delay);
  }

  /**
   * Do something with the puzzles that the form describes at this moment, whatever the preview shows.
   * @param {(values: Values, chosen: Puzzles, waiting: AbortSignal) => Promise<() => void>} action
   */
  function act(action) {
    const values = { ...form.values };
    outcome.follow(async (waiting) => {
      const chosen = await worksheets.puzzles(values, waiting);
      return chosen.puzzles.trim() ? action(values, chosen, waiting) : () => outcome.show();
    });
  }

  function printSheet() {
    update(0, () => print());
  }

  /** @param {"worksheet" | "game"} kind */
  function save(kind) {
    act(async (values, chosen, waiting) => {
      const file = await worksheets[kind === "game" ? "game" : "sheet"](values, chosen, waiting);
      return () => {
        saveFile(file.text, [values.title.trim(), kind].filter(Boolean).join(" "));
        const done = `The ${kind} is in your downloads. It opens in any browser.`;
        outcome.show(h("p", { class: "quiet", role: "status" }, done));
      };
    });
  }

  /** @param {number} number */
  function replace(number) {
    if (answer.element.ariaBusy) return; // the puzzle of that number may be another by now
    act(async (values, chosen, waiting) => {
      const { puzzles, notes } = await worksheets.replaced(values, chosen, number, waiting);
      return () => {
        const { inputs, lines } = SOURCES[values.from];
        const isCurrent = [...inputs, lines].every((name) => form.values[name] === values[name]);
        outcome.show();
        if (!isCurrent) return;
        form.choose(lines, puzzles);
        outcome.note(notes);
      };
    });
  }

  function edit() {
    act(async (values, chosen) => () => {
      const clues = asChoice([...byWord(values.clues_from), ...byWord(cluesBySpelling(values, chosen))]);
      const load = () => form.change({ from: "own", puzzles: chosen.puzzles, clues_from: clues });
      outcome.show();
      if (["", chosen.puzzles].includes(form.values.puzzles.trim())) load();
      else askFirst(element, OVERWRITE, load);
    });
  }

  /** Make Ctrl+P wait for any change that is on its way. @param {KeyboardEvent} event */
  function catchPrinting(event) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    printSheet();
  }

  const actions = h(
    "div",
    { class: "actions" },
    button({}, () => form.choose("seed", newSeed()), "Other puzzles"),
    button({}, edit, "Edit these"),
  );
  const title = heading(
    "Print puzzles",
    "A worksheet for paper, or a game in one file to send or put online.",
  );
  const element = h(
    "div",
    { class: "two-columns printing" },
    h("div", { class: "asking" }, title, ...printFields(form, setup, actions)),
    h("div", { class: "worksheet" }, words.element, takeaway, answer.element),
    h("p", { class: "not-ready" }, NOT_READY),
  );
  form.watch(() => {
    const { from, words, puzzles } = form.pick("from", "words", "puzzles");
    takeaway.hidden = (from === "list" && !words) || (from === "own" && !puzzles);
    actions.hidden = takeaway.hidden || from === "own";
  });
  form.onChange = (_, wasTyped) => {
    if (!outcome.element.ariaBusy) outcome.show();
    update(wasTyped ? PAUSE : 0);
  };
  addEventListener("keydown", catchPrinting, { signal });
  update(0);
  return element;
}

/** Give the browser a file to save. @param {string} html @param {string} name */
function saveFile(html, name) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  h("a", { href, download: `${name}.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
