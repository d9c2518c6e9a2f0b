// Renders a view of Prestige.

import { renderCard, renderCardGroup, renderTag } from "./card.js";
import { getCatalog } from "./catalog.js";
import { showDialog } from "./dialog.js";
import { createButton, formatSigned, h } from "./dom.js";
import { getGlossaryTerm, renderPips } from "./help.js";
import { t, tOptional } from "./language.js";

/** @import { CardFace, Connector, Prestige, prestige } from "../typecheck/page" */
/** @typedef {import("./scene.js").Scene<Prestige>} Scene */

/** @param {prestige.View} view */
export const formatProgress = ({ turn, phase }) =>
  [turn && t("turn", { number: turn }), tOptional(`phase.${phase}`)].filter(Boolean).join(" · ");

/** @param {prestige.Player} player */
export const getScore = (player) => player.prestige;

/** @param {string} key */
const getTerm = (key) => getGlossaryTerm("prestige", key);

/** @param {Prestige["move"]} move */
const getMoveVerb = (move) => tOptional(`move.${move.type}`);

// Returns a short button label for `move`, or undefined to use the narrator's sentence.
/** @param {Scene} scene @param {Prestige["move"]} move */
export function getMoveLabel({ view: { prompt, phase } }, move) {
  if (move.type === "pass") {
    // The prompt says "or pass", so the button has that word above its effect.
    const effect = tOptional(`pass.${prompt.kind === "action" ? phase : prompt.kind}`);
    return effect && [h("small", t("pass")), " ", h("span", effect)];
  }
  if (move.type === "pay") return [getMoveVerb(move), " ", renderPips(move.letters)];
  if (move.type === "deal") return String(move.amount);
  if (move.type === "resource")
    return [renderPips(move.affinity), " ", getCatalog().affinities[move.affinity]];
}

/** @param {number} attack @param {number} defense */
function renderUnitStats(attack, defense) {
  const accessibleLabel = `${getTerm("attack")} ${attack}, ${getTerm("defense")} ${defense}`;
  return h("span.unit-stats", { role: "img", "aria-label": accessibleLabel }, attack, "/", defense);
}

/** @param {Scene} scene @param {string} id @returns {CardFace} */
export function createFace(scene, id) {
  const { type, cost, attack, defense, slot } = scene.rules.cards[id];
  const [corner, letters = ""] = cost.split(" ");
  const isUnit = defense !== undefined && !slot;
  const terms = [type, isUnit && "unit", "cost", letters && "affinity"];
  const footer = isUnit && renderUnitStats(attack, defense);
  return {
    id,
    color: letters[0],
    corner,
    kind: [renderPips(letters), h("i", getTerm(type))],
    footer,
    terms,
  };
}

/** @param {Scene} scene @param {number} id */
function formatCardName(scene, id) {
  const fieldCard = scene.view.field.find((fieldCard) => fieldCard.id === id);
  return fieldCard ? `${scene.cards[fieldCard.card].name} #${id}` : `#${id}`;
}

/** @param {prestige.View} view @param {number} id */
function renderCombatTags({ combat }, id) {
  if (!combat) return [];
  const blockers = combat.blocks.filter((block) => block.attacker === id);
  const block = combat.blocks.find((block) => block.blocker === id);
  const share = combat.shares.find((share) => share.blocker === id);
  const blockerIds = blockers.map(({ blocker }) => `#${blocker}`).join(" ");
  return [
    combat.attackers.includes(id) &&
      renderTag(["⚔", h("i", ` ${t("tag.attacking")}`)], "negative", "⚔"),
    blockerIds && renderTag(t("tag.blocked", { cards: blockerIds }), "plain", `← ${blockerIds}`),
    block &&
      renderTag(t("tag.blocks", { card: `#${block.attacker}` }), "info", `→#${block.attacker}`),
    share && renderTag(t("tag.share", { count: share.amount }), "negative", `⚔${share.amount}`),
  ];
}

/** @param {prestige.Bonus} bonus */
const formatBonus = ({ attack, defense }) => `${formatSigned(attack)}/${formatSigned(defense)}`;

// Returns a `[glossary key, tag element]` pair for each status of `fieldCard`.
/** @param {Scene} scene @param {prestige.FieldCard} fieldCard @returns {[string, HTMLElement][]} */
function renderStatusTags(scene, fieldCard) {
  const { boost, growth, damage, loves, bearer } = fieldCard;
  const printedKeywords = scene.rules.cards[fieldCard.card].keywords ?? [];
  const gainedKeywords = fieldCard.keywords.filter((keyword) => !printedKeywords.includes(keyword));
  /** @param {string} key @param {string} color @param {string} shortText
   *  @returns {[string, HTMLElement]} */
  const createEntry = (key, color, shortText, text = getTerm(key)) => [
    key,
    renderTag(text, color, shortText),
  ];
  return [
    fieldCard.captive && createEntry("captive", "negative", "▥"),
    fieldCard.exhausted && createEntry("exhausted", "plain", "↻", t("tag.exhausted")),
    fieldCard.new && createEntry("new", "plain", "✦"),
    damage > 0 &&
      createEntry("damage", "negative", formatSigned(-damage), t("tag.damage", { count: damage })),
    fieldCard.token && createEntry("token", "plain", "○"),
    boost && createEntry("boost", "positive", "±", formatBonus(boost)),
    growth && createEntry("growth", "positive", "∞", `∞ ${formatBonus(growth)}`),
    ...gainedKeywords.map((keyword) => createEntry(keyword, "positive", "+")),
    loves !== null && createEntry("bond", "A", `♥#${loves}`, `♥ ${formatCardName(scene, loves)}`),
    bearer !== null &&
      createEntry("assign", "info", `→#${bearer}`, `→ ${formatCardName(scene, bearer)}`),
    fieldCard.owner !== fieldCard.controller &&
      createEntry("control", "plain", "⇄", t("tag.seized")),
  ].filter(Boolean);
}

/** @param {Scene} scene @param {prestige.FieldCard} fieldCard */
function renderFieldCard(scene, fieldCard) {
  const { view } = scene;
  const { id } = fieldCard;
  const moves = scene.takeMoves(
    (move) => move.id === id || (move.type === "block" && move.blocker === id),
  );
  const isTargetable = moves.some((move) => move.type === "target");
  const isTargeted = [view.announcement, view.reaction].some((announcement) =>
    announcement?.targets.includes(id),
  );
  const statusTags = renderStatusTags(scene, fieldCard);
  const baseFace = createFace(scene, fieldCard.card);
  /** @param {Prestige["move"]} move */
  const getActionLabel = (move) =>
    move.attacker
      ? `${getMoveVerb(move)} ${formatCardName(scene, move.attacker)}`
      : getMoveVerb(move);
  return renderCard(scene, {
    ...baseFace,
    key: `field:${id}`,
    number: id,
    explanation: scene.words.why[`field:${id}`],
    footer: fieldCard.defense !== null && renderUnitStats(fieldCard.attack, fieldCard.defense),
    states: {
      exhausted: fieldCard.exhausted,
      captive: fieldCard.captive,
      attacking: view.combat?.attackers.includes(id),
      targeted: isTargeted,
      targetable: isTargetable,
    },
    terms: [...statusTags.map(([key]) => key), fieldCard.captive && "ransom", ...baseFace.terms],
    tags: [
      (isTargetable || isTargeted) && scene.renderOwnerTag(fieldCard.controller),
      isTargeted && renderTag(`◎ ${getTerm("target")}`, "highlight", "◎"),
      ...renderCombatTags(view, id),
      ...statusTags.map(([, tag]) => tag),
    ],
    actions: moves.map((move) => {
      const attacker = view.field.find((other) => other.id === move.attacker);
      const detail = attacker && renderUnitStats(attacker.attack, attacker.defense);
      return { move, label: getActionLabel(move), detail };
    }),
  });
}

// Order: each unit followed by its equipment, then the other cards.
/** @param {Scene} scene @param {number} seat */
function renderField(scene, seat) {
  const controlledCards = scene.view.field.filter((fieldCard) => fieldCard.controller === seat);
  const units = controlledCards.filter((fieldCard) => fieldCard.defense !== null);
  const unitsWithEquipment = units.flatMap((unit) => [
    unit,
    ...controlledCards.filter((fieldCard) => fieldCard.bearer === unit.id),
  ]);
  const elements = [...new Set([...unitsWithEquipment, ...controlledCards])].map((fieldCard) =>
    renderFieldCard(scene, fieldCard),
  );
  return renderCardGroup(`${getTerm("field")}: ${scene.names[seat]}`, elements, t("empty-field"));
}

/** @param {Scene} scene @param {number} seat */
function renderPlayer(scene, seat) {
  const { prestige, ready, exhausted, reserve, known } = scene.view.players[seat];
  const resources = [renderPips(ready), renderPips(exhausted, "spent")];
  const knownNames = known.map((id) => scene.cards[id].name).join(", ");
  const showKnownCards = () =>
    showDialog(scene.names[seat], t("known-to-hold", { cards: knownNames }));
  return scene.renderPlayer(
    seat,
    scene.renderStat(seat, ["prestige"], prestige),
    [
      ready + exhausted &&
        scene.renderStat(
          seat,
          ["resource", "affinity", "cost", "ready"],
          resources,
          t("resources"),
        ),
      reserve && scene.renderStat(seat, ["reserve"], reserve.length),
      knownNames &&
        createButton(
          `known ${seat}`,
          [h("span", t("known")), h("b", known.length)],
          showKnownCards,
          {
            class: "term",
            title: t("known-to-hold", { cards: knownNames }),
          },
        ),
    ],
    (id) => createFace(scene, id),
  );
}

// Renders the cards that a "take" move can retrieve from the deck or the discard pile.
/** @param {Scene} scene */
function renderSelectableCards(scene) {
  const elements = scene
    .takeMoves((move) => move.type === "take")
    .map((move) => {
      const actions = [{ move, label: getMoveVerb(move) }];
      return renderCard(scene, { ...createFace(scene, move.card), key: move.text, actions });
    });
  return (
    elements.length > 0 &&
    h("div.selectable-cards", renderCardGroup(scene.words.question, elements))
  );
}

// Renders the announcement, the reaction and the trigger queue, for the prompt panel.
/** @param {Scene} scene */
export function renderPromptContext(scene) {
  const { view, words, moves } = scene;
  const announcementNotes = words.notes.map(({ card: id, text }, index) => {
    const isInQuestion = moves.length > 0 && index === words.notes.length - 1;
    // the question includes the card's text
    if (isInQuestion && view.prompt.kind === "mode") return null;
    return h(
      "p.note.open",
      h("b", isInQuestion ? scene.cards[id].name : text),
      " ",
      h("i", scene.cards[id].text),
    );
  });
  const queuedNames = view.queue.map(({ card: id }) => scene.cards[id].name).join(", ");
  return [announcementNotes, queuedNames && h("p.note", h("b", t("triggers")), " ", queuedNames)];
}

// The hand is first in DOM order, for keyboard navigation; board.css displays it last.
/** @param {Scene} scene */
export const renderBoard = (scene) => [
  scene.renderHand(
    (id) => createFace(scene, id),
    (move) => move.type === "play" || move.type === "discard",
    getMoveVerb,
  ),
  renderPlayer(scene, scene.farSeat),
  h(
    "div.battlefield",
    renderField(scene, scene.farSeat),
    h("hr", { "data-anchor": "middle" }),
    renderField(scene, scene.nearSeat),
  ),
  renderSelectableCards(scene),
  renderPlayer(scene, scene.nearSeat),
];

// Returns connectors from each blocker to its attacker, from unblocked attackers to the defender's
// score, and from each announcement to its targets.
/** @param {Scene} scene @returns {Connector[]} */
export function getConnectors({ view: { combat, active, announcement, reaction } }) {
  const { attackers = [], blocks = [] } = combat ?? {};
  const unblocked = attackers.filter((id) => !blocks.some(({ attacker }) => attacker === id));
  /** @type {(...createConnector: Connector) => Connector} */
  const createConnector = (...parts) => parts;
  return [
    ...unblocked.map((id) => createConnector("attack", `field:${id}`, `score:${1 - active}`)),
    ...blocks.map(({ blocker, attacker }) =>
      createConnector("block", `field:${blocker}`, `field:${attacker}`),
    ),
    ...[announcement, reaction].filter(Boolean).flatMap(({ source, seat, targets }) => {
      const from = source ? `field:${source}` : `hand-of:${seat}`;
      return targets.map((id) => createConnector("target", from, `field:${id}`));
    }),
  ];
}
