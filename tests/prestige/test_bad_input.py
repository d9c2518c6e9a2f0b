"""Illegal moves, options and positions raise an error that names the cause."""

import pytest

from cardrules import Game, IllegalMoveError, RulesError, cardia
from cardrules.prestige import CARDS, Attack, Deck, Pay, Placed, Prestige, Setup
from cardrules.prestige.cards import YOU, Activated, Gain, Item, Troop, Unit
from tests.prestige.duel import Duel, place_opposing, place_own


def get_rejection(duel, move, seat=None):
    """Return the error code and message for `move`, and assert that the game is unchanged."""
    before = duel.game.view(0), duel.game.view(1), duel.game.history
    with pytest.raises(IllegalMoveError) as exc_info:
        duel.game.apply(duel.game.to_act[0] if seat is None else seat, move)
    assert (duel.game.view(0), duel.game.view(1), duel.game.history) == before
    return f"{exc_info.value.code}: {exc_info.value}"


def test_move_by_wrong_seat_or_after_game_over_is_rejected():
    duel = Duel()
    assert get_rejection(duel, "pass", 2) == "bad-seat: a seat must be 0 or 1, not 2"
    assert (
        get_rejection(duel, "pass", 1)
        == "out-of-turn: Seat 1 is not to act; the game waits for seat 0."
    )
    assert (
        get_rejection(duel.apply("concede"), "pass", 0)
        == "game-over: The game is over. Seat 1 wins: seat 0 concedes."
    )


MAIN_PHASE_PROMPT = "Take an action, or pass to go to combat."


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("attack 1", "unreadable: 'attack 1' is not a move; write 'attack #<id>'."),
        ("keep", f"not-asked: 'keep' is not what is asked. {MAIN_PHASE_PROMPT}"),
        (
            "attack #5",
            "not-asked: Marauder #5 can attack when you declare attackers, in your combat phase.",
        ),
        ("attack #9", "not-asked: No card in play has the id #9."),
        ("attack #1", "exhausted: Gano #1 is exhausted."),
        (
            "play rinlado",
            "unknown-card: There is no card 'rinlado' in this game; did you mean 'rinaldo'?",
        ),
        ("play orlando", "not-in-hand: Orlando is not in your hand."),
        ("play rinaldo", "not-enough-energy: Rinaldo costs 4 O; your ready resources are AAA."),
        (
            "play squire",
            "wrong-affinity: Squire costs 1 O; your ready resources, AAA, are short of Honor.",
        ),
        (
            "play plea-for-mercy",
            "not-asked: Plea for Mercy is a Reaction, played only in a window.",
        ),
        ("activate #9", "bad-target: No card in play has the id #9."),
        ("activate #3", "bad-target: You do not control War Chest #3."),
        ("activate #2", "bad-target: Durindana #2 has no activated ability."),
        ("activate #1", "exhausted: Gano #1 is exhausted."),
        (
            "activate #4",
            "no-target: Perilous Bridge #4 has no target: it needs an enemy unit.",
        ),
        ("assign #1", "bad-target: Gano #1 is not equipment."),
        (
            "assign #2",
            "no-target: Durindana #2 needs a character of yours that does not bear it.",
        ),
        ("ransom #1", "bad-target: Gano #1 is not a captive."),
    ],
    ids=lambda value: value[:20],
)
def test_illegal_main_phase_action_is_rejected(move, expected):
    field = (
        place_own("gano", exhausted=True),
        place_own("durindana", bearer=1),
        place_opposing("war-chest"),
        place_own("perilous-bridge"),
        place_own("marauder"),
    )
    duel = Duel(*field, hand="rinaldo squire plea-for-mercy", ready="AAA", their_hand="orlando")
    assert get_rejection(duel, move) == expected


def test_event_without_targets_is_rejected():
    duel = Duel(hand="joust", ready="OOO")
    assert (
        get_rejection(duel, "play joust")
        == "no-target: Joust has no target: it needs an enemy unit."
    )


def test_ransom_without_resources_is_rejected():
    expected = "not-enough-energy: Ransoming Gano #1 costs 2; you have no ready resources."
    assert get_rejection(Duel(place_own("gano", captive=True)), "ransom #1") == expected


def test_second_activation_in_one_turn_is_rejected():
    charm = Item("charm", 1, abilities=[Activated(0, [Gain(YOU, 1)])])
    duel = Duel(place_own("charm"), cards=[charm]).apply("activate #1")
    assert (
        get_rejection(duel, "activate #1")
        == "already-used: Charm #1 has used its ability this turn."
    )


def test_illegal_target_payment_or_reaction_is_rejected():
    duel = Duel(
        place_opposing("gano"),
        place_own("squire"),
        hand="joust",
        ready="OOOA",
        their_hand="treachery squire dispel",
        their_ready="G",
    )
    assert get_rejection(duel.apply("play joust"), "target #2") == (
        "bad-target: Squire #2 is not an option: choose an enemy unit."
    )
    assert get_rejection(duel.apply("target #1"), "pay OAA") == (
        "bad-choice: 'pay OAA' is not an option (pay OOO or pay OOA). Joust: choose how to pay 3 O."
    )
    duel.apply("pay OOO")
    assert (
        get_rejection(duel, "play squire")
        == "not-asked: Squire can be played in a main phase of your turn."
    )
    assert get_rejection(duel, "play treachery") == "bad-choice: Treachery answers only an ability."
    assert (
        get_rejection(duel, "play dispel")
        == "not-enough-energy: Dispel costs 3 I; your ready resources are G."
    )


def test_resource_absent_from_reserve_is_rejected():
    assert get_rejection(Duel().apply("pass", "pass"), "resource F") == (
        "bad-choice: 'resource F' is not an option (resource O or pass). "
        "Bring a resource into play, or pass."
    )


def test_discard_of_card_not_in_hand_is_rejected():
    duel = Duel(hand="plunder", ready="GG", their_hand="gano").apply("play plunder")
    assert get_rejection(duel, "discard filler") == "not-in-hand: Filler is not in your hand."


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (
            place_own("squire", new=True),
            "new-unit: Squire #1 is new, and cannot attack without assault.",
        ),
        (
            place_own("squire", captive=True),
            "captive: Squire #1 is a captive, and can neither attack nor block.",
        ),
        (
            place_own("squire", loves=2),
            "loves-enemy: Squire #1 loves an enemy, Angelica #2, and cannot attack.",
        ),
        (place_own("squire", exhausted=True), "exhausted: Squire #1 is exhausted."),
        (place_own("war-chest"), "bad-target: War Chest #1 is not a unit."),
    ],
)
@pytest.mark.parametrize(
    "others", [[], [place_own("rinaldo")]], ids=["combat skipped", "combat asked"]
)
def test_ineligible_attacker_is_rejected(card, others, expected):
    assert (
        get_rejection(Duel(card, place_opposing("angelica"), *others).apply("pass"), "attack #1")
        == expected
    )


def test_illegal_declaration_or_damage_assignment_is_rejected():
    giant = Troop("giant", 1, 20, 20)
    field = (
        place_own("giant"),
        place_own("squire"),
        place_opposing("gano"),
        place_opposing("gano"),
        place_opposing("gano", captive=True),
    )
    duel = Duel(*field, cards=[giant]).apply("pass", "attack #1")
    assert get_rejection(duel, "attack #1") == "already-used: Giant #1 is in this combat already."
    duel.apply("pass", "block #3 #1")
    assert get_rejection(duel, "block #3 #1") == "already-used: Gano #3 is in this combat already."
    assert get_rejection(duel, "block #4 #2") == "bad-target: Squire #2 is not attacking."
    assert get_rejection(duel, "block #2 #1") == "bad-target: You do not control Squire #2."
    assert get_rejection(duel, "block #5 #1").startswith("captive: Gano #5 is a captive")
    assert get_rejection(duel.apply("block #4 #1"), "deal 21 #3") == (
        "bad-choice: 'deal 21 #3' is not an option (deal 0 #3 to deal 20 #3). "
        "Giant #1 has 20 damage left: choose how much goes to Gano #3."
    )


def start_game(*field, **setup):
    return Game(Prestige(), setup=Setup(field=field, **setup), seed=1)


def build_deck(card):
    return Deck([card] * 40, "O" * 10)


CUSTOM_SQUIRE = Troop("squire", 1, 9, 9)

INVALID_INPUTS = {
    "unknown deck 'paladin'; did you mean 'paladins'?": lambda: Prestige("paladin"),
    "unknown deck 3; give a Deck, 'paladins', 'raiders' or 'enchanters'": lambda: Prestige(
        ("raiders", 3)
    ),
    "decks must be a pair": lambda: Prestige(["raiders"] * 3),
    "first must be 0 or 1, not True": lambda: Prestige(first=True),
    "two different cards have the id 'squire'": lambda: Prestige(
        ("paladins", build_deck(CUSTOM_SQUIRE))
    ),
    "two different cards have the id": lambda: Deck(
        [CUSTOM_SQUIRE, CARDS["squire"]] * 20, "O" * 10
    ),
    "a deck has 40 cards, not 39": lambda: Deck(["squire"] * 39, "O" * 10),
    "a deck's cards must be a list, not 'squire'": lambda: Deck("squire", "O" * 10),
    "unknown card 'sqiure'; did you mean 'squire'?": lambda: build_deck("sqiure"),
    "a card must be a Character, Troop, Equipment, Item, Place, Event or Reaction, got 3": lambda: (
        build_deck(3)
    ),
    "got a value of type Unit": lambda: build_deck(Unit("levy", 1, 1, 1)),
    "reserve must have 10 resources, got 3": lambda: Deck(["squire"] * 40, "OOO"),
    "a reserve must be letters from OFIAG, got 'OOOOOZZZZZ'": lambda: Deck(
        ["squire"] * 40, "OOOOOZZZZZ"
    ),
    "seat 1's deck has no card 'squire'": lambda: Game(Prestige(), draws=([], ["squire"]), seed=1),
    "setup must be a prestige.Setup": lambda: Game(
        Prestige(), setup=cardia.Setup(hands=[["judge"]] * 2), seed=1
    ),
    "seat 0's deck has only 1 of 'orlando'": lambda: start_game(
        place_own("orlando"), hands=(["orlando"], [])
    ),
    "no card 'orlndo'; did you mean 'orlando'?": lambda: start_game(discards=(["orlndo"], [])),
    "each of field must be of type Placed, not 'squire'": lambda: start_game("squire"),
    "seat 0's reserve, OOOOOAAAAA, cannot supply F": lambda: start_game(ready=("F", "")),
    "cannot supply OOOOOO": lambda: start_game(ready=("OOO", ""), exhausted=("OOO", "")),
    "resources must be letters from OFIAG, got 'X'": lambda: start_game(ready=("X", "")),
    "resources must be a list, not 'OO'": lambda: start_game(ready="OO"),
    "prestige must be an integer from 1 to": lambda: start_game(prestige=(0, 20)),
    "active must be 0 or 1, not 2": lambda: start_game(active=2),
    "turn must be an integer from 1 to": lambda: start_game(turn=0),
    "joust #1 is an Event or a Reaction": lambda: start_game(place_own("joust")),
    "squire #1 cannot be seized": lambda: start_game(place_opposing("squire", owner=0)),
    "durindana #1 is no unit": lambda: start_game(place_own("durindana", captive=True)),
    "squire #1 would die at once": lambda: start_game(place_own("squire", damage=2)),
    "squire #1: only a character can love, and only another": lambda: start_game(
        place_own("squire", loves=1)
    ),
    "squire #1: only a character can love": lambda: start_game(
        place_own("squire", loves=2), place_opposing("marauder")
    ),
    "paris-guard #1: only a character can love": lambda: start_game(
        place_own("paris-guard", loves=2), place_own("squire")
    ),
    "durindana #1: only equipment is borne, by a character of its side": lambda: start_game(
        place_own("durindana", bearer=2), place_opposing("gano")
    ),
    "durindana #1: only equipment is borne": lambda: start_game(place_own("durindana", bearer=7)),
    "frontino #3: its bearer's slot is filled": lambda: start_game(
        place_own("squire"),
        place_own("baiardo", bearer=1),
        place_own("frontino", owner=1, bearer=1),
    ),
    "fountain-of-love #2: a seat has one place at most": lambda: start_game(
        place_own("walls-of-paris"), place_own("fountain-of-love")
    ),
    "controller must be 0 or 1, not 2": lambda: Placed("squire", 2),
    "owner must be 0 or 1, not 'me'": lambda: place_own("squire", owner="me"),
    "damage must be an integer from 0": lambda: place_own("squire", damage=-1),
    "captive must be of type bool, not 'yes'": lambda: place_own("squire", captive="yes"),
    "loves must be an integer from 1": lambda: place_own("squire", loves="#2"),
    "Attack.id cannot be '#1'": lambda: Attack("#1"),
    "a payment must be of type str, not 2": lambda: Pay(2),
}


@pytest.mark.parametrize("message", INVALID_INPUTS)
def test_invalid_option_deck_or_setup_raises_rules_error(message):
    with pytest.raises(RulesError) as exc_info:
        INVALID_INPUTS[message]()
    assert message in str(exc_info.value)


def test_setup_active_seat_defaults_to_first_seat():
    assert start_game(active=1, turn=8).view(None).active == 1
    assert Game(Prestige(first=1), setup=Setup(), seed=1).to_act == (1,)
