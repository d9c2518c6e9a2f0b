"""The error for a seat's record that lacks an entry which the replay requires."""

from collections.abc import Mapping
from typing import Any, final

from attrs import frozen

from cardrules._core.base_types import Rules
from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import SaveError
from cardrules._core.events import Event
from cardrules._core.interfaces.records import ReadOutcome, ZoneContents
from cardrules._core.state import State
from cardrules.records._lexer import format_word
from cardrules.records._move_parser import SHOW

_MAX_EXAMPLES = 3


@final
class IncompleteError(SaveError):
    """A seat's record lacks a draw, a ``show`` entry or the lot that its replay requires."""

    details: Mapping[str, Any]
    """Plain data. ``need`` is ``"draw"``, ``"random"``, ``"show"`` or ``"lot"``; ``seat`` owns the
    cards, and ``place`` is ``"hand"``, ``"deck"`` or None. Each of the ``options`` has its
    ``words``, and the ``entry`` to add to the record. ``line`` is the line of the move that
    requires the entry."""
    rules: Rules[Any, Any]
    """The record's rules."""
    events: tuple[Event, ...]
    """The viewer's events, up to the point in the move at which the entry is required."""

    def __init__(
        self,
        message: str,
        details: Mapping[str, Any],
        rules: Rules[Any, Any],
        events: tuple[Event, ...],
    ) -> None:
        super().__init__(message)
        self.details, self.rules, self.events = details, rules, events

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.details, self.rules, self.events)


def format_show_entry(shown: ZoneContents, verb: str = SHOW) -> str:
    suffix = f" from {shown.zone}" if shown.zone else ""
    return f"{verb} {' '.join(map(format_word, shown.words))}{suffix}"


@frozen(eq=False)
class MissingEntry:
    """A chance outcome or hidden read that the record leaves undetermined."""

    line: int
    verb: str
    seat: int | None
    """The seat that the entry belongs to, or None for the lot."""
    outcomes: list[ReadOutcome]
    """All possible outcomes."""
    state: State | None
    """The state in the middle of the move; None during the deal."""

    def create_error(self, rules: Rules[Any, Any], events: tuple[Event, ...]) -> IncompleteError:
        """Return the error whose options cover the first zone in which `outcomes` differ."""
        options_by_zone = (list(dict.fromkeys(zone)) for zone in zip(*self.outcomes, strict=False))
        options = next(candidates for candidates in options_by_zone if len(candidates) > 1)
        entries = [
            f'[Lot "{shown.words[0]}"]'
            if self.seat is None
            else f"{self.seat}: {format_show_entry(shown, self.verb)}"
            for shown in options
        ]
        details = {
            "need": self.verb,
            "seat": self.seat,
            "place": options[0].zone or None,
            "line": self.line,
            "options": [
                {"words": list(shown.words), "entry": entry}
                for shown, entry in zip(options, entries, strict=True)
            ],
        }
        subject = (
            "the lot" if self.seat is None else f"a {format_value(self.verb)} of seat {self.seat}"
        )
        examples = format_list(map(repr, entries[:_MAX_EXAMPLES]), "or")
        message = f"line {self.line}: {subject} is missing here, such as {examples}"
        return IncompleteError(message, details, rules, events)
