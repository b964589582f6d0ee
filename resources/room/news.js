/** @file This shows all but the board: the top line, and what there is to see between guesses. */

/** @import {ShownCode, Someone, PodiumStep, Symbols, View} from "./view.js" */

import { byId, make, redraw, say, write } from "./dom.js";
import { art, face, spokenPegs } from "./drawing.js";
import { labelled, text } from "./texts.js";

/** @param {View} view */
export function showNews(view) {
  const { symbols, best, secret } = view;
  redraw(byId("my-face"), view.me.face, () => [face(view.me.face)]);
  redraw(byId("title"), view.title, () => [make("bdi", {}, view.title)]);
  byId("title").hidden = false;
  // The host may change a name at any time, and the guest looks for it on the host's screen.
  const named = view.title === view.me.name;
  write(byId("my-name"), named ? "" : view.me.name);
  byId("title").classList.toggle("round", !named);
  write(byId("word-list"), view.lesson.length ? symbols.word_list : "");
  byId("news").hidden = byId("foot").hidden = !view.heading;
  write(byId("heading"), view.heading);
  write(byId("prompt"), view.heading && view.prompt);
  write(byId("aside"), view.heading && view.aside);
  const mood = moodOf(view);
  redraw(byId("picture"), mood, () => picture(mood, view.me));
  redraw(byId("podium"), view.podium, () => view.podium.map(step));
  redraw(byId("best"), best, () => codeCard(text("bestGuess"), symbols, best));
  const codeTitle = text(view.stage === "podium" ? "lastCode" : "code");
  redraw(byId("secret"), [codeTitle, secret], () => codeCard(codeTitle, symbols, secret));
  redraw(byId("lesson"), view.lesson, () => lesson(view.lesson));
  redraw(byId("racers"), view.racers, () => view.racers.map(racer));
}

/**
 * Tells a screen reader what is new. What the other racers do is left for it to find.
 * @param {?View} before
 * @param {View} view
 */
export function sayNews(before, view) {
  if (view.title !== before?.title && view.title !== view.me.name) say(view.title);
  if (before && view.me.name !== before.me.name) say(labelled(text("name"), view.me.name));
  const rows = (view.title === before?.title && view.board?.rows) || [];
  const newRows = rows.slice(before?.board?.rows.length);
  for (const row of newRows) say(row.spoken);
  const suggestion = view.board?.suggestion;
  if (suggestion && suggestion.spoken !== before?.board?.suggestion?.spoken) {
    say(labelled(text("suggestion"), suggestion.spoken));
    say(suggestion.note);
  }
  if (view.heading !== before?.heading) say(view.heading);
  if (view.secret && view.stage === "revealed" && before?.stage !== "revealed") {
    say(labelled(text("code"), view.secret.spoken));
  }
  if (view.prompt !== before?.prompt) say(view.prompt);
  for (const { who, place } of before?.podium.length ? [] : view.podium) {
    say(labelled(`${place}. ${who.name}`, who.note));
  }
  // The aside changes with the others' doings, so it is told only with a row of this board.
  if (newRows.length && !view.heading) say(view.aside);
  if (view.symbols.word_list !== before?.symbols.word_list) say(view.symbols.word_list);
}

/** @param {View} view */
function moodOf({ stage, board, symbols, podium, secret }) {
  if (stage === "gathering") return "me";
  if (stage === "removed") return "-sorry";
  if (stage === "podium") return podium.length ? null : "-happy";
  if (board?.rows.some((row) => row.bulls === symbols.length)) return "-happy";
  return board && (stage === "revealed" || !secret) ? "-sorry" : "";
}

/**
 * @param {?string} mood
 * @param {Someone} me
 */
function picture(mood, me) {
  if (mood === null) return [];
  if (mood === "me") return [face(me.face)];
  return [make("div", { class: "hosts" }, art(`bull${mood}`), art(`cow${mood}`))];
}

/** @param {PodiumStep} step */
function step({ who, place, mine }) {
  const block = make("div", { class: "step", "data-place": String(place) });
  block.append(make("b", {}, String(place)), " ", who.note);
  const name = make("bdi", {}, who.name);
  return make("li", { class: mine ? "mine" : "" }, face(who.face), name, " ", block);
}

/**
 * @param {string} title
 * @param {Symbols} symbols
 * @param {?ShownCode} shown
 */
function codeCard(title, symbols, shown) {
  if (!shown) return [];
  const note = shown.note ? [make("p", { class: "aside" }, shown.note)] : [];
  return [make("h3", {}, title), spokenPegs(symbols, shown), ...note];
}

/** @param {string[]} sentences */
function lesson([bull, cow, howMany]) {
  if (!bull) return [];
  return [
    make("h3", {}, text("howToPlay")),
    make("p", {}, art("bull", "face"), bull),
    make("p", {}, art("cow", "face"), cow),
    make("p", { class: "aside" }, howMany),
  ];
}

/** @param {Someone} who */
function racer(who) {
  const progress = make("p", { class: "aside" }, who.note);
  return make("li", {}, face(who.face), make("div", {}, make("bdi", {}, who.name), progress));
}
