"""Public constraints on a seat's hidden cards, identical for every viewer.

A `CardConstraint` states that at least `at_least` of `cards` are in `slots`. A card returned by
Swamp Guardian gives "at least 1 of {card} in the hand"; Ambusher gives "at least hand-size cards of
the other factions in the hand". Draws leave a constraint unchanged. `at_least` decreases when one
of `cards` is revealed, and `slots` grows when a hidden card moves from the hand to a new slot. A
sealed card counts as part of the hand.
"""

from typing import Final

from cardrules.cardia._engine.bitsets import CARD_BITS, CardMask, to_card_mask
from cardrules.cardia._engine.state import CardConstraint, Seat

# Slots are bit flags: the hand, the face-down card, then one bit per buried card in draw order.
NO_SLOTS: Final = 0
HAND: Final = 1
FACE_DOWN: Final = 2
FIRST_BURIED: Final = 4
_NON_BURIED_SLOTS: Final = HAND | FACE_DOWN


def add_constraint(seat: Seat, cards: CardMask, at_least: int, slots: int) -> None:
    _store_constraints(seat, [*seat.constraints, CardConstraint(cards, at_least, slots)])


def exclude_from_hand(seat: Seat, absent: CardMask) -> None:
    """Add the constraints implied by the hand containing no card of `absent`."""
    hidden = seat.hand | seat.deck | to_card_mask(seat.buried)
    if seat.face_down is not None and not seat.face_down.face_up:
        hidden |= seat.face_down.data.bit
    if not hidden & absent:
        return
    constraints = [CardConstraint(hidden & ~absent, seat.hand.bit_count(), HAND)]
    for cards, at_least, slots in seat.constraints:
        possible, other_slots = cards & ~absent, slots & ~HAND
        if slots & HAND:
            constraints.append(CardConstraint(possible, at_least - other_slots.bit_count(), HAND))
        if other_slots:
            constraints.append(CardConstraint(cards, at_least, slots if possible else other_slots))
    _store_constraints(seat, constraints)


def update_on_reveal(seat: Seat, card: str, slot: int) -> None:
    """Update the constraints after `card` is revealed from `slot`.

    Any slot other than `HAND` is removed from them.
    """
    bit, removed_slot = CARD_BITS[card], slot & ~HAND
    constraints, changed = [], False
    for constraint in seat.constraints:
        cards, at_least, slots = constraint
        if cards & bit or slots & removed_slot:
            changed = True
            at_least -= 1 if cards & bit and slots & slot else 0
            if at_least:
                constraints.append(CardConstraint(cards & ~bit, at_least, slots & ~removed_slot))
        else:
            constraints.append(constraint)
    if changed:
        _store_constraints(seat, constraints)


def add_slot(seat: Seat, slot: int) -> None:
    """Add `slot` to each constraint on the hand, after a hidden card moves from the hand to it."""
    seat.constraints = tuple(
        CardConstraint(cards, at_least, slots | slot if slots & HAND else slots)
        for cards, at_least, slots in seat.constraints
    )


def remove_slot(seat: Seat, slot: int) -> None:
    """Remove `slot` from every constraint. This reverses `add_slot`."""
    seat.constraints = tuple(
        CardConstraint(cards, at_least, slots & ~slot)
        for cards, at_least, slots in seat.constraints
    )


def update_before_draw(seat: Seat) -> None:
    """Where `at_least` exceeds the hand size, constrain the excess to the other slots."""
    for cards, at_least, slots in seat.constraints:
        if slots != HAND and slots & HAND and (excess := at_least - seat.hand.bit_count()) > 0:
            add_constraint(seat, cards, excess, slots & ~HAND)


def shift_buried_slots(seat: Seat) -> None:
    """Shift the buried slots down by one, after the first buried card is drawn or revealed."""
    _store_constraints(
        seat,
        [
            CardConstraint(
                cards, at_least, _shift_slot_mask(slots) | (HAND if slots & FIRST_BURIED else 0)
            )
            for cards, at_least, slots in seat.constraints
        ],
    )


def _shift_slot_mask(slots: int) -> int:
    return slots & _NON_BURIED_SLOTS | slots >> 1 & ~_NON_BURIED_SLOTS


def update_on_shuffle(seat: Seat) -> None:
    """Remove the buried slots after a shuffle, and decrease `at_least` by one for each."""
    _store_constraints(
        seat,
        [
            CardConstraint(
                cards,
                at_least - (slots & ~_NON_BURIED_SLOTS).bit_count(),
                slots & _NON_BURIED_SLOTS,
            )
            for cards, at_least, slots in seat.constraints
        ],
    )


def _store_constraints(seat: Seat, constraints: list[CardConstraint]) -> None:
    """Set `seat.constraints`, sorted, without duplicates or entries with `at_least <= 0`."""
    if not constraints or (len(constraints) == 1 and constraints[0].at_least > 0):
        seat.constraints = tuple(constraints)
    else:
        seat.constraints = tuple(
            sorted({constraint for constraint in constraints if constraint.at_least > 0})
        )
