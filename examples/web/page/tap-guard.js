// Protects against a double tap whose second half would hit a button that the first half revealed.
// A `data-irreversible` button that appears under the last tap is disabled for `LOCK_MS`.

import { queryAll } from "./dom.js";

const LOCK_MS = 1_200;
const TAP_RADIUS = 16; // in px

/** @type {{ x: number, y: number } | null} */
let lastTap = null;
/** @type {Map<string, number>} The time at which each button under `lastTap` unlocks. */
const unlockTimes = new Map();

/** @param {MouseEvent} event */
function handleClick(event) {
  if (!event.detail) return; // keyboard activation has no position
  if (/** @type {Element} */ (event.target).closest("[data-locked]"))
    return event.stopPropagation();
  lastTap = { x: event.clientX, y: event.clientY };
  unlockTimes.clear();
}
addEventListener("click", handleClick, { capture: true });

/** @param {HTMLElement} button */
function isUnderLastTap(button) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { x, y } = lastTap;
  return Math.max(left - x, x - right, top - y, y - bottom) < TAP_RADIUS;
}

// `version` identifies the game state: in a new state, a button with the same key is a new button.
/** @param {HTMLElement} root @param {string} version */
export function lockButtonsUnderLastTap(root, version = "") {
  if (!lastTap) return;
  for (const button of queryAll("[data-irreversible]", root).filter(isUnderLastTap)) {
    const id = `${version} ${button.dataset.key}`;
    if (!unlockTimes.has(id)) unlockTimes.set(id, Date.now() + LOCK_MS);
    const delay = unlockTimes.get(id) - Date.now();
    if (delay <= 0) continue;
    const { ariaDisabled } = button;
    button.ariaDisabled = "true";
    button.toggleAttribute("data-locked", true);
    setTimeout(() => {
      button.ariaDisabled = ariaDisabled;
      button.toggleAttribute("data-locked", false);
    }, delay);
  }
}
