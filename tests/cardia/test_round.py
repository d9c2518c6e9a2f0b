"""The deal, a round, the signets and every ending."""

import pytest

from cardrules import Game
from cardrules.cardia import CARDS, Cardia
from tests.cardia.table import Table

FOUR_WINS = ["void-mage hired-blade", "surgeon void-mage", "saboteur surgeon", "ambusher saboteur"]
TIED_AT_FOUR = [
    *FOUR_WINS,
    "hired-blade fortune-teller",
    "fortune-teller palace-guard",
    "palace-guard ambusher",
    "puppeteer clockmaker",
]


def compute_row_signets(*row):
    return Table("swamp-guardian", "swamp-guardian", row=row).signets


def test_each_seat_starts_with_five_of_its_sixteen_cards():
    game = Game(Cardia(), seed=1)
    assert [(p.hand_size, p.deck_size) for p in game.view(None).players] == [(5, 11), (5, 11)]
    assert (game.to_act, game.view(None).round) == ((0, 1), 1)


def test_faction_follows_printed_influence():
    factions = ["dynasty", "rebellion", "academy", "guild"]
    assert len(CARDS) == 32
    assert all(card.faction == factions[card.influence % 4] for card in CARDS.values())


def test_six_cards_are_ongoing():
    ongoing = [card.id for card in CARDS.values() if card.ongoing]
    assert ongoing == [
        "mediator",
        "judge",
        "treasurer",
        "aristocrat",
        "counselor",
        "mechanical-djinn",
    ]


def test_mixed_deck_takes_each_faction_from_one_deck_and_seats_may_differ():
    rules = Cardia(decks=("I,II,II,I", "II"))
    assert rules.deck_list(0)[:4] == ("hired-blade", "kinesis-mage", "envoy", "mediator")
    assert [CARDS[card].deck for card in rules.deck_list(0)] == ["I", "II", "II", "I"] * 4
    assert {CARDS[card].deck for card in rules.deck_list(1)} == {"II"}


@pytest.mark.parametrize("first_seat", [0, 1])
def test_either_seat_may_seal_first_and_the_card_leaves_the_hand_unseen(first_seat):
    table = Table("judge djinn", "judge djinn")
    table.game.apply(first_seat, "play judge")
    assert table.get_hand(first_seat) == "djinn"
    assert table.game.view(1 - first_seat).players[first_seat].sealed.card is None
    assert table.apply_moves("play djinn").view.round == 2


def test_only_the_lower_card_fires():
    table = Table("judge", "treasurer").play_round("judge", "treasurer")
    assert (table.get_token_cards(0), table.get_token_cards(1)) == ("judge", "")


def test_equal_influence_fires_no_ability_even_with_a_judge():
    table = Table("mediator", "mediator", row=["judge* djinn"]).play_round("mediator", "mediator")
    assert table.signets[1] == (1, 0)
    assert (table.get_token_cards(0), table.get_token_cards(1)) == ("judge", "")


def test_each_seat_draws_one_regardless_of_hand_size():
    table = Table(
        "judge", "judge hired-blade surgeon mediator saboteur inventor", decks=("djinn",) * 2
    )
    table.play_round("judge", "judge")
    assert [player.hand_size for player in table.view.players] == [1, 6]


def test_judge_wins_a_mediators_tie():
    assert compute_row_signets("mediator* inventor", "djinn judge*")[0] == (0, 1)


def test_with_a_judge_each_both_seats_win_a_tie():
    assert compute_row_signets("surgeon surgeon", "judge* judge*") == [(1, 1), (1, 1)]


def test_card_that_shares_a_tie_is_not_losing():
    table = Table("illusionist", "djinn", row=["judge* judge*"])
    assert table.play_round("illusionist", "djinn").is_round_resolved


def test_ongoing_ability_stays_active_once_its_card_wins():
    assert compute_row_signets("mediator+9* surgeon") == [(0, 0)]


def test_counselor_overrules_mediator_and_judge():
    assert compute_row_signets("surgeon mediator*", "counselor* judge*")[0] == (1, 0)


def test_two_counselors_cancel_out():
    assert compute_row_signets("surgeon inventor", "counselor* counselor*")[0] == (0, 1)


def test_extra_signets_add_up():
    assert compute_row_signets("judge surgeon", "treasurer* treasurer*")[0] == (3, 0)
    assert compute_row_signets("aristocrat* surgeon", "inventor treasurer*")[0] == (3, 0)


def test_removing_an_encounter_updates_adjacency():
    table = Table(
        "swamp-guardian", "djinn", row=["judge surgeon", "saboteur inventor", "treasurer* magistra"]
    )
    assert table.signets[0] == (1, 0)
    assert table.play_round("swamp-guardian", "djinn", "target my saboteur").signets[0] == (2, 0)


def test_five_signets_win_at_the_end_of_the_round():
    table = Table("djinn", "judge", row=FOUR_WINS, decks=("inventor", "inventor"))
    assert table.play_round("djinn", "judge").result == (0, "signets")
    assert table.get_hand(0) == ""  # the end-of-round draw is skipped


def test_fifth_signet_lost_to_the_ability_does_not_win():
    table = Table("djinn judge", "mediator judge", row=FOUR_WINS)
    assert table.play_round("djinn", "mediator").result is None


def test_game_continues_when_signets_are_tied_at_five():
    table = Table(
        "inventor djinn mediator", "inventor djinn treasurer", row=[*TIED_AT_FOUR, "judge* judge*"]
    )
    assert table.play_round("inventor", "inventor").result is None
    assert table.play_round("djinn", "treasurer").result == (0, "signets")


def test_mechanical_djinn_takes_precedence_over_five_signets():
    row = [
        "inventor envoy",
        "treasurer* treasurer*",
        "djinn mediator",
        "magistra+2 mechanical-djinn*",
    ]
    table = Table("surgeon", "djinn", row=row).play_round("surgeon", "djinn")
    assert [player.signets for player in table.view.players] == [5, 1]
    assert table.result == (1, "ability")


def test_two_mechanical_djinns_at_once_are_a_draw():
    row = ["mechanical-djinn* mechanical-djinn*", "judge* judge*"]
    assert Table("djinn", "djinn", row=row).play_round("djinn", "djinn").result == (None, "ability")


def test_seat_with_an_empty_hand_loses_regardless_of_signets():
    table = Table("judge", "judge djinn", row=FOUR_WINS)
    assert table.play_round("judge", "judge").result == (1, "no-cards")


def test_draw_precedes_the_empty_hand_check():
    table = Table("judge", "judge djinn", decks=("djinn", ""))
    assert table.play_round("judge", "judge").result is None


@pytest.mark.parametrize(("card", "winner"), [("djinn", 1), ("surgeon", 0), ("judge", None)])
def test_with_both_hands_empty_signets_decide(card, winner):
    assert Table("judge", card).play_round("judge", card).result == (winner, "no-cards")


def test_either_seat_may_concede_at_any_time():
    table = Table("ambusher", "djinn").play_round("ambusher", "djinn")
    assert table.game.to_act == (0,)
    table.game.apply(1, "concede")
    assert table.result == (0, "concession")
