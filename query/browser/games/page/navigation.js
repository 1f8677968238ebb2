// The navigation between a published page's puzzles. The link's fragment says which puzzle is shown.

/** @import { GameOptions, Mounted } from "../data.js" */
/** @import { Series } from "./series.js" */

import { dayName, isDay } from "../calendar.js";
import { onNewDay } from "../days.js";
import { fill, h } from "../dom.js";
import { openLink, rememberOpen, replaceAddress } from "../open_puzzle.js";
import { openList } from "../puzzle_list.js";
import { richText, text } from "../text.js";
import { picker } from "./picker.js";

/**
 * @typedef {object} Choice
 * @property {Series} series
 * @property {string} named The number or the date in the link, if any.
 * @property {number | null} asked Its number.
 * @property {number} number The one to show.
 */

/**
 * @param {Series[]} games
 * @param {HTMLElement} nav
 * @param {HTMLElement} main
 */
export function runNavigation(games, nav, main) {
  const title = document.title;
  const stage = h("div", { class: "stage" });
  const streak = h("p", { class: "streak" });
  let shown = choiceInAddress(games);
  /** @type {(Mounted & {puzzle: string}) | null} */
  let mounted = null;

  function show() {
    shown = choiceInAddress(games);
    const { series, asked, number } = shown;
    const [key, day] = [series.key(number), series.day(number)];
    // Today's puzzle has the plain address, which is worth a bookmark. Any other must come back to its puzzle.
    if (day === null || (asked === number && number !== series.todays)) replaceAddress(series.link(number));
    else if (asked !== null) replaceAddress(`#${series.slug}`);
    if (day !== null && !series.isEarly) series.days.markShown(day, key);
    rememberOpen(series.slug, key);

    const focused = document.activeElement;
    drawFrame();
    const puzzle = `${number} ${key}`;
    if (puzzle !== mounted?.puzzle) {
      mounted?.unmount();
      scrollTo(0, 0);
      mounted = { ...series.entries[number - 1].mount(stage, optionsFor(series, number)), puzzle };
    }
    // Whatever had the focus has been replaced. Its twin takes it, or else the new game.
    if (focused && !focused.isConnected)
      (document.getElementById(focused.id) ?? main).focus({ preventScroll: true });
  }

  /** Draw all that is round the game. */
  function drawFrame() {
    const { series, number } = shown;
    const tabs = games.map((game) => {
      const href = openLink(game.slug) ?? `#${game.slug}`;
      return h("a", { href, id: `to-${game.slug}`, "aria-current": game === series && "page" }, game.name);
    });
    fill(
      nav,
      games.length > 1 ? h("div", { class: "tabs" }, ...tabs) : null,
      series.entries.length > 1 || series.firstDay !== null ? picker(series, number) : null,
      series.firstDay === null ? null : streak,
    );
    fill(streak, ...richText("day.streak", { days: h("b", {}, String(series.days.streak)) }));
    main.querySelector(":scope > .notice")?.remove();
    main.prepend(noticeFor(shown) ?? "");
    document.title = `${title} · ${series.label(number)}`;
  }

  /**
   * @param {Series} series
   * @param {number} number
   * @returns {GameOptions}
   */
  function optionsFor(series, number) {
    const [game, day] = [series.name, series.day(number)];
    const puzzle =
      day === null
        ? text("page.numbered", { game, number })
        : text("day.dated", { game, date: dayName(day) });
    // A file's address is of no use to a friend, and tells them the player's folders.
    const isShared = location.protocol.startsWith("http");
    return {
      name: `${title} · ${puzzle}`,
      link: isShared ? new URL(series.link(number), location.href).href : undefined,
      key: series.key(number),
      replay: day === null || series.isEarly,
      next: () => nextFor(series, number),
      onEnd() {
        series.record(number);
        drawFrame();
      },
    };
  }

  fill(main, stage);
  addEventListener("hashchange", show);
  for (const series of games) series.days.follow(drawFrame);
  onNewDay(show);
  show();
}

/**
 * @param {Series[]} games
 * @returns {Choice}
 */
function choiceInAddress(games) {
  const [, slug, named = ""] = location.hash.match(/^#([a-z]+)(?:-([\d-]+))?$/) ?? [];
  const series = games.find((game) => game.slug === slug) ?? games[0];
  const asked = named ? (isDay(named) ? (series.numberOn(named) ?? 0) : Number(named)) : null;
  return { series, named, asked, number: series.toShow(asked) };
}

/**
 * @param {Series} series
 * @param {number} number
 */
function nextFor(series, number) {
  if (number < series.openCount) {
    return { label: text("page.next"), action: () => location.assign(series.link(number + 1)) };
  }
  if (series.openCount === 1) return null;
  return {
    label: series.firstDay === null ? text("page.all") : text("day.past"),
    action: () => openList(() => series.listed(number)),
  };
}

/**
 * Return a notice of why the puzzle shown may not be the one that the player came for, or null.
 * @param {Choice} choice
 */
function noticeFor({ series, named, asked, number }) {
  const [day, todays] = [series.day(number), series.todays];
  /** @param {string} key */
  const notice = (key, about = day) =>
    h("p", { class: "notice" }, text(key, { date: about === null ? "" : dayName(about), number: named }));
  if (series.isEarly) return notice("day.early");
  if (asked !== null && !series.has(asked))
    return isDay(named) ? notice("day.no_such", named) : notice("page.no_such");
  if (day === null || todays === null) return null;
  /** @param {string} other */
  const linkTo = (other) => `#${series.slug}-${other}`;
  if (series.has(todays)) return series.days.notice(asked === null ? null : series.day(asked), day, linkTo);
  if (asked !== null) return null;
  return notice("day.ended");
}
