/** @file The pad holds the symbols that a guest taps. It is one stop for Tab, with arrows inside. */

/** @import {Board, Symbols} from "./view.js" */
/** @typedef {Record<number, "out" | "in" | undefined>} Marks */

import { byId, make, moveByArrows, redraw } from "./dom.js";
import { markPegs, peg } from "./drawing.js";
import { labelled, text } from "./texts.js";

const pad = byId("pad");

/**
 * @param {Symbols} symbols
 * @param {Board} board
 * @param {Marks} marks
 */
export function showPad(symbols, board, marks) {
  const across = Math.max(...symbols.pad.map((line) => line.length));
  pad.style.setProperty("--across", String(across));
  redraw(pad, [symbols.letters, symbols.pad], () =>
    symbols.pad.map((line) => {
      const keys = line.map((symbol) => key(symbols, symbol));
      return make("div", { class: "pad-line" }, ...keys);
    }),
  );
  const tried = symbols.kind === "words" ? board.rows.flatMap((row) => row.code) : [];
  /** @param {number} symbol */
  const noteOn = (symbol) =>
    marks[symbol] ??
    (board.ruled_out.includes(symbol) ? "ruledOut" : tried.includes(symbol) ? "tried" : undefined);
  markPegs(pad, (symbol) => (noteOn(symbol) === "ruledOut" ? "out" : noteOn(symbol)));
  for (const button of pad.querySelectorAll("button")) {
    const [name, note] = [symbols.names[Number(button.value)], noteOn(Number(button.value))];
    button.setAttribute("aria-label", note ? labelled(name, text(note)) : name);
  }
}

/**
 * @param {Symbols} symbols
 * @param {number} symbol
 */
function key(symbols, symbol) {
  const button = make("button", { class: "key", type: "button", value: String(symbol) });
  button.append(peg(symbols, symbol));
  button.tabIndex = symbol === symbols.pad[0][0] ? 0 : -1;
  if (symbols.kind === "colours") button.dataset.key = symbols.letters[symbol];
  return button;
}

moveByArrows(pad, () => pad.children[0].children.length);
