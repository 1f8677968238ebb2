// Choosing puzzles, and getting them as a worksheet or as a game in one file.

/** @import { Values } from "../address.js" */
/** @import { Noted } from "../ask.js" */
/** @import { View } from "../view.js" */

import { button, h } from "../../games/dom.js";
import { linkTo, newSeed } from "../address.js";
import { Answer } from "../answer.js";
import { ask, urlOf } from "../ask.js";
import { Form } from "../form.js";
import { heading } from "../view.js";
import { printFields } from "./fields.js";
import { preview, saveFile } from "./preview.js";

/** @typedef {{puzzles: string} & Noted} Chosen */
/** @typedef {{text: string} & Noted} File */

const PAUSE = 500; // milliseconds to wait for more typing
const PROMPTS = {
  list: "Paste a spelling list. Its words become the ends of the ladders, and are hidden in the boards.",
  own: "Type a puzzle on each line, and the worksheet appears here.",
};

/** @type {View} */
export function printView({ setup, given, signal }) {
  if (!given.has("seed")) {
    given.set("seed", newSeed()); // so that a reload or a link gives the same puzzles
    history.replaceState(null, "", linkTo("print", Object.fromEntries(given)));
  }
  const form = new Form(
    "print",
    {
      ...{ from: "made", ends: "", puzzles: "", ladders: "6", boards: "0", level: "easy", theme: "" },
      ...{ letters: "4", size: "4", title: "", paper: "a4", clues: "true", key: "true", seed: "" },
    },
    given,
  );
  const answer = new Answer(signal, form);
  /** The last puzzles that were made, which a new title or paper need not make again. */
  let made = { from: "", chosen: /** @type {Chosen} */ ({ puzzles: "" }) };

  /** @param {AbortSignal} waiting @returns {Promise<Chosen>} */
  async function choose(waiting) {
    const { from, puzzles, ladders, boards } = form.values;
    if (from === "own") return { puzzles };
    const wanted = {
      ...form.pick("level", "letters", "size", "seed", from === "list" ? "ends" : "theme"),
      ...{ ladders: ladders || "0", boards: boards || "0" },
    };
    if (made.from !== JSON.stringify(wanted)) {
      const chosen = /** @type {Chosen} */ (await ask("app/puzzles", wanted, waiting));
      made = { from: JSON.stringify(wanted), chosen };
    }
    return made.chosen;
  }

  /** @param {number} delay */
  function update(delay) {
    const { from, ends, puzzles } = form.pick("from", "ends", "puzzles");
    if ((from === "list" && !ends) || (from === "own" && !puzzles)) {
      return answer.show(h("p", { class: "empty quiet" }, PROMPTS[from]));
    }
    return answer.follow(async (waiting) => {
      const chosen = await choose(waiting);
      const wanted = { puzzles: chosen.puzzles, ...form.pick("title", "paper", "clues", "key") };
      const sheet = /** @type {File} */ (await ask("api/sheet", wanted, waiting));
      return () => {
        answer.show(...offer(wanted, sheet.text, signal));
        answer.note([...(chosen.notes ?? []), ...(sheet.notes ?? [])]);
      };
    }, delay);
  }

  const actions = h(
    "div",
    { class: "actions" },
    button({}, () => form.choose("seed", newSeed()), "Other puzzles"),
    button({}, () => form.change({ from: "own", puzzles: made.chosen.puzzles }), "Edit these"),
  );
  const cards = printFields(form, setup, actions);
  form.onChange = (_, wasTyped) => update(wasTyped ? PAUSE : 0);
  update(0);
  const title = heading(
    "Print puzzles",
    "A worksheet for paper, or a game in one file to send or put online.",
  );
  return h("div", { class: "two-columns" }, h("div", { class: "asking" }, title, ...cards), answer.element);
}

/**
 * Return the worksheet's preview, and the controls that print or save it.
 * @param {Values} wanted
 * @param {string} html
 * @param {AbortSignal} leaving
 */
function offer(wanted, html, leaving) {
  const { puzzles, title } = wanted;
  const shown = preview(urlOf("api/sheet", wanted));
  const saving = new Answer(leaving);
  /** @param {string} text @param {string} kind */
  function save(text, kind) {
    saveFile(text, [title, kind].filter(Boolean).join(" "));
    saving.show(
      h(
        "p",
        { class: "quiet", role: "status" },
        `The ${kind} is in your downloads. It opens in any browser.`,
      ),
    );
  }
  const saveGame = () =>
    saving.follow(async (waiting) => {
      const page = /** @type {File} */ (await ask("api/page", { puzzles, title }, waiting));
      return () => save(page.text, "game");
    });
  const actions = h(
    "div",
    { class: "actions" },
    button({ class: "button primary" }, shown.print, "Print"),
    button({}, () => save(html, "worksheet"), "Save worksheet"),
    button({}, saveGame, "Save as a game"),
  );
  return [h("div", { class: "takeaway" }, actions, saving.element), shown.element];
}
