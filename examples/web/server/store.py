"""SQLite persistence: each table's initial save, and one row per move.

A claim and a rematch request are rows in `moves` too; a rematch row includes its seed.

A write returns after its commit. One thread runs all statements, so the event loop never blocks,
and those that arrive during a commit share the next one (group commit). The file holds seeds and
tokens, so its mode is 0o600.
"""

import asyncio
import logging
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any

from attrs import frozen

import cardrules
from examples.web.messages import RequestError
from examples.web.table import CLAIM, REMATCH, Table

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;  -- a second server on this file would fork its games
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, deal TEXT NOT NULL, bot TEXT,
    name0 TEXT NOT NULL, name1 TEXT NOT NULL,
    token0 TEXT NOT NULL, token1 TEXT, invitation TEXT
);
CREATE TABLE IF NOT EXISTS moves (
    position INTEGER PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables,
    seat INTEGER NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL,
    UNIQUE (table_id, seat, number)
);
"""


@frozen
class Credentials:
    """The secrets that grant access to a table's seats."""

    tokens: tuple[str, str | None]
    """Each seat's token. The second is None for a bot, and until a guest joins."""
    invitation: str | None
    """A single-use code that a guest exchanges for the second token, which seat 0 never sees."""


@frozen
class _Statement:
    sql: str
    values: tuple[object, ...]
    rows: asyncio.Future[list[Any] | None]
    """Resolves to the result rows, or to None after a database error."""


def _restrict_permissions(file: Path) -> None:
    try:
        if file.exists():
            file.chmod(0o600)
    except OSError as error:
        logging.getLogger(__name__).warning("Cannot set the mode of %s to 0o600: %s", file, error)


class Store:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        self._db.executescript(_SCHEMA)
        for file in (path, Path(f"{path.resolve()}-wal")):
            _restrict_permissions(file)
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._pending: list[_Statement] = []
        self._flush_task: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._executor.shutdown()
        self._db.close()

    async def add_table(self, id: str, table: Table, credentials: Credentials) -> None:
        initial_save = cardrules.dumps(table.game)
        row = id, initial_save, table.bot, *table.names, *credentials.tokens, credentials.invitation
        await self._execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)

    async def add_guest(self, id: str, name: str, token: str) -> None:
        sql = "UPDATE tables SET name1 = ?, token1 = ?, invitation = NULL WHERE id = ?"
        await self._execute(sql, name, token, id)

    async def add_moves(self, id: str, seat: int, number: int, *moves: str) -> None:
        """Insert `moves`, numbered from `number`, atomically in one statement."""
        rows = [(id, seat, move_number, move) for move_number, move in enumerate(moves, number)]
        placeholders = ", ".join(["(NULL, ?, ?, ?, ?)"] * len(rows))
        await self._execute(f"INSERT INTO moves VALUES {placeholders}", *chain(*rows))

    async def load(self, id: str) -> tuple[Table, Credentials]:
        rows = await self._execute("SELECT * FROM tables WHERE id = ?", id)
        if not rows:
            raise RequestError("no-table", "no table has the requested id")
        _, initial_save, bot, name0, name1, token0, token1, invitation = rows[0]
        table = Table(cardrules.loads(initial_save), (name0, name1), bot)
        sql = "SELECT seat, move FROM moves WHERE table_id = ? ORDER BY position"
        for seat, move in await self._execute(sql, id):
            if move == CLAIM:
                table = table.apply_claim(seat)
            elif move.startswith(REMATCH):
                table = table.request_rematch(seat, int(move.removeprefix(REMATCH)))
            else:
                table.game.apply(seat, move)
        return table, Credentials((token0, token1), invitation)

    async def _execute(self, sql: str, *values: object) -> list[Any]:
        statement = _Statement(sql, values, asyncio.get_running_loop().create_future())
        self._pending.append(statement)
        if self._flush_task is None or self._flush_task.done():
            self._flush_task = asyncio.create_task(self._flush_pending())
        rows = await asyncio.shield(statement.rows)
        if rows is None:
            raise RequestError("storage", "the server's database failed; try again")
        return rows

    async def _flush_pending(self) -> None:
        loop = asyncio.get_running_loop()
        while self._pending:
            batch, self._pending = self._pending, []
            results = await loop.run_in_executor(self._executor, self._run_transaction, batch)
            for statement, rows in zip(batch, results, strict=True):
                statement.rows.set_result(rows)

    def _run_transaction(self, batch: list[_Statement]) -> list[list[Any] | None]:
        try:
            with self._db:  # commits, or rolls back the whole batch
                return [
                    self._db.execute(statement.sql, statement.values).fetchall()
                    for statement in batch
                ]
        except sqlite3.Error as error:
            logging.getLogger(__name__).error("The database failed: %s", error)
            return [None] * len(batch)
