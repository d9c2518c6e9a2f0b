// Renders a card. Its action buttons select moves; a click elsewhere on it opens its dialog.

import { measureLongestWord } from "./card-fit.js";
import { closeDialogs, showDialog } from "./dialog.js";
import { createButton, h } from "./dom.js";
import { renderGlossary } from "./help.js";
import { t, tOptional } from "./language.js";
import { isCompact } from "./layout.js";

/** @import { CardFace, Child, Game } from "../typecheck/page" */
/** @import { Scene } from "./scene.js" */

// `shortText` replaces `text` on a card that is too small for it.
/** @param {Child} text @param {string} [shortText] */
export const renderTag = (text, color = "plain", shortText) =>
  h("span.tag", { "data-color": color, "data-short": shortText }, text);

/** @param {string} label @param {Child[]} cardElements @param {string} [emptyText] */
export function renderCardGroup(label, cardElements, emptyText) {
  const content = cardElements.length ? cardElements : h("p.empty", emptyText);
  return h("div.cards", { role: "group", "aria-label": label }, content);
}

/** @param {string} label */
export const renderCardBack = (label) => h("article.card.back", h("span", label));

/** @param {Scene<Game>} scene @param {CardFace} face */
const formatCardName = (scene, { id, number }) =>
  scene.cards[id].name + (number ? ` #${number}` : "");

/** @param {Scene<Game>} scene @param {CardFace} face @param {Child} name @param {Record<string, boolean>} states */
function renderFace(scene, face, name, states) {
  const { id, color, corner, kind, tags = [], footer, shortPrefix } = face;
  const { text, short } = scene.cards[id];
  const shortText = short && (shortPrefix ? `${shortPrefix} ${short[0].toLowerCase()}${short.slice(1)}` : short);
  const stateClasses = Object.keys(states).filter((state) => states[state]);
  const element = h(
    ["article.card", ...stateClasses].join("."),
    { "data-color": color },
    h("header", h("span.corner", corner), h("div", h("h3", name), h("span.kind", kind))),
    h("p.text", { "data-short": shortText }, text),
    (tags.some(Boolean) || footer) && h("div.tags", tags, footer),
  );
  element.style.setProperty("--name-width", String(measureLongestWord(scene.cards[id].name)));
  return element;
}

/** @param {Scene<Game>} scene @param {CardFace} face */
export function renderCard(scene, face) {
  const { key, actions = [] } = face;
  /** @param {string} text */
  const hasAction = (text) => actions.some(({ move }) => move.text === text);
  const detailsButton = createButton(
    key ?? face.id,
    formatCardName(scene, face),
    () => showCardDialog(scene, face),
    {
      class: "details-button",
      title: scene.words.why_not[key] ?? face.explanation,
    },
  );
  const element = renderFace(scene, face, detailsButton, {
    ...face.states,
    playable: actions.length > 0,
    dimmed: !actions.length && scene.words.dimmed.includes(key),
    selected: hasAction(scene.selectedMove?.text),
    hinted: hasAction(scene.hintedMove),
  });
  if (key) element.dataset.anchor = key;
  if (actions.length) element.append(h("div.buttons", renderActionButtons(scene, face)));
  return element;
}

/** @param {Scene<Game>} scene @param {CardFace} face */
function renderActionButtons(scene, face) {
  const { actions, key } = face;
  if (actions.length > (isCompact() ? 1 : 2)) {
    const verbs = new Set(actions.map(({ move }) => tOptional(`move.${move.type}`)));
    const label = verbs.size === 1 ? `${[...verbs][0]}…` : t("choose");
    return createButton(`choose ${key}`, h("span.label", label), () => showCardDialog(scene, face));
  }
  return actions.map(({ move, label }) => {
    const price = scene.words.prices[move.text];
    if (move.text === scene.selectedMove?.text)
      return scene.renderMoveButton(
        move,
        h("span.label", { role: "img", "aria-label": t("chosen") }, "✓"),
      );
    const priceLabel = price !== undefined && [" ", h("span.price", price)];
    return scene.renderMoveButton(move, h("span.label", label, priceLabel));
  });
}

/** @param {Scene<Game>} scene @param {CardFace} face */
export function showCardDialog(scene, face) {
  const { id, key, explanation, actions = [], terms = [] } = face;
  const violationText = !actions.length && scene.words.why_not[key];
  const moveButtons = h(
    "div.choices",
    actions.map(({ move, detail }) =>
      scene.renderMoveButton(move, detail && [scene.words.moves[move.text], detail]),
    ),
  );
  moveButtons.addEventListener("click", closeDialogs);
  showDialog(
    formatCardName(scene, face),
    h("div.card-detail", renderFace(scene, face, formatCardName(scene, face), {})),
    violationText && h("p.error", violationText),
    explanation && h("p.explanation", explanation),
    actions.length > 0 && moveButtons,
    renderGlossary(scene.game, [...terms, ...scene.cards[id].terms]),
  );
}
