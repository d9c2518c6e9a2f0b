"""`match`: splits the games into batches, and counts them in order.

Games may finish in any order, but they are counted, and `stop` is called, in order of game number.
So no result depends on the executor, whether the match completes, is stopped or fails.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, Literal

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, View
from cardrules._core.errors import RulesError
from cardrules._core.game import Game
from cardrules._core.moves import Move
from cardrules.arena._arguments import (
    build_schedule,
    build_timing,
    validate_factory,
    validate_run_options,
)
from cardrules.arena._batch import MatchConfig, get_factory_name
from cardrules.arena._errors import Interrupted, MatchAborted
from cardrules.arena._executors import run_batches
from cardrules.arena._result import Result, build_result, get_finished_games
from cardrules.arena._resume import validate_resume, verify_same_bots
from cardrules.arena._serialization import escape_name
from cardrules.bots import Bot

_TARGET_BATCH_COUNT = 200
_MAX_BATCH_SIZE = 100
_MAX_BATCH_SIZE_WITH_STOP = 10  # games played after `stop` returns true are wasted
_STOP_EVERY_DEAL_LIMIT = 256


def match[MoveT: Move, ViewT: View[Any]](
    rules: Rules[MoveT, ViewT],
    makers: tuple[Callable[..., Bot[ViewT, MoveT]], Callable[..., Bot[ViewT, MoveT]]],
    games: int = 400,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    *,
    swap_seats: bool = True,
    duplicate_deals: bool = True,
    setup: Setup[ViewT] | None = None,
    on_error: Literal["raise", "forfeit"] = "raise",
    stop: Callable[[Result[MoveT, ViewT]], object] | None = None,
    resume: Result[MoveT, ViewT] | None = None,
    assume_same_bots: bool = False,
    clock: Callable[[], float] | None = None,
    move_seconds: float | None = None,
    on_game: Callable[[Game[MoveT, ViewT], tuple[str, str], str | None], object] | None = None,
) -> Result[MoveT, ViewT]:
    """Play two bots against each other, and return the :class:`Result`.

    It calls a bot's ``game_began``, ``observe`` and ``game_ended``, if it has them: see
    :class:`~cardrules.bots.Bot`.

    :param rules: the game and its options. Decks belong to seats, not to bots.
    :param makers: a pair of bot factories. Each is called as ``make(seed=...)`` for a new bot in
        every game: a bot's class, or a :func:`functools.partial` of it.
    :param games: the total number of games, at most a million.
    :param seed: fixes the deals and the bots' seeds. The deals do not depend on the bots.
    :param executor: where to play; by default, in this thread. It does not change the result,
        and is left running. Other processes must be able to unpickle the makers.
    :param progress: called in this thread as ``progress(done, total)`` after each batch of games.
    :param swap_seats: the first bot has seat 1 in every other game. If false, it always has seat 0
        and every game has its own deal: use that to compare decks.
    :param duplicate_deals: play each deal twice, with the seats swapped, which narrows the
        interval. If false, the seats still alternate and every game has its own deal, so a bot
        that remembers earlier games learns nothing about a hand.
    :param setup: a position for every game to start from. The draws still differ by deal.
    :param on_error: with ``"forfeit"``, a bot that fails loses that game and the match goes on.
        A failure in ``game_ended`` comes too late, and is then ignored.
    :param stop: called in this thread with the result so far, and ends the match by returning
        true; see :class:`SequentialTest`. It is called after each of the first 256 deals, and then
        whenever the match has grown by 1% at most.
    :param resume: an earlier result of the same bots, rules, seed, set-up and seating. Its games
        count towards `games`. Up to four are replayed first, to verify that the bots make the same
        moves.
    :param assume_same_bots: skip that verification, and the comparison of the bots' names. Use it
        for bots that are not deterministic.
    :param clock: returns seconds, like ``time.process_time``. The result then has each bot's
        time a move, which is that of ``observe`` and ``choose``. With threads, give
        ``time.thread_time``.
    :param move_seconds: a move that takes longer by the clock loses the game, for ``"time"``. The
        bot is not interrupted. Only this makes a result depend on the machine.
    :param on_game: called in this thread as ``on_game(game, names, error)``, once for each new
        game, as soon as it and all earlier ones have ended. `names` are by seat, and `error` is
        the message of a forfeit, or None. If the match is aborted, it is also called for the
        later games that have ended.
    :raises BotError: for the first game in which a bot raises or chooses an illegal move; and,
        whatever `on_error` says, for a factory that cannot be sent to a worker.
    :raises WorkerError: if the executor fails.
    :raises Interrupted: on Ctrl-C. Like those two, it holds the result so far.
    :raises RulesError: if an argument or a reading of `clock` is invalid, or the bots do not
        reproduce `resume`.
    """
    schedule = build_schedule(rules, setup, seed, swap_seats, duplicate_deals)
    first, second = map(validate_factory, validation.validate_pair(makers, "makers"))
    validate_run_options(games, executor, on_error, progress=progress, stop=stop, on_game=on_game)
    if isinstance(stop, type):
        raise RulesError(f"stop must be a function, got a class: write {stop.__name__}()")
    names = escape_name(get_factory_name(first)), escape_name(get_factory_name(second))
    timing = build_timing(clock, move_seconds)
    config = MatchConfig(schedule, (first, second), names, on_error == "forfeit", timing)
    if resume is None:
        resume = build_result(schedule, names)
    validate_resume(validation.validate_instance(resume, Result, "resume"), schedule, games, timing)
    runner = MatchRunner(config, resume, stop, on_game)
    if not validation.validate_instance(assume_same_bots, bool, "assume_same_bots"):
        if resume.names != names:
            raise RulesError(
                f"to resume, makers must be {' and '.join(resume.names)}, got "
                f"{' and '.join(names)}; if they are the same bots, pass assume_same_bots=True"
            )
        runner.verify_bots(executor)
    return runner.play(games, executor, progress)


class MatchRunner:
    """The state of a match in progress."""

    def __init__(
        self,
        config: MatchConfig,
        previous: Result[Any, Any],
        stop: Callable[[Result[Any, Any]], object] | None = None,
        on_game: Callable[[Game[Any, Any], tuple[str, str], str | None], object] | None = None,
    ) -> None:
        self._config, self._stop, self._on_game = config, stop, on_game
        self._build_result = partial(
            build_result,
            config.schedule,
            config.names,
            move_seconds=config.timing.move_seconds,
        )
        self._finished = get_finished_games(previous)
        self._counted = [self._finished[number] for number in range(previous.games)]
        self._reported = set(self._finished)

    def verify_bots(self, executor: Executor | None) -> None:
        """Raise `RulesError` unless the bots reproduce a sample of the finished games."""
        with self._attach_partial_result(len(self._counted)):
            verify_same_bots(self._config, self._finished.values(), executor)

    def play(
        self, games: int, executor: Executor | None, progress: Callable[[int, int], object] | None
    ) -> Result[Any, Any]:
        with self._attach_partial_result(games):
            if len(self._counted) < games and not self._should_stop():
                self._play_batches(games, executor, progress)
            return self._build_result(self._counted)

    @contextmanager
    def _attach_partial_result(self, games: int) -> Iterator[None]:
        """Set `result` on an exception that ends the match. Ctrl-C becomes `Interrupted`."""
        try:
            yield
        except KeyboardInterrupt as error:
            interrupted = Interrupted(f"during {' against '.join(self._config.names)}")
            interrupted.result = self._build_partial_result(games)
            self._report_games(sorted(self._finished))
            raise interrupted.with_traceback(error.__traceback__) from None
        except MatchAborted as error:
            error.result = self._build_partial_result(games)
            self._report_games(sorted(self._finished))
            raise

    def _play_batches(
        self, games: int, executor: Executor | None, progress: Callable[[int, int], object] | None
    ) -> None:
        config, finished = self._config, self._finished
        max_batch_size = _MAX_BATCH_SIZE if self._stop is None else _MAX_BATCH_SIZE_WITH_STOP
        batch_size = min(max(games // _TARGET_BATCH_COUNT, 1), max_batch_size)
        if self._on_game is not None:  # a worker returns no game before its batch ends
            batch_size = 1
        batches = [
            range(games)[start : start + batch_size]
            for start in range(len(self._counted), games, batch_size)
        ]
        unplayed_batches = (
            [number for number in batch if number not in finished] for batch in batches
        )
        batch_errors = run_batches(config, unplayed_batches, finished, executor)
        with closing(batch_errors):
            for batch, error in zip(batches, batch_errors, strict=True):
                should_stop = self._count_games(batch)
                self._report_games(batch)
                if error is not None and not should_stop:
                    raise error
                if progress is not None:
                    progress(len(self._counted), games)
                if should_stop:
                    return

    def _report_games(self, game_numbers: Iterable[int]) -> None:
        """Call `on_game` for each of these games that has finished and was not reported."""
        if self._on_game is None:
            return
        schedule, names = self._config.schedule, self._config.names
        for number in game_numbers:
            if number in self._finished and number not in self._reported:
                summary, seat = self._finished[number], schedule.get_first_bot_seat(number)
                game = summary.replay(schedule)
                self._reported.add(number)
                self._on_game(game, (names[seat], names[1 - seat]), summary.forfeit)

    def _count_games(self, game_numbers: range) -> bool:
        """Count games up to the first unfinished one. Return whether `stop` ended the match."""
        for number in game_numbers:
            if number not in self._finished:
                break
            self._counted.append(self._finished[number])
            if self._should_stop():
                return True
        return False

    def _should_stop(self) -> bool:
        deals, unpaired = divmod(len(self._counted), self._config.schedule.games_per_deal)
        if self._stop is None or unpaired or not deals:
            return False
        # A call to `stop` costs more as the games accumulate, so the interval doubles with them.
        interval = 1 << (deals // _STOP_EVERY_DEAL_LIMIT).bit_length()
        return deals % interval == 0 and bool(self._stop(self._build_result(self._counted)))

    def _build_partial_result(self, games: int) -> Result[Any, Any]:
        # With a `stop`, a game counts only after `stop` has returned false for the earlier games.
        if self._stop is None:
            self._count_games(range(len(self._counted), games))
        uncounted = [
            self._finished[number]
            for number in sorted(self._finished)
            if number >= len(self._counted)
        ]
        return self._build_result(self._counted, uncounted)
