"""The cards of deck II, in order of influence. Seat 0 plays the card under test."""

import pytest

from tests.cardia.table import Table


def test_poisoner_lowers_the_opposing_influence_to_a_tie():
    table = Table("poisoner", "djinn").play_round("poisoner", "djinn")
    assert (table.influence, table.signets) == ([(1, 1)], [(0, 0)])


def test_poisoner_does_not_modify_a_lower_opposing_card():
    table = Table("illusionist", "successor", row=["poisoner+9 surgeon", "inventor counselor*"])
    table.play_round("illusionist", "successor", "target my poisoner")
    assert table.influence[0] == (10, 3)


def test_kinesis_mage_moves_both_markers_at_the_second_target_and_modifiers_add_up():
    table = Table("kinesis-mage", "djinn", row=["mediator+3* surgeon", "judge-1 inventor"])
    table.play_round("kinesis-mage", "djinn", "target my mediator")
    assert table.pending_decision == (0, ["target my judge", "target my kinesis-mage"])
    assert table.get_token_cards(0) == "mediator"
    table.apply_moves("target my judge")
    assert table.influence[:2] == [(4, 3), (10, 15)]
    assert table.get_token_cards(0) == "judge"


def test_token_on_an_instant_card_has_no_effect():
    table = Table("kinesis-mage", "djinn", row=["judge* judge"])
    table.play_round("kinesis-mage", "djinn", "target my judge", "target my kinesis-mage")
    assert table.get_token_cards(0) == "kinesis-mage"
    assert table.signets == [(0, 0), (0, 1)]


def test_kinesis_mage_preserves_the_destination_token():
    table = Table("kinesis-mage", "djinn", row=["judge* judge"])
    table.play_round("kinesis-mage", "djinn", "target my kinesis-mage", "target my judge")
    assert table.get_token_cards(0) == "judge"


def test_two_tokens_on_one_card_merge():
    table = Table("kinesis-mage", "djinn", row=["judge* surgeon", "mediator* inventor"])
    table.play_round("kinesis-mage", "djinn", "target my judge", "target my mediator")
    assert table.get_token_cards(0) == "mediator"


def test_kinesis_mage_is_skipped_with_fewer_than_two_cards():
    assert Table("kinesis-mage", "djinn").play_round("kinesis-mage", "djinn").is_round_resolved


def test_envoy_gives_any_card_minus_three():
    table = Table("envoy", "saboteur").play_round("envoy", "saboteur")
    assert table.pending_decision == (
        0,
        ["target my envoy", "target their saboteur", "target next"],
    )
    assert table.apply_moves("target their saboteur").influence == [(3, 2)]


def test_envoy_may_target_the_next_card():
    table = Table("envoy engineer", "djinn judge").play_round("envoy", "djinn", "target next")
    assert table.play_round("engineer", "judge").influence == [(3, 16), (8, 8)]


def test_tax_collector_gets_plus_four():
    table = Table("tax-collector", "palace-guard").play_round("tax-collector", "palace-guard")
    assert (table.influence, table.signets) == ([(8, 7)], [(1, 0)])
    assert table.is_round_resolved


def test_revolutionary_makes_the_opponent_discard_two_then_draw_two():
    table = Table("revolutionary", "djinn surgeon judge inventor", decks=("", "mediator saboteur"))
    table.play_round("revolutionary", "djinn", "discard judge")
    assert table.pending_decision == (1, ["discard surgeon", "discard inventor"])
    assert table.apply_moves("discard surgeon").get_hand(1) == "mediator saboteur inventor"


def test_revolutionary_draws_two_even_after_fewer_discards():
    table = Table("revolutionary", "djinn judge", decks=("", "mediator saboteur surgeon inventor"))
    table.play_round("revolutionary", "djinn", "discard judge")
    assert (
        table.get_hand(1) == "surgeon mediator saboteur"
    )  # two for the ability, one for the round


@pytest.mark.parametrize(("amount", "tokens"), [("+2", ("", "judge")), ("-2", ("aristocrat", ""))])
def test_librarian_adjusts_the_next_card_before_the_comparison(amount, tokens):
    table = Table("librarian aristocrat", "djinn judge").play_round("librarian", "djinn")
    assert table.play_round("aristocrat", "judge").pending_decision == (
        0,
        ["adjust +2", "adjust -2"],
    )
    table.apply_moves(f"adjust {amount}")
    assert (table.get_token_cards(0), table.get_token_cards(1)) == tokens


def test_prodigy_gives_three_to_a_card_of_influence_eight_or_less():
    row = ["aristocrat surgeon", "poisoner+8 judge", "successor-9 inventor"]
    table = Table("prodigy", "djinn", row=row).play_round("prodigy", "djinn")
    assert table.pending_decision == (
        0,
        ["target my aristocrat", "target my successor", "target my prodigy"],
    )
    assert table.apply_moves("target my aristocrat").influence[0] == (11, 3)


def test_aristocrat_carries_an_extra_signet_once_it_wins():
    table = Table("aristocrat prodigy", "puppeteer djinn").play_round("aristocrat", "puppeteer")
    assert table.signets == [(0, 1)]
    table.play_round("prodigy", "djinn", "target my aristocrat")
    assert table.signets[0] == (2, 0)


def test_aristocrat_without_a_token_carries_one_signet():
    assert Table("aristocrat", "surgeon").play_round("aristocrat", "surgeon").signets == [(1, 0)]


def test_blackmailer_forces_two_discards_before_the_ability_on_a_faction_mismatch():
    table = Table("blackmailer successor", "djinn judge surgeon mediator inventor")
    table.play_round("blackmailer", "djinn", "name guild").play_round("successor", "judge")
    assert table.get_token_cards(1) == ""
    table.apply_moves("discard surgeon", "discard mediator")
    assert (table.get_hand(1), table.get_token_cards(1)) == ("inventor", "judge")


def test_blackmailer_has_no_effect_on_a_faction_match():
    table = Table("blackmailer successor", "djinn judge surgeon")
    table.play_round("blackmailer", "djinn", "name dynasty").play_round("successor", "judge")
    assert table.get_hand(1) == "surgeon"


def test_illusionist_chooses_among_other_cards_that_are_losing():
    row = ["tax-collector judge", "engineer surgeon", "poisoner hired-blade"]
    table = Table("illusionist", "djinn", row=row).play_round("illusionist", "djinn")
    assert table.pending_decision == (0, ["target my tax-collector"])


def test_illusionist_makes_its_target_the_acting_card():
    table = Table("illusionist", "djinn", row=["tax-collector palace-guard"])
    table.play_round("illusionist", "djinn", "target my tax-collector")
    assert table.influence == [(8, 7), (10, 16)]


def test_illusionist_fires_an_ongoing_ability_too():
    table = Table("illusionist", "djinn", row=["mediator inventor"])
    table.play_round("illusionist", "djinn", "target my mediator")
    assert (table.get_token_cards(0), table.signets[0]) == ("mediator", (0, 0))


def test_engineer_gives_five_only_after_the_next_card_has_fired():
    table = Table("engineer aristocrat", "djinn treasurer").play_round("engineer", "djinn")
    table.play_round("aristocrat", "treasurer")
    assert (table.influence[1], table.signets[1]) == ((13, 12), (2, 0))


def test_engineer_has_no_effect_if_the_encounter_is_removed():
    table = Table("engineer successor aristocrat", "djinn hired-blade judge")
    table.play_round("engineer", "djinn").play_round("successor", "hired-blade").play_round(
        "aristocrat", "judge"
    )
    assert table.influence == [(11, 16), (8, 8)]


def test_engineer_modifies_the_card_substituted_by_puppeteer():
    table = Table("engineer successor poisoner", "djinn puppeteer").play_round("engineer", "djinn")
    table.play_round("successor", "puppeteer")
    assert (table.row[1], table.influence[1]) == ("poisoner puppeteer", (6, 10))


def test_counselor_wins_the_previous_encounter():
    table = Table("counselor", "djinn", row=["poisoner inventor"]).play_round("counselor", "djinn")
    assert table.signets == [(1, 0), (0, 1)]


def test_witch_king_discards_a_faction_from_hand_and_deck():
    table = Table("witch-king", "djinn surgeon judge", decks=("", "inventor mediator clockmaker"))
    table.play_round("witch-king", "djinn", "name guild")
    assert table.get_discards(1) == "surgeon clockmaker inventor"
    assert table.get_hand(1) == "mediator judge"


def test_elemental_discards_an_instant_card_copies_it_as_the_acting_card_and_draws():
    table = Table("elemental tax-collector counselor", "djinn", decks=("envoy prodigy", ""))
    assert table.play_round("elemental", "djinn").pending_decision == (0, ["discard tax-collector"])
    table.apply_moves("discard tax-collector")
    assert table.influence == [(18, 16)]
    assert table.get_hand(0) == "envoy prodigy counselor"  # one for the ability, one for the round


def test_elemental_draws_only_after_the_copy():
    table = Table("elemental prodigy", "djinn", row=["poisoner judge"], decks=("envoy", ""))
    assert table.play_round("elemental", "djinn", "discard prodigy").get_hand(0) == ""
    assert table.apply_moves("target my poisoner").get_hand(0) == "envoy"


def test_elemental_draws_even_if_the_copy_was_skipped():
    table = Table("elemental kinesis-mage", "djinn", decks=("envoy prodigy", ""))
    assert (
        table.play_round("elemental", "djinn", "discard kinesis-mage").get_hand(0)
        == "envoy prodigy"
    )


def test_elemental_without_an_instant_card_does_not_draw():
    table = Table("elemental counselor", "djinn", decks=("envoy prodigy", ""))
    assert table.play_round("elemental", "djinn").get_hand(0) == "envoy counselor"


def test_mechanical_djinn_wins_the_game_with_the_following_encounter():
    table = Table("mechanical-djinn successor", "djinn judge").play_round(
        "mechanical-djinn", "djinn"
    )
    assert table.result is None
    assert table.play_round("successor", "judge").result == (0, "ability")


def test_mechanical_djinn_is_checked_at_the_end_of_the_round():
    table = Table("successor poisoner", "mediator judge", row=["mechanical-djinn* djinn"])
    assert table.play_round("successor", "mediator").result is None


def test_mechanical_djinn_is_checked_again_in_later_rounds():
    table = Table("prodigy", "judge", row=["mechanical-djinn* djinn", "aristocrat ambusher"])
    assert table.play_round("prodigy", "judge", "target my aristocrat").result == (0, "ability")


def test_successor_leaves_the_opponent_two_cards_and_no_deck():
    hand = "djinn inventor hired-blade surgeon mediator judge"
    table = Table("envoy successor", hand, decks=("", "saboteur ambusher treasurer"))
    table.play_round("envoy", "djinn", "target next").play_round("successor", "inventor")
    table.apply_moves("discard hired-blade", "discard surgeon", "discard mediator")
    assert (table.get_hand(1), table.get_deck_size(1)) == ("saboteur judge", 0)


def test_successor_requires_no_discard_from_a_two_card_hand():
    table = Table("elemental successor", "djinn surgeon judge", decks=("", "saboteur"))
    table.play_round("elemental", "djinn", "discard successor")
    assert (table.get_hand(1), table.get_discards(1)) == ("surgeon judge", "saboteur")
