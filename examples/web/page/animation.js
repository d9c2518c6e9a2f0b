// Animations. The board is rendered in its final state and only sprites move over it, so input is
// never blocked. Every source and target of a movement has a `data-anchor` attribute.

import { formatSigned, h, queryAll } from "./dom.js";
import { GAMES } from "./games.js";
import { findByAnchor } from "./layout.js";

/** @import { Game, Movement } from "../typecheck/page" */
/** @import { Scene } from "./scene.js" */
/** @typedef {Map<string, { box: DOMRect, score: number | undefined }>} LayoutSnapshot */

const MOVE_DURATION_MS = 420;
const STAGGER_MS = 140;
const MAX_DELAY_MS = 700;
const SPRITE_SIZE = { width: 70, height: 84 };

export const isMotionEnabled = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

// Returns the bounding box and the score of each anchor, or an empty map under reduced motion.
/** @param {HTMLElement} board @returns {LayoutSnapshot} */
export function captureLayout(board) {
  const anchors = isMotionEnabled() ? queryAll("[data-anchor]", board) : [];
  return new Map(
    anchors.map((element) => {
      const score = element.dataset.score && Number(element.dataset.score);
      return [element.dataset.anchor, { box: element.getBoundingClientRect(), score }];
    }),
  );
}

/** @param {Scene<Game>} scene @param {HTMLElement} board @param {LayoutSnapshot} before
 *  @param {Movement[]} movements */
export function animateChanges(scene, board, before, movements) {
  if (!before.size) return;
  const after = captureLayout(board);
  for (const [anchor, { score, box }] of after) {
    const change = score - before.get(anchor)?.score;
    if (change) animateScoreChange(findByAnchor(board, anchor), box, change);
  }
  movements.forEach((movement, index) => {
    const { card, source, target } = movement;
    const [from, to] = [source, target].map((zone) => getAnchors(scene, movement, zone));
    const targetCard = target === "field" && findByAnchor(board, to[0]);
    if (targetCard && source === "stage" && scene.game === "cardia") return animateFlip(targetCard);
    /** @param {string[]} anchors @param {LayoutSnapshot[]} snapshots */
    const findBox = (anchors, ...snapshots) =>
      anchors
        .flatMap((anchor) => snapshots.map((snapshot) => snapshot.get(anchor)?.box))
        .find(Boolean);
    const [start, end] = [findBox(from, before, after), findBox(to, after, before)];
    const delay = Math.min(index * STAGGER_MS, MAX_DELAY_MS);
    const color = card && GAMES[scene.game].createFace(scene, card).color;
    const sprite = card
      ? h("div.sprite", { "data-color": color ?? "" }, scene.cards[card].name)
      : h("div.sprite.back");
    if (start || end) animateSprite(sprite, start ?? end, end ?? start, delay);
    if (targetCard) targetCard.animate({ opacity: [0.15, 0.15, 1] }, delay + MOVE_DURATION_MS);
  });
}

// Returns the card's anchor, then its zone's as a fallback. The `zone` of a token that is created
// or removed is null.
/** @param {Scene<Game>} scene @param {Movement} movement @param {Movement["source"]} zone */
function getAnchors({ view }, { card, owner, id }, zone) {
  if (zone === "field") return [id ? `field:${id}` : `row:${owner}:${card}`, "middle"];
  if (zone === "hand" && owner === view.seat) return [`hand:${card}`, `hand-of:${owner}`];
  return zone ? [`${zone}-of:${owner}`, "middle"] : [];
}

/** @param {HTMLElement} card */
function animateFlip(card) {
  const keyframes = ["perspective(500px) rotateY(90deg)", "perspective(500px) rotateY(0)"];
  card.animate({ transform: keyframes }, { duration: MOVE_DURATION_MS * 1.5, easing: "ease-out" });
}

/** @param {HTMLElement} sprite @param {DOMRect} start @param {DOMRect} end @param {number} delay */
function animateSprite(sprite, start, end, delay) {
  const translate = [start, end].map(({ x, y, width, height }) => {
    return `${x + (width - SPRITE_SIZE.width) / 2}px ${y + (height - SPRITE_SIZE.height) / 2}px`;
  });
  const timing = { duration: MOVE_DURATION_MS, delay, easing: "ease-in-out" };
  animateOverlay(sprite, { translate, opacity: [0.9, 1, 1, 0.5] }, timing);
}

/** @param {HTMLElement} score @param {DOMRect} box @param {number} change */
function animateScoreChange(score, { x, y, width }, change) {
  score.animate({ scale: [1, 1.5, 1] }, MOVE_DURATION_MS * 1.5);
  const changeLabel = h("div.score-change", { "data-gain": change > 0 }, formatSigned(change));
  const translate = [y, y - 28].map((top) => `${x + width}px ${top}px`);
  animateOverlay(
    changeLabel,
    { translate, opacity: [1, 1, 0] },
    { duration: MOVE_DURATION_MS * 3 },
  );
}

/** @param {HTMLElement} element @param {PropertyIndexedKeyframes} keyframes
 *  @param {KeyframeAnimationOptions} timing */
function animateOverlay(element, keyframes, timing) {
  element.ariaHidden = "true";
  document.body.append(element);
  element.animate(keyframes, timing).onfinish = () => element.remove();
}
