// The current language and the UI labels. Sentences about a game come from the host.

import { h } from "./dom.js";
import en from "./labels/en.js";
import hu from "./labels/hu.js";
import it from "./labels/it.js";
import { loadValue, saveValue } from "./storage.js";

/** @import { Label, Language } from "../typecheck/page" */

/** @type {Record<Language, Record<Label, string>>} */
const LABELS = { en, it, hu };

const preferredLanguages = [
  loadValue("language"),
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];

/** @type {Language} */
export let language = preferredLanguages.find((code) => Object.hasOwn(LABELS, code)) ?? "en";
document.documentElement.lang = language;

// Returns the label for `key`, with each {placeholder} replaced from `values`.
/** @param {Label} key @param {Record<string, string | number>} [values] */
export const t = (key, values = {}) =>
  LABELS[language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

// Like `t`, for a `key` built from host data. Returns undefined if there is no such label.
/** @param {string} key @param {Record<string, string | number>} [values] */
export const tOptional = (key, values) =>
  Object.hasOwn(en, key) ? t(/** @type {Label} */ (key), values) : undefined;

// A selection dispatches "language-changed" on the window.
export function renderLanguagePicker() {
  function onchange() {
    language = saveValue("language", select.value);
    document.documentElement.lang = language;
    dispatchEvent(new Event("language-changed"));
  }
  const options = Object.entries(LABELS).map(([value, labels]) =>
    h("option", { value, lang: value, selected: value === language }, labels["language.own"]),
  );
  const select = h("select", { name: "language", "data-key": "language", onchange }, options);
  return h("label.field.language", t("language"), select);
}
