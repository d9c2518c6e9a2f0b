"""Prestige's bots reuse a plan only while it is valid."""

import pickle

import pytest

from cardrules import Game, dumps, loads
from cardrules._core.game import get_immutable_state
from cardrules._core.interfaces.search import SearchBudget
from cardrules.bots import ExpertBot, HeuristicBot
from cardrules.prestige import Deck, Placed, Prestige, Setup, cards
from cardrules.prestige._ai import heuristic_policy, rollout_policy
from cardrules.prestige._ai.beam_search import Planner
from cardrules.prestige._ai.lethal_search import find_winning_move
from tests.bots.test_prestige_tactics import build_position, generate_deck


@pytest.fixture
def searched_states(monkeypatch):
    """The root state of each search, which is recorded in the pure build only."""
    if not heuristic_policy.__file__.endswith(".py"):
        pytest.skip("compiled modules cannot be patched")
    states = []

    class RecordingPlanner(Planner):
        def find_best_line(self, state, width, depth):
            states.append(state)
            return super().find_best_line(state, width, depth)

    for module in (heuristic_policy, rollout_policy):
        monkeypatch.setattr(module, "Planner", RecordingPlanner)
    return states


def play_moves(game, bot, count):
    moves = []
    for _ in range(count):
        moves.append(str(bot.choose(game.view(0))))
        game.apply(0, moves[-1])
    return moves


def test_heuristic_searches_once_per_main_phase(searched_states):
    field = [Placed("marfisa", 1), Placed("gradasso", 1)]
    game = build_position(hands=(["joust", "squire"], []), ready=("OOOO", ""), field=field)
    moves = play_moves(game, HeuristicBot(seed=0), 3)
    assert (moves, len(searched_states)) == (["play joust", "target #1", "play squire"], 1)


def test_heuristic_discards_plan_after_reaction():
    hands = (["savage-blow"] * 2, ["plea-for-mercy"])
    setup = {"hands": hands, "ready": ("FFFF", "A"), "rules": Prestige(("raiders", "paladins"))}
    game, bot = build_position(field=[Placed("brandimarte", 1)], **setup), HeuristicBot(seed=0)
    assert play_moves(game, bot, 2) == ["play savage-blow", "target #1"]
    game.apply(1, "play plea-for-mercy")
    assert play_moves(game, bot, 1) == ["play savage-blow"]  # the plan was to pass


def test_heuristic_moves_are_independent_of_object_identity():
    game, bot, restored_bot = Game(Prestige(), seed=3), HeuristicBot(seed=1), HeuristicBot(seed=1)
    for _ in range(60):
        seat = game.to_act[0]
        restored_bot = pickle.loads(pickle.dumps(restored_bot))
        move = bot.choose(game.view(seat))
        assert restored_bot.choose(loads(dumps(game)).view(seat)) == move
        game.apply(seat, move)


def test_evaluate_plans_once_for_all_samples(searched_states):
    setup = Setup(hands=(["squire", "rinaldo"], ["ambush"]), ready=("OOOOO", ""))
    ExpertBot().evaluate(Game(Prestige(), seed=0, setup=setup).view(0))
    assert len(searched_states) == 1


@pytest.mark.parametrize("seed", range(3))
def test_attack_bound_prunes_no_win(seed):
    """At an attack prompt, `max_actions` decides only whether the bound is used."""
    game, bot = Game(Prestige((generate_deck(seed), "raiders")), seed), HeuristicBot(seed=seed)
    while game.to_act:
        seat, state = game.to_act[0], get_immutable_state(game)
        if game.legal_moves(seat)[0].type == "attack":
            pruned, simulated = (
                find_winning_move(state, seat, count, SearchBudget(30_000)) for count in (1, 2)
            )
            assert pruned == simulated
        game.apply(seat, bot.choose(game.view(seat)))


DRAIN = [cards.Lose(cards.OPPONENT, 9)]


@pytest.mark.parametrize(
    "ability",
    [
        cards.Hits(DRAIN),
        cards.Whenever("attacks", cards.MY_UNIT, DRAIN),
        cards.Attacks([cards.OneOf(cards.Mode([cards.Gain(cards.YOU, 1)]), cards.Mode(DRAIN))]),
        cards.Attacks([cards.Draw(cards.OPPONENT, 41)]),
    ],
)
def test_attack_bound_allows_win_by_trigger(ability):
    rules = Prestige(Deck([cards.Troop("herald", 9, 1, 1, abilities=[ability])] * 40, "O" * 10))
    game = build_position("pass", rules=rules, field=[Placed("herald", 0)], prestige=(20, 9))
    move = find_winning_move(get_immutable_state(game), 0, 1, SearchBudget(30_000))
    assert str(move) == "attack #1"


def test_attack_bound_allows_win_by_killing_blocker():
    field = [Placed("marfisa", 1), Placed("medoro", 0)]
    game = build_position("pass", field=field, prestige=(4, 20), active=1)
    move = find_winning_move(get_immutable_state(game), 1, 1, SearchBudget(30_000))
    assert str(move) == "attack #1"
