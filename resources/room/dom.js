/** @file Elements are found and made here. Text only ever enters the page as text. */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();
/** @type {string[]} */
const unsaid = [];

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Draws an element's children again only if what they show has changed, so that a screen reader
 * keeps its place and an animation runs once.
 * @param {Element} element
 * @param {unknown} shown
 * @param {() => (Node | string)[]} draw
 */
export function redraw(element, shown, draw) {
  const key = JSON.stringify([document.documentElement.lang, shown]);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...draw());
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Arrows move among a group's buttons, and Tab stops only at the one that was reached last.
 * @param {HTMLElement} group
 * @param {() => number} across How many buttons a line has. With 0, Up and Down are left alone.
 */
export function moveByArrows(group, across = () => 0) {
  group.addEventListener("keydown", (event) => {
    const down = across();
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...group.querySelectorAll("button")];
    const from = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = buttons[(from + step + buttons.length) % buttons.length];
    for (const each of buttons) each.tabIndex = each === next ? 0 : -1;
    next.focus();
  });
}

/**
 * Tells a screen reader. What is said at one moment goes as one text, so that it keeps its order.
 * @param {string} text
 */
export function say(text) {
  if (text && unsaid.push(text) === 1) queueMicrotask(speak);
}

/** Each text is a new element, so that a repeated one is heard again. */
function speak() {
  const text = unsaid
    .splice(0)
    .reduce((said, next) => `${said}${/[\p{STerm}…]$/u.test(said) ? "" : "."} ${next}`);
  const spoken = make("p", {}, text);
  byId("voice").append(spoken);
  setTimeout(() => spoken.remove(), 5000);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
