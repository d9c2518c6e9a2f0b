"""Deck list problems as data. Their messages are in the locales."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, ClassVar, TypedDict, Unpack, final

from attrs import field, frozen

from cardrules._core.i18n.formatter import LocalizedValue
from cardrules._core.values import to_display_data


class ProblemCode(StrEnum):
    """The type of a deck list problem. A problem about a line also has its ``text``."""

    TOO_LONG = "too-long"
    """Details: the ``limit`` on the list's characters."""
    LINE_TOO_LONG = "line-too-long"
    """Details: the ``limit``."""
    TOO_MANY_LINES = "too-many-lines"
    """Details: the ``limit``. The rest is not read."""
    FOREIGN_FORMAT = "foreign-format"
    """Details: the ``format`` that the file seems to have."""
    UNKNOWN_CARD = "unknown-card"
    """Details: the nearest id as ``suggestion``, or None."""
    AMBIGUOUS_NAME = "ambiguous-name"
    """Details: the ids of two ``cards`` that have this name."""
    SEVERAL_CARDS = "several-cards"
    NO_CARD = "no-card"
    """A row has a count alone."""
    EMPTY_CELL = "empty-cell"
    """A row names a card, but not in the column of cards."""
    NO_COUNT = "no-count"
    """Details: the ``card``."""
    SHORT_ROW = "short-row"
    """A row ends before the column of counts."""
    SEVERAL_NUMBERS = "several-numbers"
    BAD_COUNT = "bad-count"
    """Details: the count as it is ``written``."""
    TOO_MANY_COPIES = "too-many-copies"
    """Details: the ``card``, its ``count`` and the ``limit``."""
    TOO_MANY_CARDS = "too-many-cards"
    """Details: the list's ``count`` and the deck's ``size``."""
    TOO_FEW_CARDS = "too-few-cards"
    """Details: the same, the lines ``passed_over``, and where a ``sideboard`` begins and ends."""
    NO_RESERVE = "no-reserve"
    """Details: the lines ``passed_over``."""
    BAD_RESERVE = "bad-reserve"
    RESERVE_SIZE = "reserve-size"
    """Details: its ``count`` and the ``size`` that it must have."""
    CLASH = "clash"
    """Your own cards cannot be in one deck. The ``fault`` is in English."""
    TOKEN = "token"
    """A warning: the ``card`` is one that other cards create."""
    UNPAYABLE = "unpayable"
    """A warning: the ``reserve`` can never pay the ``cost`` of the ``card``."""


class PassedOver(TypedDict):
    """A line that was taken for a title or a heading."""

    line: int
    text: str
    suggestion: str | None


class ProblemDetails(TypedDict, total=False):
    """The details of a `Problem`. Its code determines which keys are present."""

    text: str
    limit: int
    format: str
    suggestion: str | None
    card: str
    name: str
    """The name of a card of your own."""
    cards: tuple[str, ...]
    written: str
    count: int
    size: int
    passed_over: tuple[PassedOver, ...]
    sideboard: tuple[int, int] | None
    sideboard_is_open: bool
    fault: str
    cost: str
    reserve: str


@final
@frozen
class Problem(LocalizedValue):
    """One thing that :meth:`Deck.check` found. ``str()`` is a sentence."""

    _has_text = True
    _is_text_cacheable = False
    _other_keys: ClassVar = {"details": ProblemDetails}

    line: int | None
    """The line number, from 1; None if the problem concerns the whole list."""
    code: ProblemCode
    details: Mapping[str, Any] = field(hash=False)
    """Plain data, as each code describes it."""

    def __hash__(self) -> int:
        return hash((self.line, self.code))


def create_problem(
    line: int | None, code: ProblemCode, **details: Unpack[ProblemDetails]
) -> Problem:
    return Problem(line, code, to_display_data(details))


class LineError(Exception):
    """Aborts the parsing of one line. The parser adds the line number."""

    def __init__(self, code: ProblemCode, **details: Unpack[ProblemDetails]) -> None:
        self.code, self.details = code, details


def require(condition: object, code: ProblemCode, **details: Unpack[ProblemDetails]) -> None:
    if not condition:
        raise LineError(code, **details)
