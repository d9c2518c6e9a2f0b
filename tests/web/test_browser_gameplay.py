"""Gameplay and explanations in a browser, from prepared positions."""

import pytest

pytest.importorskip("playwright")
pytest.importorskip("starlette")
pytest.importorskip("uvicorn")
pytest.importorskip("websockets")

from playwright.sync_api import expect

from cardrules import Game, cardia, prestige, records
from cardrules.prestige import Placed
from examples.web.table import Table
from tests.web.conftest import TOKENS, run_server_with_tables
from tests.web.layout_check import find_layout_errors
from tests.web.leak_check import assert_no_leak, load_stored_game
from tests.web.page_driver import PHONE, PHONE_LANDSCAPE, SMALL_PHONE, play_game

NAMES = ("Anna", "Bruno")
LONG_NAMES = ("W" * 24, "M" * 24)


def create_joust_game():
    field = [Placed("ferrau", 1), Placed("squire", 0, new=True), Placed("medoro", 0, captive=True)]
    setup = prestige.Setup(field=field, hands=(["joust", "orlando"], []), ready=("OOOA", ""))
    return Game(prestige.Prestige(), 1, setup=setup)


def create_combat_game():
    field = [Placed("orlando", 0), Placed("squire", 0, captive=True), Placed("durindana", 0)]
    field += [Placed("marauder", 1), Placed("gradasso", 1)]
    setup = prestige.Setup(field=field, hands=([], ["treachery"]), ready=("OOO", "G"))
    return Game(prestige.Prestige(), 1, setup=setup)


def create_endgame():
    hands = (["squire", "joust"], ["marauder", "plunder"])
    field = [Placed("rinaldo", 0), Placed("outrider", 1)]
    setup = prestige.Setup(field=field, hands=hands, ready=("OOA", "FG"), prestige=(9, 5))
    return Game(prestige.Prestige(), 2**100 + 1, setup=setup)


def create_modal_spell_game():
    discards = (["zerbino", "melissa"], [])
    setup = prestige.Setup(hands=(["voice-of-merlin"], []), discards=discards, ready=("II", ""))
    return Game(prestige.Prestige(("enchanters", "raiders")), 1, setup=setup)


def create_long_row_game():
    row = [("mediator", "poisoner"), ("surgeon", "prodigy"), ("judge", "envoy")]
    row += [("inventor", "librarian"), ("puppeteer", "engineer"), ("treasurer", "tax-collector")]
    setup = cardia.Setup(hands=(["saboteur", "djinn"], ["elemental", "successor"]), encounters=row)
    game = Game(cardia.Cardia(("I", "II")), 1, setup=setup)
    game.apply(1, "play elemental")
    return game


def create_lethal_attack_game():
    """Return a game in which seat 1, at 1 prestige, has two blockers for two attackers."""
    field = [Placed("rinaldo", 0), Placed("squire", 0), Placed("marauder", 1), Placed("ferrau", 1)]
    game = Game(prestige.Prestige(), 1, setup=prestige.Setup(field=field, prestige=(20, 1)))
    game.apply_all(0, ["pass", "attack #1", "attack #2"])
    return game


TABLES = {
    "unblocked": Table(create_lethal_attack_game(), NAMES, None),
    "double-block": Table(create_lethal_attack_game(), NAMES, None),
    "double-tap": Table(create_joust_game(), NAMES, None),
    "joust": Table(create_joust_game(), NAMES, None),
    "languages": Table(create_joust_game(), NAMES, None),
    "hint": Table(create_joust_game(), NAMES, "random"),
    "melee": Table(create_combat_game(), NAMES, None),
    "last-turns": Table(create_endgame(), NAMES, None),
    "oracle": Table(create_modal_spell_game(), NAMES, "random"),
    "row": Table(create_long_row_game(), NAMES, None),
    "review": Table(create_long_row_game(), NAMES, None),
    "long-cardia": Table(create_long_row_game(), LONG_NAMES, None),
    "long-prestige": Table(create_joust_game(), LONG_NAMES, None),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with run_server_with_tables(TABLES, tmp_path_factory.mktemp("server")) as server:
        yield server


def test_cancelled_preview_sends_no_move(open_seat):
    player = open_seat("joust", viewport=PHONE)
    expect(player.locate(".tutorial")).to_contain_text("opponent's down to 0")
    player.press_buttons("Got it")
    player.click_moves("play joust")
    # the only target is selected automatically
    expect(player.locate(".targeted .tag").first).to_have_text("Bruno")
    expect(player.locate(".connectors .target")).to_have_count(1)
    player.click_moves("pay OOA")
    expect(player.locate(".preview")).to_contain_text("Ferrau #1 dies")
    player.press_buttons("Back")
    expect(player.question).to_contain_text("choose how to pay")
    player.press_buttons("Cancel")
    player.wait_for_status("asked")
    expect(player.locate(".hand")).to_contain_text("Joust")
    assert player.moves_sent == []

    expect(player.locate("[data-move='ransom #3']")).to_have_text("Ransom 2")
    expect(player.locate(".dimmed h3")).to_have_text(["Orlando", "Squire #2"])
    for card, expected_text in [
        ("Orlando", "costs 6 O"),
        ("Squire #2", "It is new"),
        ("Reserve 6", "bring"),
    ]:
        player.page.get_by_role("button", name=card).click()
        expect(player.dialog).to_contain_text(expected_text)
        player.press_buttons("Close")

    player.submit_moves("play joust", "pay OOA")
    player.wait_for_status("waiting")
    assert player.moves_sent[0] == ["play joust", "target #1", "pay OOA"]


def test_language_follows_browser_locale_or_selection(open_seat):
    anna, bruno = open_seat("languages", locale="it-IT"), open_seat("languages", 1, locale="de")
    expect(anna.locate(".hand")).to_contain_text("Giostra")
    anna.click_moves("play joust")
    expect(anna.question).to_contain_text("pagare")
    anna.press_buttons("Menu")
    anna.locate("[name=language]").select_option("hu")
    expect(anna.question).to_contain_text("miből fizeted")
    expect(anna.locate("[data-key=cancel]")).to_have_text("Mégse")
    anna.page.reload()
    expect(anna.locate("html")).to_have_attribute("lang", "hu")
    expect(anna.locate("[data-key=menu]")).to_have_text("Menü")
    expect(bruno.question).to_have_text("Waiting for Anna…")


def test_hint_highlights_legal_move_without_sending_it(open_seat):
    player = open_seat("hint", viewport=PHONE)
    player.click_moves("play joust")
    expect(player.question).to_contain_text("how to pay")
    player.press_buttons("Hint")
    hinted = player.locate("[data-move].hinted")
    expect(player.locate(".move-hint")).to_have_text(f"Hint {hinted.get_attribute('title')}")
    assert (player.moves_sent, find_layout_errors(player)) == ([], [])
    expect(open_seat("languages").locate("[data-key=hint]")).to_have_count(0)


def test_ransom_assign_reaction_and_double_block_work_by_clicking(open_seat):
    attacker, defender = open_seat("melee"), open_seat("melee", 1, viewport=PHONE)
    attacker.submit_moves("ransom #2")
    attacker.submit_moves("assign #3", "target #1")
    expect(defender.question).to_contain_text("Anna assigns Durindana")
    defender.submit_moves("play treachery")
    attacker.press_buttons("Attack with all", "Confirm")
    defender.expect_in_viewport(".attacking")
    for blocker in (4, 5):
        defender.wait_for_status("asked", "staged")
        defender.locate(f"[data-key='choose field:{blocker}']").click()
        defender.dialog.locator(f"[data-move='block #{blocker} #1']").click()
        expect(defender.locate(".connectors .block")).to_have_count(blocker - 3)
    defender.press_buttons("Confirm")
    expect(attacker.locate(".board")).to_contain_text("Blocked by #4 #5")
    attacker.submit_moves("deal 1 #4")
    for line in ("Durindana is cancelled.", "Marauder #4"):
        expect(defender.locate(".log")).to_contain_text(line)


def test_losing_pass_is_sent_only_after_confirmation(open_seat):
    player = open_seat("unblocked", 1, viewport=PHONE)
    player.press_buttons("Got it")
    warning = "You lose the game with this defense: at least 5 damage against your 1 prestige."
    expect(player.locate(".warning")).to_have_text(f"If you do not block: {warning}")
    assert find_layout_errors(player) == []
    player.press_buttons("Pass Do not block")
    expect(player.dialog).to_contain_text(warning)
    player.press_buttons("Cancel")
    assert player.moves_sent == []
    player.press_buttons("Pass Do not block", "Send anyway")
    expect(player.locate(".result-banner h2")).to_have_text("You lost")


def test_losing_double_block_asks_and_surviving_defense_does_not(open_seat):
    player = open_seat("double-block", 1, viewport=PHONE)
    player.press_buttons("Got it")

    def choose_block(blocker, label):
        player.wait_for_status("asked", "staged")
        player.press_buttons_by_key(f"choose field:{blocker}")
        player.dialog.locator("[data-move]", has_text=label).click()
        expect(player.locate(".preview")).to_contain_text(f"#{blocker} block")

    choose_block(3, "4/4")  # the dialog shows each attacker's attack and defense
    choose_block(4, "4/4")
    expect(player.locate(".warning")).to_contain_text("at least 1 damage")
    assert find_layout_errors(player) == []
    player.press_buttons("Confirm")
    expect(player.dialog).to_contain_text("Send a losing move?")
    player.press_buttons("Cancel", "Back")
    expect(player.question).to_have_text("Add another, or confirm.")
    choose_block(4, "1/2")
    player.press_buttons("Confirm")
    player.wait_for_status("waiting")
    assert player.moves_sent == [["block #3 #1", "block #4 #2"]]


def test_tap_opens_card_and_second_tap_does_not_hit_new_button(server, open_page):
    player = open_page(viewport=PHONE)
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3_600)
    player.page.goto(f"{server.url}#table=double-tap&token={TOKENS[0]}")
    player.press_buttons("Got it")
    box = player.locate("[data-move='play joust']").bounding_box()
    player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] - 4)
    expect(player.dialog).to_contain_text("Deal 3 damage")
    player.press_buttons("Close")

    player.click_moves("play joust")
    box = player.locate("[data-key=cancel]").bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.mouse.click(*point)
    is_irreversible = "([x, y]) => !!document.elementFromPoint(x, y).closest('[data-irreversible]')"
    assert player.page.evaluate(is_irreversible, point)
    player.page.mouse.click(*point)
    expect(player.locate("[data-status=asked] h1")).to_contain_text("First main")
    player.page.clock.run_for(1_500)
    player.page.mouse.click(*point)
    expect(player.locate("h1")).not_to_contain_text("First main")
    assert len(player.moves_sent) == 1


def test_mode_and_take_moves_are_selectable(open_seat):
    player = open_seat("oracle", viewport=PHONE)
    player.click_moves("play voice-of-merlin")
    player.press_buttons("Pick mode 1.")
    expect(player.locate(".selectable-cards")).to_contain_text("Glory")
    player.submit_moves("take zerbino")
    expect(player.locate(".log")).to_contain_text("Zerbino")
    assert player.moves_sent[0] == ["play voice-of-merlin", "mode 1", "take zerbino"]


def test_prestige_game_shows_outcome_cause_and_leaks_no_hidden_info(server, open_seat):
    players = open_seat("last-turns"), open_seat("last-turns", 1, viewport=PHONE)
    play_game(*players)
    server.kill()
    positions, _ = load_stored_game(server, "last-turns")
    server.start()
    for seat, player in enumerate(players):
        expect(player.question).to_contain_text("no prestige left after")
        assert_no_leak(player.frames, seat, positions, TOKENS)


def test_phone_shows_recent_events_and_newest_encounter(open_seat):
    player = open_seat("row", viewport=PHONE)
    player.submit_moves("play saboteur")
    expect(player.locate(".recent-events")).to_contain_text("Your Saboteur fires: the top 2 cards")
    expect(player.locate(".last-result")).to_contain_text("Elemental (14) beats your Saboteur (5)")
    expect(player.locate(".newest")).to_contain_text("Saboteur")
    player.expect_in_viewport(".newest")
    player.expect_in_viewport(".recent-events")
    player.locate(".newest .details-button").first.click()
    expect(player.dialog).to_contain_text("Bruno's Elemental has the higher influence")

    player.press_buttons("Close", "Menu", "Cards")
    expect(player.locate("dialog > div > h3")).to_have_text(["Anna Deck I", "Bruno Deck II"])
    expect(player.dialog.get_by_role("group", name="Bruno")).to_contain_text("Poisoner")
    player.press_buttons("Close", "Menu", "How to play")
    expect(player.dialog).to_contain_text("the lower card's ability fires")


def test_finished_game_can_be_reviewed_downloaded_and_reopened(server, open_seat, tmp_path):
    player = open_seat("review")
    expect(player.locate("[data-key=review], [data-key=save]")).to_have_count(0)
    player.submit_moves("play saboteur")
    player.press_buttons("Menu", "Concede", "Concede")
    with player.page.expect_download() as download:
        player.press_buttons("Save the record")
    file = download.value.path()
    assert records.read(file.read_bytes()).tags["Seat1"] == "Bruno"

    player.page.get_by_role("link", name="New game").click()
    player.locate("[type=file]").set_input_files(__file__)
    expect(player.locate(".record")).to_contain_text("cannot be read as a record")
    player.locate("[type=file]").set_input_files(file)
    expect(player.question).to_have_text("Step 1 of 3")
    player.press_buttons("Next step")
    expect(player.locate(".recent-events")).to_contain_text("Anna's Saboteur fires")
    player.press_buttons("See as Bruno")
    expect(player.locate(".hand")).to_contain_text("Successor")
    player.page.reload()
    expect(player.question).to_have_text("Step 2 of 3")
    expect(player.locate(".hand")).to_contain_text("Successor")
    player.press_buttons("Next step")
    expect(player.locate(".outcome")).to_contain_text("Bruno wins")
    for viewport in (PHONE, PHONE_LANDSCAPE):
        player.page.set_viewport_size(viewport)
        player.expect_in_viewport(".last-result")
        player.expect_in_viewport(".outcome")
    player.press_buttons("Close")
    expect(player.locate(".result-banner h2")).to_have_text("Bruno wins")
    expect(player.locate(".match-score, .result-banner p")).to_have_count(0)


@pytest.mark.parametrize("game", ["cardia", "prestige"])
def test_long_names_do_not_overlap_at_320_px(open_seat, game):
    player = open_seat(f"long-{game}", viewport=SMALL_PHONE, locale="hu")
    assert player.fits_viewport()
    find_overlaps = """rows => rows.filter(row => {
        const boxes = [...row.children].map(each => each.getBoundingClientRect());
        const collide = (a, b) => a !== b && a.right > b.left + 1 && b.right > a.left + 1
            && a.bottom > b.top + 5 && b.bottom > a.top + 5;
        return row.scrollWidth > row.clientWidth || boxes.some(a => boxes.some(b => collide(a, b)));
    }).map(row => row.outerHTML)"""
    rows = player.locate(".table > header, .table h1, .match-score, .player, .player h2")
    assert rows.evaluate_all(find_overlaps) == []
