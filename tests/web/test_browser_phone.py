"""Layout at phone sizes, where each prompt and its moves must be visible, and animations."""

import pytest

pytest.importorskip("playwright")
pytest.importorskip("starlette")
pytest.importorskip("uvicorn")
pytest.importorskip("websockets")

from playwright.sync_api import expect

from cardrules import Game, cardia, prestige
from examples.web.table import Table
from tests.web.conftest import run_server_with_tables
from tests.web.layout_check import find_layout_errors
from tests.web.page_driver import DESKTOP, PHONE, PHONE_LANDSCAPE, play_game


def create_long_row_game(length):
    """Return a game in which seat 0's Inventor can target any row card, with a location note."""
    deck = [id for id, card in cardia.CARDS.items() if card.deck == "I" and card.influence < 15]
    row = [("djinn", "inventor"), *((id, id) for id in deck[: length - 2])]
    rest = deck[length - 2 :]
    setup = cardia.Setup(hands=(["inventor", *rest], ["djinn", *rest]), encounters=row)
    game = Game(cardia.Cardia("I", "bazaar"), 1, setup=setup)
    game.apply(1, "play djinn")
    game.apply(0, "play inventor")
    return game


def create_full_field_game(own_count, opponent_count):
    """Return a game in which seat 0 can attack with any of its units."""
    deck = prestige.Deck(["squire"] * 50, "OOOOOAAAAA", size=50)
    field = [prestige.Placed("squire", seat) for seat in [0] * own_count + [1] * opponent_count]
    setup = prestige.Setup(field=field, hands=(["squire"], []), ready=("OOOA", ""))
    game = Game(prestige.Prestige((deck, deck)), 1, setup=setup)
    game.apply(0, "pass")
    return game


def create_one_sealed_game():
    """Return a game in which seat 0's Surgeon will face a Djinn, and both stay in the row."""
    setup = cardia.Setup(hands=(["surgeon"], ["djinn"]))
    game = Game(cardia.Cardia(), 1, setup=setup)
    game.apply(1, "play djinn")
    return game


NAMES = ("Anna", "Bruno")
MOTION_PREFERENCES = ("no-preference", "reduce")
CROWDED_GAMES = {
    "row-10": create_long_row_game(10),
    "row-15": create_long_row_game(15),
    "row-16": create_long_row_game(16),
    "fields-16-16": create_full_field_game(16, 16),
    "fields-20-3": create_full_field_game(20, 3),
}
TABLES = {
    "cardia": Table(Game(cardia.Cardia(("I", "II"), "foggy-swamp"), 1), NAMES, None),
    "deck-1": Table(Game(cardia.Cardia("I"), 2), NAMES, None),
    "deck-2": Table(Game(cardia.Cardia("II"), 2), NAMES, None),
    "lesson-cardia": Table(Game(cardia.Cardia(location="bazaar"), 1), NAMES, None),
    "lesson-prestige": Table(Game(prestige.Prestige(), 1), NAMES, None),
    "prestige": Table(Game(prestige.Prestige(), 1), NAMES, None),
    "enchanters": Table(Game(prestige.Prestige(("enchanters", "paladins")), 1), NAMES, None),
    "overfull": Table(create_full_field_game(40, 40), NAMES, None),
    **{motion: Table(create_one_sealed_game(), NAMES, None) for motion in MOTION_PREFERENCES},
    # Against a bot, the panel also has the hint button.
    **{id: Table(game, NAMES, "level-1") for id, game in CROWDED_GAMES.items()},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with run_server_with_tables(TABLES, tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.mark.parametrize(
    ("table", "screens"),
    [
        ("cardia", [(PHONE, "hu"), (PHONE_LANDSCAPE, "it")]),
        ("deck-1", [(PHONE, "it"), (DESKTOP, "hu")]),
        ("deck-2", [(PHONE, "en"), (PHONE, "hu")]),
        ("prestige", [(PHONE, "it"), (PHONE, "en")]),
        ("enchanters", [(PHONE, "hu"), (PHONE_LANDSCAPE, "en")]),
    ],
)
def test_prompt_cards_and_result_stay_readable_throughout_game(open_seat, table, screens):
    players = [
        open_seat(table, seat, viewport=viewport, locale=locale)
        for seat, (viewport, locale) in enumerate(screens)
    ]
    checked = []

    def check_layout(player):
        checked.append(player)
        assert find_layout_errors(player) == []

    for player in players:
        player.preferred_moves += ("block",)
    play_game(*players, on_prompt=check_layout)
    for player in players:
        assert checked.count(player) > 2
        player.expect_in_viewport(".question")
        player.expect_in_viewport("[data-key=rematch]")
        player.press_buttons_by_key("dismiss")
        expect(player.locate(".result-banner")).to_have_count(0)
        assert find_layout_errors(player) == []


@pytest.mark.parametrize("viewport", [PHONE, PHONE_LANDSCAPE], ids=["portrait", "landscape"])
@pytest.mark.parametrize("game", ["cardia", "prestige"])
def test_each_lesson_step_fits_without_scrolling(open_seat, game, viewport):
    player = open_seat(f"lesson-{game}", viewport=viewport, locale="hu")
    expect(player.locate(".tutorial")).to_contain_text("Koppints egy lapra")
    for step in range(1, 7):
        expect(player.locate(".tutorial small")).to_have_text(f"{step}/6")
        assert find_layout_errors(player) == []
        player.press_buttons_by_key("next-rule" if step < 6 else "got-it")
    expect(player.locate(".tutorial")).to_have_count(0)


@pytest.mark.parametrize("viewport", [PHONE, PHONE_LANDSCAPE], ids=["portrait", "landscape"])
@pytest.mark.parametrize("table", CROWDED_GAMES)
def test_crowded_board_fits_viewport(open_seat, table, viewport):
    player = open_seat(table, viewport=viewport, locale="it")
    assert player.locate(".board [data-move]").count() >= 16
    assert find_layout_errors(player, is_crowded=True) == []
    player.locate(".playable .details-button").last.click()
    player.dialog.locator("[data-move]").click()
    player.wait_for_status("staged")
    assert find_layout_errors(player, is_crowded=True) == []


def test_overflowing_field_scrolls_to_playable_card(open_seat):
    player = open_seat("overfull", viewport=PHONE_LANDSCAPE)
    for attacker in range(1, 20):
        player.page.evaluate(
            f"""document.querySelector("[data-move='attack #{attacker}']").click()"""
        )
        expect(player.locate(".attacking")).to_have_count(attacker)
    player.expect_in_viewport(".card:has([data-move='attack #20'])")
    player.expect_in_viewport(".hand")


@pytest.mark.parametrize("motion", MOTION_PREFERENCES)
def test_cards_animate_unless_reduced_motion_is_preferred(open_seat, motion):
    player = open_seat(motion)
    player.page.emulate_media(reduced_motion=motion)
    player.page.evaluate(
        """() => {
            const originalAnimate = Element.prototype.animate;
            window.animations = [];
            Element.prototype.animate = function (frames, timing) {
                animations.push(frames.transform ? "flip" : this.classList[0]);
                return originalAnimate.call(this, frames, timing);
            };
        }"""
    )
    play_game(player, moves=1)
    expect(player.locate(".encounter.newest")).to_have_count(1)
    animations = player.page.evaluate("animations")
    assert (
        (animations.count("flip") >= 2 and "sprite" in animations)
        if motion != "reduce"
        else not animations
    )
