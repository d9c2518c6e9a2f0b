// Fits the content of a card to its size, by condensing it in steps. Its dialog has all of it.

import { queryAll } from "./dom.js";

/** @param {HTMLElement} element */
function showShortForm(element) {
  element.title ||= element.textContent;
  element.textContent = element.dataset.short;
}

// Each step applies in addition to the earlier ones. card.css styles the classes.
/** @type {((card: HTMLElement) => void)[]} */
const CONDENSING_STEPS = [
  (card) => card.classList.add("condensed"),
  (card) => queryAll(".text[data-short]", card).forEach(showShortForm),
  (card) => {
    card.classList.add("dense");
    queryAll(".tag[data-short]", card).forEach(showShortForm);
    card.querySelector("header").append(...queryAll(".tags", card));
  },
  (card) => card.classList.add("small-print"),
  (card) => card.classList.add("without-text"),
  (card) => card.classList.add("without-buttons"),
];
export const TEXT_PRESERVING_STEP_COUNT = 3;

/** @param {HTMLElement} card */
const isOverflowing = (card) =>
  card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth;

// Each step reads all sizes before it writes, so that it forces only one layout.
/** @param {HTMLElement[]} cards */
export function condenseCards(cards, stepCount = CONDENSING_STEPS.length) {
  let overflowing = cards;
  for (const applyStep of CONDENSING_STEPS.slice(0, stepCount)) {
    overflowing = overflowing.filter(isOverflowing);
    overflowing.forEach(applyStep);
  }
}

const measuringContext = document.createElement("canvas").getContext("2d");
measuringContext.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;

// Returns the width of the longest word of `name`, in em. card.css scales the font to fit it.
/** @param {string} name */
export const measureLongestWord = (name) =>
  Math.max(...name.split(" ").map((word) => measuringContext.measureText(word).width)) / 100;
