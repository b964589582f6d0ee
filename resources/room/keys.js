/** @file The keys are the window's, and they work wherever the focus is. */

/** @import {Draft} from "./draft.js" */
/** @import {Typist} from "./typist.js" */
/** @import {Code, Symbols} from "./view.js" */

import { byId, say } from "./dom.js";
import { draftOf, erase, moveTo, STRAY } from "./draft.js";
import { placeName } from "./rows.js";
import { text } from "./texts.js";

const SEPARATORS = /[\s,.\-\u200b\ufeff]/g;

/**
 * @param {Typist} typist
 * @param {KeyboardEvent} event
 */
export function pressKey(typist, event) {
  const onControl =
    event.target instanceof Element && event.target.matches(".key, .button, select");
  if (event.defaultPrevented || (onControl && ["Enter", " "].includes(event.key))) return;
  const act = actionFor(typist, event);
  if (!act) return;
  event.preventDefault();
  // The next Enter is then the row's, and not that of a button which Tab had reached.
  byId("entry").focus();
  act();
}

/**
 * A whole code replaces the row.
 * @param {Typist} typist
 * @param {string} typed
 */
export function typeText(typist, typed) {
  const { symbols } = typist;
  const characters = [...typed.normalize("NFC").replace(SEPARATORS, "")];
  const meant = characters.map((character) => symbolsFor(symbols, character));
  const code = meant.flatMap((each) => each ?? []);
  if (meant.includes(undefined)) typist.refuse(text("unknownKey"));
  else if (code.length > symbols.length) typist.refuse(text("tooLong"));
  else if (code.length === symbols.length) typist.edit(draftOf(symbols.length, code));
  else for (const symbol of code) typist.choose(symbol);
}

/**
 * @param {Typist} typist
 * @param {number} place
 */
export function goToPlace(typist, place) {
  editAndSayPlace(typist, moveTo(typist.work.draft, place));
}

/**
 * @param {Typist} typist
 * @param {"before" | "after"} side
 */
export function erasePlace(typist, side) {
  editAndSayPlace(typist, erase(typist.work.draft, side));
}

/**
 * @param {Typist} typist
 * @param {Draft} draft
 */
function editAndSayPlace(typist, draft) {
  typist.edit(draft);
  say(placeName(typist, draft.cells, draft.cursor));
}

/**
 * @param {Typist} typist
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(typist, event) {
  const { symbols, work } = typist;
  // Windows reports AltGr as both Ctrl and Alt.
  if (event.metaKey || event.ctrlKey !== event.altKey) {
    const isP = /^[a-z]$/i.test(event.key) ? /p/i.test(event.key) : event.code === "KeyP";
    return isP && !event.altKey ? () => typist.togglePencil() : undefined;
  }
  if ([...event.key].length === 1) return () => typeText(typist, characterOf(symbols, event));
  const right = symbols.right_to_left ? -1 : 1;
  return {
    Enter: () => event.repeat || typist.submit(),
    Backspace: () => erasePlace(typist, "before"),
    Delete: () => erasePlace(typist, "after"),
    Escape: () =>
      typist.pencil ? typist.togglePencil() : editAndSayPlace(typist, typist.emptyRow),
    ArrowLeft: () => goToPlace(typist, work.draft.cursor - right),
    ArrowRight: () => goToPlace(typist, work.draft.cursor + right),
    Home: () => goToPlace(typist, 0),
    End: () => goToPlace(typist, symbols.length),
  }[event.key];
}

/**
 * A French keyboard hides its digits under Shift, and a Russian one lacks the pegs' letters.
 * There a key goes by its place. A word is spelt as it is typed.
 * @param {Symbols} symbols
 * @param {KeyboardEvent} event
 */
function characterOf(symbols, { key, code, shiftKey }) {
  if (symbols.kind === "words" || /[a-z\d]/i.test(key)) return key;
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  return code.startsWith("Key") && /\p{L}/u.test(key) ? code.slice(-1) : key;
}

/**
 * @param {Symbols} symbols
 * @param {string} character
 * @returns {Code | undefined}
 */
function symbolsFor({ kind, keys }, character) {
  const known = keys[character] ?? keys[character.normalize(kind === "words" ? "NFKD" : "NFKC")[0]];
  if (known || kind !== "words" || !/\p{L}/u.test(character)) return known;
  return [STRAY + (character.toUpperCase().codePointAt(0) ?? 0)];
}
