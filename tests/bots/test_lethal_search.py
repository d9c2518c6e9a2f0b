"""Prestige's search for a forced win in this turn."""

from itertools import islice

import pytest

from benchmarks.sure_wins import compare_searches, generate_turn_states
from cardrules._core.game import get_immutable_state
from cardrules._core.interfaces.search import SearchBudget
from cardrules.bots import ExpertBot, HeuristicBot
from cardrules.prestige import Deck, Placed, Prestige, cards
from cardrules.prestige._ai.lethal_search import find_winning_move
from tests.bots.test_prestige_tactics import build_position, generate_deck


def is_forced_win(game, bot):
    """Return whether `bot`, as seat 0, wins this turn against every response of seat 1."""
    turn = game.view(0).turn

    def is_won(game):
        if game.outcome or game.view(0).turn > turn:
            return game.outcome is not None and game.outcome.winner == 0
        seat = game.to_act[0]
        for move in game.legal_moves(1) or [bot.choose(game.view(0))]:
            branch = game.copy()
            branch.apply(seat, move)
            if not is_won(branch):
                return False
        return True

    return is_won(game)


def find_winning_move_text(game, max_actions=3, budget=100_000):
    move = find_winning_move(
        get_immutable_state(game), game.to_act[0], max_actions, SearchBudget(budget)
    )
    return move and str(move)


def build_rules_with_cards(*custom_cards):
    return Prestige(
        (Deck([*custom_cards, *["rinaldo"] * (40 - len(custom_cards))], "O" * 10), "raiders")
    )


SWORD = [Placed("rinaldo", 0), Placed("medoro", 0, new=True), Placed("durindana", 0, bearer=2)]
RASH = cards.Character("rash", 1, 1, 1, abilities=[cards.Attacks([cards.Lose(cards.YOU, 5)])])
FORCED_WIN_SETUPS = {
    "move the sword": {"field": SWORD, "ready": ("OOO", ""), "prestige": (3, 6), "turn": 9},
    "play and assign": {
        "hands": (["durindana", "orlando"], []),
        "field": [Placed("rinaldo", 0)],
        "ready": ("OOOOOA", ""),
        "prestige": (20, 6),
    },
    "clear two blockers": {
        "hands": (["joust", "taken-prisoner", "rinaldo"], []),
        "field": [Placed("squire", 0), Placed("marauder", 1), Placed("gradasso", 1)],
        "ready": ("OOOAA", ""),
        "prestige": (20, 1),
    },
    "ransom": {
        "hands": (["paris-guard"], []),
        "field": [Placed("squire", 0, captive=True)],
        "ready": ("OO", ""),
        "prestige": (20, 1),
    },
    "kill the beloved": {
        "rules": Prestige(("paladins", "paladins")),
        "hands": (["joust"], []),
        "field": [Placed("orlando", 0, loves=2), Placed("angelica", 1, exhausted=True)],
        "ready": ("OOO", ""),
        "prestige": (20, 6),
    },
    "keep a unit at home": {
        "rules": build_rules_with_cards(RASH),
        "field": [Placed("rash", 0), Placed("rinaldo", 0)],
        "prestige": (5, 4),
    },
    "give glory no fight": {
        "rules": Prestige("enchanters"),
        "field": [Placed("hermit", 0), Placed("harpy", 0), Placed("zerbino", 1)],
        "prestige": (20, 2),
    },
    "overrun two blockers": {
        "rules": Prestige("enchanters"),
        "field": [Placed("orc-of-ebuda", 0), Placed("hermit", 1), Placed("olimpia", 1)],
        "prestige": (20, 4),
    },
    "empty their deck": {
        "rules": build_rules_with_cards(cards.Event("flood", 1, [cards.Draw(cards.OPPONENT, 40)])),
        "hands": (["flood"], []),
        "ready": ("O", ""),
    },
}


@pytest.mark.parametrize("name", FORCED_WIN_SETUPS)
def test_bots_play_forced_win(name):
    assert is_forced_win(build_position(**FORCED_WIN_SETUPS[name]), ExpertBot(seed=0))
    if name not in ("play and assign", "clear two blockers"):  # these take two actions
        assert is_forced_win(build_position(**FORCED_WIN_SETUPS[name]), HeuristicBot(seed=0))


def test_blockable_attack_is_not_forced_win():
    field = [*SWORD, Placed("marauder", 1)]
    assert (
        find_winning_move_text(build_position(field=field, ready=("OOO", ""), prestige=(3, 6)))
        is None
    )


def test_search_respects_action_limit_and_budget():
    game = build_position(**FORCED_WIN_SETUPS["play and assign"])
    assert [find_winning_move_text(game, max_actions) for max_actions in (1, 2)] == [
        None,
        "play durindana",
    ]
    assert find_winning_move_text(game, budget=10) is None


def test_search_ignores_undrawn_cards():
    dig = cards.Event("dig", 1, [cards.Draw(cards.YOU, 1)])
    bolt = cards.Event("bolt", 1, [cards.Lose(cards.OPPONENT, 1)])
    rules = Prestige((Deck([dig, *[bolt] * 39], "O" * 10), "raiders"))
    setup = {"rules": rules, "hands": (["dig", "bolt"], []), "ready": ("OOO", "")}
    assert find_winning_move_text(build_position(**setup, prestige=(20, 1))) == "play bolt"
    assert find_winning_move_text(build_position(**setup, prestige=(20, 2))) is None


@pytest.mark.parametrize("opponent_card", ["plea-for-mercy", "squire"])
def test_search_prefers_win_without_reaction_window(opponent_card):
    # Plea for Mercy would cancel the Event, but a ransom opens no window.
    game = build_position(
        rules=Prestige(("paladins", "paladins")),
        hands=(["call-to-arms"], [opponent_card]),
        field=[Placed("squire", 0), Placed("squire", 0, captive=True)],
        ready=("OO", "A"),
        prestige=(20, 2),
    )
    assert find_winning_move_text(game) == "ransom #2"


@pytest.mark.parametrize(
    "decks",
    [("paladins", "raiders"), ("enchanters", "raiders"), (generate_deck(1), "enchanters")],
    ids=["starters", "enchanters", "invented"],
)
def test_search_agrees_with_exhaustive_search(decks):
    states = [
        state
        for seed in range(3)
        for state in islice(generate_turn_states(Prestige(decks), seed), 7)
    ]
    outcomes = [
        outcome
        for state in states
        if len(state.field) <= 4
        for outcome in compare_searches(state, 200)
    ]
    assert outcomes.count("found") >= 5
    assert set(outcomes) <= {"found", "no win", "too large"}
