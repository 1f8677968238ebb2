// A spelling list's game, as a pupil opens it from a link.

/** @import { GameData, Mounted } from "../../games/data.js" */
/** @import { View } from "../view.js" */

import { openGames } from "../../games/data.js";
import { button, fill, h } from "../../games/dom.js";
import { mountGuided } from "../../games/guided/game.js";
import { icon } from "../../games/icons.js";
import { replaceAddress } from "../../games/open_puzzle.js";
import { load, statusOf } from "../../games/saved.js";
import { text } from "../../games/text.js";
import { linkTo } from "../address.js";
import { Answer } from "../answer.js";
import { ask } from "../ask.js";
import { answerLabels, preferredLanguage, useLanguage } from "../language.js";
import { carriedBy } from "./link.js";

/** @type {View} */
export function practiceView({ setup, given, signal }) {
  useLanguage(setup, preferredLanguage(setup));
  const list = given.get("list") ?? "";
  const [bar, stage] = [h("div", { class: "play-bar" }), h("div", { class: "stage" })];
  const answer = new Answer(signal, null, answerLabels("play.failed"));
  /** @type {Mounted | null} */
  let mounted = null;

  /** @param {GameData} data @param {string} title */
  function play(data, title) {
    const { guided, words } = openGames(data);
    const firstToPlay = () => guided.findIndex(({ id }) => !statusOf(load(id)).ending);

    /** @param {number} place */
    function open(place) {
      const position = text("page.position", { number: place + 1, total: guided.length });
      const focused = document.activeElement?.id;
      fill(
        bar,
        step(place - 1, "back", text("page.previous_puzzle")),
        h("h1", {}, h("bdi", {}, title), h("small", {}, position)),
        step(place + 1, "forward", text("page.next_puzzle")),
      );
      if (focused) document.getElementById(focused)?.focus();
      replaceAddress(linkTo("practice", { list, puzzle: String(place + 1) }));
      const next = () => {
        const other = place + 1 < guided.length ? place + 1 : firstToPlay();
        return other < 0 ? null : { label: text("page.next"), action: () => open(other) };
      };
      mounted?.unmount();
      scrollTo(0, 0);
      mounted = mountGuided(stage, guided[place], words, { name: `${title} · ${position}`, next }, guided);
    }

    /** @param {number} place @param {"back" | "forward"} way @param {string} label */
    function step(place, way, label) {
      const attributes = { class: "button plain", id: way, "aria-label": label, disabled: !guided[place] };
      return button(attributes, () => open(place), icon(way));
    }

    const asked = Number(given.get("puzzle")) - 1;
    open(guided[asked] ? asked : Math.max(0, firstToPlay()));
  }

  answer.follow(async (waiting) => {
    const { title = "", ...asked } = (await carriedBy(list)) ?? {};
    const data = asked.puzzles ? /** @type {GameData} */ (await ask("practice", asked, waiting)) : null;
    return () => {
      if (!data?.guided.length) return answer.show(h("p", { class: "problem" }, text("print.link_damaged")));
      useLanguage(setup, asked.language);
      document.title = `${title || text("guided.name")} · wordladder`;
      answer.show(stage);
      play(data, title || text("guided.name"));
    };
  });
  signal.addEventListener("abort", () => mounted?.unmount());
  return h("div", { class: "play practice" }, bar, answer.element);
}
