import pytest

from cardrules import Game
from cardrules.cardia import Cardia, Location
from tests.cardia.table import Table

FIVE_CARD_DECK = "hired-blade void-mage saboteur fortune-teller puppeteer"


def test_random_location_is_one_of_the_eight_and_precedes_the_deal():
    games = [Game(Cardia(location="random"), seed=seed) for seed in range(60)]
    assert {game.view(None).location for game in games} == set(Location)
    assert str(games[0].events(None)[0]).startswith("The location is ")


def test_serpent_temple_triggers_when_an_earlier_card_starts_winning():
    table = Table(
        "judge",
        "djinn mediator inventor",
        row=["surgeon surgeon"],
        decks=("saboteur", ""),
        location="serpent-temple",
    )
    table.play_round("judge", "djinn")
    assert table.get_hand(0) == "saboteur"
    assert table.pending_decision == (1, ["discard mediator", "discard inventor"])


def test_serpent_temple_ignores_this_rounds_card_and_earlier_winners():
    table = Table(
        "tax-collector", "saboteur judge", row=["inventor surgeon"], location="serpent-temple"
    )
    assert table.play_round("tax-collector", "saboteur").signets == [(1, 0), (1, 0)]
    assert table.get_hand(1) == "judge"


def test_serpent_temple_resolves_the_oldest_encounter_first():
    row = ["saboteur surgeon", "surgeon saboteur"]
    table = Table("inventor judge", "djinn judge", row=row, location="serpent-temple")
    table.play_round("inventor", "djinn", "target my surgeon", "target my saboteur")
    assert table.pending_decision == (0, ["discard judge"])
    assert table.apply_moves("discard judge").pending_decision == (1, ["discard judge"])


def test_bazaar_has_no_draw_at_the_rounds_end():
    table = Table(
        "judge surgeon djinn",
        "judge surgeon djinn",
        decks=(FIVE_CARD_DECK, FIVE_CARD_DECK),
        location="bazaar",
    )
    assert table.play_round("judge", "judge").get_hand(0) == "surgeon djinn"


def test_bazaar_refills_a_small_hand_once_both_have_played_and_before_the_ability():
    table = Table(
        "ambusher", "djinn judge", decks=(FIVE_CARD_DECK, FIVE_CARD_DECK), location="bazaar"
    )
    table.game.apply(0, "play ambusher")
    assert table.get_hand(0) == ""
    table.apply_moves("play djinn")
    assert table.view.prompt.kind == "name"
    assert [player.hand_size for player in table.view.players] == [4, 5]


def test_bazaar_does_not_refill_during_an_ability():
    deck = f"inventor magistra {FIVE_CARD_DECK}"
    table = Table("revolutionary", "djinn judge surgeon", decks=("", deck), location="bazaar")
    assert table.play_round("revolutionary", "djinn", "discard judge").get_hand(1) == "surgeon"
    assert table.apply_moves("discard surgeon").get_hand(1) == "magistra inventor"


def test_bazaar_refills_after_the_ability():
    table = Table(
        "ambusher", "djinn surgeon inventor", decks=("", FIVE_CARD_DECK), location="bazaar"
    )
    table.play_round("ambusher", "djinn", "name guild")
    assert table.get_hand(1) == "hired-blade void-mage saboteur fortune-teller"


def test_bazaar_refills_after_blackmailers_discards_and_before_the_ability():
    hand = "djinn ambusher surgeon mediator judge"
    table = Table("blackmailer successor", hand, decks=("", FIVE_CARD_DECK), location="bazaar")
    table.play_round("blackmailer", "djinn", "name guild")
    table.play_round("successor", "ambusher", "discard surgeon", "discard mediator")
    assert table.view.prompt.card == "ambusher"
    assert table.view.players[1].hand_size == 5


TWO_WINS = ["saboteur surgeon", "ambusher saboteur"]


def test_founders_day_ends_the_game_before_the_ability():
    table = Table("djinn", "mediator", row=TWO_WINS, location="founders-day")
    assert table.play_round("djinn", "mediator").result == (0, "location")
    assert table.get_token_cards(1) == ""


def test_founders_day_requires_three_consecutive_wins():
    table = Table(
        "djinn judge", "judge djinn", row=[*TWO_WINS, "inventor inventor"], location="founders-day"
    )
    assert table.play_round("djinn", "judge").result is None


def test_founders_day_is_not_checked_during_an_ability():
    table = Table("inventor", "djinn", row=TWO_WINS, location="founders-day")
    assert table.play_round("inventor", "djinn", "target my inventor").result is None
    assert table.apply_moves("target their djinn").result == (0, "location")


def test_founders_day_is_checked_again_after_engineer():
    table = Table(
        "engineer counselor", "djinn inventor", row=["witch-king judge"], location="founders-day"
    )
    table.play_round("engineer", "djinn").play_round("counselor", "inventor")
    assert (table.influence[2], table.result) == ((17, 15), (0, "location"))


def test_founders_day_for_both_is_a_draw():
    table = Table(
        "djinn", "djinn", row=["judge* judge*", "surgeon surgeon"], location="founders-day"
    )
    assert table.play_round("djinn", "djinn").result == (None, "location")


def test_grand_library_starts_with_two_cards_and_draws_two():
    game = Game(Cardia(location="grand-library"), seed=1, draws=(["judge"], ["judge"]))
    assert [player.hand_size for player in game.view(None).players] == [2, 2]
    game.apply(0, "play judge")
    game.apply(1, "play judge")
    assert [player.hand_size for player in game.view(None).players] == [3, 3]


@pytest.mark.parametrize("first_seat", [0, 1])
def test_scrapyard_draws_two_and_buries_one_unseen_in_either_order(first_seat):
    table = Table("judge", "judge", decks=("surgeon djinn",) * 2, location="scrapyard")
    table.play_round("judge", "judge").game.apply(first_seat, "bury djinn")
    assert table.game.view(1 - first_seat).players[first_seat].buried == (None,)
    assert table.game.view(first_seat).players[first_seat].buried == ("djinn",)
    assert table.pending_decision == (1 - first_seat, ["bury surgeon", "bury djinn"])
    assert table.apply_moves("bury surgeon").view.round == 2


def test_scrapyard_lets_a_seat_with_one_card_in_its_deck_draw_as_usual():
    table = Table("judge", "judge", decks=("surgeon djinn", "djinn"), location="scrapyard")
    assert table.play_round("judge", "judge").game.to_act == (0,)
    assert table.get_hand(1) == "djinn"


def create_table_with_two_buried_cards(opponent_card):
    """Return a `Table` where seat 1's deck is only Djinn and Inventor, buried in that order."""
    decks = ("", "surgeon mediator saboteur ambusher")
    table = Table(
        f"judge treasurer {opponent_card}",
        "judge treasurer inventor djinn magistra",
        decks=decks,
        location="scrapyard",
    )
    return table.play_round("judge", "judge", "bury djinn").play_round(
        "treasurer", "treasurer", "bury inventor"
    )


def test_buried_cards_are_drawn_last_in_burial_order():
    table = create_table_with_two_buried_cards("magistra").play_round("magistra", "magistra")
    assert table.get_event_texts(1)[-2:] == ["Seat 1 draws Djinn.", "Seat 1 draws Inventor."]


def test_buried_cards_are_part_of_the_deck():
    assert (
        create_table_with_two_buried_cards("saboteur")
        .play_round("saboteur", "magistra")
        .get_discards(1)
        == "djinn inventor"
    )


def test_witch_king_discards_matching_buried_cards_and_shuffles_the_rest():
    table = create_table_with_two_buried_cards("witch-king").play_round(
        "witch-king", "magistra", "name guild"
    )
    assert table.get_discards(1) == "surgeon inventor"
    assert "Seat 1's deck is shuffled." in table.get_event_texts()


def test_auction_house_discards_the_top_card_when_influence_decreases():
    decks = ("surgeon djinn", "surgeon djinn")
    table = Table(
        "judge", "judge", row=["saboteur+4 saboteur+3"], decks=decks, location="auction-house"
    )
    table.play_round("judge", "judge")
    assert (table.get_discards(0), table.get_discards(1)) == ("surgeon", "")


def test_auction_house_includes_a_delayed_modifier():
    table = Table(
        "surgeon palace-guard",
        "judge djinn",
        decks=("inventor magistra", ""),
        location="auction-house",
    )
    assert (
        table.play_round("surgeon", "judge").play_round("palace-guard", "djinn").get_discards(0)
        == "magistra"
    )


def test_haunted_catacombs_ends_the_game_on_a_repeated_faction():
    table = Table("djinn", "hired-blade", row=["judge surgeon"], location="haunted-catacombs")
    assert table.play_round("djinn", "hired-blade").result == (1, "location")
    assert len(table.row) == 2  # Hired Blade never fired


def test_haunted_catacombs_for_both_are_a_draw():
    table = Table("djinn", "inventor", row=["judge surgeon"], location="haunted-catacombs")
    assert table.play_round("djinn", "inventor").result == (None, "location")


def test_haunted_catacombs_ignores_the_first_card_and_a_faction_change():
    table = Table("judge inventor djinn", "judge inventor djinn", location="haunted-catacombs")
    assert table.play_round("judge", "judge").play_round("inventor", "inventor").result is None


def test_foggy_swamp_reveals_each_pair_a_round_late():
    table = Table("judge surgeon inventor", "djinn surgeon inventor", location="foggy-swamp")
    assert table.play_round("judge", "djinn").row == []
    assert [p.face_down.card for p in table.game.view(0).players] == ["judge", None]
    assert table.play_round("surgeon", "surgeon").row == ["judge djinn"]
    assert table.get_token_cards(0) == "judge"


def test_foggy_swamp_delays_a_next_card_effect_by_one_reveal():
    table = Table(
        "surgeon judge inventor djinn", "djinn judge puppeteer inventor", location="foggy-swamp"
    )
    table.play_round("surgeon", "djinn").play_round("judge", "judge")
    table.play_round("inventor", "puppeteer").play_round("djinn", "inventor")
    assert table.influence == [(3, 16), (8, 8), (10, 10)]


def test_foggy_swamp_keeps_a_card_played_for_fortune_teller_visible():
    table = Table("fortune-teller judge surgeon", "djinn judge surgeon", location="foggy-swamp")
    table.play_round("fortune-teller", "djinn").play_round("judge", "judge")
    table.apply_moves("play surgeon", "play surgeon")
    assert [player.face_down.card for player in table.view.players] == [None, "surgeon"]


def test_foggy_swamp_ignores_the_face_down_pair_at_game_end():
    table = Table("djinn", "surgeon", location="foggy-swamp")
    assert table.play_round("djinn", "surgeon").result == (None, "no-cards")
