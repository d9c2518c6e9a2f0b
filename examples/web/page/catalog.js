// The host's game options, and the localized library text that all tables share.

import * as host from "./host.js";
import { language, t } from "./language.js";

/** @import { Choices, GameId } from "../typecheck/page" */

/** @type {Choices} */
export let choices;

export async function loadChoices() {
  choices ??= await host.fetchChoices();
}

export const getCatalog = () => choices.words[language];

/** @param {GameId} game */
export const getGameTitle = (game) => getCatalog().help[game].title;

/** @param {string | null} id */
export const getDeckName = (id) =>
  id ? (getCatalog().decks[id] ?? t("deck.numbered", { id })) : "";
