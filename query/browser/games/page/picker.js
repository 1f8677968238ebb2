/** @import { Series } from "./series.js" */

import { dayName, daysAfter, weekday } from "../calendar.js";
import { openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { text } from "../text.js";

const A_MONDAY = "2024-01-01";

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
    button(list, () => openList(series, current), series.label(current), icon("down")),
    step(current + 1, "forward", text("page.next_puzzle")),
  );
}

/**
 * @param {Series} series
 * @param {number} current
 */
export function openList(series, current) {
  /** @type {Map<string, HTMLElement>} */
  const months = new Map();
  for (const number of series.numbers) {
    const day = series.day(number);
    const month = day === null ? "" : dayName(day, { month: "long", year: "numeric" });
    const list = months.get(month) ?? h("ol", { class: day === null ? "puzzle-list" : "puzzle-list month" });
    const item = h("li", {}, puzzleLink(series, number, current));
    if (day !== null) item.style.setProperty("grid-column", String(weekday(day)));
    list.append(item);
    months.set(month, list);
  }
  const parts = [...months].reverse().flatMap(([month, list]) => [month ? h("h3", {}, month) : null, list]);
  const initials = Array.from({ length: 7 }, (_, n) =>
    h("span", {}, dayName(daysAfter(A_MONDAY, n), { weekday: "narrow" })),
  );
  if (series.firstDay !== null)
    parts.unshift(h("div", { class: "month weekdays", "aria-hidden": "true" }, ...initials));
  const dialog = openDialog(
    document.body,
    series.firstDay === null ? text("page.all") : text("day.past"),
    ...parts,
  );
  dialog.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) dialog.close();
  });
}

/**
 * @param {Series} series
 * @param {number} number
 * @param {number} current
 */
function puzzleLink(series, number, current) {
  const [day, ending] = [series.day(number), series.ending(number)];
  const isCurrent = number === current;
  const puzzle = day === null ? String(number) : dayName(day, { day: "numeric", month: "long" });
  const link = h(
    "a",
    {
      href: series.link(number),
      "aria-label": puzzle,
      "aria-current": isCurrent && "true",
      autofocus: isCurrent,
    },
    day === null ? puzzle : dayName(day, { day: "numeric" }),
  );
  if (ending) {
    link.classList.add(ending.won ? "won" : "lost");
    link.setAttribute("aria-label", text(ending.won ? "page.done" : "page.given_up", { puzzle }));
    link.append(icon(ending.won ? "check" : "flag"));
  }
  return link;
}
