// The rules summary and the glossary, from the library's `Narrator.help()`.

import { getCatalog } from "./catalog.js";
import { showDialog } from "./dialog.js";
import { capitalize, createButton, h } from "./dom.js";
import { t } from "./language.js";

/** @import { Child, GameId } from "../typecheck/page" */

/** @param {GameId} game */
export const renderRules = (game) =>
  h(
    "ol.rules",
    getCatalog().help[game].rules.map((rule) => h("li", rule)),
  );

/** @param {GameId} game @param {string} key */
export const getGlossaryTerm = (game, key) =>
  capitalize(getCatalog().help[game].glossary[key]?.term ?? key);

/** @param {string[][]} pairs */
const renderDefinitions = (pairs) =>
  h(
    "dl.terms",
    pairs.map(([term, text]) => h("div", h("dt", capitalize(term)), h("dd", text))),
  );

// Renders the glossary entries of `keys`, skipping unknown keys.
/** @param {GameId} game @param {(string | false)[]} keys */
export function renderGlossary(game, keys) {
  const { glossary } = getCatalog().help[game];
  const entries = [...new Set(keys)].map((key) => key && glossary[key]).filter(Boolean);
  return renderDefinitions(entries.map(({ term, text }) => [term, text]));
}

// Renders a button that opens the glossary entries of `keys`.
/** @param {GameId} game @param {string[]} keys @param {Child} label @param {string} keyPrefix */
export function renderTermButton(game, keys, label, keyPrefix) {
  const showGlossary = () => showDialog(getGlossaryTerm(game, keys[0]), renderGlossary(game, keys));
  return createButton(`term ${keyPrefix} ${keys[0]}`, label, showGlossary, { class: "term" });
}

/** @param {GameId} game */
export function showHelpDialog(game) {
  const { help, locations } = getCatalog();
  /** @param {string} heading @param {Child} content */
  const renderCollapsible = (heading, content) => h("details", h("summary", heading), content);
  const locationEntries = Object.values(locations).map(({ name, text }) => [name, text]);
  showDialog(
    `${t("how-to-play")}: ${help[game].title}`,
    renderRules(game),
    h("p.help-text", t("lesson.tap")),
    renderCollapsible(t("glossary"), renderGlossary(game, Object.keys(help[game].glossary))),
    game === "cardia" && renderCollapsible(t("locations"), renderDefinitions(locationEntries)),
  );
}

/** @param {string} letters */
export const renderPips = (letters, state = "ready") =>
  [...letters].map((letter) => {
    const name = getCatalog().affinities[letter];
    const attributes = { "data-color": letter, role: "img", title: name, "aria-label": name };
    return h(`span.pip.${state}`, attributes, letter);
  });
