"""The hosting guide's stateless host. Each request has its own connection."""

import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Barrier

import pytest

from cardrules import Game, IllegalMoveError, records
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from examples.stateless_host import Host, StaleMoveError
from tests.properties.tables import SEATS, choose_random_move

SECONDS_PER_DAY = 86_400


class Database:
    """A database file whose clock reads `now`."""

    def __init__(self, path):
        self.path, self.now = path, 0

    @contextmanager
    def connect(self):
        with closing(sqlite3.connect(self.path, timeout=60)) as connection:
            connection.create_function("julianday", 1, lambda _: self.now / SECONDS_PER_DAY)
            connection.execute("PRAGMA synchronous = OFF")
            yield connection

    def call_host(self, method, *args, **kwargs):
        with self.connect() as connection:
            return method(Host(connection), *args, **kwargs)

    def create_game(self, game):
        return self.call_host(Host.create_game, game, 60)

    def send_request(self, *args, **kwargs):
        return self.call_host(Host.handle_request, *args, **kwargs)

    def dump_sql(self):
        with self.connect() as connection:
            return list(connection.iterdump())


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "games.db")


def race_requests(database, game_id, requests):
    """Send each ``(seat, move, move_index)`` at once, and return each one's error or None."""
    barrier = Barrier(len(requests))

    def send_request(seat, move, move_index):
        with database.connect() as connection:
            host = Host(connection)
            barrier.wait(60)
            host.handle_request(game_id, seat, move=move, move_index=move_index)

    with ThreadPoolExecutor(len(requests)) as executor:
        futures = [executor.submit(send_request, *request) for request in requests]
    return [future.exception() for future in futures]


@pytest.mark.parametrize("rules", [Cardia(), Prestige(starting_prestige=3)], ids=lambda r: r.game)
def test_hosted_game_equals_game_in_memory(database, rules):
    game, rng = Game(rules, 1), random.Random(1)
    database.create_game(Game(rules, 2))
    game_id = database.create_game(game)
    cursors, move_indexes = [0, 0], [0, 0]
    while game.to_act:
        seat, move = choose_random_move(game, rng)
        response = database.send_request(
            game_id, seat, cursors[seat], str(move), move_indexes[seat]
        )
        game.apply(seat, move)
        assert response["view"] == game.view(seat).to_dict()
        assert response["events"] == [e.to_dict() for e in game.events(seat, cursors[seat])]
        cursors[seat], move_indexes[seat] = response["view"]["event_count"], response["move_index"]
    assert records.write(database.call_host(Host.replay_game, game_id)) == records.write(game)


def test_racing_sealed_choices_are_both_applied(database):
    game_id = database.create_game(Game(Prestige(), 1))
    assert race_requests(database, game_id, [(seat, "keep", 0) for seat in SEATS]) == [None, None]
    assert database.send_request(game_id, 0)["view"]["turn"] == 1


def test_racing_duplicate_requests_are_applied_once(database):
    game = Game(Prestige(first=0), 1)
    for seat in SEATS:
        game.apply(seat, "keep")
    game_id = database.create_game(game)
    errors = race_requests(database, game_id, [(0, "pass", 0)] * 2)
    assert {type(error) for error in errors} == {type(None), StaleMoveError}
    game.apply(0, "pass")
    assert game.view(0).why_not("pass") is None
    assert database.call_host(Host.replay_game, game_id).history == game.history


def test_rejected_request_changes_nothing(database):
    game_id = database.create_game(Game(Prestige(), 1))
    before, database.now = database.dump_sql(), 5
    with pytest.raises(IllegalMoveError):
        database.send_request(game_id, 0, move="end forfeit")
    with pytest.raises(KeyError, match="game_id must be"):
        database.send_request(game_id + 1, 0)
    assert database.dump_sql() == before


def test_failed_snapshot_write_rolls_back_move_log(database):
    game_id = database.create_game(Game(Prestige(), 1))
    with database.connect() as connection:
        host = Host(connection)
        connection.execute(
            "CREATE TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        before = database.dump_sql()
        with pytest.raises(sqlite3.IntegrityError, match="full"):
            host.handle_request(game_id, 0, move="keep")
        assert list(connection.iterdump()) == before


def test_timeout_overrides_late_move(database):
    game_id = database.create_game(Game(Prestige(), 1))
    database.now = 5
    response = database.send_request(game_id, 0, move="keep")
    assert response["seconds_left"] == pytest.approx([55, 55])
    database.now = 61
    response = database.send_request(game_id, 1, move="keep")
    assert response["seconds_left"] == pytest.approx([55, -1])
    game = database.call_host(Host.replay_game, game_id)
    assert [str(move) for _, move in game.history] == ["keep", "end time"]
    assert (game.outcome.winner, response["view"]) == (0, game.view(1).to_dict())


def test_simultaneous_timeout_is_draw(database):
    game_id = database.create_game(Game(Cardia(), 1))
    database.now = 61
    outcome = database.send_request(game_id, 0)["view"]["outcome"]
    assert (outcome["winner"], outcome["reason"]) == (None, "time")


def test_clock_set_backwards_neither_refunds_nor_charges_twice(database):
    database.now = 100
    game_id = database.create_game(Game(Prestige(), 1))
    database.now = 70
    assert database.send_request(game_id, 0, move="keep")["seconds_left"] == [60, 60]
    database.now = 110
    assert database.send_request(game_id, 1)["seconds_left"] == pytest.approx([60, 50])
