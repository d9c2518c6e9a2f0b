// The prompt panel: notes, the question, and buttons for the moves that no card displays.

import { showConfirmation } from "./dialog.js";
import { createButton, h, LOBBY_HASH } from "./dom.js";
import { GAMES } from "./games.js";
import * as host from "./host.js";
import { t } from "./language.js";
import { renderInvitationLink } from "./menu.js";
import { downloadRecord } from "./review.js";

/** @import { Child, Game, PositionText } from "../typecheck/page" */
/** @import { Scene } from "./scene.js" */
/** @import { TableScreen } from "./table.js" */

/** @param {TableScreen["session"]} session */
const formatOffline = ({ outbox }) => t(outbox.length ? "offline.unsent" : "offline");

/** @param {TableScreen} screen @param {Scene<Game> | null} scene */
export function formatQuestion(screen, scene) {
  const { status, session, draft, review } = screen;
  if (status === "offline") return formatOffline(session);
  if (!scene) return t(host.isMultiplayer ? "opening" : "starting-python");
  const { view, words, names, moves } = scene;
  if (status === "review")
    return t("review.step", { step: review.step + 1, count: review.position.count });
  if (status === "over") return words.question;
  if (screen.isAutoMoving) return t(view.legal_moves[0].type === "pass" ? "passing" : "waiting");
  if (draft.selectedMove) return t("confirm.ask");
  if (draft.preview?.send) return t("confirm.or-add");
  if (moves.length) return words.question;
  return t("waiting-for", { names: view.to_act.map((seat) => names[seat]).join(", ") });
}

// Renders the notes that must stay in view: unlike those of `renderNotes`, they never scroll.
/** @param {TableScreen} screen @param {Scene<Game>} scene */
export function renderAlerts(screen, scene) {
  const { state, draft, hint, session, status } = screen;
  const { view, match } = state;
  const opponent = { name: scene.names[1 - view.seat] };
  /** @param {Child} text */
  const renderWarning = (text) => h("p.note.warning", { role: "alert" }, text);
  const passWarning = !draft.preview && state.words.pass_warning;
  return [
    draft.preview?.warnings.map(renderWarning),
    passWarning && renderWarning([h("b", t("losing.unblocked")), " ", passWarning]),
    view.outcome && session.connectionState === "offline" && renderWarning(formatOffline(session)),
    status === "review" && scene.view.outcome && h("p.note.outcome", scene.words.question),
    hint &&
      h("p.note.move-hint", { role: "status" }, h("b", t("hint")), " ", renderHint(screen, scene)),
    screen.canClaim && screen.isPlaying && h("p.note", t("claim.note", opponent)),
    view.outcome &&
      view.seat !== null &&
      match.wants_rematch !== null &&
      h(
        "p.note.rematch",
        { role: "status" },
        t(`rematch.${match.wants_rematch === view.seat ? "waiting" : "offered"}`, opponent),
      ),
  ];
}

/** @param {TableScreen} screen @param {Scene<Game>} scene */
export function renderNotes(screen, scene) {
  const { state, draft, status } = screen;
  const { preview } = draft;
  const { invitation, view } = state;
  const selectedCard = scene.cards[draft.selectedMove?.card];
  return [
    view.seat === null && !view.outcome && h("p.note.spectating", t("watching")),
    !draft.selectedMove && !view.outcome && GAMES[scene.game].renderPromptContext(scene),
    selectedCard &&
      h("p.note.open.compact-only", h("b", selectedCard.name), " ", h("i", selectedCard.text)),
    preview?.send &&
      h(
        "p.note.preview",
        h("b", t(preview.assumed_pass ? "preview.assumed" : "preview")),
        " ",
        preview.lines.join(" "),
      ),
    ["sending", "busy"].includes(status) &&
      h("p.sending", t(status === "sending" ? "sending" : "waiting")),
    invitation && !view.outcome && !preview && renderInvitationLink(screen),
  ];
}

// Returns the move's sentence, or for a pass the label of the button that makes it.
/** @param {TableScreen} screen @param {Scene<Game>} scene @returns {Child} */
function renderHint({ hint, draft }, scene) {
  const move = scene.moves.find(({ text }) => text === hint.move);
  if (move?.type !== "pass") return hint.text ?? t("thinking");
  if (draft.preview?.send?.includes(move.text)) return h("q", t("confirm"));
  return h("q", GAMES[scene.game].getMoveLabel(scene, move) ?? hint.text);
}

/** @param {TableScreen} screen */
function renderRematchButton(screen) {
  const { view, bot, friend } = screen.state;
  const attributes = { class: "primary", "data-irreversible": true };
  return (
    view.seat !== null &&
    (bot || friend) &&
    !screen.hasRequestedRematch &&
    createButton("rematch", t("rematch"), () => screen.requestRematch(), attributes)
  );
}

/** @param {TableScreen} screen @param {Scene<Game>} scene */
export function renderActions(screen, scene) {
  const { status, state, draft, session } = screen;
  if (status === "review")
    return [
      screen.review.renderControls(scene.names, () => screen.endReview()),
      state.match.wants_rematch !== null && renderRematchButton(screen),
    ];
  if (status === "over")
    return [
      renderRematchButton(screen),
      createButton("review", t("review"), () => screen.startReview()),
      createButton("save", t("record.save"), () => downloadRecord(session, scene.game)),
      h("a.button", { href: LOBBY_HASH, "data-key": "new-game" }, t("new-game")),
    ];
  const { preview, selectedMove, moves: draftMoves } = draft;
  // The confirm button already sends the "pass" that ends an attack or a block declaration.
  const moves = [...scene.unassignedMoves].filter(
    (move) => !selectedMove && !preview?.send?.includes(move.text),
  );
  const canRequestHint = state.bot && scene.moves.length > 1 && !selectedMove;
  const isConfirmHinted = preview?.goes_on && scene.hintedMove === "pass";
  /** @type {PositionText["shortcuts"]} */
  const shortcuts = scene.moves.length && !preview ? scene.words.shortcuts : {};
  const endTurn = () => screen.isReady && screen.sendMoves(shortcuts["end-turn"]);
  const note = t("claim.note", { name: scene.names[scene.farSeat] });
  const confirmClaim = () =>
    showConfirmation(t("claim.ask"), note, t("claim"), () => screen.sendMoves(["claim"]));
  return [
    shortcuts["attack-all"] &&
      createButton("attack-all", t("attack-all"), () => screen.draftMoves(shortcuts["attack-all"])),
    moves.map((move) => scene.renderMoveButton(move, GAMES[scene.game].getMoveLabel(scene, move))),
    shortcuts["end-turn"] &&
      createButton("end-turn", t("pass.second-main"), endTurn, { "data-irreversible": true }),
    preview?.send &&
      createButton("confirm", t("confirm"), () => screen.confirmDraft(), {
        class: `primary${isConfirmHinted ? " hinted" : ""}`,
        "data-irreversible": true,
      }),
    draftMoves.length > 1 &&
      createButton("back", t("back"), () => screen.truncateDraft(draftMoves.length - 1)),
    preview && createButton("cancel", t("cancel"), () => screen.truncateDraft(0)),
    canRequestHint &&
      createButton("hint", t("hint"), () => screen.requestHint(), { class: "secondary" }),
    screen.inbox.length > 0 && createButton("skip", t("skip"), () => screen.skipPauses()),
    screen.canClaim && screen.isPlaying && createButton("claim", t("claim"), confirmClaim),
  ];
}
