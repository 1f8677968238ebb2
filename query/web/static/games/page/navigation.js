// The navigation between a published page's puzzles. The link's fragment says which puzzle is shown.

/** @import { GameOptions, Mounted } from "../data.js" */
/** @import { Series } from "./series.js" */

import { dayName, today } from "../calendar.js";
import { fill, h } from "../dom.js";
import { openList, picker } from "./picker.js";

/**
 * @param {Series[]} games
 * @param {HTMLElement} nav
 * @param {HTMLElement} main
 */
export function runNavigation(games, nav, main) {
  const title = document.title;
  /** @type {Mounted | null} */
  let mounted = null;
  let shownOn = today();

  function show() {
    const [, slug, digits] = location.hash.match(/^#([a-z]+)(?:-(\d+))?$/) ?? [];
    const series = games.find((game) => game.slug === slug) ?? games[0];
    const asked = digits ? Number(digits) : null;
    const number = asked !== null && series.numbers.includes(asked) ? asked : series.usual;
    // A daily page keeps its plain address, which is worth a bookmark. Another must come back to this puzzle.
    if (series.firstDay === null) history.replaceState(null, "", series.link(number));

    const notice = noticeFor(series, asked, number);
    const stage = h("div", { class: "stage" });
    const focused = document.activeElement;
    mounted?.unmount();
    fill(main, notice ? h("p", { class: "notice" }, notice) : null, stage);
    mounted = series.entries[number - 1].mount(stage, optionsFor(series, number));
    drawNav(series, number);
    // Whatever had the focus has been replaced. Its twin takes it, or else the new game.
    if (focused && !focused.isConnected)
      (document.getElementById(focused.id) ?? main).focus({ preventScroll: true });
    scrollTo(0, 0);
    document.title = `${title} · ${series.label(number)}`;
    shownOn = today();
  }

  /**
   * @param {Series} series
   * @param {number} number
   */
  function drawNav(series, number) {
    const tabs = games.map((game) =>
      h(
        "a",
        { href: `#${game.slug}`, id: `to-${game.slug}`, "aria-current": game === series && "page" },
        game.name,
      ),
    );
    fill(
      nav,
      games.length > 1 ? h("div", { class: "tabs" }, ...tabs) : null,
      series.entries.length > 1 || series.firstDay !== null ? picker(series, number) : null,
      series.firstDay === null
        ? null
        : h("p", { class: "streak" }, "Streak ", h("b", {}, String(series.streak))),
    );
  }

  /**
   * @param {Series} series
   * @param {number} number
   * @returns {GameOptions}
   */
  function optionsFor(series, number) {
    const day = series.day(number);
    // A file's address is of no use to a friend, and tells them the player's folders.
    const isShared = location.protocol.startsWith("http");
    return {
      name: `${title} · ${series.name} ${day === null ? number : `for ${dayName(day)}`}`,
      link: isShared ? new URL(series.link(number), location.href).href : undefined,
      key: series.key(number),
      replay: day === null,
      next: nextFor(series, number),
      onEnd: () => drawNav(series, number),
    };
  }

  addEventListener("hashchange", show);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && shownOn !== today()) show(); // left open overnight
  });
  show();
}

/**
 * @param {Series} series
 * @param {number} number
 */
function nextFor(series, number) {
  if (number < series.openCount) {
    return { label: "Next", action: () => location.assign(series.link(number + 1)) };
  }
  if (series.openCount === 1) return undefined;
  return {
    label: series.firstDay === null ? "All puzzles" : "Past days",
    action: () => openList(series, number),
  };
}

/**
 * Return a notice of why the puzzle shown may not be the one that the player came for.
 * @param {Series} series
 * @param {number | null} asked
 * @param {number} shown
 */
function noticeFor(series, asked, shown) {
  const { todays, entries } = series;
  /** @param {number} number */
  const date = (number) => dayName(series.day(number) ?? "");
  if (todays !== null && todays < 1)
    return `The puzzles start on ${date(1)}. Here is the first, to try early.`;
  if (asked !== null && asked !== shown) {
    const isToCome = asked >= 1 && asked <= entries.length;
    return isToCome
      ? `That puzzle comes on ${date(asked)}. Here is today’s.`
      : `There is no puzzle ${asked}.`;
  }
  if (todays !== null && todays > entries.length && asked === null) {
    return `The puzzles ended on ${date(shown)}. Here is the last, and every past day is still open.`;
  }
  return null;
}
