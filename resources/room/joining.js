/** @file The first screen asks for a name and a face, and for the PIN if the link had none. */

import { byId, make, redraw, say, write } from "./dom.js";
import { face } from "./drawing.js";
import { keep, recall } from "./memory.js";
import { text, words } from "./texts.js";

const PIN_DIGITS = 6;
/** A screen reader misses a focus that is given while the page is still appearing. */
const SETTLING_MS = 600;
const form = byId("joining");
const pinBox = /** @type {HTMLInputElement} */ (byId("pin"));
const nameBox = /** @type {HTMLInputElement} */ (byId("name"));

export class Joining {
  /** This is true from pressing Join until the answer, even across a lost connection. */
  asking = false;
  knockedWith = "";

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
    const faces = Object.keys(words.faces);
    const anyFace = faces[Math.floor(Math.random() * faces.length)];
    // The ticket lets the host seat a guest once, however often the request is sent.
    const ticket = crypto.getRandomValues(new Uint32Array(5)).reduce(withHex, "");
    this.typed = recall("joining", { pin: "", name: "", face: anyFace, ticket });
    const linked = new URLSearchParams(location.search).get("pin");
    pinBox.value = linked ?? this.typed.pin;
    nameBox.value = this.typed.name;
    byId("pin-field").hidden = linked !== null && this.pin.length === PIN_DIGITS;
    form.oninput = () => this.edited();
    form.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
  }

  get pin() {
    return pinBox.value.normalize("NFKC").replace(/\D/g, "");
  }

  show() {
    redraw(byId("faces"), null, () => Object.keys(words.faces).map((each) => this.choice(each)));
    if (!form.hidden) return;
    form.hidden = false;
    byId("connecting").hidden = true;
    setTimeout(() => {
      const first = form.querySelector(".field:not([hidden]) > input, #faces :checked");
      if (document.activeElement === document.body && first instanceof HTMLElement) first.focus();
    }, SETTLING_MS);
  }

  opened() {
    this.knockedWith = "";
    if (this.asking) this.submit();
    else this.knock();
  }

  seated() {
    form.hidden = byId("connecting").hidden = true;
    keep("joining", null);
  }

  /** @param {boolean} animalNames */
  doorAnswered(animalNames) {
    if (pinBox.hasAttribute("aria-invalid")) this.forgetRefusal();
    this.askName(!animalNames);
  }

  /** @param {boolean} wanted */
  askName(wanted) {
    const hadFocus = document.activeElement === nameBox;
    if (!wanted && byId("animal-name").hidden) say(text("animalName"));
    byId("name-field").hidden = !wanted;
    byId("animal-name").hidden = wanted;
    if (!wanted && hadFocus) /** @type {HTMLElement} */ (form.querySelector(":checked")).focus();
  }

  /**
   * @param {string} reason
   * @param {string} sentence
   */
  refused(reason, sentence) {
    // A PIN is tried as soon as it is typed, and by then the guest may be typing their name.
    const asked = this.asking;
    this.asking = false;
    byId("join-refusal").replaceChildren(make("span", {}, sentence));
    const box = reason.includes("PIN") ? pinBox : reason.includes("NAME") ? nameBox : null;
    if (box === nameBox) this.askName(true);
    if (box === pinBox) byId("pin-field").hidden = false;
    box?.setAttribute("aria-invalid", "true");
    if (asked) box?.focus();
  }

  edited() {
    Object.assign(this.typed, { pin: this.pin, name: nameBox.value });
    keep("joining", this.typed);
    this.forgetRefusal();
    this.knock();
  }

  forgetRefusal() {
    write(byId("join-refusal"), "");
    for (const box of [pinBox, nameBox]) box.removeAttribute("aria-invalid");
  }

  knock() {
    if (this.pin.length !== PIN_DIGITS || this.pin === this.knockedWith) return;
    this.knockedWith = this.pin;
    this.send({ type: "knock", pin: this.pin, language: words.language });
  }

  submit() {
    this.asking = true;
    if (this.pin.length !== PIN_DIGITS) return this.refused("PIN", text("pinNeeded"));
    Object.assign(this.typed, { pin: this.pin, name: nameBox.value });
    keep("joining", this.typed);
    this.send({ type: "join", ...this.typed, language: words.language });
  }

  /** @param {string} name */
  choice(name) {
    const radio = make("input", { type: "radio", name: "face", "aria-label": words.faces[name] });
    radio.checked = name === this.typed.face;
    radio.oninput = () => {
      this.typed.face = name;
    };
    return make("label", {}, radio, face(name));
  }
}

/**
 * @param {string} digits
 * @param {number} number
 */
function withHex(digits, number) {
  return digits + number.toString(16).padStart(8, "0");
}
