// A published page's entry point, which unpacks the puzzles that the file carries.

/** @import { Entry } from "./series.js" */

import { mountBoard } from "../board/game.js";
import { openGames } from "../data.js";
import { fill, h } from "../dom.js";
import { mountGuided } from "../guided/game.js";
import { mountLadder } from "../ladder/game.js";
import { unpack } from "../packing.js";
import { text, useCatalogue } from "../text.js";
import { runNavigation } from "./navigation.js";
import { Series } from "./series.js";

/** @param {string} id */
function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

async function start() {
  const { ladders, boards, guided, words } = openGames(
    await unpack(part("puzzles").textContent ?? "", "gzip"),
  );
  const firstDay = part("puzzles").dataset.daily ?? null;
  /** @type {Entry[]} */
  const ladderEntries = ladders.map((puzzle) => ({
    id: puzzle.id,
    mount: (element, options) => mountLadder(element, puzzle, words, options),
  }));
  /** @type {Entry[]} */
  const boardEntries = boards.map((puzzle) => ({
    id: puzzle.id,
    mount: (element, options) => mountBoard(element, puzzle, words, options),
  }));
  /** @type {Entry[]} */
  const guidedEntries = guided.map((puzzle) => ({
    id: puzzle.id,
    mount: (element, options) => mountGuided(element, puzzle, words, options, guided),
  }));
  const games = [
    new Series("spelling", text("guided.name"), guidedEntries, firstDay),
    new Series("ladder", text("ladder.name"), ladderEntries, firstDay),
    new Series("board", text("board.name"), boardEntries, firstDay),
  ].filter((series) => series.entries.length > 0);
  runNavigation(games, part("nav"), part("main"));
}

useCatalogue(JSON.parse(part("catalogue").textContent ?? ""));
start().catch((error) => {
  fill(part("main"), h("p", { class: "notice", role: "alert" }, text("page.damaged")));
  throw error;
});
