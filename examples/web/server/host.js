// The server transport. static/host.js implements the same interface.

import { fetchJson, PageError } from "./errors.js";
import { language } from "./language.js";

/** @import { Choices, Connection, GameStatus, Invitation, Listener, TableAddress } from "../typecheck/page" */

export const isMultiplayer = true; // other clients can join and spectate

const RETRY_DELAY_MS = 700;
const WELCOME_TIMEOUT_MS = 10_000;
const POLICY_VIOLATION = 1008;
const FATAL_ERROR_CODES = ["no-table", "wrong-token"]; // other rejections of a hello are retried

/** @param {string} path @param {object} body */
function postJson(path, body) {
  const headers = { "content-type": "application/json" };
  return fetchJson(`api/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

/** @param {string} table @param {string} path */
const getTablePath = (table, path) => `tables/${encodeURIComponent(table)}/${path}`;

/** @type {() => Promise<Choices>} */
export const fetchChoices = () => fetchJson("api/choices");
/** @type {(options: object) => Promise<TableAddress>} */
export const createTable = (options) => postJson("tables", options);
/** @type {(record: string) => Promise<TableAddress>} */
export const openRecord = (record) => postJson("records", { record });
/** @param {string} table @returns {Promise<GameStatus | null>} */
export const fetchStatus = (table) =>
  fetchJson(`api/tables/${encodeURIComponent(table)}`).catch(() => /** @type {null} */ (null));
/** @type {(table: string, body: object) => Promise<Invitation>} */
export const fetchInvitation = (table, body) => postJson(getTablePath(table, "invitation"), body);
/** @type {(table: string, body: object) => Promise<{ token: string }>} */
export const joinTable = (table, body) => postJson(getTablePath(table, "join"), body);

// Opens a WebSocket that reconnects automatically. Each connection starts with a welcome, which
// holds the full state.
/** @param {TableAddress} address @param {Listener} listener @returns {Connection} */
export function connect({ table, token }, listener) {
  const url = new URL(`api/${getTablePath(table, "socket")}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  /** @type {WebSocket} */
  let socket;
  /** @type {number} */
  let timer;

  function close() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  function scheduleReconnect() {
    close();
    listener.onOffline();
    timer = setTimeout(open, RETRY_DELAY_MS);
  }

  function open() {
    close();
    socket = new WebSocket(url);
    // a stalled server never closes the socket
    timer = setTimeout(scheduleReconnect, WELCOME_TIMEOUT_MS);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token, language }));
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      listener.receive(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      if (code === POLICY_VIOLATION && FATAL_ERROR_CODES.includes(reason))
        listener.onError(new PageError(reason));
      else scheduleReconnect();
    };
  }

  open();
  return { send: (message) => socket.send(JSON.stringify(message)), restart: open, close };
}
