"""The events of a game of Prestige. Cards are named by id; hidden ones are None."""

from enum import StrEnum
from typing import TYPE_CHECKING, Self, final

from attrs import evolve, frozen

from cardrules._core import events
from cardrules._core.events import Conceded, Drew, GameEnded, Passed
from cardrules.prestige._view_parts import AnnouncementKind, Phase, Reason
from cardrules.prestige.cards import Affinity, Keyword

__all__ = [
    "Announced",
    "Assigned",
    "Attacked",
    "Blocked",
    "Bonded",
    "Boosted",
    "Cancelled",
    "Captured",
    "ChoiceSealed",
    "Conceded",
    "Created",
    "Damaged",
    "Died",
    "Discarded",
    "Divided",
    "Drew",
    "Entered",
    "Event",
    "Exhausted",
    "Fizzled",
    "Freed",
    "GameEnded",
    "Grew",
    "Healed",
    "Kept",
    "ModeChosen",
    "Mulliganed",
    "Paid",
    "Passed",
    "PhaseBegan",
    "PrestigeChanged",
    "Readied",
    "Recovered",
    "Replaced",
    "ResourceAdded",
    "ResourcesReadied",
    "Returned",
    "Seized",
    "Taken",
    "Targeted",
    "TurnBegan",
    "Unassigned",
    "Unbonded",
    "Vanished",
    "Zone",
]


class Zone(StrEnum):
    """The source zone of a discarded or a taken card."""

    HAND = "hand"
    ANNOUNCEMENT = "announcement"
    DECK = "deck"
    DISCARD = "discard"


@frozen
class _FieldEvent(events.Event):
    id: int
    """The card's id in play."""
    card: str


@final
@frozen
class ChoiceSealed(events.Event):
    """A seat sealed its choice of ``keep`` or ``mulligan``."""

    seat: int
    mulligan: bool | None
    """Whether the seat takes a mulligan; None for every other viewer."""

    def _redact_for(self, seat: int | None) -> Self:
        return self if seat == self.seat else evolve(self, mulligan=None)


@final
@frozen
class Kept(events.Event):
    """Both have chosen, and this seat keeps its hand."""

    seat: int


@final
@frozen
class Mulliganed(events.Event):
    """Both have chosen, and this seat's whole hand went back into its deck."""

    seat: int


@final
@frozen
class TurnBegan(events.Event):
    """A turn began. Its seat's units are no longer new."""

    turn: int
    seat: int


@final
@frozen
class PhaseBegan(events.Event):
    """A phase began."""

    phase: Phase


@final
@frozen
class ResourceAdded(events.Event):
    """A resource went from the reserve into play, ready."""

    seat: int
    affinity: Affinity


@final
@frozen
class ResourcesReadied(events.Event):
    """Exhausted resources became ready."""

    seat: int
    letters: str


@final
@frozen
class Paid(events.Event):
    """Ready resources were exhausted."""

    seat: int
    letters: str


@final
@frozen
class PrestigeChanged(events.Event):
    """A seat gained or lost prestige."""

    seat: int
    change: int


@final
@frozen
class Announced(events.Event):
    """An action or a trigger began. A card with no `source` has left its seat's hand."""

    seat: int
    kind: AnnouncementKind
    card: str
    source: int | None
    """The id that the card has, or had, in play."""


@final
@frozen
class ModeChosen(events.Event):
    """A mode of a ``OneOf`` was picked."""

    seat: int
    card: str
    mode: int
    """The mode's number, from 1."""


@final
@frozen
class Targeted(_FieldEvent):
    """A card was chosen as a target."""

    by: int
    """The seat that chose."""


@final
@frozen
class Cancelled(events.Event):
    """A Reaction cancelled the open announcement."""

    card: str


@final
@frozen
class Fizzled(events.Event):
    """An announcement did nothing, since all that it needed was lost."""

    card: str


@final
@frozen
class Discarded(events.Event):
    """A card went to its discard pile: from the hand, the deck or a finished announcement."""

    seat: int
    card: str
    zone: Zone
    """The card's source zone."""


@final
@frozen
class Taken(events.Event):
    """A card went from a seat's deck or discard pile to its hand. Both seats see it."""

    seat: int
    card: str
    zone: Zone
    """The card's source zone. Of several copies in the pile, the newest left."""


@final
@frozen
class Created(_FieldEvent):
    """A token entered play, ready."""

    seat: int


@final
class Vanished(_FieldEvent):
    """A token was returned, and so was removed from the game."""

    __slots__ = ()


@final
@frozen
class Entered(_FieldEvent):
    """An announced card entered play, ready."""

    seat: int


@final
@frozen
class Died(_FieldEvent):
    """A card was destroyed or killed, and went to its owner's discard pile unless a token."""

    owner: int


@final
@frozen
class Replaced(_FieldEvent):
    """A place went to its owner's discard pile to make room for another."""

    owner: int


@final
@frozen
class Returned(_FieldEvent):
    """A card went from play to its owner's hand."""

    owner: int


@final
class Exhausted(_FieldEvent):
    """A card became exhausted."""

    __slots__ = ()


@final
class Readied(_FieldEvent):
    """A card became ready."""

    __slots__ = ()


@final
@frozen
class Damaged(_FieldEvent):
    """Damage was marked on a unit."""

    amount: int


@final
@frozen
class Boosted(_FieldEvent):
    """A unit got a boost until the end phase."""

    attack: int
    defense: int
    keywords: tuple[Keyword, ...]


@final
@frozen
class Grew(_FieldEvent):
    """A unit changed for as long as it stays in play."""

    attack: int
    """The change actually applied, since growth is clamped to ±99."""
    defense: int
    keywords: tuple[Keyword, ...]


@final
class Healed(_FieldEvent):
    """An effect removed a unit's marked damage."""

    __slots__ = ()


@final
class Recovered(_FieldEvent):
    """In the end phase, a unit lost its damage and its boosts."""

    __slots__ = ()


@final
class Captured(_FieldEvent):
    """A unit became a captive."""

    __slots__ = ()


@final
class Freed(_FieldEvent):
    """A unit stopped being a captive."""

    __slots__ = ()


@final
@frozen
class Bonded(_FieldEvent):
    """A character began to love another, in place of any earlier beloved."""

    beloved: int


@final
class Unbonded(_FieldEvent):
    """A character stopped loving."""

    __slots__ = ()


@final
@frozen
class Assigned(_FieldEvent):
    """Equipment got a new bearer."""

    bearer: int


@final
class Unassigned(_FieldEvent):
    """Equipment lost its bearer."""

    __slots__ = ()


@final
@frozen
class Seized(_FieldEvent):
    """An object got a new controller."""

    controller: int


@final
class Attacked(_FieldEvent):
    """A unit was declared as an attacker."""

    __slots__ = ()


@final
@frozen
class Blocked(_FieldEvent):
    """A unit was declared as a blocker."""

    attacker: int


@final
@frozen
class Divided(_FieldEvent):
    """A blocker was given its share of an attack. The damage follows later."""

    amount: int


if TYPE_CHECKING:
    _Ended = GameEnded[Reason]
else:
    _Ended = GameEnded  # isinstance takes no type argument

Event = (
    ChoiceSealed
    | Kept
    | Mulliganed
    | TurnBegan
    | PhaseBegan
    | ResourceAdded
    | ResourcesReadied
    | Paid
    | PrestigeChanged
    | Announced
    | Targeted
    | Cancelled
    | Fizzled
    | Discarded
    | Entered
    | Died
    | Replaced
    | Returned
    | Exhausted
    | Readied
    | Damaged
    | Boosted
    | Recovered
    | Captured
    | Freed
    | Bonded
    | Unbonded
    | Assigned
    | Unassigned
    | Seized
    | Attacked
    | Blocked
    | Divided
    | ModeChosen
    | Taken
    | Created
    | Vanished
    | Grew
    | Healed
    | Drew
    | Passed
    | Conceded
    | _Ended
)
