// The app's entry point, which shows the view that the address names.

/** @import { Setup, View } from "./view.js" */

import { fill, h } from "../games/dom.js";
import { useCatalogue } from "../games/text.js";
import { readAddress } from "./address.js";
import { Answer } from "./answer.js";
import { apiView } from "./api.js";
import { ask, isSite, setServerTimeout } from "./ask.js";
import { boardView } from "./board/view.js";
import { homeView } from "./home.js";
import { ladderView } from "./ladder/view.js";
import { preferredLanguage, useLanguage } from "./language.js";
import { playView } from "./play.js";
import { practiceView } from "./print/practice.js";
import { printView } from "./print/view.js";
import { openSite } from "./site/status.js";
import { engineRules } from "./view.js";

/** @type {Map<string, {title: string, draw: View}>} */
const VIEWS = new Map([
  ["ladder", { title: "Solve a word ladder", draw: ladderView }],
  ["board", { title: "Solve a Boggle board", draw: boardView }],
  ["play", { title: "Play", draw: playView }],
  ["print", { title: "Print puzzles", draw: printView }],
  ["practice", { title: "Spelling", draw: practiceView }],
]);
if (!isSite) VIEWS.set("api", { title: "The JSON API", draw: apiView });
const HOME = { title: "Solve, play and print", draw: homeView };

const main = /** @type {HTMLElement} */ (document.getElementById("main"));
let leaving = new AbortController();
/** @type {Setup | null} */
let lastSetup = null;

function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { name, given } = readAddress();
  const view = VIEWS.get(name) ?? HOME;
  document.title = `${view.title} · wordladder`;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    if (link.getAttribute("href") === `#${name}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }

  const opening = new Answer(signal);
  fill(main, opening.element);
  opening.follow(async (waiting) => {
    const setup = await currentSetup(waiting);
    return () => {
      useLanguage(setup, preferredLanguage(setup));
      useCatalogue(name === "play" ? setup.play_catalogue : setup.form_catalogue);
      fill(main, h("div", { class: "view" }, view.draw({ setup, given, signal })));
      showCredit(setup);
      const first = main.querySelector("[data-first]");
      // On a phone, that would hide the view behind the keyboard.
      if (first instanceof HTMLElement && matchMedia("(pointer: fine)").matches) first.focus();
    };
  });
}

/**
 * Fetch the forms' choices. They are fetched each time, since the index may have been rebuilt. Without them,
 * a view still opens.
 * @param {AbortSignal} signal
 * @returns {Promise<Setup>}
 */
async function currentSetup(signal) {
  try {
    lastSetup = /** @type {Setup} */ (await ask("setup", {}, signal));
    setServerTimeout(lastSetup.timeout);
    Object.assign(engineRules, { symbols: lastSetup.symbols, limits: lastSetup.limits });
  } catch (error) {
    if (!lastSetup) throw error;
  }
  return lastSetup;
}

/** @param {Setup} setup */
function showCredit({ credit }) {
  const details = credit && h("details", {}, h("summary", {}, credit.summary), h("pre", {}, credit.notices));
  document.getElementById("credit")?.replaceChildren(details ?? "");
}

addEventListener("hashchange", () => {
  show();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
show();
if (isSite) openSite();
