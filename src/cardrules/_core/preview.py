"""Previews, and the test of whether a move revealed anything to its seat.

Both play on a copy of the state with a `PreviewChance`, which stops the engine at the first chance
node or use of hidden information. So no rule is restated here, and the sampled hidden cards never
affect the result.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Generic, TypeVar, final

from attrs import frozen

from cardrules._core.chance import ChanceNodeReached, HiddenInfoReached, PreviewChance
from cardrules._core.engine import Engine
from cardrules._core.events import EventT_co, Forecast, build_redacted_events
from cardrules._core.i18n.formatter import attach_card_names_to_all
from cardrules._core.legality import read_move, validate_move
from cardrules._core.moves import Move
from cardrules._core.playout import play_in_place
from cardrules._core.state import State
from cardrules._core.values import Value

_MoveT_co = TypeVar("_MoveT_co", bound=Move, covariant=True, default=Any)
_ViewT_co = TypeVar("_ViewT_co", bound=Value, covariant=True, default=Any)


class Stop(StrEnum):
    """Why a preview went no further."""

    CHANCE = "chance"
    """A card is drawn or picked at random, or lots are drawn."""
    SECRET = "secret"
    """What happens next depends on the other seat's hidden cards or sealed choice."""
    OTHER_SEAT = "other-seat"
    """The other seat is to choose."""


@final
@frozen
class Preview(Value, Generic[_MoveT_co, _ViewT_co, EventT_co]):  # noqa: UP046 (covariant)
    """The result of a sequence of moves, as far as their seat's view determines it."""

    moves: tuple[_MoveT_co, ...]
    """The viewer's moves that were reached. A move after the stop is left out, and unchecked."""
    events: tuple[EventT_co, ...]
    """The first events that the real game will give this seat, unless a pass was assumed."""
    view: _ViewT_co
    """At the last decision reached: before the last move, if a draw or a secret stopped that."""
    stopped: Stop | None
    """The reason that the preview stopped; None if the viewer is to act or the game is over."""
    assumed_pass: bool
    """Whether it rests on a pass that the other seat has not made."""
    warnings: tuple[Forecast, ...] = ()
    """What is sure to come of the viewer's sealed card or defense, whatever the other seat does."""


def is_move_uninformative(engine: Engine, before: State, seat: int, move: Move) -> bool:
    state = before.copy_without_history(PreviewChance(seat, others_may_draw=True))
    try:
        play_in_place(engine, state, seat, move)
    except ChanceNodeReached, HiddenInfoReached:
        return False
    return True


def build_preview(
    engine: Engine, view: Any, sampled_state: State, raw_moves: Sequence[object], assume_pass: bool
) -> Preview[Any, Any, Any]:
    """Return the preview of `raw_moves`. `sampled_state` is any determinization of `view`."""
    seat, rules = view.me, view.rules
    state = sampled_state.copy_without_history(PreviewChance(seat, others_may_draw=False))
    state.events_before = view.event_count
    pending_moves, played_moves = (
        [read_move(engine, rules, move) for move in reversed(raw_moves)],
        list[Move](),
    )
    stopped, has_assumed_pass, warnings = None, False, engine.get_forecasts(state, seat, None)
    try:
        while True:
            if assume_pass and (pass_move := _find_assumed_pass(engine, state, view)):
                has_assumed_pass = True
                play_in_place(engine, state, 1 - seat, pass_move)
            elif state.to_act == (1 - seat,) and (
                played_moves or has_assumed_pass or not pending_moves
            ):
                stopped = Stop.OTHER_SEAT
                break
            elif pending_moves:
                played_moves.append(validate_move(engine, rules, state, seat, pending_moves.pop()))
                warnings += engine.get_forecasts(state, seat, played_moves[-1])
                play_in_place(engine, state, seat, played_moves[-1])
            else:
                break
            view = engine.create_view(state, seat)
    except ChanceNodeReached:
        stopped = Stop.CHANCE
    except HiddenInfoReached:
        stopped = Stop.SECRET
    events = attach_card_names_to_all(build_redacted_events(seat, state.log), rules)
    return Preview(tuple(played_moves), events, view, stopped, has_assumed_pass, warnings)


def _find_assumed_pass(engine: Engine, state: State, view: Any) -> Move | None:
    opponent = 1 - view.me
    if (
        state.to_act != (opponent,)
        or engine.get_prompt_data(view).kind not in engine.response_prompt_kinds
    ):
        return None
    pass_move = read_move(engine, view.rules, "pass")
    return pass_move if pass_move in state.legal[opponent] else None
