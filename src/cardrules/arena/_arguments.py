"""Validation of the arguments that `match` and `tournament` share."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, require_engine
from cardrules._core.chance import validate_seed
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules.arena._batch import BotFactory, Timing, get_factory_name
from cardrules.arena._schedule import MAX_GAMES, Schedule

_MAX_MOVE_SECONDS = 1e9
_MAX_CLOCK_READING = 1e30
_CLOCK_CONSTRAINT = "clock must be a function that returns seconds, such as time.process_time"


def build_schedule(
    rules: Rules[Any, Any],
    setup: Setup[Any] | None,
    seed: int,
    swap_seats: bool,
    duplicate_deals: bool,
) -> Schedule:
    require_engine(rules)
    validation.validate_instance(swap_seats, bool, "swap_seats")
    validation.validate_instance(duplicate_deals, bool, "duplicate_deals")
    schedule = Schedule(
        rules, setup, validate_seed(seed), swap_seats, swap_seats and duplicate_deals
    )
    schedule.create_game(0)  # rejects an invalid `setup` here, not in a worker
    return schedule


def validate_factory(factory: BotFactory) -> BotFactory:
    if not callable(factory):
        hint = "give a bot's class, or a functools.partial of it"
        raise RulesError(f"each of makers must be callable, got a {type(factory).__name__}; {hint}")
    return factory


def validate_run_options(
    games: int, executor: object, on_error: object, **callbacks: object
) -> None:
    validation.validate_int(games, "games", 1, MAX_GAMES)
    if executor is not None and not isinstance(executor, Executor):
        hint = "a Dask client has one in get_executor()"
        raise RulesError(
            f"executor must be a concurrent.futures.Executor, got {format_value(executor)}; {hint}"
        )
    if on_error not in ("raise", "forfeit"):
        raise RulesError(f"on_error must be 'raise' or 'forfeit', got {format_value(on_error)}")
    for name, callback in callbacks.items():
        if callback is not None and not callable(callback):
            raise RulesError(f"{name} must be a function, got {format_value(callback)}")


def _read_clock(clock: Callable[[], object]) -> float:
    """Return `clock()`. Raise `RulesError` unless it is a finite number."""
    reading = clock()
    if not (isinstance(reading, int | float) and abs(reading) < _MAX_CLOCK_READING):
        raise RulesError(f"{_CLOCK_CONSTRAINT}, but it returned {format_value(reading)}")
    return reading


def build_timing(clock: Callable[[], float] | None, move_seconds: float | None) -> Timing:
    if clock is not None:
        if not callable(clock):
            raise RulesError(f"{_CLOCK_CONSTRAINT}, got {format_value(clock)}")
        if (name := get_factory_name(clock)).endswith("_ns"):  # as in the `time` module
            raise RulesError(f"{_CLOCK_CONSTRAINT}, but {name} returns nanoseconds")
        clock = partial(_read_clock, clock)
        clock()
    if move_seconds is None:
        return Timing(clock, None)
    is_number = isinstance(move_seconds, int | float) and not isinstance(move_seconds, bool)
    if not (is_number and 0 < move_seconds < _MAX_MOVE_SECONDS):
        raise RulesError(
            f"move_seconds must be above 0 and below {_MAX_MOVE_SECONDS:g}, "
            f"got {format_value(move_seconds)}"
        )
    validation.require(
        clock, "move_seconds needs a clock, such as clock=time.process_time, got clock=None"
    )
    return Timing(clock, float(move_seconds))
