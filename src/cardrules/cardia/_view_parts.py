"""The value types and enums that make up a Cardia `View`."""

from enum import StrEnum
from typing import final

from attrs import frozen

from cardrules._core.i18n.formatter import LocalizedValue
from cardrules._core.values import Value
from cardrules.cardia._cards import Faction
from cardrules.cardia._moves import Target


class Reason(StrEnum):
    """Why a game ended."""

    SIGNETS = "signets"
    NO_CARDS = "no-cards"
    ABILITY = "ability"
    LOCATION = "location"
    CONCESSION = "concession"
    TIME = "time"
    """Set by :meth:`cardrules.Game.end`, like ``FORFEIT`` and ``AGREEMENT``."""
    FORFEIT = "forfeit"
    AGREEMENT = "agreement"


class Phase(StrEnum):
    """The five phases of a round."""

    PLAY = "play"
    REVEAL = "reveal"
    ABILITY = "ability"
    AFTER = "after"
    END = "end"


class PromptKind(StrEnum):
    """The kind of decision that a prompt requests."""

    PLAY = "play"
    TARGET = "target"
    STRIP = "strip"
    NAME = "name"
    DISCARD = "discard"
    ADJUST = "adjust"
    BURY = "bury"


class StepKind(StrEnum):
    """The type of a :class:`Step`."""

    TARGET = "target"
    STRIP = "strip"
    NAME = "name"
    ADJUST = "adjust"
    DISCARD = "discard"
    DISCARD_OR_PASS = "discard-or-pass"
    """The opponent's response to Palace Guard."""
    DISCARD_TO_COPY = "discard-to-copy"
    """Elemental's discard."""
    DRAW = "draw"
    DISCARD_DECK = "discard-deck"


@final
@frozen
class Step(Value):
    """A part of an ability or a location that is still to be resolved."""

    kind: StepKind
    seat: int
    """The seat that chooses, draws or discards."""
    ability: str | None
    """The card whose ability this is; None for the location."""
    acting: str | None = None
    """The acting card, where the step needs it. It differs from `ability` during a copy."""
    count: int = 1
    """The number of cards that remain to be drawn or discarded."""
    faction: Faction | None = None
    """The faction that Palace Guard named."""
    target: Target | None = None
    """The target that this ability has chosen already."""


@final
@frozen
class Waiting(LocalizedValue):
    """A delayed effect, scheduled for a later round."""

    _has_text = True

    ability: str
    """The card whose ability this is."""
    seat: int
    """The seat that used it."""
    round: int
    """The round in which it takes effect."""
    modifier: int = 0
    """The modifier added to the card revealed in that round."""
    faction: Faction | None = None
    """The faction that Blackmailer named."""


@final
@frozen
class RowCard(Value):
    """A card in the row."""

    _own_equality = True

    card: str
    influence: int
    """Printed influence plus modifier."""
    modifier: int
    token: bool
    signets: int


@final
@frozen
class PlayedCard(Value):
    """A card that has left its hand and has not joined the row yet."""

    card: str | None
    """The card's id, or None if it is hidden from the viewer."""
    face_up: bool
    """Whether it was played openly, for Fortune Teller."""


@final
@frozen
class Clue(LocalizedValue):
    """A public constraint on a seat's hidden cards: ``at_least`` of ``cards`` are in these
    zones.
    """

    _has_text = True

    cards: tuple[str, ...]
    at_least: int
    hand: bool
    """Whether the zones include the hand, with any sealed card."""
    face_down: bool
    """Whether the zones include the face-down card of the Foggy Swamp."""
    buried: tuple[int, ...]
    """The buried cards that the zones include, as indexes into :attr:`Player.buried`."""


@final
@frozen
class Player(Value):
    """One seat's cards, as the viewer knows them."""

    hand: tuple[str, ...] | None
    """The hand's card ids, sorted by influence; None unless this seat is the viewer."""
    hand_size: int
    deck_size: int
    """Buried cards included."""
    discard: tuple[str, ...]
    """Oldest first."""
    signets: int
    sealed: PlayedCard | None
    """The card chosen this round, while the other seat has yet to choose."""
    face_down: PlayedCard | None
    """The unrevealed card of the previous round, in the Foggy Swamp."""
    buried: tuple[str | None, ...]
    """The cards under the deck, in draw order; each is None unless this is the viewer."""
    clues: tuple[Clue, ...]
    """The public constraints on this seat's hidden cards."""
    contenders: tuple[str, ...]
    """In the Serpent Temple, during an ability: the earlier cards that were not winning."""
