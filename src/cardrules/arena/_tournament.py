"""`tournament`: a round robin, played one match at a time."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from itertools import combinations
from typing import Any, Literal

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, View
from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import RulesError
from cardrules._core.game import Game
from cardrules._core.moves import Move
from cardrules.arena._arguments import (
    build_schedule,
    build_timing,
    validate_factory,
    validate_run_options,
)
from cardrules.arena._batch import MatchConfig
from cardrules.arena._errors import Interrupted, MatchAborted
from cardrules.arena._match import MatchRunner
from cardrules.arena._result import build_result
from cardrules.arena._resume import select_pairs_to_verify, validate_resume
from cardrules.arena._standings import Standings, validate_names
from cardrules.bots import Bot


def tournament[MoveT: Move, ViewT: View[Any]](
    rules: Rules[MoveT, ViewT],
    makers: Mapping[str, Callable[..., Bot[ViewT, MoveT]]],
    games: int = 400,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    *,
    duplicate_deals: bool = True,
    setup: Setup[ViewT] | None = None,
    on_error: Literal["raise", "forfeit"] = "raise",
    resume: Standings[MoveT, ViewT] | None = None,
    assume_same_bots: bool = False,
    clock: Callable[[], float] | None = None,
    move_seconds: float | None = None,
    on_game: Callable[[Game[MoveT, ViewT], tuple[str, str], str | None], object] | None = None,
) -> Standings[MoveT, ViewT]:
    """Play every bot against every other, and return the :class:`Standings`.

    Each pair plays the games that :func:`match` would. The other arguments and the errors are also
    those of :func:`match`; an error has the ``standings`` so far.

    :param makers: from 2 to 100 bot factories, by name.
    :param games: the number of games for each pair.
    :param progress: its numbers count the games of the whole tournament.
    :param duplicate_deals: all pairs meet the same deals, each twice. If false, no deal occurs
        twice in the tournament: each pair's result has its own ``seed``, derived from `seed` and
        the two names.
    :param resume: earlier standings of the same rules, seed and set-up. Their bots must be entered
        again, in the same order, and new ones may join. Each earlier bot is verified before any new
        game is played.
    """
    schedule = build_schedule(rules, setup, seed, swap_seats=True, duplicate_deals=duplicate_deals)
    if not isinstance(makers, Mapping):
        raise RulesError(f"makers must be a dict of factories by name, got {format_value(makers)}")
    names = validate_names(list(makers))
    factories = {name: validate_factory(makers[name]) for name in names}
    validate_run_options(games, executor, on_error, progress=progress, on_game=on_game)
    validation.validate_instance(assume_same_bots, bool, "assume_same_bots")
    timing = build_timing(clock, move_seconds)
    schedules = {pair: schedule.derive_for_pair(pair) for pair in combinations(names, 2)}
    results = {pair: build_result(schedules[pair], pair) for pair in schedules}
    if resume is not None:
        for pair, previous in validation.validate_instance(
            resume, Standings, "resume"
        ).results.items():
            if pair not in results:
                raise RulesError(
                    f"to resume, makers must include {format_list(resume.names)}, in that order"
                    f", got no match of {pair}"
                )
            validate_resume(previous, schedules[pair], games, timing)
            results[pair] = previous

    def create_match(pair: tuple[str, str]) -> MatchRunner:
        pair_factories = factories[pair[0]], factories[pair[1]]
        config = MatchConfig(schedules[pair], pair_factories, pair, on_error == "forfeit", timing)
        return MatchRunner(config, results[pair], on_game=on_game)

    def report_progress(done: int, _: int) -> None:
        if progress is not None:
            progress(other_game_count + done, games * len(results))

    result = next(iter(results.values()))
    try:
        if not assume_same_bots:
            for pair in select_pairs_to_verify(results.values()):
                create_match(pair).verify_bots(executor)
        for pair, result in results.items():
            other_game_count = sum([other.games for other in results.values()]) - result.games
            results[pair] = create_match(pair).play(games, executor, report_progress)
    except MatchAborted as error:
        results[error.result.names] = error.result
        error.standings = Standings(names, tuple(results.values()))
        raise
    except KeyboardInterrupt:  # between two matches
        interrupted = Interrupted()
        interrupted.result = results[result.names]
        interrupted.standings = Standings(names, tuple(results.values()))
        raise interrupted from None
    return Standings(names, tuple(results.values()))
