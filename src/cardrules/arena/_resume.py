"""Checks that a stored result belongs to the match that resumes it.

A factory's identity says nothing about its behaviour: it may read a weights file that has changed.
So the bots are verified by replaying a few stored games, which a deterministic bot reproduces from
its seed. A change that affects no move of those games is not detected.
"""

from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from itertools import zip_longest
from typing import Any, Final

from attrs import evolve, fields_dict

from cardrules._core.errors import RulesError
from cardrules.arena._batch import MatchConfig, Timing
from cardrules.arena._executors import run_batches
from cardrules.arena._result import Result, get_finished_games, get_schedule
from cardrules.arena._schedule import GameSummary, Schedule

_MAX_REPLAYED_GAMES: Final = 4


def validate_resume(
    previous: Result[Any, Any], schedule: Schedule, games: int, timing: Timing
) -> None:
    """Raise `RulesError` unless `previous` was played with these arguments."""
    if get_finished_games(previous) and previous.move_seconds != timing.move_seconds:
        raise RulesError(
            f"to resume, move_seconds must be the same as before ({previous.move_seconds}), "
            f"got {timing.move_seconds}"
        )
    previous_schedule = get_schedule(previous)
    # `seed` is compared last, because in a tournament it depends on `duplicate_deals`.
    for name in sorted(fields_dict(Schedule), key=lambda name: name == "seed"):
        if getattr(previous_schedule, name) != getattr(schedule, name):
            raise RulesError(f"to resume, {name} must be the same as before")
    if games < previous.games:
        raise RulesError(f"games must be at least the {previous.games} already played, got {games}")


def verify_same_bots(
    config: MatchConfig, stored: Collection[GameSummary], executor: Executor | None
) -> None:
    """Replay a sample of the `stored` games with the bots of `config`.

    Run time is not reproducible, so the replay has no clock, and a game that was lost on time is
    ended at the same move.

    :raises RulesError: if a replayed game differs from the stored one.
    """
    expected_games = _select_games(stored, config.schedule)
    if not expected_games:
        return
    timeouts = {game.number: game.length - 1 for game in expected_games if _is_timeout(game)}
    replay_config = evolve(
        config, forfeit_on_error=True, timing=Timing(None, None), timeouts=timeouts
    )
    replayed: dict[int, GameSummary] = {}
    batches = [[game.number] for game in expected_games]
    with closing(run_batches(replay_config, batches, replayed, executor)) as batch_errors:
        for expected, _ in zip(expected_games, batch_errors, strict=True):
            actual = replayed[expected.number]
            if actual != expected:
                raise RulesError(
                    f"to resume, {' and '.join(config.names)} must play as before, but "
                    f"{_describe_difference(expected, actual)}; if they are the same bots and are "
                    "not deterministic, pass assume_same_bots=True"
                )


def select_pairs_to_verify(results: Iterable[Result[Any, Any]]) -> Iterator[tuple[str, str]]:
    """Yield the names of enough of a tournament's matches to verify every bot that has played."""
    verified: set[str] = set()
    for result in sorted(results, key=lambda result: -result.games):
        games = get_finished_games(result).values()
        if games and not verified.issuperset(result.names):
            yield result.names
            if any(map(_is_complete, games)):
                verified.update(result.names)


def _select_games(stored: Collection[GameSummary], schedule: Schedule) -> list[GameSummary]:
    """Return games of each seating, evenly spaced from the first to the last.

    Forfeits and timeouts have fewer moves to compare, and a forfeit's cause may be transient, so
    they are used only for a seating that has no complete game.
    """
    sample_size = _MAX_REPLAYED_GAMES // schedule.seating_count
    ordered = sorted(stored, key=lambda game: game.number)
    selected = []
    for seat in range(schedule.seating_count):
        games = [game for game in ordered if schedule.get_first_bot_seat(game.number) == seat]
        if games := list(filter(_is_complete, games)) or games:
            indices = {step * (len(games) - 1) // (sample_size - 1) for step in range(sample_size)}
            selected += [games[index] for index in sorted(indices)]
    return selected


def _is_timeout(game: GameSummary) -> bool:
    return game.outcome.reason == "time"


def _is_complete(game: GameSummary) -> bool:
    return not (game.forfeit or _is_timeout(game))


def _describe_difference(expected: GameSummary, actual: GameSummary) -> str:
    if actual.forfeit and not expected.forfeit:
        return actual.forfeit
    move_pairs = zip_longest(expected.moves.splitlines(), actual.moves.splitlines())
    for index, (expected_move, actual_move) in enumerate(move_pairs):
        if expected_move != actual_move:
            return f"game {expected.number} differs at move {index}"
    return f"game {expected.number} has a different ending"
