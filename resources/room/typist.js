/** @file The typist has the half-typed row and the marks, and sees each code through to the host. */

/** @import {Draft} from "./draft.js" */
/** @import {Marks} from "./pad.js" */
/** @import {Board, Code, RowAnswer, Symbols, View} from "./view.js" */

/**
 * This belongs to one round, and outlasts a reload.
 * @typedef {object} Work
 * @property {string} purpose
 * @property {Draft} draft
 * @property {Marks} marks
 * @property {Code[]} unanswered The first has been sent. Quick fingers may have entered more.
 * @property {number} row The first was sent for this row.
 */

import { same, say } from "./dom.js";
import { draftOf, put, strayLetter, symbolsIn } from "./draft.js";
import { keep, recall } from "./memory.js";
import { labelled, text } from "./texts.js";

/**
 * Work is begun afresh when this changes. A code that was being hidden is never left as a guess.
 * @param {Board} board
 */
export function purposeOf(board) {
  return `${board.task === "hide" ? "hiding" : "round"} ${board.serial}`;
}

/**
 * The last row is the likeliest to be in sight.
 * @param {RowAnswer[]} answers
 */
export function lastMisfit(answers) {
  return answers.filter((answer) => !answer.fits).pop();
}

export class Typist {
  pencil = false;
  refusal = "";
  /** @type {RowAnswer[]} */
  answers = [];
  /** The rows were last asked about this. */
  asked = "";

  /**
   * @param {View} view
   * @param {Board} board
   * @param {{send(message: object): void, changed(): void, shake(): void}} page
   */
  constructor(view, board, page) {
    this.view = view;
    this.board = board;
    this.page = page;
    const kept = recall("work", /** @type {?Work} */ (null));
    const purpose = purposeOf(board);
    /** @type {Work} */
    this.work =
      kept?.purpose === purpose
        ? kept
        : { purpose, draft: this.emptyRow, marks: {}, unanswered: [], row: 0 };
  }

  /** @returns {Symbols} */
  get symbols() {
    return this.view.symbols;
  }

  get hiding() {
    return this.board.task === "hide";
  }

  /**
   * A screen reader would tell a secret to the whole room.
   * @param {number} symbol
   */
  spoken(symbol) {
    return this.hiding ? text("hidden") : (strayLetter(symbol) ?? this.symbols.names[symbol]);
  }

  get emptyRow() {
    return draftOf(this.symbols.length);
  }

  /**
   * @param {View} view
   * @param {Board} board
   * @param {boolean} reconnected Whatever was sent before may have been lost.
   */
  see(view, board, reconnected) {
    if (board.task !== this.board.task || board.rows.length !== this.board.rows.length) {
      this.refusal = "";
    }
    this.view = view;
    this.board = board;
    const { unanswered, row } = this.work;
    const played = board.rows[row]?.code;
    if (unanswered.length && same(played ?? board.suggestion?.code, unanswered[0])) {
      unanswered.shift();
      this.sendNext();
    } else if (played || board.task === "wait" || board.task === "watch") {
      this.takeBack();
    } else if (reconnected) {
      this.sendNext();
    }
    if (reconnected) this.asked = "";
    this.changed();
  }

  /** @param {Draft} draft */
  edit(draft) {
    this.work.draft = draft;
    this.refusal = "";
    this.changed();
  }

  /** @param {number} symbol */
  choose(symbol) {
    const { draft } = this.work;
    if (this.pencil)
      return strayLetter(symbol) ? this.refuse(text("unknownKey")) : this.mark(symbol);
    if (draft.cursor === draft.cells.length) return this.refuse(text("rowFull"));
    say(this.spoken(symbol));
    this.edit(put(draft, symbol));
  }

  /**
   * Goes from no mark to out, then to in, and then to no mark again.
   * @param {number} symbol
   */
  mark(symbol) {
    const { marks } = this.work;
    marks[symbol] = marks[symbol] === "out" ? "in" : marks[symbol] ? undefined : "out";
    say(labelled(this.symbols.names[symbol], text(marks[symbol] ?? "noMark")));
    this.edit(this.work.draft);
  }

  togglePencil() {
    this.pencil = !this.pencil && !this.hiding;
    say(text(this.pencil ? "pencilHelp" : "entry"));
    this.edit(this.work.draft);
  }

  submit() {
    const { draft, unanswered } = this.work;
    const code = symbolsIn(draft);
    // An empty row is most likely a second press that was meant for the last guess.
    if (!code.length && (unanswered.length || this.board.rows.length || this.board.suggestion))
      return;
    if (this.board.task === "wait") return this.refuse(this.view.prompt);
    if (code.length < this.symbols.length) return this.refuse(text("notFull"));
    this.pencil = false;
    if (unanswered.push(code) === 1) this.sendNext();
    this.edit(this.emptyRow);
  }

  /** @param {string} sentence */
  hostRefused(sentence) {
    this.takeBack();
    this.refuse(sentence);
  }

  /** @param {string} sentence */
  refuse(sentence) {
    this.refusal = sentence;
    say(sentence);
    this.changed();
    this.page.shake();
  }

  /**
   * @param {Code} code
   * @param {RowAnswer[]} answers
   */
  rowsAnswered(code, answers) {
    if (!same(code, this.work.draft.cells) || !answers.length) return;
    this.answers = answers;
    say(lastMisfit(answers)?.why ?? text("fitsAll"));
    this.page.changed();
  }

  /** A code that was not played goes back into the row, unless another is being typed there. */
  takeBack() {
    const [code] = this.work.unanswered.splice(0);
    if (code && !symbolsIn(this.work.draft).length) this.work.draft = draftOf(code.length, code);
  }

  /** A guess names its round and row, so the host counts it once however often it comes. */
  sendNext() {
    const [code] = this.work.unanswered;
    const { serial, task, rows } = this.board;
    if (!code) return;
    this.work.row = rows.length;
    if (task === "hide") this.page.send({ type: "hide", code, serial });
    else this.page.send({ type: "guess", code, serial, row: rows.length });
  }

  changed() {
    keep("work", this.work);
    const { cells } = this.work.draft;
    const { checks, rows, task } = this.board;
    const wanted = checks && rows.length && task !== "watch" && !cells.includes(null);
    const question = wanted ? [rows.length, cells].join() : "";
    if (question !== this.asked) {
      this.asked = question;
      this.answers = [];
      if (wanted) this.page.send({ type: "check", code: cells });
    }
    this.page.changed();
  }
}
