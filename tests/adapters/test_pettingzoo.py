"""The PettingZoo adapter: conformance tests, plus information leaks and seeding."""

import copy
import pickle
import random
from functools import partial

import pytest

from cardrules import Game, IllegalMoveError, RulesError
from cardrules.cardia import Cardia, Setup
from cardrules.prestige import Prestige
from cardrules.render import text
from tests.encoding.cases import CARDIA, PRESTIGE, parametrize_rules

pytest.importorskip("pettingzoo")

import numpy as np
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.test.state_test import state_test
from pettingzoo.utils import BaseWrapper, TerminateIllegalWrapper

from cardrules.adapters.pettingzoo import env, parallel_env

AGENTS = FIRST, SECOND = ("player_0", "player_1")
BOTH_ENVS = pytest.mark.parametrize("create_env", [env, parallel_env])
DJINN, MEDIATOR, BURY = 15, 3, 89
HANDS = Setup(hands=(["djinn", "mediator"], ["djinn", "mediator", "void-mage"]))


def seed_env(environment):
    for index, agent in enumerate(AGENTS):
        environment.action_space(agent).seed(index)
    environment.reset(seed=0)
    return environment


def list_legal_actions(observation):
    return np.flatnonzero(observation["action_mask"]).tolist()


def map_to_agents(first, second):
    return {FIRST: first, SECOND: second}


# PettingZoo emits these warnings for every dict observation with a mask, except in its own games.
@pytest.mark.no_cover
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@parametrize_rules(CARDIA, PRESTIGE)
def test_aec_env_passes_api_test(rules):
    api_test(seed_env(env(rules)), num_cycles=1000)
    seed_test(partial(env, rules), num_cycles=40)


@pytest.mark.no_cover
@parametrize_rules(CARDIA, PRESTIGE)
def test_parallel_env_passes_api_test(rules):
    parallel_api_test(seed_env(parallel_env(rules)), num_cycles=1000)
    parallel_seed_test(partial(parallel_env, rules, on_illegal="forfeit"))


@parametrize_rules(CARDIA, PRESTIGE)
def test_episode_matches_game_with_same_seed(rules):
    environment, rng = env(rules), random.Random(0)
    environment.reset(seed=5)
    game, totals = Game(rules, 5), {}
    for agent in environment.agent_iter():
        observation, reward, terminated, truncated, _ = environment.last()
        seat = AGENTS.index(agent)
        assert observation["observation"].tolist() == environment.encoding.observation(
            game.view(seat)
        )
        assert observation["action_mask"].tolist() == environment.encoding.action_mask(
            game.view(seat)
        )
        assert (observation["observation"].dtype, observation["action_mask"].dtype) == (
            np.float32,
            np.int8,
        )
        assert (terminated, truncated) == (game.outcome is not None, False)
        if terminated:
            totals[seat] = reward
            environment.step(None)
            continue
        assert reward == 0
        assert not list_legal_actions(environment.observe(AGENTS[1 - seat]))
        action = rng.choice(list_legal_actions(observation))
        game.apply(seat, environment.encoding.move(game.view(seat), action))
        environment.step(np.int64(action))
    assert totals == {game.outcome.winner: 1, 1 - game.outcome.winner: -1}


@BOTH_ENVS
def test_seed_determines_stream_of_distinct_games(create_env):
    def list_game_seeds(environment, seed):
        seeds = []
        for reset_seed in (seed, None, None):
            environment.reset(seed=reset_seed)
            seeds.append(environment.game.seed)
        return seeds

    environment = create_env(Cardia())
    stream = list_game_seeds(environment, 0)
    assert stream[0] == 0
    assert (
        stream
        == list_game_seeds(environment, np.int64(0))
        == list_game_seeds(create_env(Cardia()), 0)
    )
    others = (
        list_game_seeds(environment, 1)
        + list_game_seeds(create_env(Cardia()), None)
        + list_game_seeds(create_env(Cardia()), None)
    )
    assert len(set(stream + others)) == 12


@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=["cardia", "prestige"])
def test_sealed_choice_is_hidden(rules):
    def observe_after_choice(choice):
        environment = env(rules, render_mode="ansi")
        environment.reset(seed=3)
        environment.step(list_legal_actions(environment.observe(FIRST))[choice])
        return (
            environment.agent_selection,
            environment.last(),
            environment.render(),
        ), environment.observe(FIRST)

    (public, private), (other_public, other_private) = (
        observe_after_choice(0),
        observe_after_choice(1),
    )
    assert data_equivalence(public, other_public, exact=True)
    assert not data_equivalence(private, other_private)


def test_opponent_hand_is_hidden():
    def get_first_observation(hand):
        environment = parallel_env(
            Cardia(), setup=Setup(hands=(["judge"], hand)), render_mode="ansi"
        )
        observation, infos = environment.reset(seed=0)
        return observation[FIRST], infos, environment.render()

    assert data_equivalence(
        get_first_observation(["djinn"]), get_first_observation(["surgeon"]), exact=True
    )


def test_parallel_step_plays_both_cards_then_idle_seat_waits():
    environment = parallel_env(Cardia(), setup=HANDS)
    observation, _ = environment.reset(seed=0)
    assert (list_legal_actions(observation[FIRST]), environment.wait) == ([MEDIATOR, DJINN], 90)
    with pytest.raises(IllegalMoveError, match="player_1: an agent that is to act cannot wait"):
        environment.step(map_to_agents(DJINN, environment.wait))
    assert environment.game.history == ()

    observation, rewards, terminated, _, _ = environment.step(map_to_agents(DJINN, 1))
    assert environment.game.view(1).prompt.card == "void-mage"
    assert (rewards, terminated) == (map_to_agents(0, 0), map_to_agents(False, False))
    assert list_legal_actions(observation[FIRST]) == [environment.wait]
    target = list_legal_actions(observation[SECOND])[0]
    with pytest.raises(IllegalMoveError, match=r"player_0: .* not to act"):
        environment.step(map_to_agents(MEDIATOR, target))
    environment.step(map_to_agents(environment.wait, target))
    assert environment.game.view(0).round == 2


def test_drawn_game_gives_zero_rewards():
    other_cards = [card for card in Cardia().cards if card != "djinn"]
    environment = parallel_env(
        Cardia(), setup=Setup(hands=[["djinn"]] * 2, discards=[other_cards] * 2)
    )
    environment.reset(seed=0)
    observation, rewards, terminated, _, _ = environment.step(map_to_agents(DJINN, DJINN))
    assert (rewards, terminated, environment.agents) == (
        map_to_agents(0, 0),
        map_to_agents(True, True),
        [],
    )
    assert list_legal_actions(observation[FIRST]) == []
    with pytest.raises(IllegalMoveError, match="call reset"):
        environment.step(map_to_agents(DJINN, DJINN))


@pytest.mark.parametrize("action", [BURY, -1, 91, None, 2.0, np.array([1, 2])], ids=str)
def test_illegal_action_raises_or_forfeits(action):
    environment = seed_env(env(Cardia(), setup=HANDS))
    with pytest.raises(IllegalMoveError):
        environment.step(action)
    assert (environment.game.history, environment.agent_selection) == ((), FIRST)

    environment = seed_env(env(Cardia(), setup=HANDS, on_illegal="forfeit"))
    environment.step(action)
    assert (environment.rewards, environment.terminations) == (
        map_to_agents(-1, 1),
        map_to_agents(True, True),
    )
    with pytest.raises(IllegalMoveError, match="must be None"):
        environment.step(DJINN)

    environment = seed_env(parallel_env(Cardia(), setup=HANDS, on_illegal="forfeit"))
    assert environment.step(map_to_agents(DJINN, action))[1:3] == (
        map_to_agents(1, -1),
        map_to_agents(True, True),
    )
    assert seed_env(environment).step(map_to_agents(action, action))[1:3] == (
        map_to_agents(0, 0),
        map_to_agents(True, True),
    )


@BOTH_ENVS
def test_ansi_render_returns_spectator_view(create_env):
    assert seed_env(create_env(Cardia(), render_mode="ansi")).render() == text(
        Game(Cardia(), 0).view(None)
    )
    assert seed_env(create_env(Cardia())).render() is None


@BOTH_ENVS
@pytest.mark.parametrize("clone", [lambda t: pickle.loads(pickle.dumps(t)), copy.deepcopy])
def test_copies_keep_current_game_and_deal_independently(create_env, clone):
    environment, uncopied = seed_env(create_env(Prestige())), seed_env(create_env(Prestige()))
    environments = [environment, clone(environment), clone(environment)]
    environment.game.apply(0, "keep")
    for variant in environments:
        assert (variant.game.seed, variant.game.history) == (0, ())
        assert data_equivalence(variant.state(), uncopied.state(), exact=True)
    for variant in (*environments, uncopied):
        variant.reset()
    assert len({variant.game.seed for variant in environments}) == 3
    assert environment.game.seed == uncopied.game.seed
    seed_env(environments[1]).reset()
    assert environments[1].game.seed == environment.game.seed


class EarlyEndWrapper(BaseWrapper):
    def __init__(self, environment, flags, agents):
        super().__init__(environment)
        self.end_flags = flags, agents

    def step(self, action):
        super().step(action)
        flags, agents = self.end_flags
        if action is not None:
            getattr(self.unwrapped, flags).update(dict.fromkeys(agents, True))


@pytest.mark.parametrize("on_illegal", ["raise", "forfeit"])
@pytest.mark.parametrize("flags", ["truncations", "terminations"])
@pytest.mark.parametrize("agents", [AGENTS, [SECOND]], ids=["both", "one"])
def test_wrapper_can_end_episode(on_illegal, flags, agents):
    environment = EarlyEndWrapper(env(Cardia(), setup=HANDS, on_illegal=on_illegal), flags, agents)
    for _ in range(2):
        seed_env(environment).step(DJINN)
        with pytest.raises(IllegalMoveError, match="must be None"):
            environment.step(DJINN)
        done_agents = []
        for agent in environment.agent_iter(5):
            _, reward, terminated, truncated, _ = environment.last()
            done_agents.append((agent, reward, terminated or truncated))
            environment.step(None)
        assert done_agents == [(SECOND, 0, True), (FIRST, 0, True)]
        assert (len(environment.game.history), environment.game.outcome) == (1, None)


def test_terminate_illegal_wrapper_ends_episode():
    environment = seed_env(TerminateIllegalWrapper(env(Cardia(), setup=HANDS), illegal_reward=-1))
    environment.step(BURY)
    for _ in environment.agent_iter(5):
        environment.step(None)
    assert (environment.agents, environment.game.history) == ([], ())


@pytest.mark.filterwarnings("ignore:Environment's m..imum state space value is -?infinity")
@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=["cardia", "prestige"])
def test_state_concatenates_both_observations(rules):
    state_test(env(rules, on_illegal="forfeit"), parallel_env(rules))
    environment = env(rules)
    with pytest.raises(RulesError, match="call reset"):
        environment.state()
    seed_env(environment).step(list_legal_actions(environment.observe(FIRST))[0])
    observations = [
        environment.encoding.observation(environment.game.view(seat)) for seat in (0, 1)
    ]
    assert environment.state().reshape(2, -1).tolist() == observations
    assert environment.state_space.contains(environment.state())


def test_step_builds_no_view_and_observations_are_copies(monkeypatch):
    environment, viewed_seats = seed_env(env(Cardia(), setup=HANDS)), []
    view = Game.view
    monkeypatch.setattr(
        Game, "view", lambda game, seat: viewed_seats.append(seat) or view(game, seat)
    )
    mutated = environment.last()[0]
    expected = copy.deepcopy(mutated)
    for array in mutated.values():
        array.fill(1)
    assert data_equivalence(environment.last()[0], expected, exact=True)
    environment.step(DJINN)
    environment.last()
    assert viewed_seats == []


@BOTH_ENVS
def test_invalid_arguments_are_rejected(create_env):
    for options, message in [
        ({"render_mode": "rgb_array"}, "'ansi', 'human' or None"),
        ({"on_illegal": "forfiet"}, "did you mean 'forfeit'"),
        ({"setup": Setup(hands=(["envoy"], ["djinn"]))}, "no card 'envoy'"),
    ]:
        with pytest.raises(RulesError, match=message):
            create_env(Cardia(), **options)
    environment = create_env(Cardia())
    with pytest.raises(RulesError, match="call reset"):
        environment.step(0)
    with pytest.raises(RulesError, match="a seed"):
        environment.reset(seed="7")
    with pytest.raises(RulesError, match="'player_0' or 'player_1'"):
        environment.action_space(0)


@pytest.mark.parametrize(
    "actions", [{FIRST: DJINN}, {**map_to_agents(DJINN, DJINN), "x": 0}, [DJINN] * 2]
)
def test_parallel_step_requires_action_for_each_agent(actions):
    with pytest.raises(RulesError, match="with the keys"):
        seed_env(parallel_env(Cardia(), setup=HANDS)).step(actions)


@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=lambda rules: rules.game)
def test_env_passes_render_test(rules):
    from pettingzoo.test import render_test

    render_test(lambda render_mode: env(rules, render_mode=render_mode))


@pytest.mark.parametrize("create_env", [env, parallel_env])
def test_human_render_prints_spectator_view(create_env, capsys):
    assert seed_env(create_env(Cardia(), render_mode="human")).render() is None
    assert capsys.readouterr().out == f"{text(Game(Cardia(), 0).view(None))}\n\n" * 2
