// The transport to Python in a web worker. server/host.js implements the same interface.

import { fetchJson, PageError } from "./errors.js";
import { language } from "./language.js";
import { getTableKey, loadValue, saveValue, watchOtherTabs } from "./storage.js";

/** @import { Choices, Connection, Listener, TableAddress } from "../typecheck/page" */
/** @typedef {{ message?: any, saved?: object, error?: PageError }} Reply */

export const isMultiplayer = false; // no other client can join or spectate

/** @type {Map<number, (reply: Reply) => void>} */
const listeners = new Map();
let lastRequestId = 0;
/** @type {Worker | null} */
let worker = startWorker(); // started early, so that Python loads during the lobby

function startWorker() {
  const newWorker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // A failed worker is discarded, so the next request starts a new one.
  /** @param {PageError} error */
  function handleWorkerError(error) {
    newWorker.terminate();
    worker = null;
    const pendingListeners = [...listeners.values()];
    listeners.clear();
    pendingListeners.forEach((listener) => listener({ error }));
  }
  newWorker.onerror = () => handleWorkerError(new PageError("download", "worker.js"));
  newWorker.onmessage = ({ data: { id, reply, code, detail } }) =>
    code ? handleWorkerError(new PageError(code, detail)) : listeners.get(id)?.(JSON.parse(reply));
  return newWorker;
}

/** @param {string} command @param {string[]} args @param {(reply: Reply) => void} listener */
function sendCommand(command, args, listener) {
  listeners.set(++lastRequestId, listener);
  (worker ??= startWorker()).postMessage({ id: lastRequestId, command, args });
  return lastRequestId;
}

/** @param {string} command @param {object} body @returns {Promise<TableAddress>} */
const requestTable = (command, body) =>
  new Promise((resolve, reject) => {
    const id = sendCommand(command, [JSON.stringify(body)], ({ message, saved, error }) => {
      listeners.delete(id);
      if (!saved) return reject(error ?? new PageError(message.code, message.message));
      const table = Date.now().toString(36);
      saveValue(getTableKey(table), saved);
      resolve({ table });
    });
  });

/** @type {() => Promise<Choices>} */
export const fetchChoices = () => fetchJson("choices.json");
/** @param {object} options */
export const createTable = (options) => requestTable("deal", options);
// Always null: the stored status is current, since only this browser changes a game.
/** @type {(table: string) => Promise<null>} */
export const fetchStatus = async () => null;
/** @param {string} record */
export const openRecord = (record) => requestTable("open_record", { record });

/** @param {TableAddress} address @param {Listener} listener @returns {Connection} */
export function connect({ table }, listener) {
  let id = 0;
  // Two tabs would fork the game, so a tab stops when another one writes it.
  const stopWatching = watchOtherTabs(getTableKey(table), () => {
    listener.onError(new PageError("other-tab"));
  });

  function open() {
    listeners.delete(id);
    const storedTable = loadValue(getTableKey(table));
    if (!storedTable) return queueMicrotask(() => listener.onError(new PageError("no-table")));
    id = sendCommand(
      "open",
      [JSON.stringify(storedTable), language],
      ({ message, saved, error }) => {
        if (error) return listener.onError(error);
        if (saved) saveValue(getTableKey(table), saved);
        listener.receive(message);
      },
    );
  }

  open();
  return {
    send: (message) =>
      worker.postMessage({ id, command: "receive", args: [JSON.stringify(message)] }),
    restart: open,
    close() {
      listeners.delete(id);
      stopWatching();
    },
  };
}
