// Renders a view of Duel for Cardia.

import { renderCard, renderCardBack, renderTag } from "./card.js";
import { getCatalog } from "./catalog.js";
import { showDialog } from "./dialog.js";
import { capitalize, createButton, formatSigned, h } from "./dom.js";
import { getGlossaryTerm, renderGlossary, renderTermButton } from "./help.js";
import { t, tOptional } from "./language.js";
import { isCompact, isPhoneLandscape } from "./layout.js";

/** @import { CardFace, Cardia, cardia, Child, Connector } from "../typecheck/page" */
/** @typedef {import("./scene.js").Scene<Cardia>} Scene */

/** @param {cardia.View} view */
export const formatProgress = (view) => t("round", { number: view.round });

/** @param {cardia.Player} player */
export const getScore = (player) => player.signets;

const FACTION_SYMBOLS = { rebellion: "▲", academy: "●", guild: "■", dynasty: "◆" };

/** @param {cardia.Faction} id */
const getFactionName = (id) => capitalize(getCatalog().factions[id]);

/** @param {cardia.Faction} id */
const formatFaction = (id) => `${FACTION_SYMBOLS[id]} ${getFactionName(id)}`;

/** @param {string} key */
const getTerm = (key) => getGlossaryTerm("cardia", key);

/** @param {Cardia["move"]} move */
const getMoveVerb = (move) => tOptional(`move.${move.type}`);

/** @param {Scene} scene @param {string} id @returns {CardFace} */
export function createFace(scene, id) {
  const definition = scene.rules.cards[id];
  const terms = ["influence", "ability", "faction"];
  return {
    id,
    color: definition.faction,
    corner: definition.influence,
    kind: [FACTION_SYMBOLS[definition.faction], h("i", getFactionName(definition.faction))],
    terms,
  };
}

// Returns a short button label for `move`, or undefined to use the narrator's sentence.
/** @param {Scene} scene @param {Cardia["move"]} move */
export function getMoveLabel(scene, move) {
  if (move.type === "name") return formatFaction(move.faction);
  return move.type === "adjust" ? formatSigned(move.amount) : undefined;
}

/** @param {Scene} scene @param {number} index @param {number} seat */
function renderRowCard(scene, index, seat) {
  const { card: id, influence, modifier, signets, token } = scene.view.encounters[index][seat];
  const side = seat === scene.view.seat ? "my" : "their";
  const moves = scene.takeMoves((move) => move.card === id && move.side === side);
  const baseFace = createFace(scene, id);
  const [stars, change] = ["★".repeat(signets), formatSigned(modifier)];
  return renderCard(scene, {
    ...baseFace,
    key: `row:${seat}:${id}`,
    explanation: scene.words.why[`encounter:${index}`],
    corner: influence,
    states: { winning: signets > 0, targetable: moves.length > 0 },
    terms: [
      signets > 0 && "signet",
      modifier !== 0 && "modifier",
      token && "token",
      ...baseFace.terms,
    ],
    tags: [
      moves.length > 0 && scene.renderOwnerTag(seat),
      signets > 0 && renderTag([stars, h("i", ` ${getTerm("signet")}`)], "highlight", stars),
      modifier !== 0 && renderTag([h("i", `${getTerm("modifier")} `), change], "info", change),
      token && renderTag(["∞", h("i", ` ${getTerm("token")}`)], "positive", "∞"),
    ],
    actions: moves.map((move) => ({ move, label: getMoveVerb(move) })),
  });
}

/** @param {Scene} scene @param {cardia.PlayedCard | null} played @param {string} state */
function renderPlayedCard(scene, played, state) {
  if (!played) return h("div.card.slot", t("no-card-yet"));
  if (!played.card) return renderCardBack(getTerm(state));
  const termKey = played.face_up ? "face-up" : state;
  return renderCard(scene, {
    ...createFace(scene, played.card),
    terms: [termKey],
    tags: [renderTag(getTerm(termKey), "info", played.face_up ? "!" : "?")],
  });
}

/** @param {Scene} scene */
function renderRow(scene) {
  const { view, nearSeat, farSeat, names, words } = scene;
  /** @param {Child} caption @param {(seat: number) => Child} renderSeatCard @param {string | false} className */
  const renderColumn = (caption, renderSeatCard, className) =>
    h(
      "li",
      { class: `encounter ${className || ""}` },
      renderSeatCard(farSeat),
      h("div.caption", caption),
      renderSeatCard(nearSeat),
    );

  const encounters = view.encounters.map((_, index) => {
    const title = `${getTerm("encounter")} ${index + 1}`;
    const explanation = h("p.explanation", words.why[`encounter:${index}`]);
    const showExplanation = () =>
      showDialog(title, explanation, renderGlossary("cardia", ["encounter", "signet"]));
    // In the compact layout the caption is too small for a touch target. Both cards show the same
    // explanation.
    const caption = isCompact()
      ? index + 1
      : createButton(`encounter ${index}`, index + 1, showExplanation, {
          class: "term",
          "aria-label": title,
        });
    return renderColumn(
      caption,
      (seat) => renderRowCard(scene, index, seat),
      index === view.encounters.length - 1 && "newest",
    );
  });

  /** @param {"face_down" | "sealed"} key @param {string} state @param {string} symbol */
  function renderPendingColumn(key, state, symbol) {
    const played = view.players.map((player) => player[key]);
    const icon = h("span", { role: "img", "aria-label": getTerm(state) }, symbol);
    const caption = isCompact() ? icon : renderTermButton("cardia", [state], icon, "row");
    /** @param {number} seat */
    function renderPendingCard(seat) {
      const element = renderPlayedCard(scene, played[seat], state);
      element.dataset.anchor = `stage-of:${seat}`;
      return element;
    }
    // During a "play" prompt, an empty column is a placeholder for the next sealed cards.
    const isVisible = played.some(Boolean) || (key === "sealed" && view.prompt?.kind === "play");
    return (
      isVisible && renderColumn(caption, renderPendingCard, !played.some(Boolean) && "placeholder")
    );
  }

  return h(
    "ol.row",
    {
      "aria-label": `${getTerm("row")}: ${names[farSeat]}, ${names[nearSeat]}`,
      "data-anchor": "middle",
    },
    encounters,
    renderPendingColumn("face_down", "fog", "≈"),
    renderPendingColumn("sealed", "sealed", "?"),
  );
}

/** @param {Scene} scene @param {number} seat */
function renderPlayer(scene, seat) {
  const { signets, buried } = scene.view.players[seat];
  const knownNames = buried.filter(Boolean).map((id) => scene.cards[id].name);
  return scene.renderPlayer(
    seat,
    scene.renderStat(seat, ["signet"], `★ ${signets}`),
    buried.length > 0 &&
      scene.renderStat(seat, ["buried"], (!isCompact() && knownNames.join(", ")) || buried.length),
    (id) => createFace(scene, id),
  );
}

// In the compact layout, each note is a button that opens its text. In phone landscape, the notes
// move to the prompt panel, because a long row needs the height.
/** @param {Scene} scene */
function renderNotes({ view, words, names }) {
  const location = getCatalog().locations[view.location];
  /** @param {string} key @param {string} heading @param {string} text @param {number} index */
  function renderNote(key, heading, text, index) {
    const showNote = () => showDialog(heading, h("p", text), renderGlossary("cardia", [key]));
    const noteButton = createButton(`note ${index}`, heading, showNote, { class: "term" });
    return h("p.note", noteButton, " ", h("span", text));
  }
  const effectNotes = words.notes.map(({ term: key, seat, text }, index) =>
    renderNote(
      key,
      seat === undefined ? getTerm(key) : `${getTerm(key)} (${names[seat]})`,
      text,
      index,
    ),
  );
  return h(
    "div.notes.persistent",
    location && renderNote("location", location.name, location.text, -1),
    effectNotes,
  );
}

// The hand is first in DOM order, for keyboard navigation; board.css displays it last.
/** @param {Scene} scene */
export const renderBoard = (scene) => [
  scene.renderHand(
    (id) => ({ ...createFace(scene, id), shortPrefix: t("if-lower") }),
    (move) => !move.side,
    getMoveVerb,
  ),
  renderPlayer(scene, scene.farSeat),
  renderRow(scene),
  !isPhoneLandscape() && renderNotes(scene),
  renderPlayer(scene, scene.nearSeat),
];

/** @returns {Connector[]} */
export const getConnectors = () => [];

// Renders the card that raised the prompt, for display in the prompt panel.
/** @param {Scene} scene */
export function renderPromptContext(scene) {
  const promptCard = scene.cards[scene.view.prompt?.card];
  return [
    promptCard && h("p.note.open", h("b", promptCard.name), " ", h("i", promptCard.text)),
    isPhoneLandscape() && renderNotes(scene),
  ];
}
