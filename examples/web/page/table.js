// The controller of the game screen: its state and the viewer's actions. renderer.js renders it.

import { isMotionEnabled } from "./animation.js";
import { closeDialogs, showConfirmation } from "./dialog.js";
import { buildHash, findByKey, showNotification } from "./dom.js";
import { MoveDraft } from "./draft.js";
import * as host from "./host.js";
import { t } from "./language.js";
import { GameLog } from "./log.js";
import { TableRenderer } from "./renderer.js";
import { Review } from "./review.js";
import { IMMEDIATE_MOVE_TYPES, Scene } from "./scene.js";
import { Session } from "./session.js";
import { loadValue, saveSeat, saveValue } from "./storage.js";

/** @import { Game, Movement, Responses, Settings, TableAddress, Update, Welcome } from "../typecheck/page" */

const PAUSE_MS = 900;

export class TableScreen {
  /** @type {Welcome | null} */
  state = null; // the welcome, merged with every later update
  /** @type {(Welcome | Update)[]} */
  inbox = []; // updates queued until `pauseTimer` fires
  /** @type {number | null} */
  pauseTimer = null;
  /** @type {Settings} */
  settings;
  /** @type {Partial<Responses["hint"]> | null} Empty while the request is pending. */
  hint = null;
  /** @type {Review | null} */
  review = null;
  gameLog = new GameLog();
  /** @type {Movement[]} To be animated by the next render. */
  movements = [];
  /** @type {number} */
  claimTimer;
  canClaim = false;
  isClosed = false;

  // `step` and `side` are 1-based, and select a review position to open on load.
  /** @param {TableAddress} address @param {number} step @param {number} side
   *  @param {(error: Error) => void} onError */
  constructor(address, step, side, onError) {
    this.address = address;
    this.initialReview = step > 0 && { step, side };
    this.onError = onError;
    this.session = new Session(address, this);
    this.draft = new MoveDraft(this.session, () => this.render());
    this.renderer = new TableRenderer(this);
    this.element = this.renderer.element;
    this.render();
  }

  close() {
    this.isClosed = true;
    clearTimeout(this.pauseTimer);
    clearTimeout(this.claimTimer);
    this.session.close();
  }

  render() {
    if (!this.isClosed) this.renderer.render();
  }

  // Reconnects, because the host localizes the welcome by the language of the hello.
  reloadLanguage() {
    closeDialogs();
    this.session.restart();
    findByKey("menu")?.focus();
  }

  // Updates from the host

  /** @param {Welcome | Update} update */
  receive(update) {
    if (update.type === "welcome") this.resetFromWelcome(update);
    this.scheduleClaim(update.friend);
    this.inbox.push(update);
    if (this.pauseTimer && this.inbox.length === 1) this.render(); // shows the skip button
    // The viewer's own move is applied immediately, with all queued updates.
    const hasMoved = update.next_number !== this.state.next_number;
    if (hasMoved || !this.pauseTimer) this.applyUpdates(hasMoved ? this.inbox.length : 1);
  }

  /** @param {Update["friend"]} friend */
  scheduleClaim(friend) {
    clearTimeout(this.claimTimer);
    this.canClaim = friend?.claim_in === 0;
    if (!friend?.claim_in) return;
    this.claimTimer = setTimeout(() => {
      this.canClaim = true;
      this.render();
    }, friend.claim_in * 1000);
  }

  // Applies all queued updates without pauses.
  skipPauses() {
    if (this.inbox.length) this.applyUpdates(this.inbox.length);
  }

  /** @param {Welcome} welcome */
  resetFromWelcome(welcome) {
    clearTimeout(this.pauseTimer);
    if (welcome.next_number !== this.state?.next_number) this.draft.clear();
    Object.assign(this, { state: { ...welcome }, inbox: [], pauseTimer: null, hint: null });
    const key = welcome.bot ? "settings-bot" : "settings-person";
    this.settings ??= {
      key,
      paced: isMotionEnabled(),
      autoPass: Boolean(welcome.bot),
      ...loadValue(key),
    };
    this.gameLog.reset(welcome.chapters);
    // Request the preview again, since the language may have changed.
    if (this.draft.moves.length && this.isReady) this.draft.setMoves(this.draft.moves);
    if (!welcome.view.outcome && this.review) this.endReview();
    this.review?.goToStep(this.review.step);
    if (this.initialReview && welcome.view.outcome)
      this.startReview(this.initialReview.step - 1, this.initialReview.side - 1);
  }

  /** @param {number} count */
  applyUpdates(count) {
    clearTimeout(this.pauseTimer);
    this.pauseTimer = null;
    const updates = this.inbox.splice(0, count);
    if (!updates.length) return this.sendForcedMove();
    const previousNumber = this.state.next_number;
    Object.assign(this.state, ...updates);
    if (this.state.next_number !== previousNumber || this.state.view.outcome) {
      this.draft.clear();
      this.hint = null;
    }
    this.movements = updates.flatMap(({ movements }) => movements);
    const hasNewLines = this.gameLog.mergeChapters(updates.flatMap(({ chapters }) => chapters));
    if (hasNewLines && this.settings.paced)
      this.pauseTimer = setTimeout(() => this.applyUpdates(1), PAUSE_MS);
    this.storeSeat();
    this.render();
    if (!this.pauseTimer) this.applyUpdates(1);
  }

  storeSeat() {
    const { view, called: names, bot } = this.state;
    const { game, seat, outcome, to_act } = view;
    if (seat === null && host.isMultiplayer) return;
    saveSeat({
      ...this.address,
      game,
      seat,
      names,
      bot,
      to_act,
      outcome: outcome && { winner: outcome.winner },
      // After a rematch request, the next game can start while this page is closed.
      over: Boolean(outcome) && !this.hasRequestedRematch,
      when: Date.now(),
    });
  }

  // Derived state

  get isReady() {
    return (
      this.session.connectionState === "online" &&
      !this.session.outbox.length &&
      !this.draft.pendingPreview
    );
  }

  get isPlaying() {
    return this.state.view.seat !== null && !this.state.view.outcome;
  }

  get hasRequestedRematch() {
    const { view, match } = this.state;
    return this.session.isRematchQueued || (view.seat !== null && match.wants_rematch === view.seat);
  }

  // Whether the only legal move, a pass or a target, will be sent automatically. No button is
  // rendered for it, since a click could arrive after the move.
  get isAutoMoving() {
    const moves = this.state.view.legal_moves;
    const type = moves.length === 1 && moves[0].type;
    return type === "target" || (type === "pass" && this.settings.autoPass);
  }

  get status() {
    const { connectionState, outbox } = this.session;
    if (!this.state) return connectionState === "offline" ? "offline" : "opening";
    if (this.state.view.outcome) return this.review?.position ? "review" : "over";
    if (connectionState === "offline") return "offline";
    if (outbox.length) return "sending";
    if (!this.isReady) return "busy";
    if (this.draft.preview) return "staged";
    return this.state.view.legal_moves.length && !this.isAutoMoving ? "asked" : "waiting";
  }

  createScene() {
    const { rules, cards, called: names, friend } = this.state;
    const { selectedMove, position } = this.draft;
    const { view, words } = this.review?.position ?? position ?? this.state;
    const hasNoChoice = this.isAutoMoving || this.state.view.outcome || (position && selectedMove);
    return new Scene({
      view,
      words,
      rules,
      cards,
      names,
      viewerSeat: this.state.view.seat,
      friend: this.session.connectionState === "offline" ? null : friend,
      moves: hasNoChoice ? [] : view.legal_moves,
      selectedMove,
      hintedMove: this.hint?.move,
      onMove: (move) => this.selectMove(move),
    });
  }

  // Viewer actions

  /** @param {Game["move"]} move */
  selectMove(move) {
    if (!this.isReady) return;
    this.hint = null;
    if (this.draft.preview || !IMMEDIATE_MOVE_TYPES.has(move.type)) this.draft.addMove(move);
    else this.sendAfterWarning([move.text], move.type === "pass" && this.state.words.pass_warning);
  }

  /** @param {string[]} texts */
  draftMoves(texts) {
    if (!this.isReady) return;
    this.hint = null;
    this.draft.setMoves(texts.map((text) => /** @type {Game["move"]} */ ({ text })));
  }

  /** @param {number} count How many of the draft moves to keep. */
  truncateDraft(count) {
    if (this.session.outbox.length) return;
    this.hint = null;
    this.draft.setMoves(this.draft.moves.slice(0, count));
  }

  confirmDraft() {
    if (!this.isReady) return;
    const { send, loses, warnings } = this.draft.preview;
    this.sendAfterWarning(send, loses && warnings.join(" "));
  }

  // Sends `moves`, but asks first if there is a `warning` that they lose the game.
  /** @param {string[]} moves @param {string | false | null} warning */
  sendAfterWarning(moves, warning) {
    if (!warning) return this.sendMoves(moves);
    const number = this.state.next_number;
    // Another tab can move for this seat while the dialog is open.
    const send = () => number === this.state.next_number && this.sendMoves(moves);
    showConfirmation(t("losing.ask"), warning, t("losing.send"), send);
  }

  // The request is queued like a move, so it is sent when a lost connection returns.
  requestRematch() {
    this.sendMoves(["rematch"]);
    this.storeSeat();
  }

  /** @param {string[]} moves */
  sendMoves(moves) {
    this.gameLog.markRead();
    this.session.queueMoves(moves);
    this.render();
  }

  sendForcedMove() {
    if (!this.isAutoMoving || !this.isReady) return;
    this.session.queueMoves([this.state.view.legal_moves[0].text]);
    this.render();
  }

  async requestHint() {
    const hint = (this.hint = {});
    this.render();
    try {
      Object.assign(hint, await this.session.sendRequest("hint", { moves: this.draft.moveTexts }));
    } catch (error) {
      if (this.hint !== hint) return;
      this.hint = null;
      showNotification(error.message);
    }
    this.render();
  }

  startReview(step = 0, seat = NaN) {
    this.initialReview = null;
    const side = seat === 0 || seat === 1 ? seat : (this.state.view.seat ?? 0);
    this.review = new Review(this.session, side, () => this.syncReviewUrl());
    this.review.goToStep(Math.floor(step));
  }

  endReview() {
    this.review = null;
    this.syncReviewUrl();
  }

  // Writes the review's step and seat to the URL fragment, so that they survive a reload.
  syncReviewUrl() {
    const { review } = this;
    if (this.isClosed) return;
    const reviewParameters = review && {
      review: String(review.step + 1),
      side: String(review.seat + 1),
    };
    history.replaceState(null, "", buildHash({ ...this.address, ...reviewParameters }));
    if (!host.isMultiplayer) saveValue("address", location.hash, "sessionStorage");
    this.render();
  }
}
