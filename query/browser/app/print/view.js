// Choosing puzzles, and getting them as a worksheet, a book, a game in one file or a link.

/** @import { Values } from "../address.js" */
/** @import { View } from "../view.js" */
/** @import { Puzzles } from "./worksheet.js" */

import { askFirst, openDialog } from "../../games/dialog.js";
import { button, fill, h, saveFile } from "../../games/dom.js";
import { text } from "../../games/text.js";
import { newSeed } from "../address.js";
import { Answer } from "../answer.js";
import { Problem } from "../ask.js";
import { answerLabels, rememberLanguage, useLanguage } from "../language.js";
import { heading } from "../view.js";
import { asChoice, byWord } from "./by_word.js";
import { PrintForm, SOURCES } from "./choices.js";
import { isBook, puzzleFields, sheetFields } from "./fields.js";
import { isPublic, practiceLink } from "./link.js";
import { nameOf } from "./lists.js";
import { questionFor, worded } from "./notes.js";
import { preview } from "./preview.js";
import { wordCards } from "./words.js";
import { Worksheets } from "./worksheet.js";

const PAUSE = 500; // milliseconds to wait for more typing

/** @type {View} */
export function printView({ setup, given, signal }) {
  const form = new PrintForm(given, setup);
  const { language } = form.values;
  useLanguage(setup, language);
  document.title = `${text("print.heading")} · wordladder`;
  const worksheets = new Worksheets();
  const [answer, outcome] = [
    new Answer(signal, form, answerLabels()),
    new Answer(signal, form, answerLabels()),
  ];
  const [words, options, sheet] = [wordCards(form), sheetFields(form), preview(replace, signal)];
  const notes = h("div", { class: "messages sheet-notes" });
  const saveSheet = button({}, () => save("sheet"));
  const share = button({ hidden: true }, offerLink, text("print.link"));
  const buttons = [
    button({ class: "button primary" }, printSheet, text("print.print")),
    saveSheet,
    button({}, () => save("game"), text("print.save_game")),
    share,
  ];
  const takeaway = h(
    "div",
    { class: "takeaway" },
    h("div", { class: "actions" }, ...buttons),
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
      form.clearError("words");
      const chosen = await worksheets.puzzles(values, waiting).catch((error) => refused(error, waiting));
      waiting.throwIfAborted();
      if (typeof chosen === "function") return chosen;
      if (values.from !== "own") form.shown[SOURCES[values.from].lines] = chosen.made.puzzles;
      words.show(chosen);
      options.follow(chosen.places.size > 0);
      share.hidden = chosen.places.size === 0;
      if (!chosen.values.puzzles) {
        const prompt = values.from === "list" ? text("print.list_prompt") : text("print.own_prompt");
        return () => answer.show(h("p", { class: "empty quiet" }, prompt));
      }
      const file = await worksheets.sheet(values, chosen, waiting);
      return () => {
        const focused = document.activeElement;
        sheet.show(file.text);
        fill(notes, ...(chosen.words.length > 0 ? [] : worded(chosen.made, form)), ...worded(file, form));
        answer.show(notes, sheet.element);
        if (focused?.matches(".replace")) document.getElementById(focused.id)?.focus({ preventScroll: true });
        then?.();
      };
    }, delay);
  }

  /**
   * Return the function that asks how to read a list which was refused. Any other error is thrown again.
   * @param {unknown} error
   * @param {AbortSignal} waiting
   */
  function refused(error, waiting) {
    if (!waiting.aborted && !words.element.matches(":focus-within")) words.element.hidden = true;
    const question = questionFor(error, form);
    if (!question) throw error;
    return () => {
      answer.show();
      form.showError("words", question);
    };
  }

  /**
   * Do something with the puzzles that the form describes at this moment, whatever the preview shows.
   * @param {(values: Values, chosen: Puzzles, waiting: AbortSignal) => Promise<() => void>} action
   */
  function act(action) {
    const values = { ...form.values };
    outcome.follow(async (waiting) => {
      const chosen = await worksheets.puzzles(values, waiting).catch((error) => refused(error, waiting));
      if (typeof chosen !== "function" && chosen.values.puzzles) return action(values, chosen, waiting);
      return () => outcome.show();
    });
  }

  function printSheet() {
    update(0, () => document.fonts.ready.then(() => print()));
  }

  /** @param {"sheet" | "game"} kind */
  function save(kind) {
    act(async (values, chosen, waiting) => {
      const file = await (kind === "game"
        ? worksheets.game(chosen, waiting)
        : worksheets.sheet(values, chosen, waiting));
      const ending = text(`file_name.${kind === "sheet" && isBook(values) ? "book" : kind}`);
      return () => {
        saveFile(file.text, `${`${chosen.values.title} ${ending}`.trim()}.html`, "text/html");
        outcome.show(h("p", { class: "quiet", role: "status" }, text("print.saved")));
      };
    });
  }

  /** Save the corrected words with the teacher's clues, as a table that reads back as the same list. */
  function saveList() {
    act(async (values, { words }) => () => {
      const rows = words.flatMap(({ spellings, article, clue }) =>
        spellings.map((word) => `${`${article ?? ""} ${word}`.trim()}\t${clue ?? ""}\n`),
      );
      saveFile(["Word\tClue\n", ...rows].join(""), `${nameOf(values)}.txt`, "text/plain");
      outcome.show();
    });
  }

  function offerLink() {
    act(async (_, chosen) => {
      const href = await practiceLink(chosen.values);
      return () => {
        outcome.show();
        openLinkDialog(element, href);
      };
    });
  }

  /** @param {number} number */
  function replace(number) {
    if (answer.element.ariaBusy) return; // the puzzle of that number may be another by now
    act(async (values, chosen, waiting) => {
      const made = await worksheets.replaced(values, chosen, number, waiting).catch((error) => {
        const isSpent = error instanceof Problem && error.option === "number";
        throw isSpent ? new Problem([text("note.spent")], null, false) : error;
      });
      return () => {
        const { inputs, lines, skip } = SOURCES[values.from];
        if ([...inputs, lines].some((name) => form.values[name] !== values[name])) return outcome.show();
        const rejected = chosen.made.puzzles
          .split("\n")
          .filter((line) => !made.puzzles.split("\n").includes(line));
        form.change({ [lines]: made.puzzles, [skip]: [values[skip], ...rejected].join("\n").trim() });
        outcome.show(...worded(made, form));
      };
    });
  }

  function edit() {
    act(async (values, chosen) => () => {
      const { puzzles, clues_from } = chosen.values;
      const clues = asChoice([...byWord(values.clues_from), ...byWord(clues_from)]);
      const like = {
        own_theme: values.from === "made" ? values.theme : "",
        own_skip: values[SOURCES[values.from].skip],
      };
      const load = () => form.change({ from: "own", puzzles, clues_from: clues, ...like });
      const question = {
        title: text("print.overwrite"),
        warning: text("print.overwrite_warning"),
        yes: text("print.overwrite_yes"),
        no: text("print.overwrite_no"),
      };
      outcome.show();
      if (["", puzzles].includes(form.values.puzzles.trim())) load();
      else askFirst(element, question, load);
    });
  }

  /** Make Ctrl+P wait for any change that is on its way. @param {KeyboardEvent} event */
  function catchPrinting(event) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    printSheet();
  }

  /** Open the view again in the language that has been chosen. */
  function changeLanguage() {
    form.onChange = () => {};
    rememberLanguage(form.values.language);
    form.correct({}); // which writes the address at once
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  const actions = h(
    "div",
    { class: "actions" },
    button({}, () => form.choose("seed", newSeed()), text("print.others")),
    button({}, edit, text("print.edit")),
  );
  const fields = puzzleFields(form, setup, signal, {
    saveList: button({}, saveList, text("print.save_list")),
    actions,
  });
  const element = h(
    "div",
    { class: "two-columns printing" },
    h(
      "div",
      { class: "asking" },
      heading(text("print.heading"), text("print.lead")),
      fields,
      options.element,
    ),
    h("div", { class: "worksheet" }, words.element, takeaway, answer.element),
    h("p", { class: "not-ready" }, text("print.not_ready")),
  );
  form.watch(() => {
    const { from, words, puzzles } = form.pick("from", "words", "puzzles");
    takeaway.hidden = (from === "list" && !words) || (from === "own" && !puzzles);
    actions.hidden = takeaway.hidden || from === "own";
    fill(saveSheet, isBook(form.values) ? text("print.save_book") : text("print.save_sheet"));
  });
  form.onChange = (_, wasTyped) => {
    if (form.values.language !== language) return changeLanguage();
    if (!outcome.element.ariaBusy) outcome.show();
    update(wasTyped ? PAUSE : 0);
  };
  for (const type of ["focusout", "pointerdown"]) element.addEventListener(type, () => form.endTyping());
  addEventListener("keydown", catchPrinting, { signal });
  update(0);
  return element;
}

/** Show a list's link, to copy or to try. @param {HTMLElement} parent @param {string} href */
function openLinkDialog(parent, href) {
  const box = h(
    "textarea",
    { class: "field", readonly: true, rows: 4, "aria-label": text("print.link") },
    href,
  );
  const copy = button({ class: "button primary", "aria-live": "polite" }, copyLink, text("print.copy"));
  async function copyLink() {
    box.select(); // for a browser that keeps its clipboard from the page
    await navigator.clipboard?.writeText(href).then(
      () => fill(copy, text("result.copied")),
      () => {},
    );
  }
  const visit = h("a", { class: "button", href, target: "_blank" }, text("print.try"));
  const reach = isPublic() ? text("print.link_help") : text("print.link_private");
  openDialog(parent, text("print.link"), h("p", {}, reach), box, h("div", { class: "actions" }, visit, copy));
}
