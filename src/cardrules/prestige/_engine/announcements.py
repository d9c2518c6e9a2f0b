"""The stages of an announcement: mode, targets, payment, window, resolution, state check.

Actions, triggers and Reactions share this pipeline. `advance_announcement` moves an
`AnnouncementState` to its next stage, or prompts for the current one. Prompting is idempotent, so a
determinized state can repeat it.
"""

from typing import Final

from cardrules._core.events import Cause, make_cause
from cardrules._core.work import ACTIVE_METER, EVENT_COST
from cardrules.prestige import _moves as moves
from cardrules.prestige._energy import add_resources, remove_resources
from cardrules.prestige._engine import card_retrieval, field, seats
from cardrules.prestige._engine.amounts import get_next_step_index, resolve_amounts
from cardrules.prestige._engine.card_data import Action
from cardrules.prestige._engine.discounts import get_payable_action
from cardrules.prestige._engine.legality import find_play_violation
from cardrules.prestige._engine.state import AnnouncementState, Seat, State
from cardrules.prestige._engine.state_based_actions import apply_state_based_actions
from cardrules.prestige._engine.steps import STEP_HANDLERS
from cardrules.prestige._engine.targets import (
    can_fill_targets,
    is_warded,
    list_legal_modes,
    list_legal_targets,
)
from cardrules.prestige._engine.unit_stats import matches_filter
from cardrules.prestige._explanations import Rule
from cardrules.prestige._view_parts import AnnouncementKind, Stage
from cardrules.prestige.cards import Answers
from cardrules.prestige.events import Announced, Fizzled, ModeChosen, Paid, Targeted, Zone

# Enum member lookup is slow, and these are read for every announcement.
_MODE: Final = Stage.MODE
_TARGETS: Final = Stage.TARGETS
_PAYMENT: Final = Stage.PAYMENT
_WINDOW: Final = Stage.WINDOW
_ANSWERED: Final = Stage.ANSWERED
_RESOLVING: Final = Stage.RESOLVING
_PERMANENT: Final = AnnouncementKind.PERMANENT
_RANSOM: Final = AnnouncementKind.RANSOM
_EFFECT: Final = Rule.EFFECT
_ASSIGN: Final = AnnouncementKind.ASSIGN


def announce_action(
    state: State, action: Action, seat: int, source: int | None = None
) -> AnnouncementState:
    announcement = AnnouncementState(action, seat, source)
    if state.announcement is None:
        state.announcement = announcement
    else:
        state.announcement.stage = _ANSWERED
        state.reaction = announcement
    state.log.append((Announced, seat, action.kind, action.card, source))
    return announcement


def announce_trigger(state: State) -> None:
    """Announce the first trigger in `state.queue`, or drop it if its targets cannot be filled."""
    if (meter := ACTIVE_METER.get()) is not None:
        meter.charge(60 + 3 * len(state.field) + len(state.queue) // 8)
    trigger, state.queue = state.queue[0], state.queue[1:]
    action = state.cards[trigger.card].abilities[trigger.ability]
    if can_fill_targets(state, action, trigger.seat, trigger.source):
        announce_action(state, action, trigger.seat, trigger.source).that = trigger.that


def advance_announcement(state: State, announcement: AnnouncementState) -> None:
    action = announcement.action
    if announcement.stage is _TARGETS:
        if len(announcement.targets) < len(action.filters):
            _prompt_for_target(state, announcement)
            return
        announcement.stage = _PAYMENT
    elif announcement.stage is _MODE:
        modes = list_legal_modes(state, action, announcement.seat, announcement.source)
        state.prompt_seat(
            announcement.seat, tuple([moves.get_mode_move(mode.mode or 0) for mode in modes])
        )
        return
    if announcement.stage is _PAYMENT:
        payable_action = (
            get_payable_action(state, announcement) if state.card_set.has_discounts else action
        )
        payments = payable_action.get_payments(state.seats[announcement.seat].ready)
        if len(payments) > 1:
            state.prompt_seat(announcement.seat, payments)
            return
        pay_cost(state, announcement, payments[0].letters)
    if announcement.stage is _WINDOW:
        # Hand size and ready resources are public, so the prompt leaks nothing about the hand.
        opponent = state.seats[1 - announcement.seat]
        if action.window and opponent.hand and opponent.ready:
            state.prompt_seat(
                opponent.seat, (*_list_reactions(state, opponent, action.window), moves.PASS)
            )
            return
    _resolve_announcement(state, announcement)


def choose_mode(state: State, announcement: AnnouncementState, number: int) -> None:
    announcement.action, announcement.stage = announcement.action.modes[number - 1], _TARGETS
    state.log.append((ModeChosen, announcement.seat, announcement.action.card, number))


def _prompt_for_target(state: State, announcement: AnnouncementState) -> None:
    ids = list_legal_targets(
        state, announcement.action, announcement.seat, announcement.source, announcement.targets
    )
    legal: list[moves.Move] = [moves.get_target_move(id) for id in ids]
    if not announcement.action.targets[len(announcement.targets)].optional:
        state.prompt_seat(announcement.seat, tuple(legal))
    elif ids:
        state.prompt_seat(announcement.seat, (*legal, moves.PASS))
    else:
        announcement.targets += (None,)


def choose_target(state: State, announcement: AnnouncementState, id: int) -> None:
    announcement.targets += (id,)
    state.log.append((Targeted, id, state.field[id].data.id, announcement.seat))


def pay_cost(state: State, announcement: AnnouncementState, letters: str) -> None:
    if letters:
        seat = state.edit_seat(announcement.seat)
        seat.ready, seat.exhausted = (
            remove_resources(seat.ready, letters),
            add_resources(seat.exhausted, letters),
        )
        state.log.append((Paid, seat.seat, letters))
    if announcement.action.exhausts and announcement.source is not None:
        state.cause = None
        field.exhaust_card(state, state.field[announcement.source])
    announcement.stage = _WINDOW


def _list_reactions(state: State, seat: Seat, announced: Answers) -> list[moves.Play]:
    legal, previous_id = [], ""
    for id in seat.hand:
        card = state.cards[id]
        if (
            card.answers
            and id != previous_id
            and not find_play_violation(state, seat, card, announced)
        ):
            legal.append(card.play_move)
        previous_id = id
    return legal


def decline_choice(announcement: AnnouncementState) -> None:
    """Apply a pass: close the window, leave an optional target empty, or end a Search."""
    if announcement.stage is _WINDOW:
        announcement.stage = _ANSWERED
    elif announcement.stage is _TARGETS:
        announcement.targets += (None,)
    else:
        announcement.taking = False


def take_card(state: State, announcement: AnnouncementState, card: str) -> None:
    state.cause = _get_cause(announcement)
    card_retrieval.take_card(state, announcement, card)


def discard_card(state: State, announcement: AnnouncementState, seat: int, card: str) -> None:
    state.cause = _get_cause(announcement)
    seats.discard_card(state, seat, card, Zone.HAND)
    seats.change_pending_discards(announcement, seat, -1)


def _get_cause(announcement: AnnouncementState) -> Cause:
    if announcement.source is None:
        return announcement.action.causes[announcement.seat]
    return make_cause(_EFFECT, announcement.action.card, announcement.seat, announcement.source)


def _resolve_announcement(state: State, announcement: AnnouncementState) -> None:
    action = announcement.action
    state.cause = _get_cause(announcement)
    if action.kind is _PERMANENT:
        field.enter_play(state, state.cards[action.card], announcement.seat)
    elif action.kind is _RANSOM:
        field.free_unit(state, state.field[announcement.source or 0])
    else:
        should_resolve = announcement.stage is _RESOLVING or _begin_resolution(state, announcement)
        if should_resolve and action.kind is _ASSIGN:
            field.assign_equipment(
                state, state.field[announcement.source or 0], announcement.targets[0] or 0
            )
        elif should_resolve and not _run_steps(state, announcement):
            return
        if announcement.source is None:
            seats.discard_card(state, announcement.seat, action.card, Zone.ANNOUNCEMENT)
    if state.reaction is None:
        state.announcement = None
    state.reaction = None
    apply_state_based_actions(state)


def _begin_resolution(state: State, announcement: AnnouncementState) -> bool:
    """Drop the targets that became illegal, once, and return whether the effect still resolves."""
    if announcement.cancelled:
        return False
    announcement.stage = _RESOLVING
    if not any(announcement.targets):  # no targets, or all were left empty
        return True
    remaining_targets = []
    for index, id in enumerate(announcement.targets):
        permanent, card_filter = state.field.get(id or 0), announcement.action.filters[index]
        is_lost = (
            permanent is None
            or not matches_filter(permanent, card_filter, announcement.seat, announcement.source)
            or is_warded(state, permanent, announcement.seat)
        )
        remaining_targets.append(None if is_lost else id)
    announcement.targets = tuple(remaining_targets)
    if any(announcement.targets) and (
        announcement.action.kind is not _ASSIGN or _is_source_still_controlled(state, announcement)
    ):
        return True
    state.log.append((Fizzled, announcement.action.card))
    return False


def _is_source_still_controlled(state: State, announcement: AnnouncementState) -> bool:
    equipment = state.field.get(announcement.source or 0)
    return equipment is not None and equipment.controller == announcement.seat


def _run_steps(state: State, announcement: AnnouncementState) -> bool:
    """Run the remaining steps. Return False if one paused to prompt for a discard or a take."""
    program, meter = announcement.action.program, ACTIVE_METER.get()
    while True:
        if announcement.discards != (0, 0):
            seat = state.active if announcement.discards[state.active] else 1 - state.active
            state.prompt_seat(seat, _list_discard_moves(state, state.seats[seat]))
            return False
        if announcement.taking:
            card_retrieval.prompt_for_card(state, announcement)
            return False
        index = (
            get_next_step_index(state, announcement, announcement.step)
            if program.branches
            else announcement.step
        )
        if index == len(program.steps):
            return True
        announcement.step = index + 1
        step = program.steps[index]
        resolved_step = (
            resolve_amounts(state, announcement, step) if program.needs_evaluation[index] else step
        )
        event_count = len(state.log)
        if resolved_step is not None:
            STEP_HANDLERS[type(resolved_step)](state, announcement, resolved_step)
        if meter is not None:
            meter.charge(30 + 2 * len(state.field) + EVENT_COST * (len(state.log) - event_count))


def _list_discard_moves(state: State, seat: Seat) -> tuple[moves.Discard, ...]:
    return tuple([state.cards[card].discard_move for card in dict.fromkeys(seat.hand)])
