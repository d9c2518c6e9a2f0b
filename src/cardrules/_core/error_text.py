"""Formatting for error messages and names, and sanitizing of users' text for display."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest

from cardrules._core.errors import SaveError
from cardrules._core.text_input import CONTROL_CHARACTER
from cardrules._core.work import charge_work

_LOWERCASE_TITLE_WORDS = frozenset({"a", "an", "and", "for", "in", "of", "the", "to"})
_MAX_VALUE_LENGTH = 60
_MAX_COMPARISONS = 50
MAX_NAME_LENGTH = 60
_MAX_COMBINING_MARKS = 3  # Per base character.
_JOINERS = "\u200c\u200d"  # Persian words and many emoji require ZWNJ and ZWJ.


@lru_cache(maxsize=1024)
def format_title(name: str) -> str:
    """Return the display name of an id: ``armor-of-hector`` gives "Armor of Hector"."""
    first, *rest = name.split("-")
    return " ".join(
        [first.capitalize(), *(w if w in _LOWERCASE_TITLE_WORDS else w.capitalize() for w in rest)]
    )


def to_kebab_case(class_name: str) -> str:
    """Return the ``type`` tag of a class name: ``TurnStart`` gives ``turn-start``."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


def format_count(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def format_list(words: Iterable[str], conjunction: str = "and") -> str:
    """Return `words` as an English list: "a, b and c"."""
    *head, tail = words
    return f"{', '.join(head)} {conjunction} {tail}" if head else tail


def format_value(value: object) -> str:
    """Return a user's `value` for an error message: truncated, with control characters escaped."""
    if isinstance(value, str):
        truncated = str.__str__(value[:_MAX_VALUE_LENGTH])
        return repr(truncated) if truncated == value else f"{truncated!r}..."
    if value is None or isinstance(value, float):
        return repr(value)
    if isinstance(value, int):
        return repr(value) if value.bit_length() <= 64 else "a huge number"
    return f"a value of type {type(value).__name__}"


def format_suggestion(word: object, choices: Iterable[str]) -> str:
    """Return a message suffix that suggests the closest of `choices`, or "" if none is close."""
    match = find_closest_match(word, choices)
    return "" if match is None else f"; did you mean {match!r}?"


def find_closest_match(word: object, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    if not isinstance(word, str):
        return None
    return find_most_similar(word[:_MAX_VALUE_LENGTH].lower(), choices, cutoff)


def find_most_similar(word: str, choices: Iterable[str], cutoff: float) -> str | None:
    """Return the choice whose lowercase form has the highest `difflib` ratio to `word`.

    Return None if that is below `cutoff`. `get_close_matches` computes the ratio, which is cubic at
    worst, for every plausible choice. This computes it only for the best upper bounds, and stops
    when the work limit is reached.
    """
    matcher, bounds = SequenceMatcher(b=word), []
    best: tuple[float, str] | None = None
    with suppress(SaveError):
        for choice in choices:
            charge_work(5)
            matcher.set_seq1(choice.lower())
            if matcher.real_quick_ratio() >= cutoff:
                charge_work(10 + len(choice))
                bounds.append((matcher.quick_ratio(), str(choice)))
        for bound, choice in nlargest(_MAX_COMPARISONS, bounds):
            if bound < (best[0] if best else cutoff):
                break
            charge_work(len(word) * len(choice) * (1 + min(len(word), len(choice)) // 4))
            matcher.set_seq1(choice.lower())
            if (ratio := matcher.ratio()) >= cutoff:
                best = max((ratio, choice), best or (0, ""))
    return best[1] if best else None


def replace_control_characters(text: str) -> str:
    return re.sub(CONTROL_CHARACTER, "\N{REPLACEMENT CHARACTER}", text)


def sanitize_name(name: str) -> str:
    """Return `name` on one line, truncated, and without control or format characters."""
    if len(name) <= MAX_NAME_LENGTH and name.isascii() and name.isprintable():
        return " ".join(name.split())
    characters: list[str] = []
    mark_count = 0
    for char in " ".join(name.split()):
        # Format characters are invisible, and some reverse the direction of the text.
        is_joiner = char in _JOINERS and characters and not characters[-1].isascii()
        if is_joiner or unicodedata.category(char) != "Cf":
            mark_count = mark_count + 1 if is_combining_mark(char) else 0
            if mark_count <= _MAX_COMBINING_MARKS:
                characters.append(char)
    sanitized = replace_control_characters("".join(characters)).strip()
    return (
        sanitized if len(sanitized) <= MAX_NAME_LENGTH else f"{sanitized[: MAX_NAME_LENGTH - 3]}..."
    )


def is_combining_mark(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Me") or char in _JOINERS
