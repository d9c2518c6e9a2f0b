// The data of one render, and the components that both games share. The page implements no game
// rule: a card has a button because a legal move names it, and the remaining legal moves become
// buttons in the prompt panel.

import { renderCard, renderCardGroup, renderTag } from "./card.js";
import { showDialog } from "./dialog.js";
import { createButton, h } from "./dom.js";
import { GAMES } from "./games.js";
import { getGlossaryTerm, renderTermButton } from "./help.js";
import { t } from "./language.js";

/** @import { CardFace, Child, Game, SceneOptions } from "../typecheck/page" */

// Move types that are sent without a preview. All others need confirmation.
export const IMMEDIATE_MOVE_TYPES = new Set(["keep", "mulligan", "resource", "pass"]);

/** @template {Game} G */
export class Scene {
  /** @param {SceneOptions<G>} parts */
  constructor({
    view,
    words,
    rules,
    cards,
    names,
    viewerSeat,
    friend,
    moves,
    selectedMove,
    hintedMove,
    onMove,
  }) {
    this.game = view.game;
    this.view = view;
    this.words = words;
    this.rules = rules;
    this.cards = cards;
    this.names = names;
    this.viewerSeat = viewerSeat;
    this.friend = friend;
    this.moves = moves;
    this.selectedMove = selectedMove;
    this.hintedMove = hintedMove;
    this.onMove = onMove;
    this.nearSeat = view.seat ?? 0;
    this.farSeat = 1 - this.nearSeat;
    this.unassignedMoves = new Set(moves);
  }

  // Returns the legal moves that satisfy `predicate`, and removes them from `unassignedMoves`.
  /** @param {(move: G["move"]) => boolean} predicate */
  takeMoves(predicate) {
    const moves = this.moves.filter(predicate);
    moves.forEach((move) => this.unassignedMoves.delete(move));
    return moves;
  }

  // `label` defaults to the narrator's sentence for `move`.
  /** @param {G["move"]} move @param {Child} [label] */
  renderMoveButton(move, label) {
    const sentence = this.words.moves[move.text];
    return createButton(`move ${move.text}`, label ?? sentence, () => this.onMove(move), {
      "data-move": move.text,
      "aria-description": label && sentence,
      title: label && sentence,
      "data-irreversible": IMMEDIATE_MOVE_TYPES.has(move.type),
      class: move.text === this.hintedMove && "hinted",
    });
  }

  /** @param {number} seat */
  renderOwnerTag(seat) {
    return renderTag(
      seat === this.viewerSeat ? t("yours") : this.names[seat],
      seat === this.nearSeat ? "positive" : "negative",
      seat === this.nearSeat ? "▼" : "▲",
    );
  }

  // Renders a labelled `value` that opens the glossary entries of `keys`.
  /** @param {number} seat @param {string[]} keys @param {Child} value */
  renderStat(seat, keys, value, label = getGlossaryTerm(this.game, keys[0])) {
    const statButton = renderTermButton(
      this.game,
      keys,
      [h("span", label), h("b", value)],
      `seat ${seat}`,
    );
    statButton.dataset.anchor = `${keys[0]}-of:${seat}`;
    return statButton;
  }

  // Renders the name, `score`, the game-specific `stats` and the zone sizes of `seat`.
  /** @param {number} seat @param {Child} score @param {Child} stats @param {(id: string) => CardFace} createFace */
  renderPlayer(seat, score, stats, createFace) {
    const isActing = this.view.to_act.includes(seat);
    const isPresent = this.friend?.present;
    const scoreValue = GAMES[this.game].getScore(this.view.players[seat]);
    const { hand_size, deck_size, discard } = this.view.players[seat];
    const renderDiscards = () =>
      renderCardGroup(
        "",
        discard.map((id) => renderCard(this, createFace(id))),
        t("none-yet"),
      );
    const showDiscards = () =>
      showDialog(`${t("discards")}: ${this.names[seat]}`, renderDiscards());
    return h(
      "div.player",
      { "data-acting": isActing, "data-side": seat === this.nearSeat ? "near" : "far" },
      h(
        "h2",
        h("bdi", this.names[seat]),
        seat === this.viewerSeat && h("small", t("you")),
        seat !== this.viewerSeat &&
          this.friend &&
          h("small.presence", { "data-away": !isPresent }, t(isPresent ? "present" : "absent")),
        isActing && h("small.acting", t("to-act")),
      ),
      h("span.score", { "data-anchor": `score:${seat}`, "data-score": String(scoreValue) }, score),
      h(
        "div.stats",
        stats,
        this.renderStat(seat, ["hand"], hand_size),
        this.renderStat(seat, ["deck"], deck_size),
        createButton(
          `discards ${seat}`,
          [h("span", t("discards")), h("b", discard.length)],
          showDiscards,
          { class: "term", "data-anchor": `discard-of:${seat}` },
        ),
      ),
    );
  }

  // Renders the hand of `nearSeat`, with one element for all copies of a card.
  /** @param {(id: string) => CardFace} createFace @param {(move: G["move"]) => boolean} isFromHand
   *  @param {(move: G["move"]) => string} getLabel */
  renderHand(createFace, isFromHand, getLabel) {
    const { hand } = this.view.players[this.nearSeat];
    if (!hand) return null;
    const elements = [...new Set(hand)].map((id) => {
      const moves = this.takeMoves((move) => move.card === id && isFromHand(move));
      const copies = hand.filter((other) => other === id).length;
      const actions = moves.map((move) => ({ move, label: getLabel(move) }));
      return renderCard(this, {
        ...createFace(id),
        key: `hand:${id}`,
        actions,
        tags: [copies > 1 && renderTag(`×${copies}`)],
      });
    });
    return h(
      "div.hand",
      renderCardGroup(getGlossaryTerm(this.game, "hand"), elements, t("empty-hand")),
    );
  }
}
