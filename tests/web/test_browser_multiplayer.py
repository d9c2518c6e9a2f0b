"""Two-player matches in a browser: rematches, forfeit claims and the persistent outbox."""

import pytest

pytest.importorskip("playwright")
pytest.importorskip("starlette")
pytest.importorskip("uvicorn")
pytest.importorskip("websockets")

from playwright.sync_api import expect

from tests.web.conftest import run_server
from tests.web.page_driver import PHONE_LANDSCAPE
from tests.web.relay import Relay
from tests.web.test_browser_server import create_invitation, open_seated_table, stop_temporarily


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("server") / "tables.sqlite3"
    with run_server(database, "--absence", "1") as server:
        yield server


def concede_game(player):
    player.wait_for_status("asked")
    player.press_buttons("Menu", "Concede", "Concede")
    player.wait_for_status("over")


def test_rematch_keeps_table_and_score_until_two_wins(server, open_page):
    first, opponent_url = open_seated_table(server, open_page)
    second = open_page(opponent_url)
    for score in ("1 – 0, first to 2 wins", "The match ends 2 – 0", "1 – 0, first to 2 wins"):  # noqa: RUF001
        concede_game(second)
        expect(first.locate(".result-banner :is(h2, p)")).to_have_text(["You won", score])
        first.press_buttons("Rematch")
        expect(second.locate(".prompt")).to_contain_text("Player 1 wants a rematch.")
        second.press_buttons("Rematch")
        first.wait_for_status("asked")
    with stop_temporarily(server):
        first.wait_for_status("offline")
    first.wait_for_status("asked")
    expect(first.locate(".match-score b")).to_have_text(["0", "1"])
    first.page.set_viewport_size(PHONE_LANDSCAPE)
    first.expect_in_viewport(".match-score")


def test_offline_rematch_request_is_queued_and_lobby_lists_the_running_game(server, open_page):
    first, opponent_url = open_seated_table(server, open_page)
    second = open_page(opponent_url)
    concede_game(second)
    second.press_buttons("Step through")
    second.wait_for_status("review")
    first.wait_for_status("over")
    with stop_temporarily(server):
        expect(first.locate(".warning")).to_contain_text("The server does not answer.")
        first.press_buttons("Rematch")
        expect(first.locate(".warning")).to_contain_text("will be sent again")
    expect(second.locate(".rematch")).to_have_text("Player 1 wants a rematch.")
    expect(first.locate(".rematch")).to_contain_text("You have asked")
    first.page.get_by_role("link", name="New game").click()
    expect(first.locate(".saved-games em")).to_have_text("You won")
    second.press_buttons("Rematch")
    second.wait_for_status("asked")

    first.press_buttons("Forget this game")  # the entry's status is stale
    expect(first.dialog).to_contain_text("will lose your seat")
    first.page.reload()
    expect(first.locate(".saved-games em")).to_have_text("Your move")


def test_heartbeat_detects_silent_connection_loss_and_reconnects(server, open_page):
    opponent, url = open_seated_table(server, open_page)
    with Relay(server.port) as relay:
        player = open_page(url.replace(server.url, relay.url))
        player.wait_for_status("asked")
        player.submit_moves(player.read_controls()["moves"][0])
        player.wait_for_status("waiting")
        expect(player.locate(".presence")).to_have_text("here")
        with relay.drop_traffic():
            opponent.submit_moves(opponent.read_controls()["moves"][0])
            expect(player.question).to_have_text("The server does not answer. Trying again…")
            expect(player.locate(".presence, .last-result:not(:empty)")).to_have_count(0)
        expect(player.locate(".last-result")).not_to_be_empty()
        expect(opponent.locate(".presence")).to_have_text("here")


def test_win_can_be_claimed_after_opponent_disconnects(server, open_page):
    first, opponent_url = open_seated_table(server, open_page)
    second = open_page(opponent_url)
    expect(first.locate(".presence")).to_have_text("here")
    expect(first.locate("[data-key=claim]")).to_have_count(0)
    second.page.close()
    expect(first.locate(".presence")).to_have_text("away")
    first.press_buttons("Claim the win", "Claim the win")
    expect(first.locate(".result-banner h2")).to_have_text("You won")
    assert first.view["outcome"]["reason"] == "forfeit"
    with stop_temporarily(server):
        expect(first.locate(".warning")).to_contain_text("The server does not answer.")
    expect(open_page(opponent_url).locate(".result-banner h2")).to_have_text("You lost")
    first.page.goto(server.url)
    expect(first.locate(".saved-games em")).to_have_text("You won")


def test_unsent_move_is_resent_from_new_tab(server, open_page):
    player, _ = open_seated_table(server, open_page)
    opponent_url, second_tab = player.page.url, open_page(context_of=player)
    with stop_temporarily(server):
        player.wait_for_status("offline")
        player.press_buttons("Menu", "Concede", "Concede")
        player.page.close()
    second_tab.page.goto(opponent_url)
    expect(second_tab.question).to_have_text("Player 2 wins: you concede.")


def test_invitation_warns_on_localhost_and_expires_with_game(server, open_page):
    host, link = create_invitation(server, open_page)
    expect(host.locate(".link")).to_contain_text("works only on this computer")
    concede_game(host)
    expect(open_page(link).locate("main")).to_contain_text("This game is over already")


def test_storage_failure_shows_notification(server, open_page):
    player = open_page(server.url)
    player.page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }"
    )
    player.start_game("cardia", opponent="level-1")
    expect(player.locate("#notice")).to_contain_text("storage is full")
