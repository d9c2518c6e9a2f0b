"""The contents of each section of a Cardia observation."""

from functools import partial

from cardrules import Game
from cardrules.cardia import Cardia, Placed, Setup
from cardrules.encoding import Encoding
from tests.encoding.cases import apply_moves, read_section


def create_game(rules, own_hand, opposing_hand, **options):
    return Game(rules, 0, setup=Setup(hands=(own_hand, opposing_hand), **options))


def create_section_reader(game, seat):
    return partial(read_section, Encoding(game.rules), game.view(seat))


def test_mirrored_position_has_same_observation_for_other_seat():
    hands, row = (["surgeon", "djinn"], ["envoy"]), (Placed("judge", 2, True), "prodigy")
    game = create_game(Cardia(("I", "II")), *hands, encounters=[row])
    other = create_game(Cardia(("II", "I")), *hands[::-1], encounters=[row[::-1]])
    for seat in (0, 1):
        first, second = Encoding(game.rules), Encoding(other.rules)
        assert first.observation(game.view(seat)) == second.observation(other.view(1 - seat))
        assert first.legal_actions(game.view(seat)) == second.legal_actions(other.view(1 - seat))
    section = create_section_reader(game, 1)
    assert section("hand") == {("envoy",): 1}
    assert section("hand_size") == {("my",): 1, ("their",): 2}
    assert section("row_influence") == {("my", "prodigy"): 7, ("their", "judge"): 10}
    assert section("row_modifier") == {("their", "judge"): 2}
    assert section("row_token") == section("row_signets") == {("their", "judge"): 1}


def test_sealed_card_is_encoded_only_for_its_seat():
    game = apply_moves(create_game(Cardia(), ["surgeon"], ["djinn"]), "play surgeon")
    assert create_section_reader(game, 0)("played_card") == {("my", "sealed", "surgeon"): 1}
    assert create_section_reader(game, 1)("played_card") == {}
    assert create_section_reader(game, 1)("played") == {("their", "sealed"): 1}


def test_delayed_effects_are_encoded():
    game = apply_moves(create_game(Cardia(), ["surgeon"], ["djinn"]), "play surgeon", "play djinn")
    assert create_section_reader(game, 1)("waiting") == {("their", 0, "surgeon"): 1}
    assert create_section_reader(game, 0)("waiting_modifier") == {("my", 0): -5}
    game = create_game(Cardia("II"), ["blackmailer"], ["successor"])
    apply_moves(game, "play blackmailer", "play successor", "name guild")
    assert create_section_reader(game, 1)("waiting_faction") == {("their", 0, "guild"): 1}


def test_prompt_and_chosen_target_are_encoded():
    game = create_game(Cardia(), ["inventor"], ["djinn"])
    apply_moves(game, "play inventor", "play djinn", "target their djinn")
    assert create_section_reader(game, 0)("prompt") == {("target",): 1}
    assert (
        create_section_reader(game, 0)("prompt_card")
        == create_section_reader(game, 0)("step_acting")
        == {("inventor",): 1}
    )
    assert create_section_reader(game, 0)("step_target") == {("their", "djinn"): 1}
    assert create_section_reader(game, 1)("step_target") == {("my", "djinn"): 1}


def test_later_steps_are_encoded():
    game = create_game(Cardia("II"), ["revolutionary"], ["successor", "envoy", "prodigy"])
    section = create_section_reader(apply_moves(game, "play revolutionary", "play successor"), 1)
    assert (section("step"), section("step_count")) == ({("discard",): 1}, {(): 2})
    assert section("later_steps") == {("my", "draw"): 2}


def test_returned_card_is_encoded_as_known():
    game = create_game(Cardia(), ["swamp-guardian"], ["djinn"], encounters=[("judge", "surgeon")])
    section = create_section_reader(
        apply_moves(game, "play swamp-guardian", "play djinn", "target my judge"), 1
    )
    assert section("known") == {("their", "judge"): 1}
    assert section("clue_cards") == {("their", 0, "judge"): 1}
    assert section("clue_at_least") == section("clue_hand") == {("their", 0): 1}


def test_ambusher_miss_is_encoded_as_clue():
    game = create_game(Cardia(), ["ambusher"], ["djinn", "judge", "mediator"])
    section = create_section_reader(
        apply_moves(game, "play ambusher", "play djinn", "name guild"), 0
    )
    factions = {game.rules.cards[card].faction for _, _, card in section("clue_cards")}
    assert factions == {"rebellion", "academy", "dynasty"}
    assert (section("clue_at_least"), section("known")) == ({("their", 0): 2}, {})


def test_buried_card_is_encoded_only_for_its_seat():
    game = create_game(Cardia(location="scrapyard"), ["djinn", "judge"], ["djinn"])
    apply_moves(game, "play djinn", "play djinn", "bury judge")
    assert create_section_reader(game, 0)("buried") == {("judge",): 1}
    assert create_section_reader(game, 1)("buried") == {}
    assert create_section_reader(game, 1)("buried_size") == {("their",): 1}
