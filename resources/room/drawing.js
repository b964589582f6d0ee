/** @file These draw pegs, scores and faces. They are pictures, so their words stand beside them. */

/** @import {Code, ShownRow, ShownCode, Symbols} from "./view.js" */

import { make } from "./dom.js";
import { strayLetter } from "./draft.js";
import { text } from "./texts.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Symbols} symbols
 * @param {?number} symbol
 */
export function peg(symbols, symbol) {
  if (symbol === null) return make("span", { class: "peg empty" });
  const drawn = make("span", { class: "peg", "aria-hidden": "true", "data-symbol": `${symbol}` });
  if (symbols.kind === "colours") {
    const picture = document.createElementNS(SVG, "svg");
    const shape = document.createElementNS(SVG, "use");
    picture.setAttribute("viewBox", "-100 -100 200 200");
    shape.setAttribute("href", `#shape-${symbol}`);
    picture.append(shape);
    drawn.append(picture);
    drawn.dataset.colour = String(symbol);
  } else {
    drawn.dataset.letter = strayLetter(symbol) ?? symbols.letters[symbol];
  }
  return drawn;
}

/**
 * @param {Symbols} symbols
 * @param {Code} code
 */
export function pegs(symbols, code) {
  const drawn = code.map((symbol) => peg(symbols, symbol));
  return make("span", { class: "code", "aria-hidden": "true" }, ...drawn);
}

/**
 * @param {Symbols} symbols
 * @param {ShownCode} shown
 */
export function spokenPegs(symbols, shown) {
  return make("span", { role: "img", "aria-label": shown.spoken }, pegs(symbols, shown.code));
}

/**
 * Puts a mark on each peg within an element, or takes it off.
 * @param {Element} within
 * @param {(symbol: number) => string | undefined} markOf
 */
export function markPegs(within, markOf) {
  for (const drawn of within.querySelectorAll("[data-symbol]")) {
    const mark = markOf(Number(drawn.getAttribute("data-symbol")));
    if (mark) drawn.setAttribute("data-mark", mark);
    else drawn.removeAttribute("data-mark");
  }
}

/**
 * The animals gather in the middle, so that none seems to belong to a place.
 * @param {ShownRow} row
 */
export function pen({ bulls, cows }) {
  const animals = [...Array(bulls).fill("bull"), ...Array(cows).fill("cow")];
  const drawn = make("span", { class: "pen", "aria-hidden": "true" });
  drawn.append(...animals.map((animal) => art(animal)));
  if (!animals.length) drawn.dataset.none = text("none");
  return drawn;
}

/** @param {string} name */
export function art(name, className = "") {
  return make("img", { class: className, src: `/art/${name}.svg`, alt: "" });
}

/** @param {string} name */
export function face(name) {
  return art(`faces/${name}`, "face");
}
