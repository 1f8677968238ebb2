// Playing today's puzzle, or a fresh one. The games themselves are those of a published page.

/** @import { GameData, GameOptions } from "../games/data.js" */
/** @import { Values } from "./address.js" */
/** @import { View } from "./view.js" */

import { mountBoard } from "../games/board/game.js";
import { dayName, streak, today } from "../games/calendar.js";
import { openGames } from "../games/data.js";
import { openDialog } from "../games/dialog.js";
import { button, fill, h } from "../games/dom.js";
import { mountLadder } from "../games/ladder/game.js";
import { endingOf, save } from "../games/saved.js";
import { linkTo, newSeed } from "./address.js";
import { Answer } from "./answer.js";
import { ask } from "./ask.js";
import { BOARD_SIDES, LEVELS, titled, WORD_LENGTHS } from "./choices.js";
import { segments } from "./form.js";

const NAMES = { ladder: "Ladder", board: "Boggle" };

/** @typedef {{game: "ladder" | "board", size: string, level: string, seed: string, day: string | null}} Wanted */

/** @type {View} */
export function playView({ given, signal }) {
  const wanted = wantedBy(given);
  const title = h("h1", {});
  const answer = new Answer(signal);
  const tabs = Object.entries(NAMES).map(([game, name]) =>
    h("a", { href: linkTo("play", { game }), "aria-current": game === wanted.game && "true" }, name),
  );
  const fresh = button({}, () => offerFresh(element, wanted), "New");
  const bar = h("div", { class: "play-bar" }, h("div", { class: "segments" }, ...tabs), title, fresh);
  const element = h("div", { class: "play" }, bar, answer.element);
  const drawTitle = () => fill(title, ...titleOf(wanted));

  drawTitle();
  answer.follow(async (waiting) => {
    const { game, size, level, seed } = wanted;
    const data = /** @type {GameData} */ (await ask("app/game", { game, size, level, seed }, waiting));
    return () => {
      const { ladders, boards, words } = openGames(data);
      const stage = h("div", { class: "stage" });
      answer.show(stage);
      const options = optionsFor(wanted, [...ladders, ...boards][0].id, drawTitle);
      const mounted =
        game === "ladder"
          ? mountLadder(stage, ladders[0], words, options)
          : mountBoard(stage, boards[0], words, options);
      signal.addEventListener("abort", mounted.unmount);
    };
  });
  return element;
}

/**
 * Return the puzzle that the address asks for. A day's puzzle is the usual kind, with the date for its seed.
 * @param {URLSearchParams} given
 * @returns {Wanted}
 */
function wantedBy(given) {
  const game = given.get("game") === "board" ? "board" : "ladder";
  const seed = given.get("seed");
  if (seed)
    return { game, size: given.get("size") ?? "4", level: given.get("level") ?? "medium", seed, day: null };
  const asked = given.get("day") ?? "";
  const day = /^\d{4}-\d\d-\d\d$/.test(asked) && !Number.isNaN(Date.parse(asked)) ? asked : today();
  return { game, size: "4", level: "medium", seed: day.replaceAll("-", ""), day };
}

/** @param {Wanted} wanted */
function titleOf({ game, size, level, day }) {
  if (day === null)
    return [titled(level), h("small", {}, game === "ladder" ? `${size} letters` : `${size} × ${size}`)];
  const date = dayName(day, { day: "numeric", month: "short" });
  if (day !== today()) return [date];
  const days = streak((past) => {
    const ending = endingOf(dayKey(game, past));
    return ending?.won === true && ending.day === past;
  });
  return ["Today", h("small", {}, days > 0 ? `Streak ${days}` : date)];
}

/**
 * @param {Wanted} wanted
 * @param {string} id The puzzle's, which its progress is kept under.
 * @param {() => void} onEnd
 * @returns {GameOptions}
 */
function optionsFor({ game, size, level, seed, day }, id, onEnd) {
  /** @type {Values} */
  const same = day === null ? { game, size, level, seed } : { game, day };
  return {
    name: `wordladder · ${NAMES[game]}${day === null ? "" : ` for ${dayName(day)}`}`,
    link: new URL(linkTo("play", same), location.href).href,
    replay: day === null,
    next: { label: "Another puzzle", action: () => startFresh({ game, size, level }) },
    onEnd() {
      if (day !== null) save(dayKey(game, day), { ending: endingOf(id) });
      onEnd();
    },
  };
}

/** @param {string} game @param {string} day */
function dayKey(game, day) {
  return `${game} of ${day}`;
}

/** @param {Values} kind */
function startFresh(kind) {
  location.assign(linkTo("play", { ...kind, seed: newSeed() }));
}

/** @param {HTMLElement} parent @param {Wanted} wanted */
function offerFresh(parent, { game, size, level, day }) {
  const kind = { game, size, level };
  const [label, sizes] = game === "ladder" ? ["Letters in a word", WORD_LENGTHS] : ["Size", BOARD_SIDES];
  const sizeRow = segments("size", label, sizes, (size) => Object.assign(kind, { size }));
  const levelRow = segments("level", "Difficulty", LEVELS, (level) => Object.assign(kind, { level }));
  sizeRow.show(size);
  levelRow.show(level);
  const todays =
    day === today() ? null : h("a", { class: "button", href: linkTo("play", { game }) }, "Today’s puzzle");
  const start = button({ class: "button primary" }, () => startFresh(kind), "Start");
  const actions = h("div", { class: "actions" }, todays, start);
  openDialog(
    parent,
    game === "ladder" ? "New ladder" : "New board",
    sizeRow.element,
    levelRow.element,
    actions,
  );
}
