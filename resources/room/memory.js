/** @file What must outlast a reload is kept in the browser. */

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(name, otherwise) {
  try {
    if (!kept.has(name)) kept.set(name, JSON.parse(localStorage.getItem(name) ?? "null"));
  } catch {
    // A browser that blocks storage can still play, until it reloads.
  }
  return /** @type {?Value} */ (kept.get(name)) ?? otherwise;
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function keep(name, value) {
  kept.set(name, value);
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // As above.
  }
}
