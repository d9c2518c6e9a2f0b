"""Tokens: cards that an effect creates, and that never enter a hand or a discard pile."""

from typing import Final

from cardrules.prestige._engine.card_data import CardData
from cardrules.prestige._engine.field import enter_play
from cardrules.prestige._engine.state import State

MAX_TOKENS_IN_PLAY: Final = 12
MAX_TOKENS_PER_TURN: Final = 24


def count_free_token_slots(state: State, seat: int) -> int:
    """Return how many more tokens `seat` can create now."""
    owned_count = sum(
        [permanent.token and permanent.owner == seat for permanent in state.field.values()]
    )
    return min(
        MAX_TOKENS_IN_PLAY - owned_count, MAX_TOKENS_PER_TURN - state.seats[seat].tokens_made
    )


def create_tokens(state: State, card_data: CardData, seat: int, count: int) -> None:
    for _ in range(min(count, count_free_token_slots(state, seat))):
        state.edit_seat(seat).tokens_made += 1
        enter_play(state, card_data, seat, token=True)
