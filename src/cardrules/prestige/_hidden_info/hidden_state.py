"""The hidden state of a determinization or a snapshot, as stored in its save."""

from typing import Self, final

from attrs import frozen

from cardrules._core.engine import HiddenState
from cardrules._core.validation import subtract_from_deck
from cardrules.prestige._engine.state import State


@final
@frozen
class Secrets(HiddenState):
    """Each seat's information that is hidden from the viewer."""

    cards: tuple[tuple[str, ...], tuple[str, ...]]
    """The hand, without its known cards."""
    mulligans: tuple[bool | None, bool | None]
    """The sealed choice, if there is one. Otherwise a snapshot has None, and a sample any value."""

    @classmethod
    def from_state(cls, state: State) -> Self:
        first, second = (
            tuple(subtract_from_deck(seat.known, seat.hand, seat.seat)) for seat in state.seats
        )
        return cls((first, second), (state.seats[0].mulligan, state.seats[1].mulligan))
