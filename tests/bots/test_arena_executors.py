"""A match on threads, processes and Dask."""

import logging
import os
import sys
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from threading import Lock
from traceback import format_exception

import pytest

import cardrules
from cardrules.arena import (
    BotError,
    Interrupted,
    Result,
    WorkerError,
    match,
)
from cardrules.bots import HeuristicBot, ISMCTSBot, RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.bots.test_arena import ENDGAME_SETUP, RANDOM_FACTORIES, FaultyBot, LastMoveBot
from tests.bots.test_prestige_tactics import generate_deck


class ExitingBot(LastMoveBot):
    def choose(self, view):
        sys.exit()


class CrashingBot(LastMoveBot):
    def choose(self, view):
        if view.seat == 1:
            os._exit(1)
        return super().choose(view)


class Unimportable:
    """Pickles but fails to unpickle, like a class that exists only in `__main__`."""

    def __call__(self, seed): ...

    def __reduce__(self):
        return __import__, ("a_module_that_the_worker_lacks",)


class FileBackedBot(LastMoveBot):
    def __init__(self, seed, path):
        self.text = path.read_text()

    def choose(self, view):
        return self.text or super().choose(view)


def assert_matches_serial_results(executor):
    custom_rules = Prestige((generate_deck(0), "raiders"))
    for rules, factories in [
        (Cardia(location="random"), (partial(ISMCTSBot, iterations=5), RandomBot)),
        (custom_rules, (HeuristicBot, RandomBot)),
    ]:
        assert match(rules, factories, 6, 9, executor) == match(rules, factories, 6, 9)
    with pytest.raises(BotError, match=r"FaultyBot .* game 1.* raised ZeroDivisionError") as caught:
        match(Cardia(), (RandomBot, FaultyBot), 4, executor=executor)
    assert cardrules.loads(caught.value.save).view(0).round == 3
    assert "1 / 0" in "".join(format_exception(caught.value))
    assert caught.value.result == match(Cardia(), (RandomBot, FaultyBot), 1)
    for options in [
        {
            "makers": (RandomBot, FaultyBot),
            "games": 6,
            "on_error": "forfeit",
            "setup": ENDGAME_SETUP,
        },
        {"makers": (RandomBot, ExitingBot), "games": 2, "on_error": "forfeit"},
        {"makers": RANDOM_FACTORIES, "games": 30, "stop": lambda result: result.wins[0] >= 3},
    ]:
        assert match(Cardia(), executor=executor, **options) == match(Cardia(), **options)
    previous = match(Cardia(), RANDOM_FACTORIES, 4)
    assert match(Cardia(), RANDOM_FACTORIES, 6, 0, executor, resume=previous) == match(
        Cardia(), RANDOM_FACTORIES, 6
    )


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 3])
def test_thread_pool_matches_serial_result(workers):
    with ThreadPoolExecutor(workers) as pool:
        assert_matches_serial_results(pool)


@pytest.mark.slow
def test_process_pool_matches_serial_result():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert_matches_serial_results(pool)


@contextmanager
def start_dask_client(**options):
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        **options,
    )
    with cluster, distributed.Client(cluster) as client:
        yield client


@pytest.fixture
def dask():
    """A client whose worker is a thread of this process, so that `caplog` captures its log."""
    with start_dask_client(n_workers=1, threads_per_worker=2, processes=False) as client:
        yield client


@pytest.mark.no_cover
def test_dask_cluster_matches_serial_result():
    with start_dask_client(n_workers=2, threads_per_worker=1) as client:
        assert_matches_serial_results(client.get_executor())


def test_dask_does_not_reuse_cached_batches(dask, tmp_path, monkeypatch):
    # Dask caches a result while its future is referenced, which otherwise depends on timing.
    futures, submit = [], dask.submit
    monkeypatch.setattr(dask, "submit", lambda *call: futures.append(submit(*call)) or futures[-1])
    weights, conceded = tmp_path / "weights", []
    for text in ("", "concede"):
        weights.write_text(text)
        factories = (partial(FileBackedBot, path=weights), RandomBot)
        result = match(Cardia(), factories, 2, executor=dask.get_executor())
        conceded.append(result.endings.get("concession", 0))
    assert conceded == [0, 2]


def is_dask_cancellation_race(record):
    """Return whether `record` is Dask's unavoidable log of a cancellation during a fetch."""
    return record.exc_info and record.exc_info[0].__name__ == "FutureCancelledError"


def test_stopping_match_on_dask_logs_no_warning(dask, caplog):
    loggers = [logging.getLogger(name) for name in ("distributed", "tornado")]
    for logger in loggers:
        logger.addHandler(caplog.handler)
    try:
        with pytest.raises(BotError):
            match(Cardia(), (FaultyBot, FaultyBot), 40, executor=dask.get_executor())
        match(
            Cardia(), RANDOM_FACTORIES, 40, executor=dask.get_executor(), stop=lambda result: True
        )
        dask.submit(int, pure=False).result()
    finally:
        for logger in loggers:
            logger.removeHandler(caplog.handler)
    warnings = [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert [record for record in warnings if not is_dask_cancellation_race(record)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "factory", [lambda seed: 0, partial(FaultyBot, answer=Lock()), Unimportable()]
)
def test_unpicklable_factory_raises_bot_error_despite_forfeit(factory):
    message = r"(<lambda>|FaultyBot\(answer=lock\)|Unimportable) \(bot 1.* could not be sent"
    pool = ProcessPoolExecutor(1, get_context("spawn"))
    with pool, pytest.raises(BotError, match=message) as caught:
        match(Cardia(), (RandomBot, factory), executor=pool, on_error="forfeit")
    assert (caught.value.bot, caught.value.result.games) == (1, 0)


def test_worker_crash_raises_worker_error_with_partial_result():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        with pytest.raises(
            WorkerError, match=r"CrashingBot against RandomBot .*BrokenProcess"
        ) as caught:
            match(Cardia(), (CrashingBot, RandomBot), 100, executor=pool)
        assert caught.value.result.games == 1
        with pytest.raises(WorkerError, match="no bot had yet been sent"):
            match(Cardia(), RANDOM_FACTORIES, executor=pool)


class StalledExecutor(Executor):
    """Runs each task synchronously, but never completes the future of game 2's batch."""

    def __init__(self):
        self.batches = []

    def submit(self, function, *arguments):
        future, result = Future(), function(*arguments)
        if result is not None:
            self.batches.append(future)
        if result is None or len(self.batches) != 3:
            future.set_result(result)
        return future

    def interrupt(self, done, total):
        if done == 2:
            raise KeyboardInterrupt


def test_out_of_order_games_are_stored_but_not_counted():
    seeds, executor = [], StalledExecutor()
    factories = (lambda seed: seeds.append(seed) or RandomBot(seed=seed), RandomBot)
    with pytest.raises(Interrupted) as caught:
        match(Cardia(), factories, 10, executor=executor, progress=executor.interrupt)
    assert caught.value.result == match(Cardia(), factories, 2)
    seeds.clear()
    resumed = match(Cardia(), factories, 10, resume=Result.from_json(caught.value.result.to_json()))
    assert len(seeds) == 4 + 1  # the verified games, and game 2
    assert resumed == match(Cardia(), factories, 10)


def test_cancelled_future_ignores_late_result():
    executor = StalledExecutor()
    with pytest.raises(Interrupted):
        match(Cardia(), RANDOM_FACTORIES, 4, executor=executor, progress=executor.interrupt)
    executor.batches[2].set_result(None)
    executor.batches[2].set_exception(OSError())
    assert executor.batches[2].cancelled()
