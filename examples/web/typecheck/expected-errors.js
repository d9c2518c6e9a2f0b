// Deliberate type errors. The type check fails if one of them is not reported.

import { t } from "../page/language.js";

/** @import { Cardia, Prestige, Update } from "./page" */
/** @import { Scene } from "../page/scene.js" */

/** @param {Scene<Cardia>} cardia @param {Scene<Prestige>} prestige @param {Update} update */
export const accessInvalidKeys = (cardia, prestige, update) => [
  // @ts-expect-error
  cardia.view.players[0].handsize,
  // @ts-expect-error
  cardia.rules.cards.judge.influense,
  // @ts-expect-error
  t("no such label"),
  // @ts-expect-error
  cardia.takeMoves((move) => move.crad === "judge"),
  // @ts-expect-error
  prestige.rules.cards.squire.defence,
  // @ts-expect-error
  prestige.view.prompt.kind === "atack",
  // @ts-expect-error
  prestige.view.encounters,
  // @ts-expect-error
  update.view.outcome.winer,
  // @ts-expect-error
  update.events[0].type === "drawn",
];
