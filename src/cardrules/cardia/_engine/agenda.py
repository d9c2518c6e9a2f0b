"""Processes `state.agenda`: lists the legal moves of each step and applies the chosen move."""

from collections.abc import Callable, Sequence
from typing import Final, assert_never

from cardrules._core.chance import HiddenRead
from cardrules.cardia._cards import Faction
from cardrules.cardia._engine import abilities, causes, hands, row
from cardrules.cardia._engine.abilities import NAMING_ABILITIES, TARGETING_ABILITIES, AbilityContext
from cardrules.cardia._engine.bitsets import FACTION_MASKS, FULL_DECK_MASK, CardMask
from cardrules.cardia._engine.card_data import CARD_DATA
from cardrules.cardia._engine.state import State, make_step
from cardrules.cardia._moves import (
    Adjust,
    Discard,
    Marker,
    Move,
    Name,
    Pass,
    Side,
    Strip,
    Target,
    TargetNext,
)
from cardrules.cardia._view_parts import Step, StepKind
from cardrules.cardia.events import Named, Passed, Targeted

type StepMove = Target | TargetNext | Name | Discard | Pass | Adjust | Strip

_PASS: Final = Pass()
_NAME_MOVES: Final = tuple(map(Name, Faction))
_STRIP_MOVES: Final = tuple(map(Strip, Marker))
_ADJUST_MOVES: Final[tuple[Adjust, ...]] = (Adjust(+2), Adjust(-2))
_MY: Final = Side.MY
_DISCARD_TO_COPY: Final = StepKind.DISCARD_TO_COPY


def process_agenda(state: State) -> bool:
    """Run steps until one needs a decision, and return whether one does.

    A decision with no legal move is skipped.
    """
    while state.agenda:
        step = state.agenda[0]
        if options := STEP_HANDLERS[step.kind](state, step):
            state.prompt_seat(step.seat, tuple(options))
            return True
        state.agenda = state.agenda[1:]
    return False


def create_ability_context(state: State, seat: int, step: Step) -> AbilityContext:
    return AbilityContext(state, seat, step.ability or "", step.acting or "", step.target)


def _list_target_moves(state: State, step: Step) -> Sequence[Move]:
    return abilities.list_targets(create_ability_context(state, step.seat, step))


def _list_discard_moves(
    state: State, step: Step, mask: CardMask = FULL_DECK_MASK
) -> Sequence[Move]:
    seat = state.seats[step.seat]
    return [CARD_DATA[card].discard_move for card in seat.list_cards(seat.hand & mask)]


def _list_discard_or_pass_moves(state: State, step: Step) -> Sequence[Move]:
    assert step.faction is not None
    return [*_list_discard_moves(state, step, FACTION_MASKS[step.faction]), _PASS]


def _list_instant_discard_moves(state: State, step: Step) -> Sequence[Move]:
    return _list_discard_moves(state, step, state.seats[step.seat].deck_list.instant_mask)


def _resolve_draw(state: State, step: Step) -> None:
    state.cause = causes.get_step_cause(step)
    hands.draw_cards(state, state.seats[step.seat], step.count)


def _resolve_discard_deck(state: State, step: Step) -> None:
    state.cause = causes.get_step_cause(step)
    state.chance.before_hidden_read(state, step.seat, HiddenRead.DECK, FULL_DECK_MASK)
    hands.shuffle_in_buried_cards(state.seats[step.seat])
    hands.discard_from_deck(state, state.seats[step.seat], FULL_DECK_MASK)


# A handler returns the step's legal moves, or resolves an automatic step and returns None.
STEP_HANDLERS: Final[dict[StepKind, Callable[[State, Step], Sequence[Move] | None]]] = {
    StepKind.TARGET: _list_target_moves,
    StepKind.STRIP: lambda state, step: _STRIP_MOVES,
    StepKind.NAME: lambda state, step: _NAME_MOVES,
    StepKind.ADJUST: lambda state, step: _ADJUST_MOVES,
    StepKind.DISCARD: _list_discard_moves,
    StepKind.DISCARD_OR_PASS: _list_discard_or_pass_moves,
    StepKind.DISCARD_TO_COPY: _list_instant_discard_moves,
    StepKind.DRAW: _resolve_draw,
    StepKind.DISCARD_DECK: _resolve_discard_deck,
}


def resolve_step(state: State, move: StepMove) -> None:
    """Pop the first step of `state.agenda` and resolve it with `move`, which must be legal."""
    step, state.agenda = state.agenda[0], state.agenda[1:]
    state.cause = causes.get_step_cause(step)
    context = create_ability_context(state, step.seat, step)
    if type(move) is Target:
        owner = context.owner if move.side is _MY else context.opponent
        state.log.append((Targeted, owner.seat, move.card, step.seat))
        TARGETING_ABILITIES[context.ability].effect(context, move)
    elif type(move) is Name:
        state.log.append((Named, step.seat, move.faction))
        NAMING_ABILITIES[context.ability](context, move.faction)
    elif type(move) is Discard:
        _resolve_discard(context, step, move.card)
    elif type(move) is Pass:
        state.log.append((Passed, step.seat))
        abilities.grant_palace_guard_bonus(create_ability_context(state, 1 - step.seat, step))
    elif type(move) is Adjust:
        row.update_markers(state, context.owner, len(context.owner.row) - 1, move.amount)
    elif type(move) is Strip:
        abilities.resolve_void_mage_strip(context, move.marker)
    elif type(move) is TargetNext:
        TARGETING_ABILITIES[context.ability].effect(context, move)
    else:
        assert_never(move)


def _resolve_discard(context: AbilityContext, step: Step, card: str) -> None:
    if step.kind is _DISCARD_TO_COPY:
        abilities.resolve_elemental_copy(context, card)
        return
    hands.discard_from_hand(context.state, context.owner, card)
    if step.count > 1:
        context.state.push_step(make_step(step.kind, step.seat, step.ability, None, step.count - 1))
