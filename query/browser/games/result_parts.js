// The parts that both result screens share: the verdict, a result to copy, and the meanings of words.

/** @import { GameOptions } from "./data.js" */
/** @import { Child } from "./dom.js" */
/** @import { Words } from "./words.js" */

import { askFirst, openDialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { text } from "./text.js";

/**
 * Return the heading of a result. It can take the focus, so that a screen reader starts here when the game
 * ends.
 * @param {string} title
 * @param {Child[]} summary
 */
export function verdict(title, ...summary) {
  return h("div", { class: "verdict", tabindex: -1 }, h("h2", {}, title), h("p", {}, ...summary));
}

/**
 * @param {string[]} result Lines that give no answer away.
 * @param {GameOptions} options
 * @param {() => void} restart
 */
export function endActions(result, options, restart) {
  const lines = [options.name, ...result, options.link].filter(Boolean).join("\n");
  const label = h("span", { "aria-live": "polite" }, text("result.copy"));
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(lines);
      fill(label, text("result.copied"));
    } catch {
      offerToCopy(actions, lines);
    }
  };
  const question = {
    title: text("result.replay_title"),
    warning: text("result.replay_warning"),
    yes: text("result.replay_yes"),
    no: text("result.replay_no"),
  };
  const replay = () => askFirst(actions, question, restart);
  const next = options.next?.();
  const actions = h(
    "div",
    { class: "actions" },
    button({ class: "button primary" }, copy, icon("copy"), label),
    next ? button({}, next.action, next.label) : null,
    options.replay === false ? null : button({ class: "button plain" }, replay, text("result.replay")),
  );
  return actions;
}

/**
 * Return a card for one chosen word, and the buttons that choose it.
 * @param {Words} words
 * @param {string} prompt What the card says until then.
 */
export function wordCard(words, prompt) {
  // A long meaning scrolls inside the card, which a keyboard can do only if it takes the focus.
  const element = h(
    "p",
    { class: "word-card", role: "status", tabindex: 0 },
    h("span", { class: "quiet" }, prompt),
  );
  /** @type {HTMLElement | null} */
  let chosen = null;

  /**
   * @param {string} word
   * @param {string} aside Said after the word.
   */
  function show(word, aside) {
    const { base, text: meaning } = words.meaning(word);
    const asides = [base ? text("result.form_of", { base }) : "", aside].filter(Boolean).join(" · ");
    const head = h("span", {}, words.mention(word), " ", h("span", { class: "quiet" }, asides));
    fill(element, head, " ", meaning ? h("span", { dir: "auto" }, meaning) : null);
    element.scrollTop = 0;
  }

  /**
   * @param {string} word
   * @param {{class: string, aside?: string, onChoose?: () => void}} look
   * @param {Child[]} children
   */
  function chooser(word, look, ...children) {
    const choose = () => {
      chosen?.removeAttribute("aria-current");
      chosen = choice;
      choice.setAttribute("aria-current", "true");
      show(word, look.aside ?? "");
      choice.scrollIntoView({ block: "nearest" }); // The card may now be over it.
      look.onChoose?.();
    };
    const choice = button({ class: look.class }, choose, ...children);
    return choice;
  }

  return { element, chooser };
}

/**
 * Show text to copy by hand, for a browser that keeps its clipboard from the page.
 * @param {HTMLElement} parent
 * @param {string} lines
 */
function offerToCopy(parent, lines) {
  const box = h(
    "textarea",
    { class: "field", readonly: true, rows: 5, "aria-label": text("result.yours") },
    lines,
  );
  openDialog(parent, text("result.copy_title"), box);
  box.focus();
  box.select();
}
