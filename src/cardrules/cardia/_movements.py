"""Maps Cardia's events to card `Movement` values."""

from collections.abc import Iterator, Sequence
from typing import Final

from cardrules._core.movement import Movement, Pile
from cardrules.cardia import events
from cardrules.cardia._rules_and_view import View

_SOURCE_AND_TARGET_PILES: Final[dict[type, tuple[Pile, Pile]]] = {
    events.Drew: ("deck", "hand"),
    events.Played: ("hand", "stage"),
    events.Buried: ("hand", "deck"),
    events.Substituted: ("hand", "field"),
    events.Returned: ("field", "hand"),
}
_PILE_BY_ZONE: Final[dict[events.Zone, Pile]] = {
    events.Zone.HAND: "hand",
    events.Zone.DECK: "deck",
    events.Zone.ROW: "field",
}


def get_movements(before: View, following: Sequence[events.Event]) -> Iterator[Movement]:
    for index, event in enumerate(following):
        match event:
            case events.Revealed(cards):
                for seat, card in enumerate(cards):
                    yield Movement(card, seat, "stage", "field", None, index)
            case events.Discarded():
                yield Movement(
                    event.card, event.seat, _PILE_BY_ZONE[event.zone], "discard", None, index
                )
            case (
                events.Drew()
                | events.Played()
                | events.Buried()
                | events.Substituted()
                | events.Returned()
            ):
                yield Movement(
                    event.card, event.seat, *_SOURCE_AND_TARGET_PILES[type(event)], None, index
                )
