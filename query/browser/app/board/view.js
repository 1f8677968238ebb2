// Solving a board: the view, and the questions that it asks.

/** @import { Face } from "../../games/data.js" */
/** @import { Noted } from "../ask.js" */
/** @import { View } from "../view.js" */
/** @import { Verdict } from "./hints.js" */
/** @import { Rows } from "./rows.js" */
/** @import { Found } from "./words.js" */

import { button, counted, fill, h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { ask, askOnce } from "../ask.js";
import { Form } from "../form.js";
import { heading, lexiconNamed } from "../view.js";
import { FILTERS, filterFields, foundField, gameMenu, sizeMenu } from "./fields.js";
import { boardHints, HINT } from "./hints.js";
import { BoardPanel } from "./panel.js";
import { BoardReader } from "./reading.js";
import { EMPTY, fromAddress, isFull, resized, sizeOf, toAddress } from "./rows.js";
import { Ticks } from "./ticks.js";
import { WordList } from "./words.js";

/**
 * The best words of a board. The count and the score are of all its words, hidden and unlisted ones too.
 * @typedef {{word_count: number, hidden_count: number, score: number}} Totals
 * @typedef {{faces: Face[], words: Found[], rare: string[]} & Totals & Noted} Solution
 */

// Milliseconds to wait for more typing: of tiles, and of words found.
const PAUSE = 150;
const WORD_PAUSE = 600;

/** @type {View} */
export function boardView(visit) {
  const { setup, given, signal } = visit;
  const usual = lexiconNamed(setup, setup.board_lexicon);
  const form = new Form(
    "board",
    {
      ...{
        board: toAddress(EMPTY),
        bonuses: "",
        through: "",
        rules: setup.rules[0].name,
        lexicon: usual.name,
      },
      ...{ max_rarity: "", min_letters: "", qu: "", clean: String(usual.has_word_lists) },
      ...{ rare: "false", hint: "false", found: "", ...HINT },
    },
    given,
    ["rules", "min_letters", "rare", "hint"],
    ["board"],
  );
  form.resetWith(Object.keys(HINT), ["board", "bonuses", "rules", ...FILTERS]);
  form.resetWith(["through"], ["hint"]);
  const askUnlessSame = askOnce(); // Another hint or order is a view of the last answer.
  const answer = new Answer(signal, form);
  const uncounted = h("p", { class: "quiet legend", role: "status" });
  const panel = new BoardPanel(form, visit, (text) => reader.read(text));
  const reader = new BoardReader(form, panel, signal);

  function clear() {
    panel.change(resized(sizeOf(panel.rows)));
    panel.editor?.focus();
  }

  function shake() {
    const wanted = { size: sizeOf(panel.rows), ...form.pick("lexicon", "clean") };
    answer.follow(async (waiting) => {
      const [made] = /** @type {{board: Rows}[]} */ (await ask("make-board", wanted, waiting));
      return () => panel.change(made.board);
    });
  }

  /** @param {Solution} solution @param {string} changed */
  function showWords(solution, changed) {
    const totals = totalsOf(solution, form);
    const ticks = new Ticks(solution.faces.map((face) => face.letters).join());
    const list = new WordList(solution, form.values.rare !== "true", ticks, panel.lexicon);
    answer.show(h("section", { class: "found" }, totals, ...list.elements));
    panel.showWords(list, solution.faces);
    if (changed === "through") totals.scrollIntoView({ block: "nearest" });
  }

  /** @param {Solution} solution @param {Verdict[]} verdicts @param {string} changed */
  function showHints(solution, verdicts, changed) {
    const view = { form, lexicon: panel.lexicon, width: panel.rows[0].length, signal };
    const { element, tiles, refused } = boardHints(solution, verdicts, view);
    const focused = answer.element.querySelector(":focus");
    answer.show(element);
    panel.showHints(tiles, solution.faces);
    fill(uncounted, refused.length > 0 ? `Not counted: ${refused.join(", ")}.` : null);
    if (focused) document.getElementById(focused.id || "another-word")?.focus({ preventScroll: true });
    if (changed in HINT) element.querySelector(".hint-card")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} delay @param {string} changed The name of the value that has just changed. */
  function solve(delay, changed) {
    if (changed !== "found") panel.showNoWord();
    if (!isFull(panel.rows)) return answer.show(stillToType(panel.rows));
    const { hint, found, clean, through } = form.pick("hint", "found", "clean", "through");
    const game = { ...form.pick("rules", ...FILTERS), clean: "", qu: String(panel.qu), board: panel.text };
    return answer.follow(async (waiting) => {
      const [solution, checked] = /** @type {[Solution, {words: Verdict[]} | null]} */ (
        await Promise.all([
          askUnlessSame("board", { ...game, clean, through }, waiting),
          hint === "true" && found ? askUnlessSame("check-boggle", { ...game, words: found }, waiting) : null,
        ])
      );
      return () => {
        if (hint === "true") showHints(solution, checked?.words ?? [], changed);
        else showWords(solution, changed);
        answer.note(solution.notes);
      };
    }, delay);
  }

  form.onChange = (name, wasTyped) => {
    if (!(wasTyped && reader.element.ariaBusy)) reader.forget(); // Typing on does not call off a paste.
    if (["qu", "lexicon", "rules"].includes(name)) panel.draw();
    solve(wasTyped ? (name === "found" ? WORD_PAUSE : PAUSE) : 0, name);
  };
  /** @param {ClipboardEvent} event */
  function paste(event) {
    if (event.target instanceof Element && event.target.closest(".special-tile, textarea")) return;
    event.preventDefault();
    reader.read(event.clipboardData?.getData("text/plain") ?? "");
  }
  document.addEventListener("paste", paste, { signal });

  const actions = h("div", { class: "actions" }, button({}, clear, "Clear"), button({}, shake, "Random"));
  const column = h(
    "div",
    { class: "board-panel-column" },
    h("div", { class: "fields" }, gameMenu(form, setup), sizeMenu(form, panel, reader)),
    form.tick("hint", "Hints only, with no spoilers"),
    panel.element,
    panel.faults,
    form.adopt("board", { label: "Board", control: panel.element, show() {} }),
    reader.element,
    h("div", { class: "settings" }, actions, filterFields(form, setup, panel)),
  );
  panel.draw();
  panel.editor?.element.querySelector("[tabindex='0']")?.setAttribute("data-first", "");
  if (fromAddress(form.values.board)) solve(0, "");
  else reader.readAddress();
  const title = heading("Solve a Boggle board", "Type or paste its letters, row by row.");
  return h(
    "div",
    { class: "solver" },
    title,
    column,
    h("div", { class: "board-answers" }, answer.element, foundField(form, uncounted)),
  );
}

/** Return the heading of the list, which says what it leaves out. @param {Solution} solution @param {Form} form */
function totalsOf({ words, rare, word_count: count, hidden_count: hidden, score }, form) {
  /** @param {string} label @param {string} name @param {string} value */
  const offer = (label, name, value) =>
    button({ class: "chip offer" }, () => form.choose(name, value), label);
  const { through } = form.values;
  const isMixed = form.values.rare === "true";
  const points = `${counted(score, "point")} ${through ? "through the marked tile" : "in all"}.`;
  const cut = words.length < count - hidden ? ` The best ${counted(words.length, "word")} are listed.` : "";
  return h(
    "div",
    { role: "status", class: "totals" },
    h("h2", {}, counted(count, "word"), hidden > 0 ? `, ${hidden.toLocaleString("en")} hidden` : null),
    h("p", { class: "quiet" }, points, cut),
    through ? offer("Show all", "through", "") : null,
    rare.length > 0
      ? offer(isMixed ? "Familiar words first" : "Rare words in order", "rare", String(!isMixed))
      : null,
    rare.length > 0 ? offer("Hide rare words", "max_rarity", "2") : null,
    form.values.max_rarity ? offer("Show rare words", "max_rarity", "") : null,
    hidden > 0 ? offer("Show rude words", "clean", "false") : null,
  );
}

/** @param {Rows} rows */
function stillToType(rows) {
  const left = rows.flat().filter((tile) => !tile).length;
  return h(
    "div",
    { class: "empty quiet" },
    h("p", {}, `${counted(left, "tile")} to go. The words appear when the board is full.`),
    h("p", {}, "For two letters on one tile, put + between them, as in t+h."),
  );
}
