// The moves that the player has selected but not sent. The host's preview gives their effects, the
// legal continuations, and whether the sequence is complete.

import { showNotification } from "./dom.js";

/** @import { Game, Preview } from "../typecheck/page" */
/** @import { Session } from "./session.js" */

export class MoveDraft {
  /** @type {Game["move"][]} */
  moves = [];
  /** @type {Preview | null} */
  preview = null;
  /** @type {Promise<Preview> | null} */
  pendingPreview = null;

  /** @param {Session} session @param {() => void} onChange */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
  }

  get moveTexts() {
    return this.moves.map(({ text }) => text);
  }

  // The last move of a complete sequence, otherwise undefined.
  get selectedMove() {
    return this.preview && !this.preview.goes_on ? this.moves.at(-1) : undefined;
  }

  // The previewed position to render, or null for the actual one. A single complete move is only
  // highlighted, so that selecting another card replaces it.
  get position() {
    return this.preview?.goes_on || this.moves.length > 1 ? this.preview : null;
  }

  /** @param {Game["move"]} move */
  addMove(move) {
    if (move.text === this.selectedMove?.text) return this.setMoves([]);
    return this.setMoves(this.preview?.goes_on ? [...this.moves, move] : [move]);
  }

  clear() {
    Object.assign(this, { moves: [], preview: null, pendingPreview: null });
  }

  /** @param {Game["move"][]} moves */
  async setMoves(moves) {
    const pendingPreview = moves.length
      ? this.session.sendRequest("preview", { moves: moves.map((move) => move.text) })
      : null;
    this.pendingPreview = pendingPreview;
    if (pendingPreview) this.onChange();
    try {
      const preview = await pendingPreview;
      if (this.pendingPreview === pendingPreview)
        Object.assign(this, { moves, preview, pendingPreview: null });
    } catch (error) {
      if (this.pendingPreview !== pendingPreview) return;
      this.clear();
      showNotification(error.message);
    }
    this.onChange();
  }
}
