"""Load test of the example server with 200 tables on loopback: ``python -m benchmarks.tables``.

Every table has two WebSocket clients, which play random legal moves. A move's delay runs from
sending it to the update that confirms it, so it includes the write to disk.
"""

import argparse
import asyncio
import json
import platform
import random
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import IO, Any, Self

from websockets.asyncio.client import ClientConnection, connect

CHECKOUT = Path(__file__).parents[1]
GAMES = ("cardia", "prestige")
SETUP_TIMEOUT_SECONDS = 120


class Server:
    """Runs the example server in a subprocess. The example's tests use this too."""

    module = "examples.web.server"

    def __init__(self, database: Path, log: IO[str] | None = None, *options: str) -> None:
        self.database, self.log, self.port, self.options = database, log, 0, options

    def start(self) -> None:
        options = ["--port", str(self.port), "--database", str(self.database), *self.options]
        self.process = subprocess.Popen(
            [sys.executable, "-m", self.module, *options],
            cwd=CHECKOUT,
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
        )
        assert self.process.stdout is not None
        self.url = self.process.stdout.readline().removeprefix("Play at ").strip()
        if not self.url:
            raise RuntimeError("the server did not start")
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def stop(self) -> None:
        self.process.terminate()
        self.process.communicate(timeout=60)

    def kill(self) -> None:
        """Send SIGKILL. The bot workers inherit the server's stdout, so this also waits for their
        exit.
        """
        self.process.kill()
        self.process.communicate(timeout=60)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self.process.returncode is None:
            self.stop()

    def post(
        self, path: str, body: object, content_type: str = "application/json"
    ) -> tuple[int, Any]:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            text = body if isinstance(body, str) else json.dumps(body)
            connection.request("POST", f"/api/{path}", text, {"content-type": content_type})
            response = connection.getresponse()
            return response.status, json.load(response)
        finally:
            connection.close()

    def create_table(self, **options: object) -> tuple[str, list[str]]:
        """Create a table, and return its id and each human player's token."""
        _, created = self.post("tables", options)
        tokens = [created["token"]]
        if created["invitation"]:
            _, joined = self.post(f"tables/{created['table']}/join", created)
            tokens.append(joined["token"])
        return created["table"], tokens

    def get_socket_url(self, table: str) -> str:
        return f"ws://127.0.0.1:{self.port}/api/tables/{table}/socket"


@asynccontextmanager
async def connect_seat(server: Server, table: str, token: str) -> AsyncIterator[ClientConnection]:
    async with connect(server.get_socket_url(table), proxy=None, max_queue=None) as socket:
        await socket.send(json.dumps({"type": "hello", "token": token}))
        yield socket


async def play_seat(socket: ClientConnection, pause: float, seed: int, delays: list[float]) -> None:
    """Play one seat to the end of its game, adding each move's delay to `delays`."""
    rng = random.Random(seed)

    async def receive_update() -> Any:
        message = json.loads(await socket.recv())
        if message["type"] == "refusal":
            raise RuntimeError(f"a legal move was rejected: {message}")
        return message

    update = await receive_update()
    while not update["view"]["outcome"]:
        if not update["view"]["legal_moves"]:
            update = await receive_update()
            continue
        await asyncio.sleep(rng.uniform(0, 2 * pause))
        move, number = rng.choice(update["view"]["legal_moves"]), update["next_number"]
        send_time = perf_counter()
        await socket.send(json.dumps({"type": "move", "number": number, "move": move["text"]}))
        while update["next_number"] == number:
            update = await receive_update()
        delays.append(perf_counter() - send_time)


async def measure_latency(
    server: Server, table_count: int, bot_table_count: int, pause: float, seconds: float
) -> str:
    """Play on every table for `seconds` after all have connected, replacing each game that ends."""
    delays: list[float] = []
    finished_games = 0
    seated = asyncio.Barrier(table_count + bot_table_count + 1)

    async def run_table(index: int, bot: str | None) -> None:
        nonlocal finished_games
        # Bot tables only add load, so their delays are discarded.
        measured_delays = [] if bot else delays
        for game_index in count():
            game = GAMES[index % 2]
            table, tokens = await asyncio.to_thread(server.create_table, game=game, bot=bot)
            async with AsyncExitStack() as stack, asyncio.TaskGroup() as seats:
                sockets = [
                    await stack.enter_async_context(connect_seat(server, table, t)) for t in tokens
                ]
                if game_index == 0:
                    await seated.wait()
                for seat, socket in enumerate(sockets):
                    seats.create_task(play_seat(socket, pause, 2 * index + seat, measured_delays))
            finished_games += not bot

    with suppress(TimeoutError):
        async with asyncio.timeout(SETUP_TIMEOUT_SECONDS) as timeout, asyncio.TaskGroup() as group:
            for index in range(table_count + bot_table_count):
                group.create_task(run_table(index, "level-4" if index >= table_count else None))
            await seated.wait()
            timeout.reschedule(asyncio.get_running_loop().time() + seconds)
    if len(delays) < 2:
        return "too few moves to measure"
    percentiles = quantiles(delays, n=100)
    return (
        f"{len(delays):,} moves ({len(delays) / seconds:,.0f} a second), "
        f"{finished_games} games ended; delay: median {percentiles[49] * 1000:.1f} ms, "
        f"99th percentile {percentiles[98] * 1000:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=20, help="for each of the three runs")
    args = parser.parse_args()
    print(f"{args.tables} tables; Python {platform.python_version()}, {platform.machine()}")
    runs = {
        "A move a second": (0, 1.0),
        "The same, beside 4 thinking bots": (4, 1.0),
        "No pause": (0, 0.0),
    }
    for name, (bot_table_count, pause) in runs.items():
        with TemporaryDirectory() as directory, Server(Path(directory, "tables.sqlite3")) as server:
            result = asyncio.run(
                measure_latency(server, args.tables, bot_table_count, pause, args.seconds)
            )
        print(f"{name}: {result}", flush=True)


if __name__ == "__main__":
    main()
