"""A stateless host on SQLite. Any process can serve any request of any game."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cardrules import Ending, Game, dumps, loads

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, start TEXT, snapshot TEXT, seconds_left TEXT, updated_at REAL
);
CREATE TABLE IF NOT EXISTS moves (
    id INTEGER PRIMARY KEY, game_id INTEGER, seat INTEGER, move_index INTEGER, move TEXT,
    UNIQUE (game_id, seat, move_index)
);
CREATE TABLE IF NOT EXISTS events (
    game_id INTEGER, seat INTEGER, event_index INTEGER, event TEXT,
    PRIMARY KEY (game_id, seat, event_index)
);
"""


class StaleMoveError(Exception):
    """The seat has moved since the response that the request is based on."""


class Host:
    """Serves requests over one connection, and keeps no state between them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.autocommit = True  # `_transaction` issues BEGIN itself.
        connection.executescript(SCHEMA)
        self._db = connection

    def create_game(self, game: Game, seconds: float) -> int:
        """Store `game`, with `seconds` on each seat's clock, and return its id."""
        with self._transaction() as now:
            game_id: int = self._db.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?) RETURNING id",
                (dumps(game), dumps(game, history=False), json.dumps([seconds, seconds]), now),
            ).fetchone()[0]
            self._store_events(game_id, game)
        return game_id

    def handle_request(
        self, game_id: int, seat: int, since: int = 0, move: str | None = None, move_index: int = 0
    ) -> dict[str, Any]:
        """Check the clock, apply `move` if one is given, and return the response for `seat`.

        :param since: the ``event_count`` of the client's last view.
        :param move_index: that of the client's last response.
        :raises StaleMoveError: if `move_index` is outdated.
        :raises IllegalMoveError: if `move` is illegal. Neither error changes the database.
        """
        with self._transaction() as now:
            snapshot, clock_json, updated_at = self._select_game(
                "snapshot, seconds_left, updated_at", game_id
            )
            game, seconds_left = loads(snapshot), json.loads(clock_json)
            charge_time(game, seconds_left, max(0.0, now - updated_at))
            if move is not None and not game.history:  # A timeout overrides the move.
                if move_index != (expected := self._count_moves(game_id, seat)):
                    raise StaleMoveError(f"move_index must be {expected}, got {move_index!r}")
                game.apply(seat, move)
            if game.history:
                self._store_move(game_id, game, seconds_left, max(now, updated_at))
            events = self._db.execute(
                "SELECT event FROM events WHERE game_id = ? AND seat = ? AND event_index >= ? "
                "ORDER BY event_index",
                (game_id, seat, since),
            )
            return {
                "view": game.view(seat).to_dict(),
                "events": [json.loads(event) for (event,) in events],
                "seconds_left": seconds_left,
                "move_index": self._count_moves(game_id, seat),
            }

    def replay_game(self, game_id: int) -> Game:
        """Return the game with its whole history, for a record or a review."""
        game = loads(*self._select_game("start", game_id))
        query = "SELECT seat, move FROM moves WHERE game_id = ? ORDER BY id"
        for seat, move_json in self._db.execute(query, (game_id,)):
            move = json.loads(move_json)
            is_ending = move["type"] == "ending"
            game.apply(seat, Ending(move["winner"], move["reason"]) if is_ending else move)
        return game

    @contextmanager
    def _transaction(self) -> Iterator[float]:
        """Take the write lock before any read, and yield the database's time in seconds."""
        self._db.execute("BEGIN IMMEDIATE")
        try:
            yield self._db.execute("SELECT julianday('now') * 86400").fetchone()[0]
            self._db.execute("COMMIT")
        finally:
            if self._db.in_transaction:
                self._db.execute("ROLLBACK")

    def _select_game(self, columns: str, game_id: int) -> Any:
        row = self._db.execute(f"SELECT {columns} FROM games WHERE id = ?", (game_id,)).fetchone()
        if row is None:
            raise KeyError(f"game_id must be the id of a stored game, got {game_id!r}")
        return row

    def _count_moves(self, game_id: int, seat: int) -> int:
        query = "SELECT max(move_index) + 1 FROM moves WHERE game_id = ? AND seat = ?"
        return self._db.execute(query, (game_id, seat)).fetchone()[0] or 0

    def _store_move(self, game_id: int, game: Game, seconds_left: list[float], now: float) -> None:
        ((seat, move),) = game.history
        self._db.execute(
            "INSERT INTO moves VALUES (NULL, ?, ?, ?, ?)",
            (game_id, seat, self._count_moves(game_id, seat), json.dumps(move.to_dict())),
        )
        self._store_events(game_id, game)
        self._db.execute(
            "UPDATE games SET snapshot = ?, seconds_left = ?, updated_at = ? WHERE id = ?",
            (dumps(game, history=False), json.dumps(seconds_left), now, game_id),
        )

    def _store_events(self, game_id: int, game: Game) -> None:
        event_count = game.view(None).event_count
        for seat in (0, 1):
            events = game.events(seat)
            self._db.executemany(
                "INSERT INTO events VALUES (?, ?, ?, ?)",
                [
                    (game_id, seat, index, json.dumps(event.to_dict()))
                    for index, event in enumerate(events, event_count - len(events))
                ],
            )


def charge_time(game: Game, seconds_left: list[float], elapsed: float) -> None:
    """Subtract `elapsed` for each seat to act, and end `game` if one has timed out."""
    for seat in game.to_act:
        seconds_left[seat] -= elapsed
    if timed_out := [seat for seat in game.to_act if seconds_left[seat] <= 0]:
        is_draw = len(timed_out) == 2 and seconds_left[0] == seconds_left[1]
        game.end(None if is_draw else 1 - min(timed_out, key=seconds_left.__getitem__), "time")
