/** @file The page starts here, and passes each of the host's messages to the part that shows it. */

/** @import {Message, View} from "./view.js" */

import { BoardPart } from "./board.js";
import { Connection } from "./connection.js";
import { byId, say, write } from "./dom.js";
import { Joining } from "./joining.js";
import { keep, recall } from "./memory.js";
import { sayNews, showNews } from "./news.js";
import { loadTexts, text, words } from "./texts.js";
import { showTimer } from "./timer.js";

/** A shorter gap in the connection is not worth telling of. */
const QUIET_GAP_MS = 1000;
/** After these the page connects again, and sends what was unanswered. */
const HANGING_UP = ["NO_PIN_GIVEN", "TOO_MUCH_SENT"];

const connection = new Connection({ opened, heard, lost });
const board = new BoardPart((message) => connection.send(message));
/** @type {Joining} */
let joining;
/** @type {?View} */
let shown = null;
let reconnected = false;
let gap = 0;

function opened() {
  clearTimeout(gap);
  gap = 0;
  if (!byId("offline").hidden) say(text("connected"));
  byId("offline").hidden = true;
  greet();
}

/** The host answers in the page's language. */
function greet() {
  const token = recall("token", "");
  reconnected = true;
  if (token) connection.send({ type: "return", token, language: words.language });
  else joining.opened();
}

function lost() {
  gap ||= setTimeout(() => {
    if (!byId("connecting").hidden) return;
    byId("offline").hidden = false;
    say(text("reconnecting"));
  }, QUIET_GAP_MS);
}

/** @param {Message} message */
function heard(message) {
  switch (message.type) {
    case "door":
      return joining.doorAnswered(message.animal_names);
    case "seated":
      keep("work", null);
      return keep("token", message.token);
    case "view":
      return show(message.view);
    case "checked":
      return board.typist?.rowsAnswered(message.code, message.rows);
    case "refused":
      return refused(message.reason, message.text);
    case "closed":
      return closed();
  }
}

/** @param {View} view */
function show(view) {
  const focused = document.activeElement;
  const wasReading = !board.typing && focused === document.body;
  if (!shown) joining.seated();
  if (view.stage !== shown?.stage) scrollTo(0, 0);
  sayNews(shown, view);
  shown = view;
  showNews(view);
  showTimer(view.seconds_left);
  board.show(view, reconnected);
  reconnected = false;
  if (focused === document.body || !focused?.getClientRects().length) {
    byId(board.typing ? "entry" : "heading").focus({ preventScroll: true });
  }
  // A screen reader that was reading the page may keep the keys for itself, wherever the focus is.
  if (wasReading && board.typing) say(text("tabToType"));
}

/**
 * @param {string} reason
 * @param {string} sentence
 */
function refused(reason, sentence) {
  if (HANGING_UP.includes(reason)) return;
  if (reason === "TOO_MANY_TABS") {
    connection.end();
    // As for a removed guest, the row and the marks are kept: the other tabs share them.
    showEnd(sentence, "", { stage: "removed", podium: [], best: null });
  } else if (reason === "NO_SEAT") {
    // The seat was in a room that has gone. Starting afresh leaves nothing of it on the page.
    forgetSeat();
    if (shown) return location.assign("/");
    joining.show();
    joining.opened();
  } else if (shown) {
    board.typist?.hostRefused(sentence);
    if (reason === "NOT_IN_LIST") say(shown.symbols.word_list);
  } else if (recall("token", "")) {
    write(byId("connecting"), `${sentence} ${text("connecting")}`);
  } else {
    joining.refused(reason, sentence);
  }
}

/** The results stay on show, if the game had got so far. */
function closed() {
  connection.end();
  forgetSeat();
  byId("again").hidden = false;
  if (shown?.stage === "podium" || shown?.stage === "revealed") {
    say(text("closed"));
    show({ ...shown, aside: text("closed") });
  } else {
    showEnd(text("closed"), text("thanks"));
  }
}

/**
 * @param {string} heading
 * @param {string} prompt
 * @param {Partial<View>} changes
 */
function showEnd(heading, prompt, changes = {}) {
  if (shown) {
    const nothing = { board: null, secret: null, seconds_left: null, lesson: [], racers: [] };
    show({ ...shown, ...nothing, ...changes, title: shown.me.name, heading, prompt, aside: "" });
  } else {
    joining.show();
    joining.refused("", heading);
    byId("foot").hidden = false;
  }
}

function forgetSeat() {
  keep("token", null);
  keep("work", null);
}

async function changeLanguage() {
  const choice = /** @type {HTMLSelectElement} */ (byId("language"));
  try {
    await loadTexts(choice.value);
  } catch {
    choice.value = words.language;
    return;
  }
  keep("language", words.language);
  if (!shown) joining.show();
  greet();
}

async function start() {
  try {
    await loadTexts(recall("language", ""));
  } catch {
    setTimeout(start, QUIET_GAP_MS);
    return;
  }
  joining = new Joining((message) => connection.send(message));
  byId("language").onchange = changeLanguage;
  byId("page").hidden = false;
  if (!recall("token", "")) joining.show();
  connection.open();
}

start();
