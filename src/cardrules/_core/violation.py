"""`Violation`: the data of a rejected move, before its message is formatted."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypedDict

from cardrules._core.errors import IllegalMoveCode
from cardrules._core.events import Outcome
from cardrules._core.prompt import Prompt
from cardrules._core.values import to_display_data

_MAX_LISTED_OPTIONS = 12


class CommonViolation(StrEnum):
    """The reasons that every game has, with their facts. Each game has more of its own."""

    GAME_OVER = "game-over"
    """Details: the ``outcome``, as a dict."""
    OUT_OF_TURN = "out-of-turn"
    """Details: the mover's ``seat``."""
    SPECTATOR = "spectator"
    NOT_A_MOVE = "not-a-move"
    """Details: ``text``, the ``verbs`` of the game, and the nearest as ``suggestion``, or None."""
    MISWRITTEN = "miswritten"
    """Details: the ``text``, and the ``forms`` in which a move with its verb is written."""
    UNCLEAR = "unclear"
    """From ``read_move``, with the ``text``, and the legal ``candidates`` that it may mean."""
    BAD_DICT = "bad-dict"
    """A move's dict cannot be read. The ``fault`` is in English."""
    NOT_ASKED = "not-asked"
    """Details: the ``move``, and the ``prompt`` as a dict."""
    UNKNOWN_CARD = "unknown-card"
    """Details: the ``card``, and the nearest id as ``suggestion``, or None."""
    NOT_IN_HAND = "not-in-hand"
    """Details: the ``card`` and the ``hand``."""
    NOT_AN_OPTION = "not-an-option"
    """With ``move``, ``prompt`` and ``options``: all of them, or if ``abridged`` the two ends."""


class CommonViolationDetails(TypedDict, total=False):
    """The ``details`` keys of `CommonViolation`. Each game adds its own."""

    outcome: Outcome
    seat: int
    text: str
    verbs: tuple[str, ...]
    suggestion: str | None
    forms: tuple[str, ...]
    candidates: tuple[str, ...]
    fault: str
    move: str
    prompt: Prompt | None
    card: str
    hand: tuple[str, ...]
    options: tuple[str, ...]
    abridged: bool


class Violation(NamedTuple):
    code: IllegalMoveCode
    details: dict[str, Any]


def create_violation(code: IllegalMoveCode, reason: StrEnum, **facts: object) -> Violation:
    return Violation(code, to_display_data({"reason": reason, **facts}))


def create_option_violation(
    move: object, legal: Sequence[object], prompt: Prompt | None
) -> Violation:
    abridged = len(legal) > _MAX_LISTED_OPTIONS
    options = [str(option) for option in ((legal[0], legal[-1]) if abridged else legal)]
    facts = {"move": str(move), "prompt": prompt, "options": options, "abridged": abridged}
    return create_violation(IllegalMoveCode.BAD_CHOICE, CommonViolation.NOT_AN_OPTION, **facts)
