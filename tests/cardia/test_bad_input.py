"""Illegal moves, options and setups are rejected with an error that names the cause."""

import pytest

from cardrules import Game, IllegalMoveError, RulesError, prestige
from cardrules.cardia import Adjust, Cardia, Name, Placed, Play, Setup, Target
from tests.cardia.table import Table


def get_rejection_message(table, seat, move):
    """Return `"code: message"` for the illegal `move`, and assert that the game is unchanged."""
    before = table.game.view(0), table.game.view(1), table.game.history
    with pytest.raises(IllegalMoveError) as caught:
        table.game.apply(seat, move)
    assert (table.game.view(0), table.game.view(1), table.game.history) == before
    return f"{caught.value.code}: {caught.value}"


@pytest.mark.parametrize(
    ("seat", "formatted"), [(2, "2"), (-1, "-1"), (True, "True"), (None, "None"), ("0", "'0'")]
)
def test_invalid_seat_is_rejected(seat, formatted):
    expected = f"bad-seat: a seat must be 0 or 1, not {formatted}"
    assert get_rejection_message(Table("judge", "judge"), seat, "play judge") == expected


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("paly judge", "unreadable: 'paly judge' is not a move; did you mean 'play'?"),
        ("play", "unreadable: 'play' is not a move; write 'play <card>'."),
        (
            "name gild",
            "unreadable: 'name gild' is not a move; write 'name rebellion|academy|guild|dynasty'.",
        ),
        (3, "unreadable: 3 is not a move of this game, nor the text of one"),
        ("play " * 300, "unreadable: a move's text may have 1000 characters at most"),
        ("pass", "not-asked: 'pass' is not what is asked. Play a card."),
        (
            "play jugde",
            "unknown-card: There is no card 'jugde' in this game; did you mean 'judge'?",
        ),
        ("play envoy", "unknown-card: There is no card 'envoy' in this game."),
        ("play surgeon", "not-in-hand: Surgeon is not in your hand."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_invalid_play_is_rejected_with_its_cause(move, expected):
    assert get_rejection_message(Table("judge djinn", "surgeon"), 0, move) == expected


def test_prestige_move_is_rejected_as_unreadable():
    assert get_rejection_message(Table("judge", "judge"), 0, prestige.Play("judge")).startswith(
        "unreadable: "
    )


def test_second_play_in_one_round_is_rejected():
    table = Table("judge djinn", "judge")
    table.game.apply(0, "play judge")
    expected = "out-of-turn: You have played Judge already, and are not to act."
    assert get_rejection_message(table, 0, "play djinn") == expected


@pytest.mark.parametrize("move", ["play djinn", "concede"])
def test_move_after_game_over_is_rejected(move):
    table = Table("judge djinn", "judge").play_round("judge", "judge")
    assert (
        get_rejection_message(table, 0, move)
        == "game-over: The game is over. Seat 0 wins: seat 1 has no card to play."
    )


def test_invalid_target_is_rejected_with_its_cause():
    table = Table("swamp-guardian", "djinn", row=["judge surgeon"]).play_round(
        "swamp-guardian", "djinn"
    )
    prompt_text = "Swamp Guardian: choose another of your cards to take back."
    assert (
        get_rejection_message(table, 0, "target their judge")
        == "bad-target: The opponent's Judge is not in the row."
    )
    assert (
        get_rejection_message(table, 0, "target my swamp-guardian")
        == "bad-target: Swamp Guardian cannot be chosen: it must be another card."
    )
    assert (
        get_rejection_message(table, 0, "target next")
        == f"not-asked: 'target next' is not what is asked. {prompt_text}"
    )


def test_discard_of_wrong_faction_is_rejected():
    table = Table("palace-guard", "djinn judge").play_round("palace-guard", "djinn", "name guild")
    assert get_rejection_message(table, 1, "discard judge") == (
        "bad-choice: Judge is not of the guild."
    )


def test_adjustment_other_than_two_is_rejected():
    table = (
        Table("librarian judge", "djinn judge")
        .play_round("librarian", "djinn")
        .play_round("judge", "judge")
    )
    expected = (
        "bad-choice: 'adjust +3' is not an option (adjust +2 or adjust -2). "
        "Librarian: give your revealed card +2 or -2."
    )
    assert get_rejection_message(table, 0, "adjust +3") == expected


def test_parse_move_ignores_case_and_whitespace():
    assert Cardia().parse_move("  Target  MY Judge ") == Target("my", "judge")


def create_game(**setup):
    return Game(Cardia(), 0, setup=Setup(**{"hands": (["judge"], ["judge"]), **setup}))


INVALID_CALLS = {
    "unknown deck 'III'; a deck is 'I', 'II', or one of those": lambda: Cardia("III"),
    "unknown deck 'I,II'": lambda: Cardia("I,II"),
    "each deck in decks must be of type str, not 1": lambda: Cardia((1, 2)),
    "decks must be a pair": lambda: Cardia(["I"]),
    "decks must be a list, not None": lambda: Cardia(None),
    "unknown location 'bazar'; did you mean 'bazaar'?": lambda: Cardia(location="bazar"),
    "unknown location 'randon'; did you mean 'random'?": lambda: Cardia(location="randon"),
    "unknown location 3; the choices are serpent-temple, ": lambda: Cardia(location=3),
    "the rules revision must be an integer from 1 to 1": lambda: Cardia(revision=2),
    "a seat must be 0 or 1, not 2": lambda: Cardia().deck_list(2),
    "rules must be a rules object such as Cardia()": lambda: Game(Cardia),
    "a seed must be an integer, not '7'": lambda: Game(Cardia(), seed="7"),
    "there is no move to undo": lambda: Game(Cardia(), 0).undo(),
    "draws must be a pair": lambda: Game(Cardia(), 0, draws=[["judge"]]),
    "each of draws must be a list, not 'judge'": lambda: Game(
        Cardia(), 0, draws=["judge", "djinn"]
    ),
    "seat 1's deck has no card 'envoy'": lambda: Game(Cardia(), 0, draws=([], ["envoy"])),
    "setup must be a cardia.Setup": lambda: Game(Cardia(), 0, setup=prestige.Setup()),
    "hands must each have at least 1 card, got sizes (1, 0)": lambda: create_game(
        hands=(["judge"], [])
    ),
    "hands must be a pair": lambda: create_game(hands=[["judge"]]),
    "a card in hands must be of type str, not 8": lambda: create_game(hands=([8], [8])),
    "no card 'jugde'; did you mean 'judge'?": lambda: create_game(hands=(["jugde"], ["judge"])),
    "seat 1's deck has only 1 of 'judge'": lambda: create_game(discards=([], ["judge"])),
    "seat 0's deck has only 1 of 'judge'": lambda: create_game(encounters=[("judge", "djinn")]),
    "each item of encounters must be a pair": lambda: create_game(encounters=[["djinn"]]),
    "Placed.card must be of type str, not 16": lambda: create_game(encounters=[("djinn", 16)]),
    "round must be an integer from 1 to 999, not 0": lambda: create_game(round=0),
    "modifier must be an integer from -99 to 99": lambda: Placed("judge", 100),
    "token must be of type bool, not 1": lambda: Placed("judge", token=1),
    "Play.card cannot be 8": lambda: Play(8),
    "Adjust.amount cannot be '2'": lambda: Adjust("2"),
    "unknown faction 'gild'; did you mean 'guild'?": lambda: Name("gild"),
}


@pytest.mark.parametrize("message", INVALID_CALLS)
def test_invalid_option_or_setup_raises_rules_error(message):
    with pytest.raises(RulesError) as caught:
        INVALID_CALLS[message]()
    assert message in str(caught.value)


def test_rules_options_are_normalized():
    assert Cardia("ii, II,ii,II", "Bazaar") == Cardia(("II", "II"), "bazaar")


def test_setup_round_defaults_to_encounter_count_plus_one():
    assert create_game(encounters=[("djinn", "surgeon")]).view(None).round == 2
    assert create_game(round=9).view(None).round == 9
