"""Finds what a player could not read or tap on the game screen."""

from tests.web.page_driver import DESKTOP

# Returns the layout errors. An element is in view if a hit test at its centre finds it. It is whole
# if no ancestor clips it, and it does not clip its own content.
_FIND_LAYOUT_ERRORS = r"""({ isTouch, isCrowded }) => {
    const all = css => [...document.querySelectorAll(css)].filter(each => each.offsetParent);
    const inView = each => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return y >= 0 && y + height <= innerHeight + 1 && each.contains(hit);
    };
    const isWhole = each => {
        const box = each.getBoundingClientRect();
        const encloses = ({ left, top, right, bottom }) =>
            Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) < 2;
        for (let parent = each.parentElement; parent; parent = parent.parentElement) {
            const clips = !parent.parentElement || getComputedStyle(parent).overflow !== "visible";
            if (clips && !encloses(parent.getBoundingClientRect())) return false;
        }
        return box.height > 0 && each.scrollWidth <= each.clientWidth + 1;
    };
    const countLines = (text, word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 5))).size;
    };
    const hasSplitWord = ({ firstChild: text }) =>
        [...text.data.matchAll(/[^\s-]+/g)].some(word => countLines(text, word) > 1);
    const isSmallerThan = size => each => Math.min(each.offsetWidth, each.offsetHeight) < size;
    const answers = all("main [data-move]:not([data-move=pass]), main [data-key^='choose ']");
    const needed = all(".question, [data-key=confirm], .board .card:has(.details-button), .player");
    const readable = [
        ...all(".last-result, .alerts > *, .tutorial, .tutorial > p"),
        ...(isCrowded ? [] : document.querySelectorAll(
            ".hand :is(.corner, .pip, .details-button, .text:not(:empty))")),
        ...(innerWidth < innerHeight ? all(".recent-events > :last-child") : []),
        ...(isCrowded ? [] : all(".board :is(.tag, .unit-stats, .buttons button)")),
        // A row of up to 7 encounters has room for text, unless its cards have buttons.
        ...document.querySelectorAll(".row:not(:has(.playable, > :nth-child(8))) .text"),
    ];
    const errors = {
        "no answer": answers.some(inView) ? [] : answers.slice(0, 1),
        "scrolls": all(".board, .prompt, .tutorial").concat(document.documentElement)
            .filter(each => each.scrollHeight > each.clientHeight + 1),
        "out of view": [...needed, ...all(".board [data-move]")].filter(each => !inView(each)),
        "not whole": readable.filter(each => !isWhole(each)),
        "no result": isCrowded || all(".last-result").length ? [] : all(".encounter.newest"),
        "split name": all(".board .details-button").filter(hasSplitWord),
        "small target": !isTouch ? [] : [
            ...all("main button:not(.card button), .board .card").filter(isSmallerThan(44)),
            ...all(".buttons button").filter(isSmallerThan(26)),
        ],
    };
    return Object.entries(errors).flatMap(([error, elements]) =>
        elements.map(each => `${error}: ${each.className} ${each.textContent.slice(0, 80)}`));
}"""


def find_layout_errors(player, *, is_crowded=False):
    """Return the errors as text. If `is_crowded`, cards may omit their text and clip their tags."""
    options = {"isTouch": player.page.viewport_size != DESKTOP, "isCrowded": is_crowded}
    return player.root.evaluate(_FIND_LAYOUT_ERRORS, options)
