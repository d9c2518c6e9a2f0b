"""Text and SVG output contain all that the viewer needs, and no hidden information."""

import runpy
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cardrules import Game, RulesError, cardia, prestige, render
from cardrules.cardia import Cardia
from cardrules.prestige import Placed, Prestige
from tests.render.positions import (
    apply_moves,
    create_thirty_attacker_game,
    generate_random_positions,
)

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
PICTURE_SCRIPT = runpy.run_path(str(PICTURES / "make.py"))


def extract_svg_text(view):
    lines = ElementTree.fromstring(render.svg(view)).findall(".//{*}text")
    return " ".join(line.text for line in lines)


def extract_plain_text(view):
    """Return the rendered text on one line: the row's left column, then its right column."""
    halves = [line.partition(" |") for line in render.text(view).splitlines()]
    return " ".join(" ".join([half[0] for half in halves] + [half[2] for half in halves]).split())


@pytest.fixture(params=[extract_plain_text, extract_svg_text], ids=["text", "svg"])
def missing_phrases(request):
    """A function that returns the phrases absent from a rendered view."""

    def find_missing(view, *phrases):
        words = request.param(view)
        return [phrase for phrase in phrases if phrase not in words]

    return find_missing


def create_cardia_game(first, second, *moves, decks="I", location=None, encounters=()):
    setup = cardia.Setup(hands=(first, second), encounters=encounters)
    return apply_moves(Game(Cardia(decks, location), 1, setup=setup), *moves)


def create_prestige_game(*moves, **position):
    return apply_moves(Game(Prestige(), 1, setup=prestige.Setup(**position)), *moves)


@pytest.mark.parametrize("name", ["cardia.svg", "prestige.svg"])
def test_manual_pictures_are_up_to_date(name):
    golden = (PICTURES / name).read_text(encoding="utf-8")
    assert golden == PICTURE_SCRIPT["render_pictures"]()[name] + "\n", (
        "run: python docs/pictures/make.py"
    )


@pytest.mark.parametrize("render_view", [render.text, render.svg])
@pytest.mark.parametrize(
    "invalid_view", [None, "cardia", Game(Cardia(), 1)], ids=["none", "str", "game"]
)
def test_render_rejects_a_non_view_argument(render_view, invalid_view):
    with pytest.raises(RulesError, match=r"game\.view\(0\)"):
        render_view(invalid_view)


def test_cardia_mid_game_view_renders_all_visible_state(missing_phrases):
    view = PICTURE_SCRIPT["build_cardia_view"]()
    cards = [*view.players[0].hand, *(card.card for pair in view.encounters for card in pair)]
    assert not missing_phrases(view, *(cardia.CARDS[card].text for card in cards))
    assert not missing_phrases(
        view,
        cardia.Location.BAZAAR.text,
        "2 signets",
        "3 signets",
        "2 in hand, 6 in deck",
        "Discarded: Mediator (4), Djinn (16)",
        "15 - 5",
        "7 + 7",
        "token",
        "Face down, sealed",
        str(view.waiting[0]),
        "Your move",
        "play void-mage",
    )


def test_signets_are_rendered_on_the_winning_card():
    game = create_cardia_game(["judge"], ["judge"], encounters=[("djinn", "surgeon")])
    assert " 1 * [16] Djinn, dynasty                | [3] Surgeon, guild" in render.text(
        game.view(0)
    )


@pytest.mark.parametrize("render_view", [render.text, render.svg])
@pytest.mark.parametrize("viewer", [1, None])
def test_output_is_independent_of_the_hidden_hand_and_sealed_card(render_view, viewer):
    one = create_cardia_game(["judge", "djinn"], ["surgeon"], "play judge")
    other = create_cardia_game(["mediator", "inventor"], ["surgeon"], "play inventor")
    assert render_view(one.view(viewer)) == render_view(other.view(viewer))
    assert render_view(one.view(0)) != render_view(other.view(0))


def test_foggy_swamp_card_is_hidden_only_from_the_opponent(missing_phrases):
    game = create_cardia_game(
        ["judge"], ["djinn"], "play judge", "play djinn", location="foggy-swamp"
    )
    assert missing_phrases(game.view(0), "Judge", "Face down, in the fog", "Djinn") == ["Djinn"]


def test_card_played_for_fortune_teller_is_rendered_face_up(missing_phrases):
    moves = "play fortune-teller", "play djinn", "play judge"
    game = create_cardia_game(["fortune-teller"], ["djinn", "judge"], *moves)
    assert not missing_phrases(game.view(None), "Judge", "played face up", "Waiting for seat 0")


def test_buried_card_is_named_only_to_its_owner(missing_phrases):
    moves = "play judge", "play judge", "bury djinn"
    game = create_cardia_game(["judge", "djinn"], ["judge"], *moves, location="scrapyard")
    assert not missing_phrases(game.view(0), "Buried: Djinn (16)")
    assert missing_phrases(game.view(1), "Buried: 1 card", "Buried: Djinn") == ["Buried: Djinn"]


def test_card_returned_to_hand_is_rendered_as_a_clue(missing_phrases):
    moves = "play swamp-guardian", "play djinn", "target my judge"
    game = create_cardia_game(
        ["swamp-guardian"], ["djinn"], *moves, encounters=[("judge", "surgeon")]
    )
    assert not missing_phrases(game.view(1), "Remembered", "Judge is in hand.")


def test_acting_card_and_first_target_are_tagged(missing_phrases):
    game = create_cardia_game(["inventor"], ["djinn"], "play inventor", "play djinn")
    assert missing_phrases(game.view(0), "acting", "chosen") == ["chosen"]
    game.apply(0, "target their djinn")
    assert not missing_phrases(game.view(0), "acting", "chosen", str(game.view(0).prompt))
    assert "Djinn, dynasty (16 + 3, chosen)" in extract_plain_text(game.view(0))


def test_palace_guard_stays_the_acting_card_while_its_opponent_chooses():
    game = create_cardia_game(
        ["palace-guard"], ["djinn", "judge"], "play palace-guard", "play djinn", "name guild"
    )
    assert "Palace Guard, guild (acting)" in extract_plain_text(game.view(1))


def test_queued_steps_are_rendered(missing_phrases):
    opponent_hand = ["successor", "envoy", "prodigy", "engineer"]
    moves = "play elemental", "play successor", "discard successor"
    game = create_cardia_game(["elemental", "successor"], opponent_hand, *moves, decks="II")
    assert not missing_phrases(
        game.view(1),
        "Successor: then seat 1 discards their deck.",
        "Elemental: then seat 0 draws 1 card.",
    )


def test_outcome_is_rendered_last(missing_phrases):
    game = apply_moves(Game(Cardia(), 1), "concede")
    assert not missing_phrases(game.view(0), "Game over", "Seat 1 wins: seat 0 concedes.")
    assert render.text(game.view(0)).endswith("\n\nGame over. Seat 1 wins: seat 0 concedes.")


def test_prestige_mid_game_view_renders_all_visible_state(missing_phrases):
    view = PICTURE_SCRIPT["build_prestige_view"]()
    cards = [*view.players[0].hand, *(card.card for card in view.field)]
    assert not missing_phrases(view, *(prestige.CARDS[card].text for card in cards))
    assert not missing_phrases(
        view,
        *("14", "17", "Ready", "Exhausted", "Reserve", "O Honor, A Love"),
        *("attacking", "exhausted", "captive", "2 damage", "loves #1", "loved by #4", "targeted"),
        "printed 4/4",
        "Attacking, with no blocker: #3 Marfisa and #5 Ferrau.",
        "Open to a Reaction: Seat 1's Marfisa #3 triggers, targeting Fiordiligi #4.",
        "playable",
        "play raised-shield",
    )
    assert missing_phrases(view, "Plunder", "Treachery") == ["Plunder", "Treachery"]


def test_equipment_is_rendered_with_its_bearer():
    view = PICTURE_SCRIPT["build_prestige_view"]()
    text, svg = extract_plain_text(view), extract_svg_text(view)
    assert "6/4 Rinaldo, character (loved by #4, printed 4/4) bears #2 [1 O] Durindana" in text
    assert "Ready: OA Exhausted: OOA Reserve: OOAAA" in text
    assert "printed 4/4 #2 Durindana" in svg


def test_sealed_mulligan_is_visible_only_to_its_seat(missing_phrases):
    game = apply_moves(Game(Prestige(), 1), "mulligan")
    assert not missing_phrases(game.view(0), "set-up", "Sealed choice: mulligan")
    assert missing_phrases(game.view(1), "Sealed choice")
    assert not missing_phrases(Game(Prestige(), 1).view(None), "Waiting for both seats")


def test_blocks_and_damage_shares_are_rendered(missing_phrases):
    blockers = [Placed("marauder", 1), Placed("outrider", 1), Placed("ferrau", 1)]
    moves = "pass", "attack #1", "block #2 #1", "block #3 #1", "block #4 #1", "deal 1 #2"
    view = create_prestige_game(*moves, field=[Placed("orlando", 0), *blockers]).view(0)
    blocked = "#1 Orlando: blocked by #2 Marauder (to take 1), #3 Outrider and #4 Ferrau."
    assert not missing_phrases(view, "blocks #1", blocked)


def test_pending_triggers_are_numbered_in_order(missing_phrases):
    field = [Placed("marfisa", 1), Placed("marfisa", 1), Placed("orlando", 0)]
    view = create_prestige_game("pass", "attack #1", "attack #2", field=field, active=1).view(0)
    assert not missing_phrases(view, f"1. Seat 1's #2 Marfisa: {prestige.CARDS['marfisa'].text}")


def test_reaction_and_returned_card_are_rendered(missing_phrases):
    game = create_prestige_game(
        *("play joust", "target #1", "play feigned-retreat"),
        hands=(["joust", "squire", "squire"], ["feigned-retreat"]),
        ready=("OOO", "G"),
        field=[Placed("gradasso", 1)],
    )
    assert not missing_phrases(
        game.view(0), "Answered:", "Choosing targets: Seat 1 answers", "2 copies"
    )
    game.apply(1, "target #1")
    assert not missing_phrases(game.view(0), "Known to be in seat 1's hand", "Gradasso")
    assert not missing_phrases(game.view(1), "known to both")


def test_boosts_and_status_tags_are_rendered(missing_phrases):
    game = create_prestige_game(
        *("play call-to-arms", "activate #2", "target #1"),
        hands=(["call-to-arms"], []),
        ready=("OOO", ""),
        discards=(["joust", "joust"], []),
        field=[Placed("squire", 0, new=True), Placed("astolfo", 0), Placed("frontino", 0, owner=1)],
    )
    marks = "+1/+1 this turn", "vigilance", "new", "ability used", "seized from seat 1"
    assert not missing_phrases(game.view(0), *marks, "2 x Joust, Call to Arms")


def test_draw_from_an_empty_deck_is_rendered(missing_phrases):
    deck = Prestige().deck_list(1)
    view = create_prestige_game("pass", "pass", discards=([], deck)).view(0)
    assert not missing_phrases(view, "had to draw from an empty deck")


def test_move_list_is_truncated_at_900_blocks(missing_phrases):
    view = create_thirty_attacker_game().view(1)
    assert not missing_phrases(view, "block #31 #1", "and 868 more like these", "pass")
    assert not missing_phrases(view, *(f"#{id} " for id in range(1, 61)))


@pytest.mark.parametrize(
    "rules", [Cardia("I,II,II,I", "random"), Prestige()], ids=["cardia", "prestige"]
)
def test_every_position_shows_its_prompt_and_moves(rules, missing_phrases):
    for game in islice(generate_random_positions(rules, 2), 120):
        for seat in game.to_act:
            view = game.view(seat)
            assert not missing_phrases(view, str(view.prompt), *map(str, view.legal_moves[:32]))
