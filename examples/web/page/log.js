// The narration: the full log, and the lines since the viewer's last move for the prompt panel.

import { h } from "./dom.js";

/** @import { Chapter } from "../typecheck/page" */

export class GameLog {
  /** @type {Chapter[]} */
  chapters = [];
  /** @type {Chapter[] | null} The chapters at the time of the viewer's last move. */
  readChapters = null;
  /** @type {string[]} */
  recentLines = [];
  logElement = h("div.entries", { tabindex: 0, role: "group", "data-key": "entries" });
  recentElement = h("div.recent-events", { tabindex: 0, role: "log", "data-key": "latest" });

  // Stores `changedChapters` by number. Returns whether any text changed.
  /** @param {Chapter[]} changedChapters */
  mergeChapters(changedChapters) {
    const before = JSON.stringify(this.chapters);
    for (const chapter of changedChapters) this.chapters[chapter.number] = chapter;
    const unread = this.getUnreadLines();
    if (unread.length) this.recentLines = unread;
    return JSON.stringify(this.chapters) !== before;
  }

  /** @param {Chapter[]} chapters */
  reset(chapters) {
    Object.assign(this, { chapters: [], readChapters: null, recentLines: [] });
    this.mergeChapters(chapters);
  }

  markRead() {
    this.readChapters = [...this.chapters];
  }

  getUnreadLines() {
    if (!this.readChapters) return this.chapters.findLast(({ lines }) => lines.length)?.lines ?? [];
    return this.chapters.flatMap(({ number, lines }) => {
      const firstChangedIndex = lines.findIndex(
        (line, index) => line !== this.readChapters[number]?.lines[index],
      );
      return firstChangedIndex < 0 ? [] : lines.slice(firstChangedIndex);
    });
  }

  /** @param {Chapter[]} chapters @param {string[]} recentLines */
  render(chapters, recentLines) {
    const { scrollTop, scrollHeight, clientHeight } = this.logElement;
    const isScrolledUp = scrollHeight - scrollTop - clientHeight > 40;
    const entries = chapters.flatMap(({ title, lines }) => [
      ...(title ? [["h3", title]] : []),
      ...toParagraphs(lines),
    ]);
    if (patchLines(this.logElement, entries) && !isScrolledUp)
      this.logElement.scrollTop = this.logElement.scrollHeight;
    patchLines(this.recentElement, toParagraphs(recentLines));
  }
}

/** @param {string[]} lines */
const toParagraphs = (lines) => lines.map((line) => ["p", line]);

// Keeps the unchanged prefix of `container`, so that a screen reader announces only new lines.
// Returns whether the DOM changed.
/** @param {HTMLElement} container @param {string[][]} lines */
function patchLines(container, lines) {
  const oldElements = [...container.children];
  const firstChangedIndex = lines.findIndex(
    ([, text], index) => oldElements[index]?.textContent !== text,
  );
  const unchangedCount = firstChangedIndex < 0 ? lines.length : firstChangedIndex;
  oldElements.slice(unchangedCount).forEach((line) => line.remove());
  container.append(...lines.slice(unchangedCount).map(([tag, text]) => h(tag, text)));
  return unchangedCount < Math.max(oldElements.length, lines.length);
}
