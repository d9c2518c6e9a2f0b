// Layout after a render: focus restoration, card sizing and the connector lines between cards.

import { condenseCards, TEXT_PRESERVING_STEP_COUNT } from "./card-fit.js";
import { findByKey, queryAll } from "./dom.js";

/** @import { Connector } from "../typecheck/page" */

/** @param {() => void} render @param {HTMLElement} fallback */
export function renderPreservingFocus(render, fallback) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  render();
  if (focused.isConnected) return;
  // If the focused action button was removed, fall back to its card's details button.
  const card = /** @type {HTMLElement} */ (
    focused.closest(".card")?.querySelector(".details-button")
  );
  const replacements = [focused, card].map(
    (element) => element?.dataset.key && findByKey(element.dataset.key),
  );
  (replacements.find(Boolean) || fallback).focus({ preventScroll: true });
}

// Whether cards have room for only one button. Must match the media query in board.css.
export const isCompact = () => matchMedia("(max-width: 700px), (max-height: 560px)").matches;

// Whether the prompt panel is beside the board. Must match the media query in table.css.
export const isPhoneLandscape = () =>
  matchMedia("(max-height: 560px) and (min-aspect-ratio: 4 / 3)").matches;

const MIN_CARD_SIZE = 44; // in px: the minimum touch target
const CAPTION_HEIGHT = 16; // in px, between the two cards of an encounter
const READABLE_CARD_SIZE = { width: 70, height: 58 }; // in px: fits a name and a short form
const MAX_CARD_SIZE = { width: 184, height: 200 };
const CARDS_PER_FLEX_UNIT = 5; // a field with more cards gets a larger `flex-grow`
const HAND_HEIGHT_RATIO = 0.24; // of the board's height

// The hand takes the height that its texts need. Each other card group reserves the height of its
// minimum card size, and flexbox distributes the rest. Each then gets its best column count.
/** @param {HTMLElement} board */
export function fitCards(board) {
  const [hand] = queryAll(".hand > .cards:has(.card)", board);
  if (hand) fitHand(hand, board.clientHeight * HAND_HEIGHT_RATIO);
  for (const field of queryAll(".battlefield > .cards", board))
    field.style.flexGrow = String(Math.max(1, field.childElementCount / CARDS_PER_FLEX_UNIT));
  const groups = queryAll(
    ".battlefield > .cards, .selectable-cards > .cards, .row",
    board,
  ).filter((group) => group.checkVisibility());
  const grids = groups.map((group) => new CardGrid(group));
  for (const grid of grids) grid.reserveHeight();
  // On a crowded board the hand gives up its spare height, and in phone landscape even its texts.
  if (hand && grids.some((grid) => !isReadable(grid.findBestLayout()))) fitHand(hand, 0);
  if (hand && isPhoneLandscape() && grids.some((grid) => grid.isTooLow)) minimizeIdleHand(hand);
  for (const grid of grids) setColumns(grid.group, grid.findBestLayout().columns);
  condenseCards(groups.flatMap((group) => queryAll(".card:has(header)", group)));
  for (const grid of grids) grid.scrollToCurrentCard();
}

/** @param {HTMLElement} group @param {number} columns */
const setColumns = (group, columns) => group.style.setProperty("--columns", String(columns));

// Condenses the cards to fit `targetHeight`, but exceeds it rather than hide a text or a button.
/** @param {HTMLElement} hand @param {number} targetHeight */
function fitHand(hand, targetHeight) {
  const grid = new CardGrid(hand);
  const rowCount = grid.countRows(grid.countColumns(READABLE_CARD_SIZE.width));
  const height = Math.max(MIN_CARD_SIZE, Math.min(targetHeight / rowCount, MAX_CARD_SIZE.height));
  setColumns(hand, Math.ceil(hand.childElementCount / rowCount));
  hand.style.gridAutoRows = `${height}px`;
  condenseCards(queryAll(".card", hand), TEXT_PRESERVING_STEP_COUNT);
  hand.style.gridAutoRows = `minmax(${height}px, max-content)`;
}

/** @param {HTMLElement} hand */
function minimizeIdleHand(hand) {
  if (hand.querySelector(".playable")) return;
  setColumns(hand, new CardGrid(hand).maxColumns);
  hand.style.gridAutoRows = `${MIN_CARD_SIZE}px`;
  condenseCards(queryAll(".card", hand));
}

/** @typedef {{ width: number, height: number }} CardSize */

/** @param {CardSize} size */
const isReadable = ({ width, height }) =>
  width >= READABLE_CARD_SIZE.width && height >= READABLE_CARD_SIZE.height;

// Returns a card's useful area, reduced if it is too narrow or too low for a name and a short form.
/** @param {CardSize} size */
function scoreCardSize(size) {
  const { width, height } = size;
  const area =
    Math.min(width, MAX_CARD_SIZE.width, 2.2 * height) *
    Math.min(height, MAX_CARD_SIZE.height, 2 * width);
  return height < MIN_CARD_SIZE ? 0 : isReadable(size) ? area : area / 2;
}

class CardGrid {
  /** @param {HTMLElement} group */
  constructor(group) {
    const { rowGap, columnGap, paddingTop } = getComputedStyle(group);
    this.group = group;
    this.rowGap = parseFloat(rowGap);
    this.columnGap = parseFloat(columnGap);
    this.padding = 2 * parseFloat(paddingTop);
    this.isEncounterRow = group.matches(".row");
    this.maxColumns = this.countColumns(MIN_CARD_SIZE);
  }

  // Returns the largest column count at which a card is at least `minWidth` wide.
  /** @param {number} minWidth */
  countColumns(minWidth) {
    const { group, columnGap, padding } = this;
    const count = Math.floor((group.offsetWidth - padding + columnGap) / (minWidth + columnGap));
    return Math.max(1, Math.min(count, group.childElementCount));
  }

  /** @param {number} columns */
  countRows(columns) {
    return Math.ceil(this.group.childElementCount / columns);
  }

  reserveHeight() {
    const { rowGap, padding } = this;
    const rowHeight = this.isEncounterRow ? 2 * MIN_CARD_SIZE + CAPTION_HEIGHT : MIN_CARD_SIZE;
    const height = this.countRows(this.maxColumns) * (rowHeight + rowGap) - rowGap + padding;
    this.group.style.flexBasis = `${height}px`;
  }

  get isTooLow() {
    return this.group.offsetHeight < parseFloat(this.group.style.flexBasis) - 1;
  }

  // Returns the column count with the best card size, and that size.
  findBestLayout() {
    const { group, rowGap, columnGap, padding, maxColumns } = this;
    const layouts = Array.from({ length: maxColumns }, (_, index) => {
      const columns = maxColumns - index;
      const width = (group.offsetWidth - padding + columnGap) / columns - columnGap;
      const height = (group.offsetHeight - padding + rowGap) / this.countRows(columns) - rowGap;
      const cardHeight = this.isEncounterRow ? (height - CAPTION_HEIGHT) / 2 : height;
      return { columns, width, height: cardHeight };
    });
    return layouts.reduce((best, next) => (scoreCardSize(next) > scoreCardSize(best) ? next : best));
  }

  // Scrolls to the first playable card, or else to the newest encounter.
  // Sets `scrollTop` directly, because `scrollIntoView` would also scroll the ancestors.
  scrollToCurrentCard() {
    const card = this.group.querySelector(".playable") ?? this.group.querySelector(".newest");
    const cardBox = card?.getBoundingClientRect();
    const { bottom } = this.group.getBoundingClientRect();
    if (cardBox?.bottom > bottom) this.group.scrollTop = cardBox.bottom - bottom + this.rowGap;
  }
}

/** @param {HTMLElement} board @param {string} anchor */
export const findByAnchor = (board, anchor) =>
  queryAll(`[data-anchor="${CSS.escape(anchor)}"]`, board)[0];

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

// Draws an SVG line between the two anchors of each attack, block and target connector. The lines
// are behind the cards and the players, so they cover no text.
/** @param {HTMLElement} board @param {Connector[]} connectors */
export function drawConnectors(board, connectors) {
  const svg = document.createElementNS(SVG_NAMESPACE, "svg");
  svg.classList.add("connectors");
  svg.ariaHidden = "true";
  const origin = board.getBoundingClientRect();
  for (const [kind, ...anchors] of connectors) {
    const [from, to] = anchors.map((anchor) =>
      findByAnchor(board, anchor)?.getBoundingClientRect(),
    );
    if (!from || !to) continue;
    const line = document.createElementNS(SVG_NAMESPACE, "line");
    line.classList.add(kind);
    const isDownward = from.top < to.top;
    const coordinates = {
      x1: from.left + from.width / 2 - origin.left,
      y1: (isDownward ? from.bottom - 2 : from.top + 2) - origin.top,
      x2: to.left + to.width / 2 - origin.left,
      y2: (isDownward ? to.top + 2 : to.bottom - 2) - origin.top,
    };
    for (const [name, value] of Object.entries(coordinates)) line.setAttribute(name, String(value));
    svg.append(line);
  }
  if (svg.childElementCount) board.prepend(svg);
}
