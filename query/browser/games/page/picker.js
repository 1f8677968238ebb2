/** @import { Series } from "./series.js" */

import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { openList } from "../puzzle_list.js";
import { text } from "../text.js";

/**
 * Return the links to the other puzzles of a game: back, forward, and a list of all.
 * @param {Series} series
 * @param {number} current
 */
export function picker(series, current) {
  /**
   * @param {number} number
   * @param {"back" | "forward"} way
   * @param {string} label
   */
  function step(number, way, label) {
    const isOpen = number >= 1 && number <= series.openCount;
    const go = () => isOpen && location.assign(series.link(number));
    const attributes = {
      class: "button plain",
      id: way,
      "aria-label": label,
      "aria-disabled": String(!isOpen),
    };
    return button(attributes, go, icon(way));
  }

  const list = { class: "button plain", id: "list", "aria-haspopup": "dialog" };
  return h(
    "div",
    { class: "picker" },
    step(current - 1, "back", text("page.previous_puzzle")),
    button(list, () => openList(() => series.listed(current)), series.label(current), icon("down")),
    step(current + 1, "forward", text("page.next_puzzle")),
  );
}
