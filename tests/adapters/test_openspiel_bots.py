"""`view_of` and `as_policy`: cardrules views and bots in OpenSpiel."""

import threading

import pytest

from cardrules import Game, IllegalMoveError, RulesError
from cardrules.bots import HeuristicBot, RandomBot
from cardrules.cardia import Cardia, Setup
from cardrules.encoding import Encoding
from cardrules.prestige import Prestige

pytest.importorskip("pyspiel")

import pyspiel
from open_spiel.python.algorithms.exploitability import exploitability
from open_spiel.python.policy import FirstActionPolicy, UniformRandomPolicy

from cardrules.adapters.openspiel import as_policy, load, view_of
from tests.adapters.test_openspiel import (
    BOTH_GAMES,
    apply_actions,
    iter_decision_states,
    load_small_cardia,
)


class PolicyBot:
    def __init__(self, policy):
        self.policy = policy

    def choose(self, view):
        raise AssertionError("a bot with a policy is not sampled")


def get_uniform_policy(view):
    return {move: 1 / len(view.legal_moves) for move in view.legal_moves}


@BOTH_GAMES
def test_view_matches_observation_tensor(rules):
    encoding = Encoding(rules)
    for state in list(iter_decision_states(load(rules)))[::7]:
        for seat in (0, 1):
            assert encoding.observation(view_of(state, seat)) == state.observation_tensor(seat)
            assert view_of(state, seat).players[1 - seat].hand is None
        assert view_of(state, None).hand == ()


def test_pending_move_is_absent_from_view():
    game = load(Cardia(), Setup(hands=(["djinn"], ["judge", "mediator"])))
    sealed = apply_actions(game.new_initial_state(), "play djinn")
    drawing = apply_actions(sealed, "play judge")
    assert drawing.is_chance_node()
    assert view_of(drawing, 0) == view_of(sealed, 0)


@pytest.mark.no_cover
def test_bot_exploitability_matches_equivalent_openspiel_policy():
    class FirstActionBot:
        def choose(self, view):
            return str(next(iter(Encoding(view.rules).legal_actions(view).values())))

    game = load_small_cardia()
    for bot, reference_policy in [
        (PolicyBot(get_uniform_policy), UniformRandomPolicy),
        (FirstActionBot(), FirstActionPolicy),
    ]:
        actual = exploitability(game, as_policy(game, bot, samples=1))
        assert actual == pytest.approx(exploitability(game, reference_policy(game)))
        assert actual > 0


def test_bot_without_policy_is_sampled_once_per_information_state():
    game = load_small_cardia()
    policy, start = as_policy(game, RandomBot(seed=0), samples=600), game.new_initial_state()
    one, other = (policy(apply_actions(start, f"play {card}")) for card in ("judge", "surgeon"))
    assert one == other
    assert list(one.values()) == pytest.approx([1 / 3] * 3, abs=0.06)
    one.clear()
    assert policy(apply_actions(start, "play judge"), 1) == other


def test_prestige_policy_covers_legal_actions():
    game = load(Prestige())
    policy = as_policy(game, HeuristicBot(seed=0), samples=1)
    for state in list(iter_decision_states(game))[:30]:
        assert list(policy(state)) == state.legal_actions()
        assert sum(policy(state).values()) == 1


def test_stateful_bot_observes_one_seat_and_one_history():
    queries = []

    class StatefulBot:
        def __init__(self):
            self.events = []

        def observe(self, events):
            self.events += events

        def choose(self, view):
            queries.append((view, self.events))
            return view.legal_moves[0]

    game, bot = load(Cardia()), StatefulBot()
    policy = as_policy(game, bot, samples=1)
    for state in [*iter_decision_states(game, 1), *reversed(list(iter_decision_states(game, 2)))]:
        if len(state.legal_actions()) > 1:
            policy(state)
            view, events = queries.pop()
            assert view == view_of(state, state.current_player())
            assert len(events) == view.event_count
            draws = [event for event in events if event.to_dict()["type"] == "drew"]
            assert {(e.seat == view.seat, e.card is not None) for e in draws} == {
                (True, True),
                (False, False),
            }
    assert bot.events == []


@pytest.mark.parametrize(
    ("distribution", "error", "message"),
    [
        ({}, RulesError, "sum to 1"),
        ([1.0], RulesError, "sum to 1"),
        ({"play judge": "1"}, RulesError, "sum to 1"),
        ({"play judge": float("nan")}, RulesError, "sum to 1"),
        ({"play judge": 2, "play surgeon": -1}, RulesError, "sum to 1"),
        ({"play djinn": 1}, IllegalMoveError, "play djinn"),
    ],
)
def test_invalid_distribution_is_rejected(distribution, error, message):
    game = load_small_cardia()
    with pytest.raises(error, match=message):
        as_policy(game, PolicyBot(lambda view: distribution))(game.new_initial_state())


def test_invalid_arguments_are_rejected():
    class UncopyableBot:
        observe = choose = print

        def __init__(self):
            self.lock = threading.Lock()

    game, poker, bot = load(Cardia()), pyspiel.load_game("kuhn_poker"), RandomBot(seed=0)
    first, *_, last = iter_decision_states(game)
    for call, message in [
        (lambda: view_of(game.new_initial_state(), 0), "deal"),
        (lambda: view_of(first, 2), "seat"),
        (lambda: view_of(Game(Cardia(), 0), 0), "state of a game"),
        (lambda: view_of(poker.new_initial_state(), 0), "state of a game"),
        (lambda: as_policy(poker, bot), "game must be a game from load"),
        (lambda: as_policy(game, RandomBot), "bot must be a bot instance"),
        (lambda: as_policy(game, "random"), "bot must be a bot instance"),
        (lambda: as_policy(game, UncopyableBot()), "deepcopy"),
        (lambda: as_policy(game, bot, samples=0), "samples"),
        (lambda: as_policy(game, bot)(game.new_initial_state()), "chance node"),
        (lambda: as_policy(game, bot)(last), "terminal state"),
        (lambda: as_policy(game, bot)(first, 1), "player_id must be 0"),
        (lambda: as_policy(load(Prestige()), bot)(first), "other rules"),
    ]:
        with pytest.raises(RulesError, match=message):
            call()
