"""Chance outcomes from a list, for `Game.chances` and OpenSpiel's chance nodes.

A deal or a move consumes the list. If that runs out, `ChanceOutcomeRequired` reports the
candidates. A move is atomic, so the caller appends an outcome and runs the move again.
"""

from collections.abc import Sequence
from functools import partial

from cardrules._core.chance import CallbackChance, Chance


class ChanceOutcomeRequired(Exception):  # noqa: N818
    """One of `candidates` must be picked. Entries are equally likely, and may repeat."""

    def __init__(self, seat: int | None, candidates: Sequence[str]) -> None:
        self.seat = seat  # The owner of the cards, or None for the setup option.
        self.candidates = tuple(candidates)


def create_scripted_chance(outcomes: tuple[str, ...]) -> Chance:
    remaining = iter(outcomes)

    def pick_next_outcome(seat: int | None, candidates: Sequence[str]) -> int:
        for card in remaining:
            return candidates.index(card)
        raise ChanceOutcomeRequired(seat, candidates)

    return CallbackChance(
        lambda stream, cards: pick_next_outcome(stream.seat, cards),
        partial(pick_next_outcome, None),
    )
