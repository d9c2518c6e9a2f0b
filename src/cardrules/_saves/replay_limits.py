"""Limits on a replayed game: its number of moves, and its work (see `cardrules._core.work`)."""

from collections.abc import Sized
from contextlib import AbstractContextManager
from typing import Any, Final

from cardrules._core.error_text import format_value
from cardrules._core.errors import SaveError
from cardrules._core.game import Game, iter_states
from cardrules._core.limits import MAX_MOVES
from cardrules._core.state import State
from cardrules._core.work import ACTIVE_METER, EVENT_COST, WorkLimit, WorkMeter, charge_work

_LEGAL_MOVE_COST: Final = 4


def validate_move_count(moves: Sized) -> None:
    if len(moves) > MAX_MOVES:
        raise SaveError(f"a save may hold {MAX_MOVES:,} moves at most, got {len(moves):,}")


def get_validated_states(game: Game[Any, Any]) -> list[State]:
    """Return the state after each move of `game`, or raise SaveError if there are too many."""
    states = list(iter_states(game))[::-1]
    validate_move_count(states)
    return states


def create_work_meter(work_limit: WorkLimit) -> WorkMeter:
    """Return the meter for a reader's `work_limit`, or raise SaveError if that is invalid."""
    if not (work_limit in ("auto", None) or (type(work_limit) is int and work_limit >= 0)):
        raise SaveError(
            "work_limit must be 'auto', None or an integer of at least 0, "
            f"got {format_value(work_limit)}"
        )
    return WorkMeter(work_limit)


def limit_work(work_limit: WorkLimit) -> AbstractContextManager[None]:
    """Return a context that meters a reader. One that another reader calls shares its meter."""
    return (ACTIVE_METER.get() or create_work_meter(work_limit)).activate()


def charge_move(state: State, previous_event_count: int) -> None:
    """Charge the events and the legal moves of the move that led to `state`."""
    charge_work(
        EVENT_COST * (state.count_events() - previous_event_count)
        + _LEGAL_MOVE_COST * (len(state.legal[0]) + len(state.legal[1]))
        + state.estimate_prompt_work()
    )
