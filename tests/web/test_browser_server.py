"""The page against a server: invitations, reconnection and recovery from crashes."""

import re
import signal
from contextlib import contextmanager

import pytest

pytest.importorskip("playwright")
pytest.importorskip("starlette")
pytest.importorskip("uvicorn")
pytest.importorskip("websockets")

from playwright.sync_api import expect

from tests.web.conftest import run_server
from tests.web.leak_check import assert_no_leak, load_stored_game
from tests.web.page_driver import PHONE, play_game

MARKUP = '<img src=x>&"$&{name}'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server shared by the module: a test that stops it must restart it."""
    with run_server(tmp_path_factory.mktemp("server") / "tables.sqlite3") as server:
        yield server


@contextmanager
def stop_temporarily(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


def create_invitation(server, open_page, name="Anna"):
    host = open_page(server.url)
    host.start_game("cardia", opponent="", name=name)
    return host, host.get_share_link("Send this link")


def open_seated_table(server, open_page):
    """Return `(page of seat 0, URL of seat 1)` for a new table."""
    table, tokens = server.create_table(game="cardia")
    first, second = (f"{server.url}#table={table}&token={token}" for token in tokens)
    player = open_page(first)
    player.wait_for_status("asked")
    return player, second


def test_game_survives_server_kill_and_leaks_no_hidden_info(server, open_page):
    host, link = create_invitation(server, open_page, MARKUP)
    expect(host.locate(".log")).to_contain_text("Player 2")
    guest = open_page(link, viewport=PHONE)
    expect(guest.locate("h1")).to_contain_text(f"{MARKUP} invites you to ")
    expect(guest.locate(".rules li")).not_to_have_count(0)
    guest.locate("[name=name]").fill("Guest")
    guest.press_buttons("Sit down")
    expect(host.locate(".log")).to_contain_text("Guest")
    expect(host.locate(".table")).not_to_contain_text("Player 2")

    host.press_buttons("Menu")
    spectator = open_page(host.get_share_link("Link for spectators"))
    host.press_buttons("Close")
    expect(spectator.locate(".prompt")).to_contain_text("You are watching")
    expect(host.locate(".prompt")).not_to_contain_text("You are watching")
    pages = host, guest, spectator

    play_game(host, guest, moves=3)
    with stop_temporarily(server):
        for page in pages:
            page.wait_for_status("offline")
    play_game(host, guest)

    spectator.wait_for_status("over")
    with stop_temporarily(server):
        positions, tokens = load_stored_game(server, re.search("table=([^&]+)", link)[1])
    for seat, page in zip((0, 1, None), pages, strict=True):
        assert_no_leak(page.frames, seat, positions, tokens)
        assert sum('"welcome"' in frame for frame in page.frames) >= 2
        assert page.fits_viewport()
        expect(page.locate(".log")).to_contain_text("Guest" if page is host else MARKUP)
        expect(page.locate("img")).to_have_count(0)
    winner = positions[-1].outcome.winner
    for seat, player in enumerate((host, guest)):
        expected_text = "drawn" if winner is None else "You win: " if seat == winner else " wins: "
        expect(player.question).to_contain_text(expected_text)


def test_host_resumes_seat_from_lobby_and_must_confirm_leaving(server, open_page):
    host, link = create_invitation(server, open_page)
    hand = host.view["players"][0]["hand"]
    second_tab = open_page(context_of=host)
    host.page.close()
    second_tab.page.goto(server.url)
    second_tab.page.get_by_role("link", name="Anna").click()
    second_tab.wait_for_status("asked")
    assert second_tab.view["players"][0]["hand"] == hand

    second_tab.press_buttons("Menu", "New game")
    expect(second_tab.dialog).to_contain_text("Leave this game?")
    second_tab.press_buttons("Cancel")
    assert second_tab.get_share_link("Send this link") == link
    second_tab.press_buttons("Menu", "New game", "Leave")
    expect(second_tab.locate(".saved-games li")).to_have_count(1)


def test_own_invitation_warns_and_join_is_retryable_after_lost_response(server, open_page):
    host, link = create_invitation(server, open_page)
    host.page.goto(link)
    expect(host.locate("h1")).to_have_text("This is your own invitation")
    expect(host.page.get_by_role("button", name="Sit down")).to_have_count(0)
    host.page.get_by_role("link", name="Back to your seat").click()
    host.wait_for_status("asked")

    def drop_response(route):
        route.fetch()
        route.abort()

    guest = open_page(link)
    guest.page.route("**/join", drop_response, times=1)
    guest.locate("[name=name]").fill("Bruno")
    guest.press_buttons("Sit down")
    expect(guest.locate("form")).to_contain_text("The server does not answer.")
    expect(host.locate(".board")).to_contain_text("Bruno")
    guest.press_buttons("Try again")
    guest.wait_for_status("asked")
    assert guest.view["seat"] == 1

    guest.page.goto(link)
    guest.page.wait_for_url(re.compile("token="))
    expect(open_page(link).locate("main")).to_contain_text("This invitation has been used")


def test_invalid_link_shows_specific_error(server, open_page):
    table = server.post("tables", {"game": "cardia"})[1]["table"]
    client = open_page()
    for address, expected_text in [
        (f"table={table}&token=wrong", "belongs to no seat"),
        ("table=gone", "There is no such game"),
        (f"table={table}&invitation=cut", "This invitation is wrong"),
        ("table=gone&invitation=cut", "There is no such game"),
    ]:
        client.page.goto(f"{server.url}#{address}")
        expect(client.locate("main")).to_contain_text(expected_text)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="requires SIGSTOP")
def test_move_to_stalled_server_is_shown_as_unsent_and_applied_once(server, open_page):
    player, _ = open_seated_table(server, open_page)
    player.page.clock.install()
    player.click_moves(player.read_controls()["moves"][0])
    player.wait_for_status("staged")
    server.process.send_signal(signal.SIGSTOP)
    try:
        player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 3600)
        player.page.evaluate("document.querySelector('[data-key=confirm]').click()")
        expect(player.locate(".prompt")).to_contain_text("Sending your move…")
        player.page.clock.resume()
        player.page.clock.fast_forward(5_000)
        expect(player.question).to_contain_text("Your move will be sent again")
    finally:
        server.process.send_signal(signal.SIGCONT)
    player.wait_for_status("waiting")
    assert player.view["players"][0]["hand_size"] == 4
    expect(player.locate("#notice")).to_be_empty()


def test_offline_concession_is_sent_after_reconnect(server, open_page):
    player, _ = open_seated_table(server, open_page)
    with stop_temporarily(server):
        player.wait_for_status("offline")
        player.press_buttons("Menu", "Concede", "Concede")
        expect(player.question).to_contain_text("Your move will be sent again")
    expect(player.question).to_have_text("Player 2 wins: you concede.")


def test_failed_choices_request_shows_cause_and_can_be_retried(server, open_page):
    player = open_page()
    player.page.route("**/api/choices", lambda route: route.fulfill(status=502), times=1)
    player.page.goto(server.url)
    expect(player.locate("main")).to_contain_text("api/choices (HTTP 502)")
    player.press_buttons("Try again")
    expect(player.locate("h1")).to_have_text("Take a seat")


def test_focus_survives_opponent_move_and_seat_survives_reload(server, open_page):
    player, address = open_seated_table(server, open_page)
    opponent = open_page(address)
    opponent.wait_for_status("asked")
    move = player.read_controls()["moves"][2]
    button = player.locate(f"[data-move='{move}']")
    for control in (button, player.locate("[data-key='discards 1']")):
        control.focus()
        if control is button:
            opponent.submit_moves(opponent.read_controls()["moves"][0])
            expect(player.locate(".card.back")).to_have_text("Sealed")
        else:
            opponent.press_buttons("Menu", "Concede", "Concede")
            player.wait_for_status("over")
        expect(control).to_be_focused()

    player, _ = open_seated_table(server, open_page)
    move = player.read_controls()["moves"][0]
    player.locate(f"[data-move='{move}']").press("Enter")
    expect(player.locate("[data-key=confirm]")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.wait_for_status("waiting")
    expect(player.question).to_be_focused()
    player.page.reload()
    player.wait_for_status("waiting")
    assert move == f"play {player.view['players'][0]['sealed']['card']}"
