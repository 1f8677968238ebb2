// The language of the menu, the home screen, the Print view and a list's practice.

/** @import { Setup } from "./view.js" */

import { load, save } from "../games/saved.js";
import { text, useCatalogue } from "../games/text.js";

const KEY = "language";

/**
 * Return the language last chosen here, or else the browser's. An English browser gets the app's own language.
 * @param {Setup} setup
 */
export function preferredLanguage({ catalogues, play_catalogue }) {
  /** @param {string} code */
  const isKnown = (code) => Object.hasOwn(catalogues, code);
  const chosen = String(load(KEY).code);
  if (isKnown(chosen)) return chosen;
  const browsers = navigator.languages.map((tag) => tag.split("-")[0]).find(isKnown);
  return browsers && browsers !== "en" ? browsers : play_catalogue.code;
}

/** @param {string} code */
export function rememberLanguage(code) {
  save(KEY, () => ({ code }));
}

/**
 * Take all texts from a language's catalogue from now on, and word the menu in it.
 * @param {Setup} setup
 * @param {string} code
 */
export function useLanguage(setup, code) {
  const catalogue = Object.hasOwn(setup.catalogues, code) ? setup.catalogues[code] : setup.play_catalogue;
  useCatalogue(catalogue);
  const menu = document.querySelector(".masthead nav");
  menu?.setAttribute("lang", catalogue.code);
  menu?.setAttribute("aria-label", text("menu.label"));
  for (const link of menu?.querySelectorAll("a") ?? []) link.textContent = text(`menu.${link.hash.slice(1)}`);
}

/** Return the labels of an `Answer` in the language in use. @param {string} [failed] A key. */
export function answerLabels(failed) {
  return { waiting: text("play.waiting"), retry: text("play.retry"), failed: failed ? text(failed) : null };
}
