import { load, save, texts } from "../../games/saved.js";

const KEY = "ticks in the board solver";
const MOST_BOARDS = 20;

/** The words of a board that the player has ticked off. The browser keeps those of the last few boards. */
export class Ticks {
  #board;

  /** @param {string} board Any text that tells it from other boards. */
  constructor(board) {
    this.#board = `board ${board}`;
    this.words = new Set(texts(load(KEY)[this.#board]));
  }

  /** @param {string} word */
  toggle(word) {
    const wasTicked = this.words.has(word);
    this.#change((words) => (wasTicked ? words.filter((other) => other !== word) : [...words, word]));
  }

  clear() {
    this.#change(() => []);
  }

  /** @param {(words: string[]) => string[]} changed Given those that are saved, perhaps by another tab. */
  #change(changed) {
    save(KEY, ({ [this.#board]: saved, ...others }) => {
      this.words = new Set(changed(texts(saved)));
      const boards = [...Object.entries(others), [this.#board, [...this.words]]];
      return Object.fromEntries(boards.slice(-MOST_BOARDS));
    });
  }
}
