"""Endings that a host declares. They are not moves, so a player cannot send one."""

from typing import Final, Literal, final, get_args

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_list, format_value
from cardrules._core.values import Value

HostReason = Literal["time", "forfeit", "agreement"]
HOST_REASONS: Final[tuple[HostReason, ...]] = get_args(HostReason)


def _validate_reason(reason: str) -> HostReason:
    is_valid = isinstance(reason, str) and reason in HOST_REASONS
    choices = format_list(map(repr, HOST_REASONS), "or")
    validation.require(is_valid, f"reason must be {choices}, got {format_value(reason)}")
    return HOST_REASONS[HOST_REASONS.index(reason)]


@final
@frozen
class Ending(Value):
    """What :meth:`Game.end` leaves in the history. ``apply`` takes it, but never its text or dict.

    :raises RulesError: for a pair that :meth:`Game.end` refuses.
    """

    _has_type = _has_text = True

    winner: int | None
    """The winning seat, or None for a draw."""
    reason: HostReason = field(converter=_validate_reason)

    def __attrs_post_init__(self) -> None:
        if self.winner is None:
            validation.require(self.reason != "forfeit", "a 'forfeit' needs a winner, got None")
        else:
            validation.validate_seat(self.winner, "the winner")
            message = "an 'agreement' is a draw: pass None as winner, or let the loser concede"
            validation.require(self.reason != "agreement", message)

    @property
    def type(self) -> str:
        """The ``type`` of its dict: ``"ending"``."""
        return self._type_name

    def __str__(self) -> str:
        return f"end {self.reason}" + " drawn" * (self.winner is None and self.reason == "time")


def get_history_seat(ending: Ending) -> int:
    """Return the seat under which the history lists `ending`: the loser, or 0 for a draw."""
    return 0 if ending.winner is None else 1 - ending.winner


_ENDINGS_BY_ENTRY: Final = {
    (get_history_seat(ending), str(ending)): ending
    for ending in (
        *(Ending(winner, reason) for winner in (0, 1) for reason in ("time", "forfeit")),
        Ending(None, "time"),
        Ending(None, "agreement"),
    )
}


def parse_ending(seat: int, text: str) -> Ending | None:
    """Return the ending that a file lists as `text` under `seat`, or None if it is not one."""
    return _ENDINGS_BY_ENTRY.get((seat, text))
