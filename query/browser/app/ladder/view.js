// Solving a ladder: the form, and when it is asked.

/** @import { View } from "../view.js" */

import { button, h } from "../../games/dom.js";
import { Answer } from "../answer.js";
import { cleanTick, lexiconMenu, moreOptions, rarityMenu } from "../choices.js";
import { Form } from "../form.js";
import { heading, lexiconNamed } from "../view.js";
import { askForLadder, FILTERS } from "./answers.js";
import { lookupBox } from "./lookup.js";

const EXAMPLES = [
  ["cold", "warm"],
  ["head", "tail"],
  ["sleep", "dream"],
];
// Milliseconds to wait for more typing. A word that is shorter than the other is probably not finished.
const PAUSE = 120;
const LONG_PAUSE = 1200;
const LOOKUP_PAUSE = 400;

/** @type {View} */
export function ladderView(visit) {
  const { setup, given, signal } = visit;
  const usual = lexiconNamed(setup, setup.ladder_lexicon);
  const form = new Form(
    "ladder",
    {
      ...{ start: "", end: "", hint: "false", hints: "1", lexicon: usual.name, max_rarity: "", avoid: "" },
      ...{ insert_delete: "false", prefer_common: "false", clean: String(usual.has_word_lists), word: "" },
    },
    given,
    ["hint"],
    ["start", "end"],
  );
  form.resetWith(["hints"], ["start", "end", ...FILTERS]);
  const answer = new Answer(signal, form);
  const lookup = lookupBox(form, visit);

  /** @param {number} delay */
  function solve(delay) {
    const { start, end } = form.pick("start", "end");
    if (!start || !end) return answer.show(usual.english ? examples(form) : null);
    return answer.follow(askForLadder(answer, form, setup), delay);
  }

  form.onChange = (name, wasTyped) => {
    if (name === "word" || name === "lexicon") lookup.lookUp(wasTyped ? LOOKUP_PAUSE : 0);
    if (name === "word") return;
    const { start, end } = form.pick("start", "end");
    const isShort = form.values[name].length < Math.max(start.length, end.length);
    const isUnfinished = ["start", "end"].includes(name) && isShort && form.values.insert_delete !== "true";
    if (wasTyped) solve(isUnfinished ? LONG_PAUSE : PAUSE);
    else solve(0);
  };

  const ends = h(
    "div",
    { class: "ends" },
    form.text("start", "From", {
      placeholder: "first word",
      enterkeyhint: "next",
      "data-first": !form.values.start,
    }),
    form.text("end", "To", { placeholder: "last word", enterkeyhint: "go" }),
  );
  ends.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    if (!form.values.end) form.fields.get("end")?.control.focus();
    solve(0);
  });
  const options = moreOptions(
    form,
    FILTERS,
    lexiconMenu(form, setup),
    rarityMenu(form, setup),
    form.text("avoid", "Words to avoid"),
    form.tick("insert_delete", "Add or drop letters"),
    usual.rated ? form.tick("prefer_common", "Prefer common words, even if it takes longer") : null,
    cleanTick(form, setup),
  );
  const reveal = form.segments("hint", "Show", [
    ["false", "The answer"],
    ["true", "Just a hint"],
  ]);
  solve(0);
  lookup.lookUp(0);
  return h(
    "div",
    { class: "two-columns ladder-solver" },
    h(
      "div",
      { class: "asking" },
      heading("Solve a word ladder", "From word to word, one letter at a time."),
      h("div", { class: "card" }, reveal, ends, options),
    ),
    answer.element,
    lookup.element,
  );
}

/** @param {Form} form */
function examples(form) {
  const offers = EXAMPLES.map(([start, end]) =>
    button({ class: "chip" }, () => form.change({ start, end }), `${start} → ${end}`),
  );
  const prompt = h("p", { class: "quiet" }, "Type two words, or try one of these.");
  return h("div", { class: "empty" }, prompt, h("div", { class: "chips" }, ...offers));
}
