"""The events of a game of Cardia. Cards are identified by id; a hidden card's id is None."""

from enum import StrEnum
from typing import TYPE_CHECKING, Self, final

from attrs import evolve, frozen

from cardrules._core import events
from cardrules._core.events import Conceded, Drew, GameEnded, Passed, SecretCard
from cardrules.cardia._cards import Faction, Location
from cardrules.cardia._view_parts import Reason, Waiting

__all__ = [
    "Buried",
    "Conceded",
    "Discarded",
    "Drew",
    "EffectSet",
    "EncounterLeft",
    "Event",
    "Fired",
    "GameEnded",
    "LaidFaceDown",
    "LocationChosen",
    "ModifierChanged",
    "Named",
    "Passed",
    "Played",
    "Returned",
    "Revealed",
    "RoundBegan",
    "Shuffled",
    "SignetsChanged",
    "Substituted",
    "Targeted",
    "TokenChanged",
    "Zone",
]


class Zone(StrEnum):
    """The source zone of a discarded card."""

    HAND = "hand"
    DECK = "deck"
    ROW = "row"


@frozen
class _CardEvent(events.Event):
    seat: int
    """The card's seat."""
    card: str


@final
@frozen
class LocationChosen(events.Event):
    """The location was chosen at random."""

    location: Location


@final
@frozen
class RoundBegan(events.Event):
    """A round's play began."""

    round: int


@final
@frozen
class Played(SecretCard):
    """A card left its hand as the seat's choice for this round."""

    face_up: bool

    def _redact_for(self, seat: int | None) -> Self:
        return self if self.face_up or seat == self.seat else evolve(self, card=None)


@final
class LaidFaceDown(events.Event):
    """This round's pair went into the Foggy Swamp. A pair that lay there is revealed next."""

    __slots__ = ()


@final
@frozen
class Revealed(events.Event):
    """A pair joined the end of the row."""

    cards: tuple[str, str]
    """The revealed cards, in seat order."""


@final
@frozen
class Fired(_CardEvent):
    """A card used an ability."""

    ability: str
    """The card whose ability it is: another one, for a copy."""


@final
@frozen
class Targeted(_CardEvent):
    """A card in the row was chosen as a target."""

    by: int
    """The seat that chose."""


@final
@frozen
class Named(events.Event):
    """A seat named a faction."""

    seat: int
    faction: Faction


@final
@frozen
class EffectSet(events.Event):
    """An effect was scheduled for a later round."""

    effect: Waiting


@final
@frozen
class ModifierChanged(_CardEvent):
    """The modifier of a card in the row changed."""

    change: int


@final
@frozen
class TokenChanged(_CardEvent):
    """A card in the row got or lost its token."""

    token: bool
    """Whether it has one now."""


@final
@frozen
class SignetsChanged(_CardEvent):
    """A card in the row gained or lost signets."""

    change: int


@final
@frozen
class Discarded(_CardEvent):
    """A card went to its discard pile. From the row, it first lost its markers and signets."""

    zone: Zone
    """The card's source zone."""


@final
class Returned(_CardEvent):
    """A card went from the row back to its hand, having lost its markers and signets."""

    __slots__ = ()


@final
@frozen
class EncounterLeft(events.Event):
    """An encounter was removed from the row, and later encounters moved down one index."""

    position: int
    """The encounter's index in the row."""


@final
@frozen
class Substituted(_CardEvent):
    """A card went from its hand into the row, replacing the one that Puppeteer discarded."""

    position: int
    """The encounter's index in the row."""


@final
class Buried(SecretCard):
    """A card went from its hand under its deck."""

    __slots__ = ()


@final
@frozen
class Shuffled(events.Event):
    """A seat's deck was shuffled, which mixes in its buried cards."""

    seat: int


if TYPE_CHECKING:
    _Ended = GameEnded[Reason]
else:
    _Ended = GameEnded  # `isinstance` rejects a parameterized generic

Event = (
    LocationChosen
    | RoundBegan
    | Played
    | LaidFaceDown
    | Revealed
    | Fired
    | Targeted
    | Named
    | EffectSet
    | ModifierChanged
    | TokenChanged
    | SignetsChanged
    | Discarded
    | Returned
    | EncounterLeft
    | Substituted
    | Buried
    | Shuffled
    | Drew
    | Passed
    | Conceded
    | _Ended
)
