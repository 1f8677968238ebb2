// Playing today's puzzle, or a fresh one. The games themselves are those of a published page.

/** @import { GameData, GameOptions, Mounted } from "../games/data.js" */
/** @import { Values } from "./address.js" */
/** @import { View } from "./view.js" */

import { mountBoard } from "../games/board/game.js";
import { dayName, daysAfter, isDay, today } from "../games/calendar.js";
import { openGames } from "../games/data.js";
import { Days, dailyKey, onNewDay } from "../games/days.js";
import { openDialog } from "../games/dialog.js";
import { button, fill, h } from "../games/dom.js";
import { icon } from "../games/icons.js";
import { mountLadder } from "../games/ladder/game.js";
import { openLink, rememberOpen, replaceAddress } from "../games/open_puzzle.js";
import { openList } from "../games/puzzle_list.js";
import { load, statusOf } from "../games/saved.js";
import { text } from "../games/text.js";
import { upgradePlay } from "../games/upgrade.js";
import { linkTo, newSeed } from "./address.js";
import { Answer } from "./answer.js";
import { ask } from "./ask.js";
import { BOARD_SIDES, levels, WORD_LENGTHS } from "./choices.js";
import { segments } from "./form.js";
import { answerLabels } from "./language.js";

const NAMES = { ladder: "ladder.name", board: "board.name" };
const PAST_DAYS = 91; // that the calendar offers. A link opens any.

/** @typedef {{game: "ladder" | "board", size: string, level: string, seed: string, day: string | null}} Wanted */

/** @type {View} */
export function playView({ given, signal }) {
  // With no puzzle named, the view comes back to the one that was last open.
  const values = String(given) ? given : new URLSearchParams(openLink("play")?.split("?")[1]);
  const game = values.get("game") === "board" ? "board" : "ladder";
  const days = new Days(game);
  const named = values.get("day") ?? "";
  let asked = isDay(named) ? named : null;
  let wanted = wantedBy(game, values, days.toShow(asked));
  /** @type {Mounted | null} */
  let mounted = null;
  let key = ""; // of the open puzzle's progress

  const tabs = h("div", { class: "segments" });
  const showPast = () => openList(() => pastDays(wanted, days));
  const title = button(
    { class: "button plain", "aria-haspopup": "dialog", title: text("day.past") },
    showPast,
  );
  const fresh = button({}, () => offerFresh(element, wanted), text("play.new"));
  const bar = h("div", { class: "play-bar" }, tabs, h("h1", {}, title), fresh);
  const answer = new Answer(signal, null, answerLabels("play.failed"));
  const element = h("div", { class: "play" }, bar, answer.element);

  function drawBar() {
    const links = Object.entries(NAMES).map(([other, name]) => {
      const href = other === game ? location.hash : (openLink(other) ?? linkTo("play", { game: other }));
      return h("a", { href, "aria-current": other === game && "true" }, text(name));
    });
    const { begun } = statusOf(load(key));
    const notice = days.notice(
      asked,
      wanted.day,
      (day) => linkTo("play", { game, day }),
      wanted.day ? null : begun,
    );
    fill(tabs, ...links);
    fill(title, h("span", {}, ...titleOf(wanted, days)), icon("down"));
    bar.querySelector(".notice")?.remove();
    if (notice) bar.append(notice);
  }

  function open() {
    mounted?.unmount();
    const { size, level, seed, day } = wanted;
    const asked = { game, size, level, seed, ...(day === null ? {} : { day }) };
    answer.follow(async (waiting) => {
      const data = /** @type {GameData} */ (await ask("game", asked, waiting));
      return () => mount(data);
    });
  }

  /** @param {GameData} data */
  function mount(data) {
    const { ladders, boards, words } = openGames(data);
    const [{ id }, { day }] = [[...ladders, ...boards][0], wanted];
    function record() {
      if (day !== null) days.record(day, key);
      drawBar();
    }
    key = day === null ? id : dailyKey(id, day);
    if (day !== null) {
      upgradePlay(id, day);
      days.markShown(day, key);
    }
    for (const name of [game, "play"]) rememberOpen(name, key);
    drawBar();
    const stage = h("div", { class: "stage" });
    answer.show(stage);
    const options = { ...optionsFor(wanted, record), key };
    mounted =
      game === "ladder"
        ? mountLadder(stage, ladders[0], words, options)
        : mountBoard(stage, boards[0], words, options);
  }

  // Today's puzzle has the plain address, which follows the date.
  const isPlain = wanted.day !== null && (asked === null || wanted.day === today());
  replaceAddress(isPlain ? linkTo("play", { game }) : linkOf(wanted));
  onNewDay(() => {
    const before = wanted.day;
    if (isPlain) [asked, wanted] = [null, wantedBy(game, values, days.current)];
    drawBar();
    if (wanted.day !== before) open();
  }, signal);
  days.follow(drawBar, signal);
  signal.addEventListener("abort", () => mounted?.unmount());
  document.title = `${text("play.title")} · wordladder`;
  drawBar();
  open();
  return element;
}

/**
 * Return the puzzle of a seed, or else of a day. A day's is the usual kind, with the date for its seed.
 * @param {Wanted["game"]} game
 * @param {URLSearchParams} given
 * @param {string} day
 * @returns {Wanted}
 */
function wantedBy(game, given, day) {
  const seed = given.get("seed");
  if (seed)
    return { game, size: given.get("size") ?? "4", level: given.get("level") ?? "medium", seed, day: null };
  return { game, size: "4", level: "medium", seed: day.replaceAll("-", ""), day };
}

/** Return the link that always opens this very puzzle. @param {Wanted} wanted */
function linkOf({ game, size, level, seed, day }) {
  return linkTo("play", day === null ? { game, size, level, seed } : { game, day });
}

/** Return the latest days, for their calendar. @param {Wanted} wanted @param {Days} days */
function pastDays({ game, day: shown }, days) {
  return Array.from({ length: PAST_DAYS + 1 }, (_, n) => {
    const day = daysAfter(today(), n - PAST_DAYS);
    return { day, href: linkTo("play", { game, day }), ending: days.ending(day), isCurrent: day === shown };
  });
}

/** @param {string} game */
function todaysLink(game) {
  return linkTo("play", { game, day: today() });
}

/**
 * @param {Wanted} wanted
 * @param {Days} days
 */
function titleOf({ game, size, level, day }, days) {
  if (day === null) {
    const kind = game === "ladder" ? text("count.letters", { count: Number(size) }) : `${size} × ${size}`;
    return [levels().find(([known]) => known === level)?.[1] ?? level, h("small", {}, kind)];
  }
  const date = dayName(day, { day: "numeric", month: "short" });
  const streak = days.streak > 0 ? text("day.streak", { days: days.streak }) : null;
  return day === today()
    ? [text("play.today"), h("small", {}, streak ?? date)]
    : [date, h("small", {}, streak)];
}

/**
 * @param {Wanted} wanted
 * @param {() => void} onEnd
 * @returns {GameOptions}
 */
function optionsFor(wanted, onEnd) {
  const { game, size, level, day } = wanted;
  const puzzle =
    day === null ? text(NAMES[game]) : text("day.dated", { game: text(NAMES[game]), date: dayName(day) });
  return {
    name: `wordladder · ${puzzle}`,
    link: new URL(linkOf(wanted), location.href).href,
    replay: day === null,
    next: () =>
      day === null || day === today()
        ? { label: text("play.another"), action: () => startFresh({ game, size, level }) }
        : { label: text("day.todays_puzzle"), action: () => location.assign(todaysLink(game)) },
    onEnd,
  };
}

/** @param {Values} kind */
function startFresh(kind) {
  location.assign(linkTo("play", { ...kind, seed: newSeed() }));
}

/** @param {HTMLElement} parent @param {Wanted} wanted */
function offerFresh(parent, { game, size, level, day }) {
  const kind = { game, size, level };
  const [label, sizes] =
    game === "ladder" ? [text("play.letters"), WORD_LENGTHS] : [text("play.size"), BOARD_SIDES];
  const sizeRow = segments("size", label, sizes, (size) => Object.assign(kind, { size }));
  const levelRow = segments("level", text("play.difficulty"), levels(), (level) =>
    Object.assign(kind, { level }),
  );
  sizeRow.show(size);
  levelRow.show(level);
  const todays =
    day === today() ? null : h("a", { class: "button", href: todaysLink(game) }, text("day.todays_puzzle"));
  const start = button({ class: "button primary" }, () => startFresh(kind), text("play.start"));
  const actions = h("div", { class: "actions" }, todays, start);
  openDialog(
    parent,
    game === "ladder" ? text("play.new_ladder") : text("play.new_board"),
    sizeRow.element,
    levelRow.element,
    actions,
  );
}
