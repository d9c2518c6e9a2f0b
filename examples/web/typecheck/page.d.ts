// The types of the page's JSDoc annotations. The game types are generated from the JSON Schemas.

import type * as cardia from "cardrules/cardia";
import type * as prestige from "cardrules/prestige";
import type { Scene } from "../page/scene.js";

export type { cardia, prestige };

// Adds to each member of a union the keys of the others, as undefined. `move.card` then type-checks
// on any move, and `move.crad` on none.
type Keys<Union> = Union extends unknown ? keyof Union : never;
type WithAllKeys<Each, Union = Each> = Each extends unknown
  ? Each & { [Key in Exclude<Keys<Union>, keyof Each>]?: undefined }
  : never;

export interface Cardia {
  rules: cardia.Rules;
  view: cardia.View;
  move: WithAllKeys<cardia.ShownMove>;
  event: cardia.Event;
}

export interface Prestige {
  rules: Omit<prestige.Rules, "cards"> & { cards: Record<string, WithAllKeys<prestige.ShownCard>> };
  view: prestige.View;
  move: WithAllKeys<prestige.ShownMove>;
  event: prestige.Event;
}

export type Game = Cardia | Prestige;
export type GameId = Game["view"]["game"];

// A child argument of `h`. False, null and empty strings are omitted.
export type Child = Node | string | number | boolean | null | undefined | Child[];
export type Attributes = Record<string, string | number | boolean | null | Function>;

export type Language = "en" | "it" | "hu";
export type Label = keyof typeof import("../page/labels/en.js").default;

// The display data of a card.
export interface CardFace {
  id: string;
  // The card's key in `PositionText`, if it is in play or in the hand.
  key?: string;
  color?: string;
  corner?: Child;
  number?: number;
  kind?: Child;
  tags?: Child[];
  footer?: Child;
  actions?: CardAction[];
  explanation?: string;
  // Glossary keys in addition to those in the card's text.
  terms?: (string | false)[];
  states?: Record<string, boolean>;
  // Precedes the short form of the card's text.
  shortPrefix?: string;
}

// A move that names a card, with a short label for it.
export interface CardAction {
  move: Game["move"];
  label: string;
  // Follows the move's sentence in the card's dialog.
  detail?: Child;
}

// The exports of cardia.js and of prestige.js.
export interface GameRenderer {
  formatProgress(view: Game["view"]): string;
  getScore(player: Game["view"]["players"][number]): number;
  createFace(scene: Scene<Game>, id: string): CardFace;
  getMoveLabel(scene: Scene<Game>, move: Game["move"]): Child;
  renderBoard(scene: Scene<Game>): Child;
  renderPromptContext(scene: Scene<Game>): Child;
  getConnectors(scene: Scene<Game>): Connector[];
}

// The kind of a connector line, and its two anchors.
export type Connector = ["attack" | "block" | "target", string, string];

export interface SceneOptions<G extends Game> {
  view: G["view"];
  words: PositionText;
  rules: G["rules"];
  cards: Welcome["cards"];
  names: string[];
  viewerSeat: number | null;
  friend: Update["friend"];
  moves: G["move"][];
  selectedMove?: G["move"];
  hintedMove?: string;
  onMove(move: G["move"]): void;
}

export interface Settings {
  key: string;
  paced: boolean;
  autoPass: boolean;
}

export interface GameStatus {
  to_act: number[];
  outcome: { winner: number | null } | null;
}

// An entry of the saved games list. This shape is stored in localStorage.
export interface SavedSeat extends TableAddress, GameStatus {
  game: GameId;
  seat: number | null;
  names: string[];
  bot: string | null;
  over: boolean;
  when: number;
}

// The messages of examples/web/lobby.py.

export interface Help {
  title: string;
  rules: string[];
  glossary: Record<string, { term: string; text: string }>;
}

export interface Catalog {
  help: Record<GameId, Help>;
  locations: Record<string, { name: string; text: string }>;
  factions: Record<string, string>;
  affinities: Record<string, string>;
  decks: Record<string, string>;
  bots: Record<string, string>;
}

export interface Choices {
  decks: Record<GameId, string[]>;
  reserves: Record<string, string>;
  words: Record<Language, Catalog>;
}

export interface Invitation {
  state: "open" | "yours" | "used" | "wrong" | "over";
  game: GameId;
  host: Record<Language, string>;
  decks: string[];
  location: string | null;
}

// The messages of examples/web/viewer.py.

export interface PositionText {
  question: string;
  moves: Record<string, string>;
  prices: Record<string, number>;
  shortcuts: { "attack-all"?: string[]; "end-turn"?: string[] };
  result: string | null;
  pass_warning: string | null;
  why: Record<string, string>;
  why_not: Record<string, string>;
  dimmed: string[];
  notes: { text: string; term?: string; card?: string; seat?: number }[];
}

export interface Position {
  view: Game["view"];
  words: PositionText;
}

export interface Chapter {
  number: number;
  title: string | null;
  lines: string[];
}

type Zone = "deck" | "hand" | "stage" | "field" | "discard" | null;

export interface Movement {
  card: string | null;
  owner: number;
  source: Zone;
  target: Zone;
  id: number | null;
}

export interface Update extends Position {
  type: "update";
  called: string[];
  events: Game["event"][];
  chapters: Chapter[];
  next_number: number | null;
  movements: Movement[];
  match: { wins: number[]; needed: number; wants_rematch: number | null };
  invitation?: string | null;
  friend?: { present: boolean; claim_in: number | null } | null;
}

export interface Welcome extends Omit<Update, "type"> {
  type: "welcome";
  rules: Game["rules"];
  bot: string | null;
  cards: Record<string, { name: string; text: string; short: string | null; terms: string[] }>;
  decks: { ids: (string | null)[]; lists: [string, number][][] };
}

export interface Preview extends Position {
  goes_on: boolean;
  send: string[] | null;
  lines: string[];
  warnings: string[];
  loses: boolean;
  assumed_pass: boolean;
}

export interface ReviewStep extends Position {
  count: number;
  chapters: Chapter[];
  lines: string[];
}

// The response type of each request type.
export interface Responses {
  preview: Preview;
  hint: { move: string; text: string };
  step: ReviewStep;
  record: { record: string };
  ping: object;
}

export interface Rejection {
  type: "refusal";
  code: string;
  message: string;
  id?: number;
}

// The interface between the page and a host.js.

export interface TableAddress {
  table: string;
  token?: string;
}

export interface Listener {
  receive(message: Welcome | Update | Rejection | { type: "answer"; id: number }): void;
  // The connection is lost, and the host is reconnecting.
  onOffline(): void;
  // The error is fatal: the host does not retry.
  onError(error: Error): void;
}

export interface Connection {
  send(message: object): void;
  // Reconnects, which yields a new welcome.
  restart(): void;
  close(): void;
}
