"""Server operation: signals, file permissions, logging and player name validation."""

import json
import shutil
import signal
import sqlite3
import stat
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from socket import create_connection

import pytest

from examples.web.messages import RequestError, parse_name

pytest.importorskip("starlette")
pytest.importorskip("uvicorn")
pytest.importorskip("websockets")

from websockets.sync.client import connect


def get_file_modes(server):
    return {stat.S_IMODE(file.stat().st_mode) for file in server.database.parent.iterdir()}


@contextmanager
def send_partial_request(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        headers = {"content-type": "application/json", "content-length": "99"}
        connection.request("POST", "/api/tables", "{", headers)
        server.create_table(game="cardia")  # after this round trip, the server is awaiting the body
        yield connection


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_graceful_shutdown_checkpoints_games_into_one_file(server, name):
    if signal.getsignal(getattr(signal, name)) == signal.SIG_IGN and name == "SIGHUP":
        pytest.skip("under nohup, the server ignores this signal too")
    table, _ = server.create_table(game="cardia")
    with connect(server.get_socket_url(table), proxy=None):
        server.process.send_signal(getattr(signal, name))
        server.process.communicate(timeout=60)
    assert server.process.returncode == 0
    database_copy = shutil.copy(server.database, server.database.with_name("copy"))
    with closing(sqlite3.connect(database_copy)) as database:
        assert database.execute("SELECT id FROM tables").fetchall() == [(table,)]


def test_database_files_are_owner_only_even_if_previously_readable(server):
    server.create_table(game="cardia")
    assert get_file_modes(server) == {0o600}
    server.kill()
    files = list(server.database.parent.iterdir())
    assert len(files) == 2  # the database and its write-ahead log
    for file in files:
        file.chmod(0o644)
    server.start()
    assert get_file_modes(server) == {0o600}


def test_dropped_connections_log_nothing(server):
    table, _ = server.create_table(game="cardia")
    with send_partial_request(server):
        pass
    for last_message in (None, "{", '{"type": "hello"}'):
        tcp_socket = create_connection(("127.0.0.1", server.port))
        with connect(server.get_socket_url(table), sock=tcp_socket, close_timeout=0) as socket:
            if last_message:
                socket.send(last_message)
            socket.close_socket()
    server.create_table(game="cardia")
    server.stop()
    server.log.seek(0)
    assert server.log.read() == ""


def test_stalled_request_does_not_block_shutdown(server):
    with send_partial_request(server) as connection:
        server.process.terminate()
        server.process.communicate(timeout=60)
        assert "body was incomplete" in json.load(connection.getresponse())["message"]


def test_content_type_ignores_case_and_parameters(server):
    for content_type, status in [
        ("Application/JSON", 201),
        ("application/json ; Charset=UTF-8", 201),
        ("text/plain; application/json", 400),
    ]:
        assert server.post("tables", {"game": "cardia"}, content_type)[0] == status


@pytest.mark.parametrize(
    "name",
    [
        "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{PERSONAL COMPUTER}",
        "\u0639\u0644\u06cc\N{ZERO WIDTH NON-JOINER}\u0631\u0636\u0627",
        "\u05d3\u05df\N{RIGHT-TO-LEFT MARK}",
        "\N{WAVING BLACK FLAG}\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\U0001fa77",
    ],
    ids=["joined emoji", "Persian", "Hebrew", "Scotland's flag", "emoji newer than Python 3.11"],
)
def test_name_with_joiners_marks_or_new_emoji_is_accepted(name):
    assert parse_name({"name": name}, "Player") == name


@pytest.mark.parametrize(
    "name", ["\u200d", "\u200c \u200d", "a\u202eb", "a\x00", "a\ud800"], ids=ascii
)
def test_invisible_or_control_character_name_is_rejected(name):
    with pytest.raises(RequestError, match="printable"):
        parse_name({"name": name}, "Player")
