// Opening a list: one that this browser has kept, or a file that is chosen or dropped.

/** @import { Values } from "../address.js" */
/** @import { Noted } from "../ask.js" */
/** @import { PrintForm } from "./choices.js" */

import { askFirst } from "../../games/dialog.js";
import { button, fill, h } from "../../games/dom.js";
import { icon } from "../../games/icons.js";
import { toBase64 } from "../../games/packing.js";
import { text } from "../../games/text.js";
import { Answer } from "../answer.js";
import { ask, Problem } from "../ask.js";
import { answerLabels } from "../language.js";
import { mentionedIn } from "../wording.js";
import { deleteList, keptLists, nameOf, newList } from "./lists.js";

const LARGEST_FILE = 190; // kilobytes, which in Base64 still fit into one question

/**
 * Return the kept lists, each of which can be opened or deleted.
 * @param {PrintForm} form
 * @param {AbortSignal} signal
 */
export function keptListsMenu(form, signal) {
  const [summary, rows] = [h("summary"), h("ul", { class: "kept-lists" })];
  const element = h("details", { class: "more" }, summary, rows);

  function draw() {
    const lists = keptLists();
    fill(summary, text("print.kept", { number: lists.length }));
    fill(rows, ...lists.map(row));
    element.hidden = lists.length === 0;
  }

  /** @param {Values} list */
  function row(list) {
    const [name, isOpen] = [nameOf(list), list.list === form.values.list];
    const open = () => {
      form.change(keptLists().find((kept) => kept.list === list.list) ?? list);
      element.open = false;
      summary.focus();
    };
    const remove = () => {
      deleteList(list);
      if (isOpen) form.change(newList(""));
      draw();
    };
    const label = text("print.delete_list", { name });
    const question = {
      title: label,
      warning: text("print.delete_warning"),
      yes: text("print.delete"),
      no: text("result.replay_no"),
    };
    return h(
      "li",
      {},
      button({ class: "button plain", dir: "auto", "aria-current": isOpen && "true" }, open, name),
      button(
        { class: "button plain", "aria-label": label },
        () => askFirst(document.body, question, remove),
        icon("close"),
      ),
    );
  }

  form.watch(() => queueMicrotask(draw)); // A change is stored just after its watchers are called.
  addEventListener("storage", draw, { signal });
  return element;
}

/**
 * Return the button that opens a file as a new list, and the place for its errors. A dropped file opens too.
 * @param {PrintForm} form
 * @param {AbortSignal} signal
 */
export function fileOpener(form, signal) {
  const outcome = new Answer(signal, null, answerLabels("print.file_failed"));
  const chooser = h("input", { type: "file", hidden: true });

  /** @param {File | undefined} file */
  function open(file) {
    if (!file) return;
    if (form.values.from !== "list") form.choose("from", "list");
    outcome.follow(async (waiting) => {
      const reason = text("print.file_too_large", { size: LARGEST_FILE });
      if (file.size > LARGEST_FILE * 1024) throw new Problem([reason], null, false);
      const asked = { name: file.name, data: await inBase64(file), language: form.values.language };
      const reply = await ask("file", asked, waiting).catch((error) => {
        if (!(error instanceof Problem) || error.mayPass) throw error;
        const isPlain = asked.language === "en" && mentionedIn([error.parts]).length === 0;
        throw isPlain ? error : new Problem([text("print.not_a_list")], null, false);
      });
      const read = /** @type {{text: string} & Noted} */ (reply);
      if (!read.text.trim()) throw new Problem([text("print.no_words")], null, false);
      return () => {
        const { title, words } = form.values;
        form.change({ ...newList(read.text), title: words.trim() ? "" : title });
        outcome.show();
        // A guess at the encoding needs no note, since the text is in view to be mended.
        outcome.note(read.notes?.filter((note) => !mentionedIn([note]).includes("encoding")));
      };
    });
  }

  /** @param {DragEvent} event */
  function catchFile(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }

  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    chooser.value = ""; // so that the same file can be chosen again
  });
  addEventListener("dragover", catchFile, { signal });
  addEventListener("drop", catchFile, { signal });
  form.watch(() => outcome.element.ariaBusy || outcome.show());
  return {
    choose: button({}, () => chooser.click(), text("print.open_file")),
    outcome: h("div", { class: "file-outcome" }, chooser, outcome.element),
  };
}

/** @param {File} file */
async function inBase64(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Problem([text("print.not_a_file")], null, false);
  });
  return toBase64(bytes);
}
