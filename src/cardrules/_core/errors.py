"""The library's exceptions. No message reveals hidden information to a seat."""

from collections.abc import Mapping
from copy import deepcopy
from enum import StrEnum
from typing import Any


class CardRulesError(Exception):
    """The base of every error that the library raises."""


class RulesError(CardRulesError, ValueError):
    """A bad option, deck, card, position, stacked draw or other argument."""


class SaveError(CardRulesError, ValueError):
    """A save or dumped view that cannot be read, or a game too long to be saved."""


class IllegalMoveCode(StrEnum):
    """Why a move was refused."""

    BAD_SEAT = "bad-seat"
    """The seat is not 0 or 1."""
    GAME_OVER = "game-over"
    """The game has ended."""
    OUT_OF_TURN = "out-of-turn"
    """The seat is not to act."""
    UNREADABLE = "unreadable"
    """It is not a move of this game, nor the text of one."""
    NOT_ASKED = "not-asked"
    """Another kind of move is asked for."""
    UNKNOWN_CARD = "unknown-card"
    """No card in this game has that id."""
    NOT_IN_HAND = "not-in-hand"
    """The seat does not hold that card."""
    BAD_TARGET = "bad-target"
    """The card in play is missing, or is not one that this move may name."""
    BAD_CHOICE = "bad-choice"
    """The card, amount or resource is not among the options."""
    NOT_ENOUGH_ENERGY = "not-enough-energy"
    """Too few resources are ready."""
    WRONG_AFFINITY = "wrong-affinity"
    """The resources lack an affinity that the cost names."""
    NO_TARGET = "no-target"
    """The effect cannot fill all its targets."""
    ALREADY_USED = "already-used"
    """The ability was used this turn, or the unit already attacks or blocks."""
    EXHAUSTED = "exhausted"
    """The card must be ready."""
    NEW_UNIT = "new-unit"
    """A new unit cannot attack without assault."""
    CAPTIVE = "captive"
    """A captive cannot attack or block."""
    LOVES_ENEMY = "loves-enemy"
    """A character that loves an enemy cannot attack."""


class IllegalMoveError(CardRulesError, ValueError):
    """A move that the rules refuse. The game is unchanged.

    The message gives the rule to people. :attr:`code` and :attr:`details` give it to programs.
    """

    code: IllegalMoveCode
    details: Mapping[str, Any]
    """Plain data: a finer ``reason``, and its facts, such as the ``cost``."""

    def __init__(
        self, code: IllegalMoveCode, message: str, details: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.details = dict(details or {})

    def to_dict(self) -> dict[str, Any]:
        """Return the ``code``, the ``details`` and the message as ``text``, as plain JSON data."""
        return {"code": str(self.code), "details": deepcopy(self.details), "text": str(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, str(self), self.details)


# Tracebacks then show the names that users import.
for _error in (CardRulesError, RulesError, SaveError, IllegalMoveError):
    _error.__module__ = "cardrules"
