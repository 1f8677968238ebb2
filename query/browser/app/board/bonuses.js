// A board's bonuses. They are kept apart from its tiles, so that changing a letter leaves its bonus.

/** @import { Rows } from "./rows.js" */

import { HOLE } from "../../games/data.js";
import { button, h } from "../../games/dom.js";
import { resized } from "./rows.js";

const NAMES = { dl: "double letter", tl: "triple letter", dw: "double word", tw: "triple word" };

/** Return bonuses for the address, as in "dl,/,tw", or nothing if there are none. @param {Rows} bonuses */
export function bonusesToAddress(bonuses) {
  return bonuses.flat().some(Boolean) ? bonuses.map((row) => row.join()).join("/") : "";
}

/** @param {string} text @param {string} size */
export function bonusesFromAddress(text, size) {
  return resized(
    size,
    text.split("/").map((row) => row.split(",")),
  );
}

/** Return the tiles with their bonuses, as the server reads them. @param {Rows} rows @param {Rows} bonuses */
export function withBonuses(rows, bonuses) {
  return rows.map((tiles, row) =>
    tiles.map((tile, column) =>
      bonuses[row][column] && tile !== HOLE ? `${tile}:${bonuses[row][column]}` : tile,
    ),
  );
}

/** A button for each bonus. At most one is pressed, and a tap on a tile then gives it that bonus. */
export class BonusPicker {
  picked = "";
  #buttons;

  /** @param {() => void} onPress */
  constructor(onPress) {
    this.#buttons = Object.entries(NAMES).map(([bonus, name]) => {
      const label = bonus.toUpperCase();
      const press = () => {
        this.pick(bonus === this.picked ? "" : bonus);
        onPress();
      };
      return button({ value: bonus, "data-bonus": label, "aria-label": `${label}, ${name}` }, press, label);
    });
    const label = "Pick a bonus, then its tiles";
    this.element = h("div", { class: "bonus-picker", role: "group", "aria-label": label }, ...this.#buttons);
    this.pick("");
  }

  /** @param {string} bonus Empty for none. */
  pick(bonus) {
    this.picked = bonus;
    for (const one of this.#buttons) one.setAttribute("aria-pressed", String(one.value === bonus));
  }
}
