"""Starting prestige, the starting hand, and decks of other sizes."""

import pytest

from cardrules import Game, RulesError, dumps, loads, records
from cardrules.prestige import Deck, Prestige, Setup

SMALL = Deck(["squire"] * 10, "O" * 10, size=10)
LARGE = Deck(["marauder", "gano"] * 50, "FG" * 5, size=100)
RULES = Prestige((SMALL, LARGE), starting_prestige=999, starting_hand=10)


def test_seats_start_with_configured_prestige_hand_and_deck_size():
    game = Game(RULES, seed=1)
    game.apply(0, "mulligan")
    game.apply(1, "mulligan")
    actual = [(p.prestige, p.hand_size, p.deck_size) for p in game.view(None).players]
    assert actual == [(999, 10, 0), (999, 10, 90)]


def test_setup_ignores_starting_prestige():
    assert Game(RULES, seed=1, setup=Setup()).view(0).players[0].prestige == 20


def test_options_round_trip_through_dicts_saves_and_records():
    game = Game(RULES, seed=1)
    assert Prestige.from_dict(RULES.to_dict()) == RULES
    assert Deck.from_dict(SMALL.to_dict()) == SMALL
    assert loads(dumps(game)).rules == records.read(records.write(game)).game.rules == RULES


def test_default_options_are_omitted_from_save():
    default_rules = Prestige(starting_prestige=20, starting_hand=5)
    assert "starting" not in dumps(Game(default_rules, 1))


def test_deck_list_is_parsed_with_given_size():
    assert Deck.parse(str(LARGE), size=100) == LARGE
    with pytest.raises(RulesError, match="the list has 10 cards, and a deck has 40"):
        Deck.parse(str(SMALL))


INVALID_OPTIONS = {
    "starting_prestige must be an integer from 1 to 999, not 0": lambda: Prestige(
        starting_prestige=0
    ),
    "starting_hand must be an integer from 1 to 10, not 11": lambda: Prestige(starting_hand=11),
    "a deck's size must be an integer from 10 to 100, not 9": lambda: Deck(
        ["squire"] * 9, "O" * 10, size=9
    ),
    "a deck's size must be an integer from 10 to 100, not '30'": lambda: Deck.parse("", size="30"),
    "a deck has 30 cards, not 40": lambda: Deck(["squire"] * 40, "O" * 10, size=30),
}


@pytest.mark.parametrize("message", INVALID_OPTIONS)
def test_out_of_range_option_is_rejected(message):
    with pytest.raises(RulesError) as caught:
        INVALID_OPTIONS[message]()
    assert str(caught.value) == message
