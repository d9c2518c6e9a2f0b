"""A process pool that stops immediately on Ctrl-C, for the examples that play matches.

A plain process pool waits for running tasks, and each worker prints a traceback on SIGINT. These
workers ignore SIGINT. Each instead waits on a pipe, and exits when the parent closes it or dies.
"""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from threading import Thread


@contextmanager
def worker_pool(workers: int | None = None) -> Iterator[Executor]:
    """Yield an executor with `workers` processes, by default one per core. All exit with the
    block.
    """
    workers = workers or os.cpu_count() or 1
    context = get_context("spawn")
    pipe_reader, pipe_writer = context.Pipe(duplex=False)
    previous_handler = signal.signal(signal.SIGINT, _interrupt_once)
    try:
        with (
            pipe_reader,
            ProcessPoolExecutor(workers, context, _initialize_worker, (pipe_reader,)) as processes,
            _ForwardingExecutor(processes, workers) as executor,
            pipe_writer,
        ):
            yield executor
    finally:
        if signal.getsignal(signal.SIGINT) is _interrupt_once:
            signal.signal(signal.SIGINT, previous_handler)


def _interrupt_once(signal_number: int, frame: object) -> None:
    """Raise `KeyboardInterrupt`, and ignore later SIGINTs, which would interrupt the cleanup."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


class _ForwardingExecutor(ThreadPoolExecutor):
    """Submits tasks from threads that block SIGINT, so that new workers inherit that signal
    mask.
    """

    def __init__(self, processes: Executor, workers: int) -> None:
        super().__init__(workers, initializer=_block_sigint)
        self._processes = processes

    def submit[**P, T](
        self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        return super().submit(lambda: self._processes.submit(function, *args, **kwargs).result())


def _block_sigint() -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _initialize_worker(pipe_reader: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # for Windows, which cannot block a signal

    def exit_on_pipe_close() -> None:
        wait([pipe_reader])
        os._exit(0)

    Thread(target=exit_on_pipe_close, daemon=True).start()
