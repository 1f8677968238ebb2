// What Python gives the games (query/publish/game_data.py), and how it is opened for play.

import { Words } from "./words.js";

/**
 * @typedef {object} Language
 * @property {string} code Such as "fr". Empty if it is not known.
 * @property {"ltr" | "rtl"} direction
 * @property {Record<string, string>} matching The letters that a typed character stands for, where they differ.
 * @property {Record<string, string>} faces How a tile shows a letter, where that differs.
 * @property {boolean} [capitals] Whether words are shown in capitals in sentences too.
 * @property {boolean} [ignores_accents]
 * @property {string[]} keys The rows of the keyboard on screen. None if the alphabet is too large for one.
 */

/**
 * Every word of the puzzles. The lists are columns, which compress far better than rows.
 * @typedef {object} WordTable
 * @property {string[]} words As they are matched, in order.
 * @property {number[]} rarities
 * @property {number[]} costs The best of several shortest ladders is the one whose words cost least.
 * @property {number} [familiar] The greatest rarity of a word that most people know. By default, any.
 * @property {string[]} bases Empty for a word that is no form of another.
 * @property {string[]} meanings Empty for a word that has none.
 * @property {Record<string, string>} spellings Where they differ from the word.
 * @property {string[]} unfit These may be played, but are never offered.
 */

/**
 * @typedef {object} LadderPuzzle
 * @property {string} id
 * @property {string | null} caption
 * @property {string[]} best A best ladder. Its ends are the puzzle, and its steps the par.
 * @property {{title: string, words: string[]} | null} other The setter's own ladder, or a plainer one.
 */

/**
 * @typedef {object} PackedFinds
 * @property {number[]} gaps How far each word is from the one before it in the table.
 * @property {number[]} points
 * @property {string[]} paths A character for each cell, counted from FIRST_CELL.
 */

/**
 * What a tile shows. The value and the bonus are empty unless the rules use them.
 * @typedef {{letters: string, value: string, bonus: string}} Face
 */

/**
 * @typedef {object} BoardPuzzle
 * @property {string} id
 * @property {string | null} caption
 * @property {string[][]} rows The tiles without their values and bonuses, such as "qu", "(a/o)" or "un-".
 * @property {Face[]} faces By cell. None if the tiles show only their letters.
 * @property {string} tile_rules Sentences on the values and special tiles, if there are any.
 * @property {number} min_letters
 * @property {{letters: string, points: string}[]} scoring The table of points, to show. It may be empty.
 * @property {{name: string, word_count: number}[]} targets
 * @property {PackedFinds} goal The familiar words.
 * @property {PackedFinds} bonus The rest.
 */

/**
 * A word of a spelling puzzle, which need not be in the table.
 * @typedef {object} GuidedWord
 * @property {string} word Its letters, as they are matched.
 * @property {string} spelling
 * @property {[string, boolean][]} parts Its letters and signs as they are written, and which are letters.
 * @property {boolean} is_listed Whether it is on the class's list.
 * @property {string} instruction Empty, like the clue, for a ladder's first word.
 * @property {string} clue
 * @property {number[]} path Its cells, if it is hidden in a board.
 * @property {string} article A noun's, or else empty.
 * @property {boolean} [is_copied] Whether it is shown, and then typed from memory.
 */

/**
 * A guided ladder, which has a first word, or a board with hidden words, which has rows.
 * @typedef {object} GuidedPuzzle
 * @property {string} id
 * @property {string | null} caption
 * @property {GuidedWord | null} first
 * @property {string[][] | null} rows
 * @property {GuidedWord[]} blanks
 */

/**
 * @typedef {object} GameData
 * @property {Language} language
 * @property {WordTable} words
 * @property {LadderPuzzle[]} ladders
 * @property {BoardPuzzle[]} boards
 * @property {GuidedPuzzle[]} guided
 */

/** @typedef {{word: string, points: number, path: number[], isGoal: boolean}} Find */

/**
 * @typedef {object} GameOptions
 * @property {string} [name] Heads a copied result.
 * @property {string} [link] Ends a copied result. It should open the same puzzle.
 * @property {string} [key] Where progress is kept. By default, the puzzle's id.
 * @property {boolean} [replay] Whether an ended game can be started again. By default it can.
 * @property {() => {label: string, action: () => void} | null} [next] Gives a button for the end of the game.
 * @property {() => void} [onEnd] Called when the game ends, here or in another tab, once that is saved.
 */

/** @typedef {{unmount: () => void}} Mounted */

export const HOLE = "#";
export const WILDCARD = "*";
const FIRST_CELL = 0x61;

/** @param {GameData} data */
export function openGames(data) {
  return { ...data, words: new Words(data.words, data.language) };
}

/**
 * Return the words of a board, goal words first.
 * @param {BoardPuzzle} puzzle
 * @param {Words} words
 * @returns {Find[]}
 */
export function findsOf(puzzle, words) {
  return [puzzle.goal, puzzle.bonus].flatMap((packed) => {
    let place = 0;
    return packed.gaps.map((gap, n) => {
      place += gap;
      const path = Array.from(packed.paths[n], (cell) => cell.charCodeAt(0) - FIRST_CELL);
      return { word: words.all[place], points: packed.points[n], path, isGoal: packed === puzzle.goal };
    });
  });
}
