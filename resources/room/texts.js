/** @file The page's fixed texts come from the host, in the guest's language. */

import { byId, make } from "./dom.js";

/** @type {{language: string} & Record<"languages" | "faces" | "texts", Record<string, string>>} */
export let words = { language: "", languages: {}, faces: {}, texts: {} };

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function text(name, values = {}) {
  return words.texts[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/**
 * @param {string} label
 * @param {string} value
 */
export function labelled(label, value) {
  return text("labelled", { label, value });
}

/** @param {string} language If it is empty, the host goes by the browser's languages. */
export async function loadTexts(language) {
  const answer = await fetch(language ? `/texts.json?language=${language}` : "/texts.json");
  words = await answer.json();
  document.documentElement.lang = words.language;
  document.title = text("title");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text(element.getAttribute("data-label") ?? ""));
  }
  const choice = /** @type {HTMLSelectElement} */ (byId("language"));
  if (!choice.length) {
    for (const [code, name] of Object.entries(words.languages)) {
      choice.append(make("option", { value: code, lang: code }, name));
    }
  }
  choice.value = words.language;
}
