"""Text measurement and line breaking."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import fsum

from cardrules._core.error_text import is_combining_mark

_MAX_CACHED_TEXT_LENGTH = 400
_NON_LATIN = re.compile("[^\x00-\u02ff]")  # every lower code point is one column wide


def cache_short_texts[*Args, ResultT](
    function: Callable[[str, *Args], ResultT],
) -> Callable[[str, *Args], ResultT]:
    """Memoize `function`, except for a long first argument, so that the cache's size is bounded."""
    cached: Callable[..., ResultT] = lru_cache(maxsize=4096)(function)

    def call_function(text: str, *arguments: *Args) -> ResultT:
        if len(text) > _MAX_CACHED_TEXT_LENGTH:
            return function(text, *arguments)
        return cached(str(text), *arguments)  # a `Phrase` would keep its arguments alive

    return call_function


def count_columns(text: str) -> int:
    """Return the width of `text` in terminal columns."""
    if text.isascii() or not _NON_LATIN.search(text):
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if not is_combining_mark(char)
    )


@cache_short_texts
def measure_ems(text: str, bold: bool) -> float:
    """Return the width of `text` in Helvetica, in ems. Non-Latin characters are estimated."""
    widths = _BOLD_WIDTHS if bold else _REGULAR_WIDTHS
    # `fsum` is exactly rounded, so the output is the same on every Python version.
    return fsum(map(widths.__getitem__, text))


class _WidthTable(dict[str, float]):
    def __missing__(self, char: str) -> float:
        """Return the base letter's width, or an estimate. An accented "i" is as wide as "I"."""
        letter = unicodedata.normalize("NFD", char)[0]
        return self.get("I" if letter == "i" else letter) or _ESTIMATED_WIDTHS[count_columns(char)]


def _build_width_table(groups: dict[float, str]) -> _WidthTable:
    return _WidthTable({char: width for width, chars in groups.items() for char in chars})


_ESTIMATED_WIDTHS = (0.0, 0.62, 1.05)  # indexed by terminal column count
_REGULAR_WIDTHS = _build_width_table(
    {
        0.22: "'ijl",
        0.28: " !,./:;I[\\]ft|",
        0.33: '"()*-`r{}',
        0.5: "Jcksvxyz^",
        0.56: "#$0123456789?L_abdeghnopqu",
        0.6: "+<=>~FTZ",
        0.67: "&ABEKPSVXY",
        0.72: "CDHNRUw",
        0.78: "GOQ",
        0.83: "Mm",
        0.95: "%@W",
    }
)
_BOLD_WIDTHS = _build_width_table(
    {
        0.28: " ',./I\\ijl|",
        0.33: "!()-:;[]`ft",
        0.39: "*r{}",
        0.5: '"z',
        0.56: "#$0123456789J_aceksvxy",
        0.61: "+<=>?^~FLTZbdghnopqu",
        0.67: "EPSVXY",
        0.72: "&ABCDHKNRU",
        0.78: "GOQw",
        0.83: "M",
        0.89: "%m",
        0.95: "@W",
    }
)


def pack_lines[T](
    items: Iterable[T], width: float, measure: Callable[[T], float], gap: float, indent: float = 0
) -> list[list[T]]:
    """Return `items` packed greedily into lines of `width`, `gap` apart.

    The first line is shorter by `indent`, and may be empty.
    """
    lines: list[list[T]] = [[]]
    used = indent - gap
    for item in items:
        size = measure(item)
        used += gap + size
        if used > width and (lines[-1] or indent > 0):
            lines.append([])
            used = size
        lines[-1].append(item)
    return lines if any(lines) else []


def wrap_text(
    text: str, width: float, measure: Callable[[str], float], indent: float = 0
) -> list[str]:
    """Return `text` wrapped at spaces. A word is split only if it is wider than `width`."""
    words = text.split()
    sizes = {word: measure(word) for word in dict.fromkeys(words)}  # a long text repeats its words
    pieces_by_word = {
        word: ["".join(piece) for piece in pack_lines(word, width, measure, 0)]
        for word, size in sizes.items()
        if size > width
    }
    if pieces_by_word:
        words = [piece for word in words for piece in pieces_by_word.get(word) or [word]]
        sizes |= {piece: measure(piece) for pieces in pieces_by_word.values() for piece in pieces}
    lines = pack_lines(words, width, sizes.__getitem__, measure(" "), indent)
    return [" ".join(line) for line in lines]
