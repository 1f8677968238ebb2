/** @import { Face } from "../../games/data.js" */
/** @import { Form } from "../form.js" */
/** @import { Visit } from "../view.js" */
/** @import { Values } from "../address.js" */
/** @import { TileHints } from "./hints.js" */
/** @import { Tiles } from "./reading.js" */
/** @import { Rows } from "./rows.js" */
/** @import { WordList } from "./words.js" */

import { HOLE, WILDCARD } from "../../games/data.js";
import { button, counted, fill, h } from "../../games/dom.js";
import { tileFace } from "../../games/words.js";
import { lexiconNamed } from "../view.js";
import { BonusPicker, bonusesFromAddress, bonusesToAddress, withBonuses } from "./bonuses.js";
import { Editor } from "./editor.js";
import { EMPTY, fromAddress, inRows, isFull, laidOver, resized, shown, sizeOf, toAddress } from "./rows.js";
import { solvedGrid } from "./solved.js";
import { readSpecialTile, specialTileField } from "./special.js";
import { Stepper } from "./stepper.js";

/** The panel that holds the board, and shows it in an editor, or solved with one word's path. */
export class BoardPanel {
  element = h("div", { class: "board-panel" });
  /** @type {Editor | null} */
  editor = null;
  /** @type {ReturnType<typeof solvedGrid> | null} */
  #grid = null;
  /** @type {WordList | null} */
  #list = null;
  /** @type {TileHints | null} */
  #hints = null;
  /** The tiles and bonuses of any larger size, to go back to. @type {Rows[]} */
  #beyond = [[], []];
  /** Whether the Qu tile is off only because this board was pasted with a plain Q. */
  #isQuPasted = false;
  /** The place for errors and doubts about special tiles, which stay until the board is replaced. */
  faults = h("div", { class: "tile-faults" });
  /** What the tiles show, by cell, once the server has said. @type {Face[]} */
  #faces = [];
  #picker = new BonusPicker(() => this.#followPicker());
  #stepper;
  #form;
  #visit;
  #onText;

  /**
   * @param {Form} form
   * @param {Visit} visit
   * @param {(text: string) => void} onText Given text that was inserted whole, and may be a board.
   */
  constructor(form, visit, onText) {
    this.#form = form;
    this.#visit = visit;
    this.#stepper = new Stepper(visit.signal);
    this.#onText = onText;
    this.rows = fromAddress(form.values.board) ?? EMPTY;
  }

  get lexicon() {
    return lexiconNamed(this.#visit.setup, this.#form.values.lexicon);
  }

  /** Whether a q stands for Qu: as the user chose, or else as it does in the game, in English. */
  get qu() {
    const { qu } = this.#form.values;
    return qu ? qu === "true" : this.lexicon.english && this.#rules?.has_qu !== false;
  }

  get bonuses() {
    return bonusesFromAddress(this.#form.values.bonuses, sizeOf(this.rows));
  }

  /** The board with its bonuses, for the server. */
  get text() {
    return JSON.stringify(withBonuses(this.rows, this.bonuses));
  }

  get #rules() {
    return this.#visit.setup.rules.find(({ name }) => name === this.#form.values.rules);
  }

  /** Draw the board afresh: solved if it is full, and otherwise in an editor. */
  draw() {
    this.#list = this.#hints = null;
    this.#faces = [];
    this.#picker.pick("");
    this.#picker.element.hidden = !this.#rules?.has_bonuses;
    if (isFull(this.rows)) this.#solve();
    else this.#edit();
  }

  /** Put another board in place of this one. @param {Rows} rows @param {Rows} bonuses */
  change(rows, bonuses = []) {
    this.#beyond = [[], []];
    const qu = this.#isQuPasted ? "" : this.#form.values.qu;
    this.#isQuPasted = false;
    this.#lay(rows, bonuses, { qu, found: "" });
  }

  /** @param {string} size */
  resize(size) {
    this.#beyond = [this.rows, this.bonuses].map((rows, n) => laidOver(rows, this.#beyond[n]));
    this.#lay(resized(size, this.#beyond[0]), resized(size, this.#beyond[1]), {});
  }

  /**
   * Let a pasted Q stay plain, as the command does, unless the user chose Qu.
   * @param {boolean} areOthersTyped If so, a Q that is on the board was typed, and stays Qu.
   */
  keepPlainQ(areOthersTyped) {
    if (!this.qu || this.#form.values.qu) return;
    const cell = this.editor?.cell;
    if (areOthersTyped) this.rows = this.rows.map((row) => row.map((tile) => shown(tile, true)));
    this.#isQuPasted = true;
    this.#form.correct({ qu: "false", board: toAddress(this.rows) });
    if (cell !== undefined && areOthersTyped) this.editor?.inputs[cell].focus(); // in the editor that is drawn anew
  }

  /** @param {Rows} rows @param {Rows} bonuses @param {Values} others Changed in the same step. */
  #lay(rows, bonuses, others) {
    this.rows = rows;
    fill(this.faults);
    this.#form.change({ board: toAddress(rows), bonuses: bonusesToAddress(bonuses), through: "", ...others });
    this.draw();
  }

  /**
   * Lay the address's board as the server read it, with any bonuses that the address has apart.
   * @param {Tiles} read
   */
  correct({ board, bonuses }) {
    this.rows = board;
    const apart = this.bonuses.flat();
    const all = bonuses.flat().map((bonus, cell) => bonus || apart[cell]);
    this.#form.correct({ board: toAddress(board), bonuses: bonusesToAddress(inRows(all, board[0].length)) });
    this.draw();
  }

  /**
   * Fill some tiles from where they were pasted, or from the first if the board is solved.
   * @param {Tiles} read
   * @param {number} first Any tiles that were typed from this cell on, while those were read, come after them.
   * @param {boolean} hasPlainQ
   */
  put({ board, bonuses }, first, hasPlainQ) {
    const since = this.editor?.takeBackFrom(first).map((tile) => shown(tile, this.qu)) ?? [];
    if (hasPlainQ) this.keepPlainQ(true);
    const editor = this.editor ?? this.#edit();
    for (const [n, bonus] of bonuses.flat().entries()) {
      const cell = editor.put(board.flat()[n]);
      if (bonus && cell !== null) this.#setBonus(cell, bonus);
    }
    for (const tile of since) editor.put(tile);
  }

  showNoWord() {
    this.#list = this.#hints = null;
    this.#showWord();
  }

  /** Show how many words start on each tile, and no word. @param {TileHints} hints @param {Face[]} faces */
  showHints(hints, faces) {
    [this.#hints, this.#faces] = [hints, faces];
    this.#showFaces();
    this.#showWord();
  }

  /** Show a list's current word, and follow it from then on. @param {WordList} list @param {Face[]} faces */
  showWords(list, faces) {
    this.#list = list;
    this.#faces = faces;
    list.onChange = () => {
      this.#picker.pick("");
      if (!this.#grid) this.#solve();
      this.#showWord();
    };
    this.#showFaces();
    this.#showWord();
  }

  #showWord() {
    const found = this.#list?.current;
    this.#stepper.element.hidden = !isFull(this.rows) || this.#form.values.hint === "true";
    for (const [cell, tile] of (this.editor?.cells ?? this.#grid?.tiles ?? []).entries()) {
      const count = this.#hints?.counts[cell];
      if (count) tile.dataset.count = String(count);
      else delete tile.dataset.count;
      tile.ariaDescription = count ? `starts ${counted(count, "word")}` : null;
    }
    this.#stepper.show(this.#list, this.lexicon);
    this.#grid?.showPath(found?.path ?? [], this.#form.values.through);
    if (found) this.#grid?.element.scrollIntoView({ block: "nearest" });
  }

  /** Show the tiles' values and bonuses. A bonus shows at once, without waiting for the server. */
  #showFaces() {
    const labels = this.bonuses.flat().map((bonus) => (this.#rules?.has_bonuses ? bonus.toUpperCase() : ""));
    const faces = this.rows.flat().map((tile, cell) => {
      const face = this.#faces[cell] ?? { letters: tileFace(shown(tile, this.qu), this.lexicon), value: "" };
      return { ...face, bonus: labels[cell] };
    });
    this.editor?.showBonuses(labels);
    this.#grid?.showFaces(faces);
  }

  /** @param {number} cell @param {string} bonus */
  #setBonus(cell, bonus) {
    const bonuses = this.bonuses.flat();
    bonuses[cell] = bonus;
    this.#form.change({ bonuses: bonusesToAddress(inRows(bonuses, this.rows[0].length)) }, true);
    this.#showFaces();
  }

  /** Put a special tile in its cell at once, and again as the server reads it. @param {Editor} editor @param {string} tile */
  #putSpecial(editor, tile) {
    const cell = tile ? editor.put(tile) : null;
    if (cell === null) return editor.focus();
    this.faults.querySelector(".refused")?.remove();
    const fault = readSpecialTile(tile, this.lexicon, this.#visit.signal, (read) => {
      const tiles = this.rows.flat();
      fault.classList.toggle("refused", !read);
      if (tiles[cell] !== tile) return;
      tiles[cell] = read?.board[0][0] ?? "";
      this.rows = inRows(tiles, this.rows[0].length);
      this.#form.change({ board: toAddress(this.rows) }, true);
      if (this.editor) this.editor.set(cell, tiles[cell]);
      else this.draw();
      if (read?.bonuses[0][0]) this.#setBonus(cell, read.bonuses[0][0]);
    });
    return this.faults.append(fault);
  }

  /** Leave the editor while a bonus is picked, so that a tap on a tile opens no keyboard. */
  #followPicker() {
    const pressed = this.#picker.element.querySelector(":focus");
    if (this.editor) this.#solve();
    else if (!this.#picker.picked && !isFull(this.rows)) this.#edit();
    if (pressed instanceof HTMLElement) pressed.focus({ preventScroll: true });
  }

  /**
   * Give a tile the picked bonus, or take it away. With none picked, give a hint or keep the words through it.
   * @param {number} cell
   * @param {string} place
   */
  #tap(cell, place) {
    const { picked } = this.#picker;
    if (picked) this.#setBonus(cell, this.bonuses.flat()[cell] === picked ? "" : picked);
    else if (this.#form.values.hint === "true") this.#hints?.onTap(cell);
    else this.#form.choose("through", place === this.#form.values.through ? "" : place);
  }

  /** Show an editor. It stays when the last tile is typed, which may yet get a second letter. */
  #edit() {
    const done = button({ class: "button primary", hidden: !isFull(this.rows) }, () => this.#solve(), "Done");
    const special = specialTileField(this.lexicon, (tile) => this.#putSpecial(editor, tile));
    /** @type {Editor} */
    const editor = new Editor(this.rows, this.lexicon, this.qu, {
      onChange: (rows) => {
        const wasFull = !done.hidden;
        done.hidden = !isFull(rows);
        if (!wasFull) done.scrollIntoView({ block: "nearest" });
        this.rows = rows;
        this.#faces = [];
        this.#form.change({ board: toAddress(rows), through: "" }, true);
      },
      onEnter: () => isFull(this.rows) && this.#solve(),
      onText: this.#onText,
      onDoubt: (remark) => {
        this.faults.querySelector(":scope > .note")?.remove();
        const note = this.faults.appendChild(h("p", { class: "note", role: "status" }, remark));
        note.scrollIntoView({ block: "nearest" });
      },
      onSpecial: (start) => special.open(start),
    });
    const actions = h(
      "div",
      { class: "actions" },
      button({}, () => editor.put(WILDCARD), "★ Any letter"),
      button({}, () => editor.put(HOLE), "Hole"),
      button({}, () => special.open(""), "Special tile"),
      done,
    );
    this.editor = editor;
    this.#grid = null;
    this.#picker.pick("");
    this.element.classList.remove("is-solved");
    fill(this.element, editor.element, editor.refusal, special.element, this.#picker.element, actions);
    this.#showFaces();
    return editor;
  }

  #solve() {
    const hadFocus = this.element.contains(document.activeElement);
    const change = button({}, () => this.#edit().focus(), "Change letters");
    const tools = h("div", { class: "board-tools" }, this.#picker.element, change);
    this.editor = null;
    this.#grid = solvedGrid(this.rows, this.lexicon, (cell, place) => this.#tap(cell, place));
    this.element.classList.add("is-solved");
    fill(this.element, this.#grid.element, tools, this.#stepper.element);
    this.#showFaces();
    this.#showWord();
    if (hadFocus) change.focus({ preventScroll: true });
  }
}
