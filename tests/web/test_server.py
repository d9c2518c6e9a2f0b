"""The server's protocol, as documented in examples/web/README.rst, against a real process."""

import asyncio
import json
import random
import signal
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from socket import AF_INET6, create_server

import pytest

pytest.importorskip("starlette")
pytest.importorskip("uvicorn")
pytest.importorskip("websockets")

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks import tables
from tests.web.conftest import run_server
from tests.web.leak_check import assert_no_leak, load_stored_game

DECKS = {"cardia": ["I", "II"], "prestige": ["paladins", "raiders"]}


class Client:
    def __init__(self, socket, token):
        self.socket, self.frames = socket, []
        self.send_and_receive({"type": "hello", "token": token})

    def receive(self):
        self.frames.append(self.socket.recv(timeout=60))
        self.last_message = json.loads(self.frames[-1])
        if "view" in self.last_message:
            self.view, self.number = self.last_message["view"], self.last_message["next_number"]
        return self.last_message

    def send_and_receive(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.receive()

    def build_move_message(self, choose=lambda moves: moves[0]):
        text = choose(self.view["legal_moves"])["text"]
        return {"type": "move", "number": self.number, "move": text}

    def move_against_bot(self):
        while not self.view["legal_moves"]:
            self.receive()
        number = self.number
        self.send_and_receive(self.build_move_message())
        while self.number == number:
            self.receive()


@pytest.fixture
def connect_client(server):
    with ExitStack() as stack:

        def connect_client(table, token):
            socket = connect(server.get_socket_url(table), proxy=None, max_queue=None)
            return Client(stack.enter_context(socket), token)

        yield connect_client


def play_random_moves(clients, rng, moves):
    for _ in range(moves):
        if clients[0].view["outcome"]:
            return
        mover = clients[rng.choice(clients[0].view["to_act"])]
        mover.socket.send(json.dumps(mover.build_move_message(rng.choice)))
        for client in clients:
            assert client.receive()["type"] == "update"


@pytest.mark.parametrize("game", DECKS)
def test_game_survives_sigkill_and_frames_leak_no_hidden_info(server, connect_client, game):
    rng = random.Random(0)
    table, tokens = server.create_table(game=game, decks=DECKS[game], location="foggy-swamp")
    before = [connect_client(table, token) for token in (*tokens, None)]
    play_random_moves(before, rng, moves=3)
    server.kill()
    server.start()
    after = [connect_client(table, token) for token in (*tokens, None)]
    assert [(c.view, c.number) for c in after] == [(c.view, c.number) for c in before]
    play_random_moves(after, rng, moves=5_000)
    server.stop()

    positions, _ = load_stored_game(server, table)
    assert positions[-1].outcome
    for seat, old, new in zip((0, 1, None), before, after, strict=True):
        assert_no_leak(old.frames + new.frames, seat, positions, tokens)
    with pytest.raises(AssertionError):  # the check must detect another seat's frames
        assert_no_leak(after[0].frames, None, positions, tokens)


def test_move_resent_after_sigkill_is_applied_once(server, connect_client):
    table, tokens = server.create_table(game="cardia")
    player = connect_client(table, tokens[0])
    move = player.build_move_message()
    player.socket.send(json.dumps(move))
    server.kill()
    server.start()
    player = connect_client(table, tokens[0])
    player.send_and_receive(move)
    assert (player.number, player.view["players"][0]["hand_size"]) == (2, 4)


def test_bot_workers_exit_with_killed_server_and_resume_after_restart(server, connect_client):
    table, (token,) = server.create_table(game="prestige", bot="heuristic")
    player = connect_client(table, token)
    player.move_against_bot()
    player.move_against_bot()  # the bot has moved, so its worker process exists
    server.kill()  # times out if any process outlives the server
    server.start()
    player = connect_client(table, token)
    while player.view["turn"] < 4:
        player.move_against_bot()

    server.process.send_signal(signal.SIGINT)
    server.process.communicate(timeout=60)
    assert server.process.returncode == 0


def test_stale_move_is_rejected_and_opponent_seal_keeps_number_valid(server, connect_client):
    table, tokens = server.create_table(game="prestige")
    first, second, stale_page = (
        connect_client(table, tokens[0]),
        connect_client(table, tokens[1]),
        connect_client(table, tokens[0]),
    )
    move, other_move, stale_move = (
        first.build_move_message(),
        second.build_move_message(),
        stale_page.build_move_message(),
    )
    assert first.send_and_receive(move)["next_number"] == 2
    assert first.send_and_receive(move)["code"] == "stale"
    assert first.send_and_receive({**move, "number": 2})["code"] == "out-of-turn"

    second.receive()
    assert second.send_and_receive(other_move)["view"]["turn"] == 1
    while stale_page.view["turn"] == 0:
        stale_page.receive()
    assert stale_page.send_and_receive({**stale_move, "move": "concede"})["code"] == "stale"


def test_invalid_messages_are_rejected_without_affecting_other_clients(server, connect_client):
    table, tokens = server.create_table(game="cardia")
    player, other = connect_client(table, tokens[0]), connect_client(table, tokens[1])
    move = player.build_move_message()
    for message, code in [
        ("", "malformed"),
        ("{", "malformed"),
        ("[" * 2_000, "malformed"),
        ("[]", "malformed"),
        (b"\xff\xfe\xfd", "malformed"),
        ({"type": "hello"}, "malformed"),
        ({**move, "number": True}, "malformed"),
        ({**move, "move": ["play"]}, "malformed"),
        ({**move, "moves": [move["move"], 7]}, "malformed"),
        ({**move, "moves": [move["move"], move["move"]]}, "out-of-turn"),
        ({"type": ["preview"]}, "malformed"),
        ({"type": "preview", "moves": []}, "malformed"),
        ({"type": "preview", "id": 1, "moves": ["play nothing"]}, "unknown-card"),
        ({"type": "hint", "id": 1, "moves": []}, "no-hint"),
        ({"type": "record", "id": 1}, "unfinished"),
        ({"type": "step", "id": 1, "step": 0, "seat": 1}, "unfinished"),
        ({**move, "number": 10**50}, "stale"),
        ({**move, "move": "\ud800"}, "unreadable"),
        ({**move, "move": "play nothing"}, "unknown-card"),
        ({**move, "padding": "x" * 5_000}, "too-large"),
    ]:
        rejection = player.send_and_receive(message)
        assert (rejection["type"], rejection["code"]) == ("refusal", code)
        assert rejection["message"]
    assert connect_client(table, None).send_and_receive(move)["code"] == "spectator"

    with pytest.raises(ConnectionClosed) as closed:
        connect_client(table, tokens[0]).send_and_receive("x" * 70_000)
    assert closed.value.rcvd.code == 1009

    _, foreign_tokens = server.create_table(game="cardia")
    for table_id, token, code in [
        (table, "", "wrong-token"),
        (table, "é\ud800", "wrong-token"),
        (table, foreign_tokens[0], "wrong-token"),
        (table, 7, "malformed"),
        ("nowhere", tokens[0], "no-table"),
    ]:
        other_client = connect_client(table_id, token)
        assert other_client.last_message["code"] == code
        with pytest.raises(ConnectionClosed):
            other_client.receive()

    assert player.send_and_receive(move)["next_number"] == 2
    assert [event["type"] for event in other.receive()["events"]] == ["played"]


def test_invalid_requests_are_rejected_and_invitation_is_single_use(server, connect_client):
    for body, status, expected_text in [
        ("{", 400, "JSON object"),
        ({}, 400, "'game' must be a string"),
        ({"game": "chess"}, 400, "'cardia' or 'prestige'"),
        ({"game": "cardia", "decks": [{}, 1]}, 400, "deck"),
        ({"game": "prestige", "decks": ["paladin", "raiders"]}, 400, "did you mean"),
        ({"game": "cardia", "location": "bazar"}, 400, "did you mean"),
        ({"game": "cardia", "bot": "oracle"}, 400, "'bot' must be one of"),
        ({"game": "cardia", "name": "\x1b[2J"}, 400, "printable"),
        ({"game": "cardia", "name": "x" * 5_000}, 413, "at most"),
    ]:
        response = server.post("tables", body)
        assert response[0] == status
        assert expected_text in response[1]["message"]
    assert server.post("tables", {"game": "cardia"}, "text/plain")[0] == 400

    name = "Zoë'); DROP TABLE moves"
    _, created = server.post("tables", {"game": "cardia"})
    join_path = f"tables/{created['table']}/join"
    assert (
        connect_client(created["table"], created["invitation"]).last_message["code"]
        == "wrong-token"
    )
    assert connect_client(created["table"], None).last_message["invitation"] is None
    assert server.post(join_path, {"invitation": created["token"]})[0] == 403
    assert server.post(join_path, {**created, "name": name})[0] == 200
    assert server.post(join_path, created)[0] == 403
    assert connect_client(created["table"], None).last_message["names"] == ["Player 1", name]


def test_join_is_idempotent_only_for_same_own_token(server):
    _, created = server.post("tables", {"game": "cardia", "name": "Anna", "location": "bazaar"})
    join_path, invitation_path = (
        f"tables/{created['table']}/{path}" for path in ("join", "invitation")
    )
    guest = {"invitation": created["invitation"], "own_token": "a" * 32}
    other_client = {**guest, "own_token": "b" * 32}

    def get_states(*bodies):
        return [server.post(invitation_path, body)[1]["state"] for body in bodies]

    assert get_states(guest, {"invitation": "other"}) == ["open", "wrong"]
    assert server.post(join_path, {**guest, "own_token": "short"})[0] == 400
    assert server.post(join_path, guest) == (200, {"token": guest["own_token"]})
    server.kill()
    server.start()
    assert server.post(join_path, guest) == (200, {"token": guest["own_token"]})
    assert server.post(join_path, other_client)[0] == 403
    assert get_states(guest, other_client) == ["yours", "used"]
    offer = server.post(invitation_path, other_client)[1]
    assert (offer["host"]["hu"], offer["location"]) == ("Anna", "bazaar")


def test_server_binds_localhost_and_locks_database(server):
    assert server.url.startswith("http://127.0.0.1:")
    second = subprocess.run(
        server.process.args, cwd=tables.CHECKOUT, capture_output=True, text=True, timeout=60
    )
    assert second.returncode == 1
    assert "database is locked" in second.stderr


def test_server_listens_on_ipv6_loopback(tmp_path):
    try:
        create_server(("::1", 0), family=AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback address")
    with run_server(tmp_path / "tables.sqlite3", "--host", "::1") as server:
        assert server.url == f"http://[::1]:{server.port}/"
        with closing(HTTPConnection("::1", server.port, timeout=60)) as connection:
            connection.request("GET", "/api/choices")
            assert connection.getresponse().status == 200


def test_benchmark_clients_finish_game(server):
    async def run_scenario():
        table, tokens = server.create_table(game="cardia")
        async with (
            tables.connect_seat(server, table, tokens[0]) as a,
            tables.connect_seat(server, table, tokens[1]) as b,
        ):
            await asyncio.gather(
                tables.play_seat(a, 0, 0, delays), tables.play_seat(b, 0, 1, delays)
            )
        return table

    delays = []
    table = asyncio.run(run_scenario())
    server.stop()
    final_game = load_stored_game(server, table)[0][-1]
    assert final_game.outcome
    assert len(delays) == len(final_game.history)
