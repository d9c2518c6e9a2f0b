// The client side of the protocol. A move or a request is retained until it is acknowledged, and is
// resent after each welcome; moves also survive the tab. Move numbers make resending idempotent.

import { showNotification } from "./dom.js";
import { PageError } from "./errors.js";
import * as host from "./host.js";
import { t } from "./language.js";
import { getOutboxKey, loadValue, saveValue } from "./storage.js";

/** @import { Listener, Rejection, Responses, TableAddress, Update, Welcome } from "../typecheck/page" */

const INITIAL_TIMEOUT_MS = 4_000;
const HEARTBEAT_INTERVAL_MS = 10_000;

/** @param {{ moves: string[] }} entry */
const isRematch = ({ moves }) => moves[0] === "rematch";

/** @implements {Listener} */
export class Session {
  /** @type {"connecting" | "online" | "offline"} */
  connectionState = "connecting";
  nextMoveNumber = 0;
  /** @type {{ moves: string[], number?: number }[]} Only the first is in flight. */
  outbox = [];
  /** @type {Map<number, { request: { type: string }, resolve: Function, reject: Function }>} */
  pendingRequests = new Map();
  lastRequestId = 0;
  timeoutMs = INITIAL_TIMEOUT_MS;
  /** @type {number} */
  watchdog;
  /** @type {number} */
  heartbeat;

  /** @param {TableAddress} address
   *  @param {{ receive(update: Welcome | Update): void, render(): void, onError(error: Error): void }} screen */
  constructor(address, screen) {
    this.screen = screen;
    this.storageKey = host.isMultiplayer && getOutboxKey(address);
    this.outbox = (this.storageKey && loadValue(this.storageKey)) || [];
    this.connection = host.connect(address, this);
    if (host.isMultiplayer) this.heartbeat = setInterval(() => this.ping(), HEARTBEAT_INTERVAL_MS);
  }

  // A browser does not report a connection that died silently. An unanswered ping fires the watchdog.
  ping() {
    if (this.connectionState === "online" && !this.isResponseDue) this.sendRequest("ping");
  }

  // A hint is excluded, since its search can queue for any length of time.
  get isResponseDue() {
    const requests = [...this.pendingRequests.values()];
    return this.outbox.length > 0 || requests.some(({ request }) => request.type !== "hint");
  }

  close() {
    clearInterval(this.heartbeat);
    clearTimeout(this.watchdog);
    this.connection.close();
  }

  /** @param {Session["connectionState"]} connectionState */
  restart(connectionState = "connecting") {
    this.connectionState = connectionState;
    clearTimeout(this.watchdog);
    this.connection.restart();
    this.screen.render();
  }

  /** @param {string[]} moves */
  queueMoves(moves) {
    if (this.outbox.push({ moves }) === 1) this.sendOutboxHead();
    this.saveOutbox();
  }

  get isRematchQueued() {
    return this.outbox.some(isRematch);
  }

  saveOutbox() {
    if (this.storageKey) saveValue(this.storageKey, this.outbox.length ? this.outbox : null);
  }

  /** @template {keyof Responses} Type @param {Type} type @returns {Promise<Responses[Type]>} */
  sendRequest(type, details = {}) {
    const request = { type, id: ++this.lastRequestId, ...details };
    return new Promise((resolve, reject) => {
      this.pendingRequests.set(request.id, { request, resolve, reject });
      this.send(request);
    });
  }

  sendOutboxHead() {
    const [head] = this.outbox;
    if (!head) return;
    head.number ??= this.nextMoveNumber;
    this.send({ type: "move", ...head });
  }

  /** @param {object} message */
  send(message) {
    if (this.connectionState !== "online") return;
    this.connection.send(message);
    this.resetWatchdog();
  }

  // Restart after `timeoutMs` without a response: a stalled server or a lost network can leave the
  // socket open.
  resetWatchdog() {
    clearTimeout(this.watchdog);
    if (!host.isMultiplayer || !this.isResponseDue) {
      this.timeoutMs = INITIAL_TIMEOUT_MS;
      return;
    }
    // Nobody waits for a ping, so a slow network gets longer before it counts as lost.
    const requests = [...this.pendingRequests.values()];
    const isIdle = !this.outbox.length && requests.every(({ request }) => request.type === "ping");
    const timeoutMs = Math.max(this.timeoutMs, isIdle ? HEARTBEAT_INTERVAL_MS : 0);
    this.watchdog = setTimeout(() => {
      this.timeoutMs *= 2;
      this.restart("offline");
    }, timeoutMs);
  }

  // `Listener` implementation

  onOffline() {
    clearTimeout(this.watchdog);
    this.connectionState = "offline";
    this.screen.render();
  }

  /** @param {Error} error */
  onError(error) {
    this.screen.onError(error);
  }

  /** @type {Listener["receive"]} */
  receive(message) {
    if (message.type === "welcome" || message.type === "update") this.handleUpdate(message);
    else if (message.type === "refusal") this.handleRejection(message);
    else this.pendingRequests.get(message.id)?.resolve(message);
    if ("id" in message) this.pendingRequests.delete(message.id);
    this.resetWatchdog();
  }

  /** @param {Welcome | Update} update */
  handleUpdate(update) {
    const isWelcome = update.type === "welcome";
    if (isWelcome) this.connectionState = "online";
    this.nextMoveNumber = update.next_number;
    const isAcknowledged = this.nextMoveNumber > this.outbox[0]?.number;
    if (isAcknowledged) this.outbox.shift();
    if (update.view.outcome) this.outbox = this.outbox.filter(isRematch);
    if (isWelcome || isAcknowledged) this.sendOutboxHead();
    this.saveOutbox();
    if (isWelcome) this.pendingRequests.forEach(({ request }) => this.send(request));
    this.screen.receive(update);
  }

  /** @param {Rejection} rejection */
  handleRejection({ id, code, message }) {
    const error = new PageError(code, message);
    if (id) return this.pendingRequests.get(id)?.reject(error);
    // A duplicate of an accepted move is rejected as "stale"; an update acknowledges the original.
    if (!this.outbox.length || this.connectionState !== "online" || code === "stale") return;
    this.outbox.shift();
    showNotification(`${t("not-sent")} ${error.message}`);
    this.sendOutboxHead();
    this.saveOutbox();
    this.screen.render();
  }
}
