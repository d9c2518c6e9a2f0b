"""Evaluation of the subjects, amounts and conditions of an effect."""

from typing import Any, Final, assert_never

from attrs import evolve

from cardrules.prestige._engine.card_data import get_filter
from cardrules.prestige._engine.state import AnnouncementState, CardInPlay, State
from cardrules.prestige._engine.unit_stats import (
    clamp,
    compute_stats,
    count_matches,
    matches_filter,
)
from cardrules.prestige.cards import (
    BOTH,
    SELF,
    THAT,
    YOU,
    Amount,
    AtLeast,
    AttackOf,
    Condition,
    Count,
    Each,
    HandSize,
    If,
    Kind,
    PrestigeOf,
    Ref,
    Step,
    Who,
)
from cardrules.prestige.cards._cost import MAX_NUMBER
from cardrules.prestige.cards._steps import BonusStep, get_amount_fields
from cardrules.prestige.cards._subjects import TARGET_INDEX, Subject

_UNIT: Final = Kind.UNIT
_CARD: Final = Kind.CARD


def resolve_subject(
    state: State, announcement: AnnouncementState, subject: Subject, kind: Kind
) -> list[CardInPlay]:
    """Return the cards in play of `kind` that `subject` refers to now, in id order."""
    if isinstance(subject, Each):
        card_filter, seat, source = (
            get_filter(subject.description),
            announcement.seat,
            announcement.source,
        )
        permanents = [
            permanent
            for permanent in state.field.values()
            if matches_filter(permanent, card_filter, seat, source)
        ]
        return [permanent for permanent in permanents if kind in permanent.data.kinds]
    index = TARGET_INDEX.get(subject)
    id = (
        _resolve_non_target_reference(state, announcement, subject)
        if index is None
        else announcement.targets[index]
    )
    permanent = None if id is None else state.field.get(id)
    return [permanent] if permanent and kind in permanent.data.kinds else []


def _resolve_non_target_reference(
    state: State, announcement: AnnouncementState, subject: Ref
) -> int | None:
    if subject is SELF:
        return announcement.source
    if subject is THAT or announcement.action.keeps_bearer:
        return announcement.that
    equipment = state.field.get(announcement.source or 0)
    return equipment.bearer if equipment else None


def resolve_seats(state: State, announcement: AnnouncementState, who: Who) -> list[int]:
    if who is BOTH:
        return [state.active, 1 - state.active]
    return [announcement.seat if who is YOU else 1 - announcement.seat]


def evaluate_amount(state: State, announcement: AnnouncementState, amount: Amount) -> int:
    """Return the clamped value of `amount`, which may be negative."""
    if isinstance(amount, Count):
        number = count_matches(
            state, get_filter(amount.description), announcement.seat, announcement.source
        )
    elif isinstance(amount, AttackOf):
        units = resolve_subject(state, announcement, amount.subject, _UNIT)
        number = compute_stats(state, units[0]).attack if units else 0
    else:
        seat = state.seats[resolve_seats(state, announcement, amount.who)[0]]
        if isinstance(amount, HandSize):
            number = len(seat.hand)
        elif isinstance(amount, PrestigeOf):
            number = seat.prestige
        else:
            assert_never(amount)
    return clamp(number * amount.times)


def evaluate_condition(state: State, announcement: AnnouncementState, condition: Condition) -> bool:
    if isinstance(condition, AtLeast):
        return max(0, evaluate_amount(state, announcement, condition.amount)) >= condition.n
    card_filter, cards = (
        get_filter(condition.description),
        resolve_subject(state, announcement, condition.subject, _CARD),
    )
    return bool(cards) and matches_filter(
        cards[0], card_filter, announcement.seat, announcement.source
    )


def resolve_amounts(state: State, announcement: AnnouncementState, step: Step) -> Step | None:
    """Return `step` with each amount evaluated once, or None if it then has no effect."""
    numbers: dict[str, Any] = {
        name: number if isinstance(number, int) else evaluate_amount(state, announcement, number)
        for name, number in get_amount_fields(step).items()
    }
    if isinstance(step, BonusStep):
        is_no_op = not (any(numbers.values()) or step.keywords)
    else:
        is_no_op = numbers["amount"] <= 0
    return None if is_no_op else evolve(step, **numbers)


def require_int(number: int | Amount) -> int:
    """Narrow a number of a step that `resolve_amounts` returned to `int`."""
    assert isinstance(number, int)
    return number


def get_upper_bound(number: int | Amount) -> int:
    """Return the maximum value that `number` can evaluate to."""
    if isinstance(number, int):
        return number
    return 0 if isinstance(number, Count | HandSize) and number.times < 0 else MAX_NUMBER


def get_next_step_index(state: State, announcement: AnnouncementState, step_number: int) -> int:
    """Return the index of the step that follows `step_number`, evaluating each `If` on the way."""
    program = announcement.action.program
    index = program.next_indices[step_number]
    while index in program.branches:
        step = program.steps[index]
        assert isinstance(step, If)
        then, otherwise = program.branches[index]
        index = then if evaluate_condition(state, announcement, step.condition) else otherwise
    return index
