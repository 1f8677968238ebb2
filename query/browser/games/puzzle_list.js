// The dialog that lists a game's puzzles, by number or in a calendar, and saves or loads progress.

/** @import { Ending } from "./saved.js" */

import { dayName, daysAfter, weekday } from "./calendar.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { progressButtons } from "./progress_file.js";
import { text } from "./text.js";

/** @typedef {{day: string | null, href: string, ending: Ending | null, isCurrent: boolean}} Listed */

const A_MONDAY = "2024-01-01";

/** @param {() => Listed[]} listed Gives the puzzles in order, as they now stand. */
export function openList(listed) {
  const lists = h("div", { class: "puzzle-lists" });
  const draw = () => fill(lists, ...byMonth(listed()));
  draw();
  const title = listed()[0].day === null ? text("page.all") : text("day.past");
  const dialog = openDialog(document.body, title, progressButtons(draw), lists);
  dialog.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) dialog.close();
  });
}

/** Return a list for each month, the latest first, or one list if there are no days. @param {Listed[]} puzzles */
function byMonth(puzzles) {
  /** @type {Map<string, HTMLElement>} */
  const months = new Map();
  for (const [place, puzzle] of puzzles.entries()) {
    const { day } = puzzle;
    const month = day === null ? "" : dayName(day, { month: "long", year: "numeric" });
    const list = months.get(month) ?? h("ol", { class: day === null ? "puzzle-list" : "puzzle-list month" });
    const item = h("li", {}, puzzleLink(puzzle, place + 1));
    if (day !== null) item.style.setProperty("grid-column", String(weekday(day)));
    list.append(item);
    months.set(month, list);
  }
  const initials = Array.from({ length: 7 }, (_, n) =>
    h("span", {}, dayName(daysAfter(A_MONDAY, n), { weekday: "narrow" })),
  );
  return [
    months.has("") ? null : h("div", { class: "month weekdays", "aria-hidden": "true" }, ...initials),
    ...[...months].reverse().flatMap(([month, list]) => [month ? h("h3", {}, month) : null, list]),
  ];
}

/** @param {Listed} listed @param {number} number */
function puzzleLink({ day, href, ending, isCurrent }, number) {
  const puzzle = day === null ? String(number) : dayName(day, { day: "numeric", month: "long" });
  const link = h(
    "a",
    { href, "aria-label": puzzle, "aria-current": isCurrent && "true", autofocus: isCurrent },
    day === null ? puzzle : dayName(day, { day: "numeric" }),
  );
  if (ending) {
    link.classList.add(ending.won ? "won" : "lost");
    link.setAttribute("aria-label", text(ending.won ? "page.done" : "page.given_up", { puzzle }));
    link.append(icon(ending.won ? "check" : "flag"));
  }
  return link;
}
