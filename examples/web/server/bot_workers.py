"""Runs bots in worker processes, so that a search never blocks the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from cardrules import Game, View
from examples.web.messages import RequestError
from examples.web.opponents import SEARCH_BOT_IDS, build_seat_history, choose_move


class BotWorkers:
    """One process pool per bot id, so that a fast bot never queues behind a search."""

    def __init__(self) -> None:
        self._pools: dict[str, ProcessPoolExecutor] = {}

    async def compute_move(self, bot_id: str, game: Game[Any, Any], view: View[Any]) -> str:
        if len(view.legal_moves) == 1:
            return str(view.legal_moves[0])
        if bot_id not in self._pools:
            self._pools[bot_id] = ProcessPoolExecutor(
                max_workers=None if bot_id in SEARCH_BOT_IDS else 1,
                mp_context=multiprocessing.get_context("spawn"),
                initializer=_initialize_worker,
            )
        pool, history = self._pools[bot_id], build_seat_history(bot_id, game, view.me)
        try:
            return await asyncio.get_running_loop().run_in_executor(
                pool, choose_move, bot_id, view, history
            )
        except BrokenProcessPool:
            if self._pools.get(bot_id) is pool:
                del self._pools[bot_id]
            raise RequestError("bot", f"the worker process of bot {bot_id!r} died") from None

    def close(self) -> None:
        while self._pools:
            self._pools.popitem()[1].shutdown(cancel_futures=True)


def _initialize_worker() -> None:
    """Ignore SIGINT, which the server handles, and exit with the server, even after SIGKILL."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # under CPU load, the server process has priority
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
