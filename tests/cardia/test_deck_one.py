"""The cards of deck I, in order of influence. Seat 0 plays the card under test."""

import pytest

from tests.cardia.table import Table


def test_hired_blade_discards_its_encounter():
    table = Table("hired-blade", "djinn", row=["judge surgeon"]).play_round("hired-blade", "djinn")
    assert table.row == ["judge surgeon"]
    assert (table.get_discards(0), table.get_discards(1)) == ("hired-blade", "djinn")


def test_void_mage_removes_a_modifier():
    table = Table("void-mage", "djinn", row=["judge surgeon+7"])
    table.play_round("void-mage", "djinn", "target their surgeon")
    assert table.influence[0] == (8, 3)
    assert table.signets[0] == (1, 0)


def test_void_mage_removes_a_token_without_a_prompt_when_there_is_no_modifier():
    table = Table("void-mage", "djinn", row=["judge mediator*"])
    table.play_round("void-mage", "djinn", "target their mediator")
    assert table.is_round_resolved
    assert table.get_token_cards(1) == ""


@pytest.mark.parametrize(
    ("marker", "influence", "tokens"), [("modifier", 8, "judge"), ("token", 11, "")]
)
def test_void_mage_removes_one_marker_of_two(marker, influence, tokens):
    table = Table("void-mage", "djinn", row=["surgeon judge+3*"])
    table.play_round("void-mage", "djinn", "target their judge")
    assert table.pending_decision == (0, ["strip modifier", "strip token"])
    table.apply_moves(f"strip {marker}")
    assert (table.influence[0][1], table.get_token_cards(1)) == (influence, tokens)


def test_void_mage_may_target_an_unmarked_card_with_no_effect():
    table = Table("void-mage", "djinn").play_round("void-mage", "djinn")
    assert table.pending_decision == (0, ["target my void-mage", "target their djinn"])
    assert table.apply_moves("target their djinn").influence == [(2, 16)]


def test_surgeon_gives_the_next_card_minus_five_before_the_comparison():
    table = Table("surgeon treasurer", "djinn judge").play_round("surgeon", "djinn")
    table.play_round("treasurer", "judge")
    assert table.influence[1] == (7, 8)
    assert table.get_token_cards(0) == "treasurer"


def test_influence_may_fall_below_zero():
    table = Table("surgeon mediator", "djinn judge").play_round("surgeon", "djinn")
    assert table.play_round("mediator", "judge").influence[1] == (-1, 8)


def test_mediator_makes_its_encounter_a_tie():
    table = Table("mediator", "djinn").play_round("mediator", "djinn")
    assert table.get_token_cards(0) == "mediator"
    assert table.signets == [(0, 0)]


def test_saboteur_discards_the_top_two_cards():
    table = Table("saboteur", "djinn", decks=("", "judge surgeon inventor"))
    table.play_round("saboteur", "djinn")
    assert table.get_discards(1) == "judge surgeon"
    assert table.get_hand(1) == "inventor"


def test_saboteur_discards_the_only_card_of_a_one_card_deck():
    table = Table("saboteur", "djinn", decks=("", "judge")).play_round("saboteur", "djinn")
    assert table.get_discards(1) == "judge"


def test_fortune_teller_makes_the_opponent_play_first_and_face_up_for_one_round():
    table = Table("fortune-teller judge inventor", "djinn judge inventor")
    table.play_round("fortune-teller", "djinn")
    assert table.pending_decision == (1, ["play judge", "play inventor"])
    table.apply_moves("play judge")
    assert table.game.view(0).players[1].sealed.card == "judge"
    assert table.apply_moves("play judge").game.to_act == (0, 1)


def test_palace_guard_gets_no_bonus_if_the_opponent_discards_the_faction():
    table = Table("palace-guard", "judge surgeon inventor djinn")
    table.play_round("palace-guard", "judge", "name guild")
    assert table.pending_decision == (1, ["discard surgeon", "discard inventor", "pass"])
    table.apply_moves("discard surgeon")
    assert (table.influence, table.get_discards(1)) == ([(7, 8)], "surgeon")


def test_palace_guard_gets_plus_seven_on_a_pass_and_no_ability_fires():
    table = Table("palace-guard", "judge surgeon")
    table.play_round("palace-guard", "judge", "name guild", "pass")
    assert (table.influence, table.signets) == ([(14, 8)], [(1, 0)])
    assert table.get_token_cards(1) == ""


def test_palace_guard_prompts_a_hand_without_the_faction():
    table = Table("palace-guard", "judge djinn").play_round("palace-guard", "judge", "name guild")
    assert table.pending_decision == (1, ["pass"])


def test_palace_guard_does_not_prompt_an_empty_hand():
    table = Table("palace-guard", "judge").play_round("palace-guard", "judge", "name guild")
    assert table.influence == [(14, 8)]


def test_judge_wins_ties_past_and_future():
    table = Table("judge inventor", "djinn inventor", row=["surgeon surgeon"])
    table.play_round("judge", "djinn").play_round("inventor", "inventor")
    assert table.signets == [(1, 0), (0, 1), (1, 0)]


def test_ambusher_discards_a_whole_faction_from_the_hand():
    table = Table("ambusher", "djinn surgeon judge inventor", decks=("", "clockmaker"))
    table.play_round("ambusher", "djinn", "name guild")
    assert table.get_discards(1) == "surgeon inventor"
    assert table.get_hand(1) == "judge clockmaker"


def test_ambusher_may_name_a_faction_absent_from_the_hand():
    table = Table("ambusher", "djinn judge").play_round("ambusher", "djinn")
    assert table.pending_decision == (
        0,
        ["name rebellion", "name academy", "name guild", "name dynasty"],
    )
    assert table.apply_moves("name academy").get_hand(1) == "judge"


def test_puppeteer_replaces_the_opposing_card_and_the_replacement_does_not_fire():
    table = Table("puppeteer", "djinn hired-blade judge", picks=("", "hired-blade"))
    table.play_round("puppeteer", "djinn")
    assert (table.row, table.signets) == (["puppeteer hired-blade"], [(1, 0)])
    assert (table.get_discards(1), table.get_hand(1)) == ("djinn", "judge")


def test_puppeteer_wins_against_an_empty_hand_with_the_row_unchanged():
    table = Table("puppeteer", "djinn", decks=("", "judge surgeon")).play_round(
        "puppeteer", "djinn"
    )
    assert table.result == (0, "no-cards")
    assert table.row == ["puppeteer djinn"]


def test_clockmaker_gives_three_to_the_previous_card_and_the_next():
    table = Table("clockmaker judge", "djinn clockmaker", row=["saboteur palace-guard"])
    table.play_round("clockmaker", "djinn").play_round("judge", "clockmaker")
    assert table.influence == [(8, 7), (11, 16), (11, 11)]


def test_clockmaker_without_a_previous_encounter_modifies_the_next_card():
    table = Table("clockmaker judge", "djinn clockmaker").play_round("clockmaker", "djinn")
    assert table.play_round("judge", "clockmaker").influence == [(11, 16), (11, 11)]


@pytest.mark.parametrize(
    ("previous", "signets"),
    [("judge surgeon", (2, 0)), ("surgeon judge", (0, 2)), ("judge judge", (0, 0))],
)
def test_treasurer_adds_a_signet_to_whichever_card_wins_the_previous_encounter(previous, signets):
    table = Table("treasurer", "djinn", row=[previous]).play_round("treasurer", "djinn")
    assert table.signets[0] == signets


def test_swamp_guardian_returns_a_card_to_hand_and_discards_the_opposing_card():
    table = Table("swamp-guardian", "djinn", row=["judge+2* surgeon", "saboteur inventor"])
    table.play_round("swamp-guardian", "djinn")
    assert table.pending_decision == (0, ["target my judge", "target my saboteur"])
    table.apply_moves("target my judge")
    assert table.row == ["saboteur inventor", "swamp-guardian djinn"]
    assert (table.get_hand(0), table.get_discards(1)) == ("judge", "surgeon")


def test_card_returned_to_hand_loses_its_markers():
    table = Table("swamp-guardian", "djinn mediator", row=["judge+2* surgeon"])
    table.play_round("swamp-guardian", "djinn", "target my judge").play_round("judge", "mediator")
    assert (table.influence[1], table.get_token_cards(0)) == ((8, 4), "")


def test_swamp_guardian_alone_in_the_row_is_skipped():
    assert Table("swamp-guardian", "djinn").play_round("swamp-guardian", "djinn").is_round_resolved


def test_magistra_copies_instant_cards_of_at_least_her_influence():
    row = ["surgeon+11 judge", "saboteur+8 surgeon", "treasurer+5 mediator", "inventor saboteur"]
    table = Table("magistra", "djinn", row=row).play_round("magistra", "djinn")
    assert table.pending_decision == (0, ["target my surgeon", "target my inventor"])


def test_magistra_stays_the_acting_card():
    table = Table("magistra", "djinn", row=["hired-blade+13 judge"])
    table.play_round("magistra", "djinn", "target my hired-blade")
    assert table.row == ["hired-blade judge"]


def test_magistra_may_copy_an_ability_with_no_legal_target():
    table = Table("magistra", "djinn", row=["prodigy+7 judge"])
    table.play_round("magistra", "djinn", "target my prodigy")
    assert table.is_round_resolved
    assert table.influence == [(14, 8), (14, 16)]


def test_inventor_gives_plus_three_at_once_and_minus_three_to_a_different_card():
    table = Table("inventor", "djinn").play_round("inventor", "djinn", "target my inventor")
    assert table.influence == [(18, 16)]
    assert table.pending_decision == (0, ["target their djinn"])
    assert table.apply_moves("target their djinn").influence == [(18, 13)]


def test_djinn_wins_the_game():
    table = Table("surgeon djinn", "judge inventor").play_round("surgeon", "judge")
    assert table.play_round("djinn", "inventor").result == (0, "ability")
