"""Dispatches batches of games, in this thread or to an executor.

`run_batches` yields once per batch, in order: the error that stopped it, or None. By then its
games are in `finished`. Closing the generator adds any other games that have finished.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, InvalidStateError, wait
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from attrs import field, frozen

from cardrules._core.chance import validate_seed
from cardrules._core.errors import RulesError
from cardrules.arena._batch import Batch, BotFailure, MatchConfig, format_error, play_batch
from cardrules.arena._errors import BotError, WorkerError
from cardrules.arena._schedule import GameSummary

type BatchErrors = Generator[BotError | None]

_MAX_PENDING_BATCHES = 1_000
_POLL_SECONDS = 0.2  # on Windows, Ctrl-C cannot interrupt an unbounded wait


def run_batches(
    config: MatchConfig,
    batches: Iterable[Sequence[int]],
    finished: dict[int, GameSummary],
    executor: Executor | None,
) -> BatchErrors:
    if executor is None:
        return _run_in_thread(config, batches, finished)
    return _run_on_executor(executor, config, batches, finished)


def _run_in_thread(
    config: MatchConfig, batches: Iterable[Sequence[int]], finished: dict[int, GameSummary]
) -> BatchErrors:
    for game_numbers in batches:
        error = None
        for game_number in game_numbers:  # one at a time, so that Ctrl-C loses no finished game
            if error := _collect_batch(play_batch(config, [game_number]), finished):
                break
        yield error


def _run_on_executor(
    executor: Executor,
    config: MatchConfig,
    batches: Iterable[Sequence[int]],
    finished: dict[int, GameSummary],
) -> BatchErrors:
    submitted: deque[Future[Batch]] = deque()
    unsubmitted = iter(batches)
    first_game = next(
        game_number for game_number in range(len(finished) + 1) if game_number not in finished
    )
    _check_picklable(executor, config, first_game)
    try:
        while True:
            with _wrap_executor_errors(
                config, "a bot may have ended its process or run out of memory"
            ):
                for game_numbers in islice(unsubmitted, _MAX_PENDING_BATCHES - len(submitted)):
                    submitted.append(
                        executor.submit(_play_payload, _Payload((config, game_numbers)))
                    )
                if not submitted:
                    return
                error = _collect_batch(_wait_for_result(submitted[0]), finished)
            submitted.popleft()
            yield error
    finally:
        _collect_finished_batches(submitted, finished)
        # Cancel in reverse order, or an idle worker would start a later batch.
        for future in reversed(submitted):
            _cancel_future(future)


@frozen
class _Payload:
    """A task's argument. `nonce` makes each unique, because Dask caches equal calls."""

    content: Any
    nonce: int = field(factory=lambda: validate_seed(None))


def _play_payload(payload: _Payload) -> Batch:
    return play_batch(*payload.content)


def _receive_payload(payload: _Payload) -> None:
    """Do nothing: returning proves that `payload` was pickled and unpickled."""


def _check_picklable(executor: Executor, config: MatchConfig, game_number: int) -> None:
    """Send each factory separately, so that a pickling or import error can name its bot."""
    with _wrap_executor_errors(config, "no bot had yet been sent to it"):
        _wait_for_result(executor.submit(_receive_payload, _Payload(config.schedule)))
    for bot, factory in enumerate(config.factories):
        try:
            _wait_for_result(executor.submit(_receive_payload, _Payload(factory)))
        except Exception as error:
            description = (
                "could not be sent to a worker. Define it at the top level of a module that the "
                f"workers can import, with options that can be pickled: {format_error(error)}"
            )
            failure = BotFailure(
                bot ^ config.schedule.get_first_bot_seat(game_number), description, error
            )
            raise failure.to_error(
                config, game_number, config.schedule.create_game(game_number)
            ) from error


@contextmanager
def _wrap_executor_errors(config: MatchConfig, hint: str) -> Iterator[None]:
    try:
        yield
    except RulesError:  # an invalid clock reading, which is not the executor's failure
        raise
    except Exception as error:
        pairing = " against ".join(config.names)
        raise WorkerError(
            f"the executor failed in {pairing} ({hint}): {format_error(error)}"
        ) from error


def _wait_for_result[T](future: Future[T]) -> T:
    while not future.done():
        wait([future], _POLL_SECONDS)
    return future.result()


def _collect_batch(batch: Batch, finished: dict[int, GameSummary]) -> BotError | None:
    finished.update({game.number: game for game in batch.games})
    return batch.error


def _collect_finished_batches(
    futures: Iterable[Future[Batch]], finished: dict[int, GameSummary]
) -> None:
    for future in futures:
        if future.done() and not future.cancelled() and future.exception() is None:
            _collect_batch(future.result(), finished)


def _cancel_future(future: Future[Batch]) -> None:
    """Cancel `future`, and ignore a result that arrives later.

    Dask sets a future's result without checking for cancellation, and then logs a traceback.
    """
    for name in ("set_result", "set_exception"):
        setattr(future, name, _suppress_invalid_state(getattr(future, name)))
    future.cancel()


def _suppress_invalid_state(setter: Callable[[object], None]) -> Callable[[object], None]:
    def set_unless_cancelled(value: object) -> None:
        with suppress(InvalidStateError):
            setter(value)

    return set_unless_cancelled
