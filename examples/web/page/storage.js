// Web Storage access: settings, saved games and the seats that this browser has taken.

/** @import { SavedSeat, TableAddress } from "../typecheck/page" */

const MAX_FINISHED_GAMES = 10;

// Values that could not be written, because storage is full or disabled. They last until a reload.
const fallbackValues = new Map();

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

// Returns the value stored under `key`, or null.
/** @param {string} key @param {StorageArea} [area] */
export function loadValue(key, area = "localStorage") {
  if (fallbackValues.has(key)) return fallbackValues.get(key);
  try {
    return JSON.parse(window[area].getItem(`cardrules-${key}`));
  } catch {
    return null;
  }
}

// Stores and returns `value`; null deletes `key`. If a game or a seat cannot be written, dispatches
// "storage-failed" on the window.
/** @param {string} key @param {any} value @param {StorageArea} [area] */
export function saveValue(key, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(`cardrules-${key}`);
    else window[area].setItem(`cardrules-${key}`, JSON.stringify(value));
    fallbackValues.delete(key);
  } catch {
    fallbackValues.set(key, value);
    if (value && /^(table-|seats)/.test(key)) dispatchEvent(new Event("storage-failed"));
  }
  return value;
}

// Calls `onChange` when another tab writes `key`. Returns a function that unsubscribes.
/** @param {string} key @param {() => void} onChange */
export function watchOtherTabs(key, onChange) {
  /** @param {StorageEvent} event */
  const listener = (event) => event.key === `cardrules-${key}` && onChange();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

// Returns the storage key of a game of the static host.
/** @param {string} table */
export const getTableKey = (table) => `table-${table}`;

// Returns the storage key of a seat's unacknowledged moves.
/** @param {TableAddress} address */
export const getOutboxKey = ({ table, token }) => `outbox-${table}-${token}`;

/** @returns {SavedSeat[]} Most recent first. */
export const loadSeats = () => loadValue("seats") ?? [];

/** @param {TableAddress} address */
const loadOtherSeats = ({ table, token }) =>
  loadSeats().filter((seat) => seat.table !== table || seat.token !== token);

// Stores `seat`, and evicts finished games beyond `MAX_FINISHED_GAMES`. Unfinished games are never
// evicted.
/** @param {SavedSeat} seat */
export function saveSeat(seat) {
  saveValue("seats", [seat, ...loadOtherSeats(seat)]);
  loadSeats()
    .filter(({ over }) => over)
    .slice(MAX_FINISHED_GAMES)
    .forEach(removeSeat);
}

/** @param {TableAddress} address */
export function removeSeat(address) {
  saveValue("seats", loadOtherSeats(address));
  saveValue(getTableKey(address.table), null);
  saveValue(getOutboxKey(address), null);
}
