/** @file A draft is the half-typed row. It is edited as in the window's `game/draft.py`. */

/**
 * The next symbol fills the cursor's place. The cursor is past the end once the row is filled.
 * @typedef {{cells: (?number)[], cursor: number}} Draft
 */

/**
 * @param {number} length
 * @param {number[]} symbols
 * @returns {Draft}
 */
export function draftOf(length, symbols = []) {
  const cells = Array.from({ length }, (_, place) => symbols[place] ?? null);
  return { cells, cursor: symbols.length };
}

/** A letter that the word list lacks is this plus its code point. The host refuses it. */
export const STRAY = 1000;

/** @param {number} symbol */
export function strayLetter(symbol) {
  return symbol >= STRAY ? String.fromCodePoint(symbol - STRAY) : undefined;
}

/** @param {Draft} draft */
export function symbolsIn(draft) {
  return draft.cells.filter((cell) => cell !== null);
}

/**
 * Fills the cursor's place, and goes on to the next gap.
 * @param {Draft} draft
 * @param {number} symbol
 * @returns {Draft}
 */
export function put(draft, symbol) {
  const { cursor } = draft;
  const cells = draft.cells.map((cell, place) => (place === cursor ? symbol : cell));
  const gaps = [cells.indexOf(null, cursor), cells.indexOf(null)];
  const otherwise = draft.cells[cursor] === null ? cells.length : cursor + 1;
  return { cells, cursor: gaps.find((place) => place >= 0) ?? otherwise };
}

/**
 * @param {Draft} draft
 * @param {number} place
 * @returns {Draft}
 */
export function moveTo({ cells }, place) {
  return { cells, cursor: Math.max(0, Math.min(place, cells.length - 1)) };
}

/**
 * Empties the nearest filled place on one side of the cursor; failing that, the last one.
 * @param {Draft} draft
 * @param {"before" | "after"} side
 * @returns {Draft}
 */
export function erase({ cells, cursor }, side) {
  const filled = [...cells.keys()].filter((place) => cells[place] !== null);
  if (filled.length <= 1) return draftOf(cells.length);
  const nearest =
    side === "before"
      ? filled.filter((place) => place <= cursor).pop()
      : filled.find((place) => place >= cursor);
  const emptied = nearest ?? filled[filled.length - 1];
  return { cells: cells.map((cell, place) => (place === emptied ? null : cell)), cursor: emptied };
}
