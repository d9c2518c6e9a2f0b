"""The moves of Duel for Cardia."""

from enum import StrEnum
from typing import final, get_args

from attrs import field, frozen

from cardrules._core import moves
from cardrules._core.moves import Concede, Notation
from cardrules._core.validation import validate_enum
from cardrules.cardia._cards import Faction


class Side(StrEnum):
    """The owner of a targeted card, relative to the seat that moves."""

    MY = "my"
    THEIR = "their"


class Marker(StrEnum):
    """A kind of marker on a card in the row."""

    MODIFIER = "modifier"
    TOKEN = "token"


def _convert_side(value: Side | str) -> Side:
    return validate_enum(Side, value, "side")


def _convert_marker(value: Marker | str) -> Marker:
    return validate_enum(Marker, value, "marker")


def _convert_faction(value: Faction | str) -> Faction:
    return validate_enum(Faction, value, "faction")


@final
@frozen
class Play(moves.Move):
    """``play <card>``: choose this round's card."""

    _notation = "play {0.card}"
    card: str


@final
@frozen
class Target(moves.Move):
    """``target my|their <card>``: choose a card in the row."""

    _notation = "target {0.side} {0.card}"
    side: Side = field(converter=_convert_side)
    card: str


@final
@frozen
class TargetNext(moves.Move):
    """``target next``: give Envoy's -3 to your next card."""

    _notation = "target next"


@final
@frozen
class Strip(moves.Move):
    """``strip modifier|token``: choose what Void Mage removes."""

    _notation = "strip {0.marker}"
    marker: Marker = field(converter=_convert_marker)


@final
@frozen
class Name(moves.Move):
    """``name <faction>``: name a faction for an ability."""

    _notation = "name {0.faction}"
    faction: Faction = field(converter=_convert_faction)


@final
@frozen
class Discard(moves.Move):
    """``discard <card>``: discard a card from your hand."""

    _notation = "discard {0.card}"
    card: str


@final
@frozen
class Pass(moves.Move):
    """``pass``: give Palace Guard no card."""

    _notation = "pass"


@final
@frozen
class Adjust(moves.Move):
    """``adjust +2|-2``: choose Librarian's modifier."""

    _notation = "adjust {0.amount:+}"
    amount: int


@final
@frozen
class Bury(moves.Move):
    """``bury <card>``: put a hand card under your deck, in the Scrapyard."""

    _notation = "bury {0.card}"
    card: str


Move = Play | Target | TargetNext | Strip | Name | Discard | Pass | Adjust | Bury | Concede

NOTATION: Notation[Move] = Notation(get_args(Move))
