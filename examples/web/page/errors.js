// Errors with localized messages, and JSON requests that throw them.

import { capitalize } from "./dom.js";
import { tOptional } from "./language.js";

const REQUEST_TIMEOUT_MS = 15_000;

export class PageError extends Error {
  // `detail` is the host's error message. It is used alone if there is no label for `code`.
  /** @param {string} code @param {string} [detail] */
  constructor(code, detail = "") {
    const lineNumber = /\bline (\d+)/i.exec(detail)?.[1];
    const lineMessage =
      lineNumber && tOptional(`failure.${code}.line`, { detail, line: lineNumber });
    super(lineMessage || (tOptional(`failure.${code}`, { detail }) ?? capitalize(detail || code)));
    this.code = code;
  }
}

/** @param {string} path @param {RequestInit} [options] */
export async function fetchJson(path, options) {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const response = await fetch(path, { ...options, signal }).catch(() => {
    throw new PageError("unreachable");
  });
  const body = await response.json().catch(() => ({ type: "unreadable" }));
  if (body.type === "refusal") throw new PageError(body.code, body.message);
  if (response.ok && body.type !== "unreadable") return body;
  throw new PageError("download", `${path} (HTTP ${response.status})`);
}
