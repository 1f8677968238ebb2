/** @import { Child } from "../games/dom.js" */
/** @import { Part } from "./ask.js" */
/** @import { Form } from "./form.js" */

import { button, fill, h } from "../games/dom.js";
import { linkWithout } from "./address.js";
import { Problem } from "./ask.js";
import { inPlainWords } from "./wording.js";

/**
 * A function that asks the server, and returns the function that shows what came.
 * @typedef {(signal: AbortSignal) => Promise<() => void>} Question
 */

const PATIENCE = 300; // milliseconds before a wait is shown
const RETRY_AFTER = 3000; // milliseconds
const LABELS = { waiting: "Working on it…", retry: "Try again", failed: null };
const OWN_FAULT = new Problem(["This page has failed, through a fault of its own."], null, true);

/** The area that shows the answer to the latest question. An answer that comes late is dropped. */
export class Answer {
  #waiting = h("p", { class: "waiting", role: "status" });
  #messages = h("div", { class: "messages", "aria-live": "polite" });
  #body = h("div", { class: "answer-body" });
  element = h("div", { class: "answer" }, this.#waiting, this.#messages, this.#body);
  #asking = new AbortController();
  /** The field that shows this answer's error. @type {string | null} */
  #faulty = null;
  #form;
  #labels;

  /**
   * @param {AbortSignal} leaving
   * @param {Form | null} form Its fields take the errors that are about them.
   * @param {{waiting: string, retry: string, failed: string | null}} labels `failed` leads an error, which is in English.
   */
  constructor(leaving, form = null, labels = LABELS) {
    this.#form = form;
    this.#labels = labels;
    leaving.addEventListener("abort", () => this.#asking.abort());
  }

  /**
   * @param {Question} question
   * @param {number} delay Milliseconds to wait first, for more typing.
   */
  async follow(question, delay = 0) {
    const signal = this.#supersede();
    this.element.setAttribute("aria-busy", "true");
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    if (signal.aborted) return;
    const timer = setTimeout(() => signal.aborted || fill(this.#waiting, this.#labels.waiting), PATIENCE);
    await this.#ask(question, signal, false).finally(() => clearTimeout(timer));
  }

  /**
   * Ask, and show the answer or the error. While the service is out of reach, go on asking in silence.
   * @param {Question} question
   * @param {AbortSignal} signal
   * @param {boolean} wasOutOfReach
   */
  async #ask(question, signal, wasOutOfReach) {
    try {
      const show = await question(signal);
      if (!signal.aborted) show();
    } catch (error) {
      if (signal.aborted) return;
      const isOutOfReach = error instanceof Problem && error.mayPass && !error.option;
      if (!(isOutOfReach && wasOutOfReach))
        this.#complain(error instanceof Problem ? error : OWN_FAULT, () => this.follow(question));
      if (!(error instanceof Problem)) throw error;
      const next = this.#asking.signal;
      // A hidden tab has no frames, and so waits until it is seen again.
      const again = () => requestAnimationFrame(() => next.aborted || this.#ask(question, next, true));
      if (isOutOfReach) setTimeout(again, RETRY_AFTER);
    }
  }

  /** Show these children, and end any wait. @param {Child[]} children */
  show(...children) {
    this.#supersede();
    this.#form?.clearError(this.#faulty);
    this.#faulty = null;
    this.element.removeAttribute("aria-busy");
    fill(this.#messages);
    fill(this.#body, ...children);
  }

  /** Add notes to what is shown. @param {Part[][]} notes */
  note(notes = []) {
    this.#messages.append(
      ...notes.map((note) => h("p", { class: "note" }, ...inPlainWords(note, this.#form))),
    );
  }

  #supersede() {
    this.#asking.abort();
    this.#asking = new AbortController();
    fill(this.#waiting);
    return this.#asking.signal;
  }

  /** @param {Problem} problem @param {() => void} retry */
  #complain(problem, retry) {
    this.show();
    const words = inPlainWords(problem.parts, this.#form);
    if (!problem.mayPass && this.#form?.showError(problem.option, words)) {
      this.#faulty = problem.option;
      return;
    }
    const lead = this.#labels.failed && h("b", {}, this.#labels.failed);
    const remedy = problem.mayPass ? button({}, retry, this.#labels.retry) : resetLink(problem.option);
    fill(
      this.#messages,
      h("div", { class: "problem", role: "alert" }, lead, h("p", { lang: "en" }, ...words), remedy),
    );
    this.#messages.scrollIntoView({ block: "nearest" });
  }
}

/** Return a link that drops a bad value from the address, if it is there. @param {string | null} name */
function resetLink(name) {
  const href = name && linkWithout(name);
  return href ? h("a", { class: "button", href }, "Go on without it") : null;
}
