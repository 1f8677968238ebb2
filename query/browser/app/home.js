// The first view: what there is to do.

/** @import { View } from "./view.js" */

import { h } from "../games/dom.js";
import { icon } from "../games/icons.js";
import { isSite } from "./ask.js";

/** @type {View} */
export function homeView() {
  return h(
    "div",
    { class: "welcome" },
    h("h1", {}, "Word ladders and Boggle"),
    h("p", { class: "quiet" }, "Solve any puzzle at once, play today’s, or print some for a class."),
    h(
      "ul",
      { class: "link-cards" },
      linkCard(
        "#ladder",
        ["CAT", "CoT", "dOT"],
        "Solve a word ladder",
        "From one word to another, a letter at a time.",
      ),
      linkCard("#board", ["woE", "SrA", "TLd"], "Solve a Boggle board", "Every word on it, the best first."),
      linkCard(
        "#play",
        ["pEN", "laT", "SOy"],
        "Play",
        "A new ladder and board each day, and more whenever you like.",
      ),
      linkCard(
        "#print",
        ["SUN", "···", "BAT"],
        "Print",
        "Worksheets with answers, from a theme or your spelling list.",
      ),
    ),
    isSite
      ? null
      : h(
          "p",
          { class: "quiet colophon" },
          "For programmers, there is a ",
          h("a", { href: "#api" }, "JSON API"),
          ".",
        ),
  );
}

/**
 * @param {string} link
 * @param {string[]} rows The picture's tiles. A small letter is lit, and a dot is blank.
 * @param {string} title
 * @param {string} text
 */
function linkCard(link, rows, title, text) {
  const tiles = Array.from(rows.join(""), (letter) =>
    h("span", { class: /[a-z]/.test(letter) ? "lit" : null }, letter === "·" ? "" : letter.toUpperCase()),
  );
  const picture = h("div", { class: "link-card-picture", "aria-hidden": "true" }, ...tiles);
  const words = h("div", {}, h("h2", {}, title), h("p", { class: "quiet" }, text));
  return h("li", {}, h("a", { class: "link-card", href: link }, picture, words, icon("forward")));
}
