/** @file The word bank has a short list's words. It is one stop for Tab, with arrows inside. */

/** @import {Typist} from "./typist.js" */
/** @import {View} from "./view.js" */

import { byId, make, moveByArrows, redraw, say } from "./dom.js";
import { draftOf } from "./draft.js";
import { text } from "./texts.js";

const bank = byId("word-bank");

/**
 * A phone shows only a few words at a time, so those that are as long as the row come first.
 * @param {View} view
 */
export function showWordBank({ word_bank: words, symbols }) {
  bank.hidden = !words.length;
  redraw(bank, [words, symbols.length], () => {
    /** @param {string} word */
    const misfits = (word) => Number([...word].length !== symbols.length);
    const inOrder = [...words].sort((one, other) => misfits(one) - misfits(other));
    bank.scrollTo(0, 0);
    return inOrder.map((word, place) => {
      const look = misfits(word) ? "button other-length" : "button";
      const value = String(words.indexOf(word));
      const button = make("button", { class: look, type: "button", value }, word);
      button.tabIndex = place ? -1 : 0;
      return button;
    });
  });
}

/**
 * @param {Typist} typist
 * @param {number} index
 */
export function takeWord(typist, index) {
  const { word_bank: words, symbols } = typist.view;
  const code = [...words[index]].map((letter) => symbols.letters.indexOf(letter));
  if (code.length !== symbols.length) return typist.refuse(text("otherLength"));
  say(typist.hiding ? text("hidden") : words[index]);
  typist.edit(draftOf(code.length, code));
  byId("entry").focus({ preventScroll: true });
}

moveByArrows(bank);
