"""Maps Prestige's events to card `Movement` values. A change of controller is no movement."""

from collections.abc import Iterator, Sequence
from typing import Final

from cardrules._core.movement import Movement, Pile
from cardrules._core.validation import require
from cardrules.prestige import events
from cardrules.prestige._rules_and_view import View

_PILE_BY_ZONE: Final[dict[events.Zone, Pile]] = {
    events.Zone.HAND: "hand",
    events.Zone.ANNOUNCEMENT: "stage",
    events.Zone.DECK: "deck",
    events.Zone.DISCARD: "discard",
}


def get_movements(before: View, following: Sequence[events.Event]) -> Iterator[Movement]:
    token_owners = {card.id: card.owner for card in before.field if card.token}
    for index, event in enumerate(following):
        match event:
            case events.Mulliganed(seat):
                player = before.players[seat]  # no card moves between the deal and a mulligan
                for card in player.hand or [None] * player.hand_size:
                    yield Movement(card, seat, "hand", "deck", None, index)
            case events.Drew():
                yield Movement(event.card, event.seat, "deck", "hand", None, index)
            case events.Announced(source=None):
                yield Movement(event.card, event.seat, "hand", "stage", None, index)
            case events.Entered():
                yield Movement(event.card, event.seat, "stage", "field", event.id, index)
            case events.Discarded():
                yield Movement(
                    event.card, event.seat, _PILE_BY_ZONE[event.zone], "discard", None, index
                )
            case events.Taken():
                yield Movement(
                    event.card, event.seat, _PILE_BY_ZONE[event.zone], "hand", None, index
                )
            case events.Returned():
                yield Movement(event.card, event.owner, "field", "hand", event.id, index)
            case events.Created():
                token_owners[event.id] = event.seat
                yield Movement(event.card, event.seat, None, "field", event.id, index)
            case events.Died() | events.Replaced() if event.id not in token_owners:
                yield Movement(event.card, event.owner, "field", "discard", event.id, index)
            case events.Died() | events.Vanished():
                is_known_token = event.id in token_owners
                require(
                    is_known_token,
                    f"these events do not follow this view: it has no token #{event.id}",
                )
                yield Movement(event.card, token_owners[event.id], "field", None, event.id, index)
