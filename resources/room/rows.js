/** @file These draw the rows that have been played, and the row that is being typed. */

/** @import {Draft} from "./draft.js" */
/** @import {Typist} from "./typist.js" */
/** @import {ShownRow, RowAnswer, ShownCode, Symbols} from "./view.js" */

import { byId, make, redraw, write } from "./dom.js";
import { face, peg, pegs, pen, spokenPegs } from "./drawing.js";
import { text } from "./texts.js";

const list = byId("rows");

// Safari stops calling a list a list once its numbers are styled away.
list.setAttribute("role", "list");

// The newest row stays in sight as the list changes size, unless the guest has scrolled back.
let scrolledBack = false;
new ResizeObserver(showNewest).observe(list);
list.onscroll = () => {
  scrolledBack = list.scrollHeight - list.scrollTop - list.clientHeight > 8;
};

function showNewest() {
  if (!scrolledBack) list.scrollTop = list.scrollHeight;
}

/**
 * @param {Symbols} symbols
 * @param {ShownRow[]} rows
 * @param {RowAnswer[]} answers
 */
export function showRows(symbols, rows, answers) {
  const shown = list.children.length;
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  rows.forEach((row, index) => {
    const fresh = index === shown && index === rows.length - 1;
    const item =
      list.children[index] ?? list.appendChild(make("li", { class: fresh ? "row fresh" : "row" }));
    redraw(item, [row, symbols.letters], () => drawRow(symbols, row));
    const verdict = /** @type {Element} */ (item.querySelector(".verdict"));
    // A count stays on one line with its noun.
    write(verdict, answers[index] ? ` ${answers[index].text.replace(/(\d) /g, "$1\u00a0")}` : "");
    verdict.classList.toggle("fits", answers[index]?.fits === true);
  });
  list.tabIndex = rows.length ? 0 : -1;
  if (rows.length !== shown) scrolledBack = false;
  showNewest();
}

/**
 * @param {Symbols} symbols
 * @param {ShownRow} row
 */
function drawRow(symbols, row) {
  const score = [pen(row), make("span", { class: "verdict" })];
  const parts = [make("span", { class: "unseen" }, row.spoken), pegs(symbols, row.code), ...score];
  if (!row.by) return parts;
  const name = make("bdi", { "data-name": row.by.name });
  return [make("span", { class: "by", "aria-hidden": "true" }, face(row.by.face), name), ...parts];
}

/**
 * @param {Typist} typist
 * @param {Draft} draft
 */
export function showEntry(typist, { cells, cursor }) {
  const { symbols } = typist;
  const entry = byId("entry");
  redraw(entry, [symbols.length, symbols.letters], () => {
    const places = cells.map((_, place) =>
      make("button", { class: "place", type: "button", tabindex: "-1", value: String(place) }),
    );
    return [make("span", { class: "code" }, ...places)];
  });
  entry.querySelectorAll(".place").forEach((button, place) => {
    const symbol = cells[place];
    const repeated = !symbols.repeats && symbol !== null && cells.indexOf(symbol) < place;
    redraw(button, symbol, () => [peg(symbols, symbol)]);
    button.setAttribute("aria-label", placeName(typist, cells, place));
    button.setAttribute("aria-current", String(place === cursor));
    button.classList.toggle("repeated", repeated);
  });
}

/**
 * @param {Typist} typist
 * @param {(?number)[]} cells
 * @param {number} place
 */
export function placeName(typist, cells, place) {
  const symbol = cells[place];
  const name = symbol === null ? text("empty") : typist.spoken(symbol);
  return text("place", { number: place + 1, symbol: name });
}

/**
 * @param {Symbols} symbols
 * @param {?ShownCode} suggestion
 */
export function showSuggestion(symbols, suggestion) {
  redraw(byId("suggestion"), suggestion, () => {
    if (!suggestion) return [];
    const verdict = make("p", { class: suggestion.fits ? "verdict fits" : "verdict" });
    verdict.append(suggestion.note);
    return [make("h2", {}, text("suggestion")), spokenPegs(symbols, suggestion), verdict];
  });
}
