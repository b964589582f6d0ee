/** @file The timer counts down between views. Only the host's clock ends a round. */

import { byId, say, write } from "./dom.js";
import { text } from "./texts.js";

const HURRY_SECONDS = 10;
const timer = byId("timer");
let ticking = 0;

/** @param {?number} secondsLeft */
export function showTimer(secondsLeft) {
  clearInterval(ticking);
  timer.hidden = secondsLeft === null;
  if (secondsLeft === null) return;
  const end = Date.now() + secondsLeft * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    if (left === HURRY_SECONDS && !timer.classList.contains("hurry")) say(text("hurry"));
    timer.classList.toggle("hurry", left <= HURRY_SECONDS);
    write(timer, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  };
  tick();
  ticking = setInterval(tick, 250);
}
