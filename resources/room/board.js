/** @file This joins the typist to the rows, the pad, the buttons and the keys. */

/** @import {View} from "./view.js" */

import { byId, say, write } from "./dom.js";
import { draftOf, symbolsIn } from "./draft.js";
import { markPegs } from "./drawing.js";
import { erasePlace, goToPlace, pressKey, typeText } from "./keys.js";
import { keep } from "./memory.js";
import { showPad } from "./pad.js";
import { showEntry, showRows, showSuggestion } from "./rows.js";
import { text } from "./texts.js";
import { lastMisfit, purposeOf, Typist } from "./typist.js";
import { showWordBank, takeWord } from "./word-bank.js";

/** A longer code has its score under it. */
const MOST_PLACES_BESIDE_SCORE = 6;
const page = byId("page");
const entry = byId("entry");

export class BoardPart {
  /** @type {?Typist} */
  typist = null;
  /** The guest has tapped this row, to see why it does not fit. */
  chosenRow = -1;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
    entry.tabIndex = 0;
    /**
     * Each round has its own typist, and there is none between rounds.
     * @template {Event} Happening
     * @param {(typist: Typist, event: Happening) => void} act
     * @returns {(event: Happening) => void}
     */
    const whileTyping = (act) => (event) => {
      if (this.typist && this.typing) act(this.typist, event);
    };
    /** @param {(typist: Typist, value: number) => void} act */
    const onButton = (act) =>
      whileTyping((typist, event) => {
        const button = event.target instanceof Element && event.target.closest("button");
        event.preventDefault();
        if (button) act(typist, Number(button.value));
      });
    document.onkeydown = whileTyping(pressKey);
    document.onpaste = whileTyping((typist, { clipboardData }) =>
      typeText(typist, clipboardData?.getData("text") ?? ""),
    );
    byId("pad").onclick = onButton((typist, symbol) => typist.choose(symbol));
    byId("pad").oncontextmenu = onButton((typist, symbol) => typist.mark(symbol));
    byId("word-bank").onclick = onButton(takeWord);
    entry.onclick = onButton(goToPlace);
    byId("submit").onclick = whileTyping((typist) => typist.submit());
    byId("delete").onclick = whileTyping((typist) => erasePlace(typist, "before"));
    byId("pencil").onclick = whileTyping((typist) => typist.togglePencil());
    byId("rows").onclick = whileTyping((typist, { target }) => this.tapRow(typist, target));
    entry.onanimationend = ({ target }) => target === entry && entry.classList.remove("refused");
    // As in the window, a click leaves the focus in the row, so that Enter still plays it.
    for (const part of [entry, byId("controls")]) {
      part.onmousedown = (event) => {
        event.preventDefault();
        entry.focus({ preventScroll: true });
      };
    }
  }

  get typing() {
    return this.typist !== null && this.typist.board.task !== "watch";
  }

  /**
   * @param {View} view
   * @param {boolean} reconnected
   */
  show(view, reconnected) {
    const { board, symbols } = view;
    page.style.setProperty("--places", String(symbols.length));
    page.classList.toggle("colours", symbols.kind === "colours");
    page.classList.toggle("backwards", symbols.right_to_left);
    page.classList.toggle("long", symbols.length > MOST_PLACES_BESIDE_SCORE);
    if (!board) {
      // A guest who has been removed may be let back to their row and their marks.
      if (view.stage !== "removed") keep("work", null);
      this.typist = null;
      return this.draw();
    }
    if (this.typist?.work.purpose === purposeOf(board)) {
      return this.typist.see(view, board, reconnected);
    }
    const shake = () => entry.classList.add("refused");
    this.typist = new Typist(view, board, { send: this.send, changed: () => this.draw(), shake });
    this.typist.see(view, board, true);
  }

  /**
   * With the pencil a tap marks a symbol. Without it, the row explains its answer.
   * @param {Typist} typist
   * @param {?EventTarget} target
   */
  tapRow(typist, target) {
    if (!(target instanceof Element)) return;
    const symbol = target.closest("[data-symbol]")?.getAttribute("data-symbol");
    if (typist.pencil && symbol) return typist.mark(Number(symbol));
    this.chosenRow = [...byId("rows").children].findIndex((row) => row.contains(target));
    say(typist.answers[this.chosenRow]?.why);
    this.draw();
  }

  draw() {
    const { typist, typing } = this;
    byId("board").hidden = !typist;
    for (const id of ["entry", "board-foot", "controls"]) byId(id).hidden = !typing;
    page.classList.toggle("typing", typing);
    page.classList.toggle("hiding", Boolean(typist?.hiding));
    if (!typist) return;
    const { symbols, board, work } = typist;
    const marks = typing ? work.marks : {};
    if (typing) this.drawTyping(typist);
    showSuggestion(symbols, board.suggestion);
    showRows(symbols, board.rows, typist.answers);
    for (const part of [byId("rows"), entry]) markPegs(part, (symbol) => marks[symbol]);
  }

  /** @param {Typist} typist */
  drawTyping(typist) {
    const { symbols, board, work, view, answers, pencil, refusal, hiding } = typist;
    const sent = !symbolsIn(work.draft).length && work.unanswered[work.unanswered.length - 1];
    const draft = sent ? draftOf(symbols.length, sent) : work.draft;
    showEntry(typist, draft);
    showPad(symbols, board, work.marks);
    showWordBank(view);
    entry.classList.toggle("sent", Boolean(sent));
    entry.setAttribute("aria-label", text(hiding ? "secretEntry" : "entry"));
    page.classList.toggle("marking", pencil);
    byId("pencil").setAttribute("aria-pressed", String(pencil));
    byId("pencil").hidden = hiding;
    byId("submit").setAttribute("aria-disabled", String(board.task === "wait"));
    write(byId("submit"), text(board.task === "wait" ? "guess" : board.task));

    if (!answers.length) this.chosenRow = -1;
    const answer = answers[this.chosenRow] ?? lastMisfit(answers);
    const why = pencil ? "" : (answer?.why ?? "");
    // A reason takes the prompt's place, unless that says whose turn it is.
    const prompt = why && board.task !== "wait" ? "" : view.prompt;
    const message = refusal || (pencil && text("pencilHelp")) || prompt;
    // A bank leaves room for one message at a time, and shows the list itself.
    const hasBank = view.word_bank.length > 0;
    write(byId("why"), hasBank && refusal ? "" : why);
    write(byId("board-word-list"), hasBank ? "" : symbols.word_list);
    write(byId("message"), message);
    byId("message").classList.toggle("refusal", Boolean(refusal));
    byId("message").classList.toggle("my-turn", message === view.prompt && board.task !== "wait");
    write(byId("board-aside"), view.aside);
  }
}
