// The rendering module of each game, by game id.

import * as cardia from "./cardia.js";
import * as prestige from "./prestige.js";

/** @import { GameId, GameRenderer } from "../typecheck/page" */

/** @type {Record<GameId, GameRenderer>} */
export const GAMES = { cardia, prestige };
