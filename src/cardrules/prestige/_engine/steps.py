"""The handler of each step type.

`If` and `OneOf` only select other steps, so they have no handler: see `EffectProgram` and `Action`.
A handler receives its step from `resolve_amounts`, with an `int` for each amount.
"""

from collections.abc import Callable
from typing import Any, Final

from cardrules.prestige import cards
from cardrules.prestige._engine import card_retrieval, field, seats, tokens
from cardrules.prestige._engine.amounts import require_int, resolve_seats, resolve_subject
from cardrules.prestige._engine.state import AnnouncementState, CardInPlay, State
from cardrules.prestige.cards import Kind
from cardrules.prestige.events import Cancelled

type _StepHandler = Callable[[State, AnnouncementState, Any], None]


def _create_card_handler(
    apply: Callable[[State, AnnouncementState, Any, CardInPlay], None],
) -> _StepHandler:
    """Return a handler that calls `apply` for each card of the step's subject and kind."""

    def handle_step(state: State, announcement: AnnouncementState, step: Any) -> None:
        for permanent in resolve_subject(state, announcement, step.subject, step._subject_kind):
            apply(state, announcement, step, state.field[permanent.id])

    return handle_step


def _create_seat_handler(
    apply: Callable[[State, AnnouncementState, int, int], None],
) -> _StepHandler:
    """Return a handler that calls `apply` for each seat in `step.who`, with the step's amount."""

    def handle_step(state: State, announcement: AnnouncementState, step: Any) -> None:
        for seat in resolve_seats(state, announcement, step.who):
            apply(state, announcement, seat, require_int(step.amount))

    return handle_step


def _apply_bond(state: State, announcement: AnnouncementState, step: cards.Bond) -> None:
    """Bond each lover to the last other beloved, since a new bond replaces the previous one."""
    beloveds = resolve_subject(state, announcement, step.beloved, Kind.CHARACTER)[-2:]
    for lover in resolve_subject(state, announcement, step.lover, Kind.CHARACTER):
        if others := [beloved for beloved in beloveds if beloved.id != lover.id]:
            field.create_bond(state, lover, others[-1])


def _apply_cancel(state: State, announcement: AnnouncementState, step: cards.Cancel) -> None:
    assert state.announcement is not None
    state.announcement.cancelled = True
    state.log.append((state.cause, Cancelled, state.announcement.action.card))


STEP_HANDLERS: Final[dict[type[cards.Step], _StepHandler]] = {
    cards.Damage: _create_card_handler(
        lambda state, announcement, step, unit: field.damage_unit(
            state, unit, require_int(step.amount)
        )
    ),
    cards.Boost: _create_card_handler(
        lambda state, announcement, step, unit: field.boost_unit(
            state, unit, require_int(step.attack), require_int(step.defense), step.keywords
        )
    ),
    cards.Grow: _create_card_handler(
        lambda state, announcement, step, unit: field.grow_unit(
            state, unit, require_int(step.attack), require_int(step.defense), step.keywords
        )
    ),
    cards.Heal: _create_card_handler(
        lambda state, announcement, step, unit: field.heal_unit(state, unit)
    ),
    cards.Destroy: lambda state, announcement, step: field.destroy_cards(
        state, resolve_subject(state, announcement, step.subject, step._subject_kind)
    ),
    cards.Return: _create_card_handler(
        lambda state, announcement, step, card: field.return_to_hand(state, card)
    ),
    cards.Exhaust: _create_card_handler(
        lambda state, announcement, step, card: field.exhaust_card(state, card)
    ),
    cards.Ready: _create_card_handler(
        lambda state, announcement, step, card: field.ready_card(state, card)
    ),
    cards.Capture: _create_card_handler(
        lambda state, announcement, step, unit: field.capture_unit(state, unit)
    ),
    cards.Free: _create_card_handler(
        lambda state, announcement, step, unit: field.free_unit(state, unit)
    ),
    cards.Bond: _apply_bond,
    cards.Unbond: _create_card_handler(
        lambda state, announcement, step, lover: field.remove_bond(state, lover)
    ),
    cards.Seize: _create_card_handler(
        lambda state, announcement, step, card: field.seize_object(state, card, announcement.seat)
    ),
    cards.Gain: _create_seat_handler(
        lambda state, announcement, seat, amount: seats.change_prestige(state, seat, +amount)
    ),
    cards.Lose: _create_seat_handler(
        lambda state, announcement, seat, amount: seats.change_prestige(state, seat, -amount)
    ),
    cards.Draw: _create_seat_handler(
        lambda state, announcement, seat, amount: seats.draw_cards(state, seat, amount)
    ),
    cards.Discard: _create_seat_handler(
        lambda state, announcement, seat, amount: seats.change_pending_discards(
            announcement, seat, min(amount, len(state.seats[seat].hand))
        )
    ),
    cards.Mill: _create_seat_handler(
        lambda state, announcement, seat, amount: seats.mill_cards(state, seat, amount)
    ),
    cards.Create: lambda state, announcement, step: tokens.create_tokens(
        state, state.cards[step.card.id], announcement.seat, require_int(step.amount)
    ),
    cards.Search: card_retrieval.begin_search,
    cards.Recover: card_retrieval.begin_recover,
    cards.Cancel: _apply_cancel,
}
