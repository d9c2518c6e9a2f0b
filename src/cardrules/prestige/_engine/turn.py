"""The set-up, the seven phases of a turn, and the main loop.

`advance_to_decision` processes the innermost pending item first: a Reaction, the announcement that
it answers, the trigger queue, then the phase. It stops at a prompt or at the end of the game.
"""

from collections.abc import Callable
from typing import Any, Final

from cardrules._core.chance import HiddenRead
from cardrules._core.ending import Ending
from cardrules._core.events import make_cause, prebuild_log_entry
from cardrules._core.moves import Concede
from cardrules._core.state import SEATS
from cardrules.prestige import _moves as moves
from cardrules.prestige import events
from cardrules.prestige._energy import add_resources, list_resource_moves, remove_resources
from cardrules.prestige._engine import actions, announcements, combat, field
from cardrules.prestige._engine.seats import draw_cards
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.state_based_actions import apply_state_based_actions, queue_batch
from cardrules.prestige._explanations import Rule
from cardrules.prestige._view_parts import Phase, Reason
from cardrules.prestige.cards import TurnEnd, TurnStart

# Enum member lookup is slow, and these are read in every turn.
_MULLIGAN: Final = Phase.MULLIGAN
_READY: Final = Phase.READY
_DRAW: Final = Phase.DRAW
_RESOURCE: Final = Phase.RESOURCE
_FIRST_MAIN: Final = Phase.FIRST_MAIN
_COMBAT: Final = Phase.COMBAT
_SECOND_MAIN: Final = Phase.SECOND_MAIN
_END: Final = Phase.END
_PASSED: Final = [prebuild_log_entry((events.Passed, seat)) for seat in SEATS]
_KEEP_OR_MULLIGAN: Final[tuple[moves.Move, ...]] = (moves.Keep(), moves.Mulligan())


def apply_move(state: State, seat: int, move: moves.Move | Ending) -> None:
    MOVE_HANDLERS[type(move)](state, seat, move)
    advance_to_decision(state)


def advance_to_decision(state: State) -> None:
    while not state.to_act and state.outcome is None:
        if state.announcement is not None:
            announcements.advance_announcement(state, state.reaction or state.announcement)
        elif state.queue:
            announcements.announce_trigger(state)
        else:
            PHASE_HANDLERS[state.phase](state)


def _apply_concede(state: State, seat: int, move: Concede) -> None:
    state.log.append((events.Conceded, seat))
    state.end_game([1 - seat], Reason.CONCESSION, make_cause(Rule.CONCESSION, None, seat))


def _apply_host_ending(state: State, seat: int, ending: Ending) -> None:
    winners, loser = ([], None) if ending.winner is None else ([ending.winner], seat)
    state.end_game(winners, Reason(ending.reason), make_cause(Rule.HOST, None, loser))


def _apply_mulligan_choice(state: State, seat: int, move: moves.Keep | moves.Mulligan) -> None:
    mulligan = state.edit_seat(seat).mulligan = isinstance(move, moves.Mulligan)
    state.log.append((events.ChoiceSealed, seat, mulligan))


def _resolve_mulligans(state: State) -> None:
    first, second = (_KEEP_OR_MULLIGAN if seat.mulligan is None else () for seat in state.seats)
    if first or second:
        state.prompt_both_seats(first, second)
        return
    state.cause = None
    for seat in map(state.edit_seat, SEATS):
        state.chance.before_reveal(seat.seat)
        state.chance.before_hidden_read(state, seat.seat, HiddenRead.SEALED)
        if not seat.mulligan:
            state.log.append((events.Kept, seat.seat))
        else:
            state.log.append((events.Mulliganed, seat.seat))
            seat.deck, seat.hand = state.rules._deck_lists[seat.seat], ()
            draw_cards(state, seat.seat, state.rules.starting_hand)
        seat.mulligan = None
    _begin_ready_phase(
        state,
        state.chance.pick_setup_option(SEATS) if state.rules.first is None else state.rules.first,
    )


def _begin_ready_phase(state: State, active: int) -> None:
    state.turn += 1
    state.active = active
    state.activated, state.cause = (), None
    state.log.append((events.TurnBegan, state.turn, active))
    state.begin_phase(_READY)
    if state.card_set.has_tokens or state.card_set.has_whenever_triggers:
        _reset_turn_counters(state)
    seat = state.edit_seat(active)
    if seat.exhausted:
        state.log.append((events.ResourcesReadied, active, seat.exhausted))
        seat.ready, seat.exhausted = add_resources(seat.ready, seat.exhausted), ""
    for permanent in state.field.values():
        if permanent.controller == active:
            if permanent.exhausted:
                field.ready_card(state, permanent)
            if permanent.new:
                state.edit_card(permanent.id).new = False
            if TurnStart in permanent.data.triggers:
                field.trigger_abilities(state, permanent, TurnStart)
    apply_state_based_actions(state)


def _reset_turn_counters(state: State) -> None:
    """Reset the per-turn counts of created tokens and of `Whenever` triggers."""
    for seat in state.seats:
        if seat.tokens_made:
            state.edit_seat(seat.seat).tokens_made = 0
    for permanent in state.field.values():
        if permanent.trigger_counts:
            state.edit_card(permanent.id).trigger_counts = ()


def _begin_draw_phase(state: State) -> None:
    state.begin_phase(_DRAW)
    if state.turn > 1:
        state.cause = None
        draw_cards(state, state.active, 1)
        apply_state_based_actions(state)


def _finish_draw_phase(state: State) -> None:
    if state.seats[state.active].reserve:
        state.begin_phase(_RESOURCE)
        _prompt_for_resource(state)
    else:
        state.begin_phase(_FIRST_MAIN)


def _prompt_for_resource(state: State) -> None:
    state.prompt_seat(state.active, list_resource_moves(state.seats[state.active].reserve))


def _add_resource(state: State, seat: int, move: moves.Resource) -> None:
    seat_state = state.edit_seat(seat)
    seat_state.reserve, seat_state.ready = (
        remove_resources(seat_state.reserve, move.affinity),
        add_resources(seat_state.ready, move.affinity),
    )
    state.log.append((events.ResourceAdded, seat, move.affinity))
    state.begin_phase(_FIRST_MAIN)


def _begin_end_phase(state: State) -> None:
    state.begin_phase(_END)
    if state.card_set.has_turn_ends:
        for permanent in state.field.values():
            if permanent.controller == state.active:
                field.trigger_abilities(state, permanent, TurnEnd)
    if state.batch:
        state.recovery_due = True
        queue_batch(state)
    else:
        _recover_units(state)


def _recover_units(state: State) -> None:
    if state.any_unit_marked:
        state.cause = None
        field.clear_damage_and_boosts(state)
        apply_state_based_actions(state)


def _advance_end_phase(state: State) -> None:
    if state.recovery_due:
        state.recovery_due = False
        _recover_units(state)
    else:
        _begin_ready_phase(state, 1 - state.active)


def _apply_pass(state: State, seat: int, move: moves.Pass) -> None:
    state.log.append(_PASSED[seat])
    if state.announcement is not None:
        announcements.decline_choice(state.reaction or state.announcement)
    elif state.phase is _FIRST_MAIN:
        state.begin_phase(_COMBAT)
        combat.begin_combat(state)
    elif state.phase is _SECOND_MAIN:
        _begin_end_phase(state)
    elif state.phase is _COMBAT:
        combat.end_declaration(state)
    else:
        state.begin_phase(_FIRST_MAIN)


def _apply_mode(state: State, seat: int, move: moves.Mode) -> None:
    announcements.choose_mode(state, state.get_innermost_announcement(), move.number)


def _apply_take(state: State, seat: int, move: moves.Take) -> None:
    announcements.take_card(state, state.get_innermost_announcement(), move.card)


def _apply_target(state: State, seat: int, move: moves.Target) -> None:
    announcements.choose_target(state, state.get_innermost_announcement(), move.id)


def _apply_pay(state: State, seat: int, move: moves.Pay) -> None:
    announcements.pay_cost(state, state.get_innermost_announcement(), move.letters)


def _apply_discard(state: State, seat: int, move: moves.Discard) -> None:
    announcements.discard_card(state, state.get_innermost_announcement(), seat, move.card)


# The handler that advances each phase when no announcement or trigger is pending.
PHASE_HANDLERS: Final = {
    _MULLIGAN: _resolve_mulligans,
    _READY: _begin_draw_phase,
    _DRAW: _finish_draw_phase,
    _RESOURCE: _prompt_for_resource,
    _FIRST_MAIN: actions.prompt_for_action,
    _COMBAT: combat.advance_combat,
    _SECOND_MAIN: actions.prompt_for_action,
    _END: _advance_end_phase,
}

MOVE_HANDLERS: Final[dict[type, Callable[[State, int, Any], None]]] = {
    moves.Keep: _apply_mulligan_choice,
    moves.Mulligan: _apply_mulligan_choice,
    moves.Resource: _add_resource,
    moves.Play: actions.play_card,
    moves.Activate: actions.use_ability,
    moves.Assign: actions.use_ability,
    moves.Ransom: actions.use_ability,
    moves.Mode: _apply_mode,
    moves.Target: _apply_target,
    moves.Pay: _apply_pay,
    moves.Discard: _apply_discard,
    moves.Take: _apply_take,
    moves.Attack: combat.declare_attacker,
    moves.Block: combat.declare_blocker,
    moves.Deal: combat.assign_share,
    moves.Pass: _apply_pass,
    Concede: _apply_concede,
    Ending: _apply_host_ending,
}
