"""The likelihood of a deal under one clue.

A clue was true of a whole hand when it was created, and the seat has drawn and played since. By
Bayes' rule, the weight of a deal is the probability that running the game backwards from it gives a
hand that satisfies the clue. In reverse, a play returns a card to the hand, and a draw removes a
uniformly random card from it.

A *presence* clue lists cards that were in the hand: no reversed draw may remove them. An *absence*
clue states that all other cards were not in the hand: reversed draws must remove all of those. In
both cases the tracked cards are called *marked*.

A view does not store the age of a clue, so it is estimated. Since its creation the seat has drawn
at least as many cards as the clue leaves unconstrained, and has filled each off-hand slot that the
clue names. The estimate is the minimum number of ordinary rounds that allows both.

Late in a Scrapyard game, a card of a presence clue may also have been buried and drawn again. The
caller counts such slots, and a reversed draw from one returns the card to it.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from cardrules.cardia._cards import Location

type _MarkedCards = tuple[int, int, tuple[bool, ...]]
"""The marked count in and off the hand, and whether each redrawn slot is marked, newest first."""

# Events that change a hand.
_DREW: Final = 0
_REVEALED: Final = 1
_REVEALED_MARKED: Final = 2
_MOVED_OFF_HAND: Final = 3  # buried a card, or laid it face down
_DREW_BURIED: Final = 4  # drew a card that was buried after the clue's creation

# Values of `ClueContext.stage`: the last part of the round that the seat has completed.
PLAYED: Final = 0
DRAWN: Final = 1
ROUND_OVER: Final = 2

_BAZAAR_DRAW: Final = 4
# Abilities can produce deals that ordinary rounds cannot, so every consistent deal has weight > 0.
_MIN_LIKELIHOOD: Final = 1e-6


class ClueContext(NamedTuple):
    """The information in a view from which the history since a clue's creation is estimated."""

    location: Location | None
    stage: int
    is_presence: bool
    hand_size: int
    off_hand_count: int
    """The number of buried or face-down slots that the clue names."""
    at_least: int
    redrawn_count: int
    """The number of cards that were buried after the clue's creation and drawn again."""


@lru_cache(maxsize=4096)
def compute_likelihood(context: ClueContext, marked_in_hand: int, marked_off_hand: int) -> float:
    """Return the likelihood of a deal with these numbers of marked cards in and off the hand."""
    hand_size, off_hand_count = context.hand_size, context.off_hand_count
    probabilities: dict[_MarkedCards, float] = {(marked_in_hand, marked_off_hand, ()): 1.0}
    for event in _estimate_history(context):
        previous: dict[_MarkedCards, float] = {}
        for marked, probability in probabilities.items():
            marked_probability, if_unmarked, if_marked = _reverse_event(
                event, marked, hand_size, off_hand_count
            )
            if marked_probability < 1:
                previous[if_unmarked] = previous.get(if_unmarked, 0.0) + probability * (
                    1 - marked_probability
                )
            if marked_probability and not (event == _DREW and context.is_presence):
                previous[if_marked] = (
                    previous.get(if_marked, 0.0) + probability * marked_probability
                )
        probabilities = previous
        hand_size = max(hand_size - 1, 0) if event in (_DREW, _DREW_BURIED) else hand_size + 1
        off_hand_count -= event == _MOVED_OFF_HAND
    likelihood = (
        sum(probabilities.values()) if context.is_presence else probabilities.get((0, 0, ()), 0.0)
    )
    return max(likelihood, _MIN_LIKELIHOOD)


def _reverse_event(
    event: int, marked: _MarkedCards, hand_size: int, off_hand_count: int
) -> tuple[float, _MarkedCards, _MarkedCards]:
    """Return the probability that `event` moved a marked card, and the state before `event` if it
    did not and if it did.
    """
    in_hand, off_hand, redrawn = marked
    if event == _DREW:
        return in_hand / max(hand_size, 1), marked, (in_hand - 1, off_hand, redrawn)
    if event == _DREW_BURIED:
        return (
            in_hand / max(hand_size, 1),
            (in_hand, off_hand, (*redrawn, False)),
            (in_hand - 1, off_hand, (*redrawn, True)),
        )
    if event != _MOVED_OFF_HAND:
        return float(event == _REVEALED_MARKED), marked, (in_hand + 1, off_hand, redrawn)
    if off_hand_count > 0:
        return off_hand / off_hand_count, marked, (in_hand + 1, off_hand - 1, redrawn)
    return float(redrawn[0]), (in_hand, off_hand, redrawn[1:]), (in_hand + 1, off_hand, redrawn[1:])


def _estimate_history(context: ClueContext) -> list[int]:
    """Return the estimated events since the clue was created, newest first."""
    draw_count = (
        0 if context.is_presence else context.hand_size + context.off_hand_count - context.at_least
    )
    off_hand_count = context.off_hand_count + context.redrawn_count
    history: list[int] = []
    for step in _generate_reversed_steps(context):
        if draw_count <= 0 and not off_hand_count and history[-1:] != [_MOVED_OFF_HAND]:
            break
        events = [_REVEALED] if step == [_MOVED_OFF_HAND] and not off_hand_count else step
        history += events
        draw_count -= events.count(_DREW)
        off_hand_count -= events.count(_MOVED_OFF_HAND)
    # If `history` has more draws than the clue has unconstrained cards, the seat must have played
    # the excess, so convert that many reveals to `_REVEALED_MARKED`.
    for index, event in enumerate(history):
        if event == _REVEALED and draw_count < 0 and not context.is_presence:
            history[index] = _REVEALED_MARKED
            draw_count += 1
    draw_indices = [index for index, event in enumerate(history) if event == _DREW]
    for index in draw_indices[: context.redrawn_count]:
        history[index] = _DREW_BURIED
    return history


def _generate_reversed_steps(context: ClueContext) -> Iterator[list[int]]:
    """Yield, newest first and indefinitely, the steps of rounds in which no ability moves a
    card.
    """
    location, stage, hand_size = context.location, context.stage, context.hand_size
    is_scrapyard = location is Location.SCRAPYARD
    while True:
        if location is Location.BAZAAR:
            count = _BAZAAR_DRAW if hand_size > _BAZAAR_DRAW else 0
            hand_size += 1 - count
        elif stage == PLAYED:
            count = 0
        else:
            count = 2 if is_scrapyard or location is Location.GRAND_LIBRARY else 1
        if is_scrapyard and stage == ROUND_OVER:
            yield [_MOVED_OFF_HAND]
        if count:
            yield [_DREW] * count
        yield [_REVEALED if is_scrapyard else _MOVED_OFF_HAND]
        stage = ROUND_OVER
