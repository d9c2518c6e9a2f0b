"""The hidden cards of a determinization or a snapshot, as stored in its save."""

from typing import Self, final

from attrs import frozen

from cardrules._core.engine import HiddenState
from cardrules.cardia._engine.state import Seat, State


@final
@frozen
class Secrets(HiddenState):
    """For each seat, the cards hidden from the viewer: hand, sealed, face down, then buried."""

    cards: tuple[tuple[str, ...], tuple[str, ...]]

    @classmethod
    def from_state(cls, state: State) -> Self:
        first, second = map(_list_hidden_cards, state.seats)
        return cls((first, second))


def _list_hidden_cards(seat: Seat) -> tuple[str, ...]:
    played = [card.card for card in (seat.sealed, seat.face_down) if card and not card.face_up]
    return (*seat.list_cards(seat.hand), *played, *seat.buried)
