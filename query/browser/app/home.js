// The first view: what there is to do.

/** @import { View } from "./view.js" */

import { h } from "../games/dom.js";
import { icon } from "../games/icons.js";
import { locale, text } from "../games/text.js";
import { isSite } from "./ask.js";
import { preferredLanguage, useLanguage } from "./language.js";

/** @type {View} */
export function homeView({ setup }) {
  useLanguage(setup, preferredLanguage(setup));
  return h(
    "div",
    { class: "welcome", lang: locale() },
    h("h1", {}, text("home.heading")),
    h("p", { class: "quiet" }, text("home.summary")),
    h(
      "ul",
      { class: "link-cards" },
      linkCard("#ladder", ["CAT", "CoT", "dOT"], text("home.ladder"), text("home.ladder_about")),
      linkCard("#board", ["woE", "SrA", "TLd"], text("home.board"), text("home.board_about")),
      linkCard("#play", ["pEN", "laT", "SOy"], text("menu.play"), text("home.play_about")),
      linkCard("#print", ["SUN", "···", "BAT"], text("menu.print"), text("home.print_about")),
    ),
    isSite
      ? null
      : h(
          "p",
          { class: "quiet colophon", lang: "en" },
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
 * @param {string} about
 */
function linkCard(link, rows, title, about) {
  const tiles = Array.from(rows.join(""), (letter) =>
    h("span", { class: /[a-z]/.test(letter) ? "lit" : null }, letter === "·" ? "" : letter.toUpperCase()),
  );
  const picture = h("div", { class: "link-card-picture", "aria-hidden": "true" }, ...tiles);
  const words = h("div", {}, h("h2", {}, title), h("p", { class: "quiet" }, about));
  return h("li", {}, h("a", { class: "link-card", href: link }, picture, words, icon("forward")));
}
