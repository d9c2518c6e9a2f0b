"""The Gymnasium adapter: conformance, the opponent's hooks, information leaks and seeding."""

import copy
import pickle
import random
from functools import partial

import pytest

from cardrules import Game, IllegalMoveError, RulesError
from cardrules.bots import HeuristicBot, RandomBot
from cardrules.cardia import Cardia, Setup
from cardrules.prestige import Prestige
from cardrules.render import text

pytest.importorskip("gymnasium")

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

from cardrules.adapters.gymnasium import make_env

BOTH_GAMES = pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=lambda rules: rules.game)
BOTH_SEATS = pytest.mark.parametrize("seat", [0, 1])
DJINN, BURY = 15, 89


class RecordingBot:
    """A `RandomBot` that appends each call to `calls`."""

    def __init__(self, calls, seed):
        self.calls, self.bot = calls, RandomBot(seed=seed)

    def game_began(self, view):
        self.calls.append(("game_began", view, ()))

    def observe(self, events):
        self.calls.append(("observe", None, events))

    def choose(self, view):
        self.calls.append(("choose", view, ()))
        return self.bot.choose(view)

    def game_ended(self, view, events):
        self.calls.append(("game_ended", view, events))


class FixedMoveBot:
    def __init__(self, move, seed):
        self.move = move

    def choose(self, view):
        return self.move


def play_episode(env, seed):
    """Play random legal actions. Yield the observation, the reward and the info of each step."""
    rng = random.Random(0)
    observation, info = env.reset(seed=seed)
    yield observation, 0.0, info
    terminated = False
    while not terminated:
        action = rng.choice(np.flatnonzero(env.action_masks()))
        observation, reward, terminated, truncated, info = env.step(action)
        assert not truncated
        yield observation, reward, info


def play_history(env, seed):
    *_, (_, _, info) = play_episode(env, seed)
    return info["seat"], env.game.history


# Counts have no upper bound.
@pytest.mark.filterwarnings("ignore:.*A Box observation space m..imum value is -?infinity")
@BOTH_GAMES
def test_env_passes_check_env(rules):
    spec = EnvSpec("Cardrules-v0", partial(make_env, rules, on_illegal="forfeit"))
    check_env(gymnasium.make(spec).unwrapped)


@BOTH_GAMES
@BOTH_SEATS
def test_each_step_encodes_only_learner_view(rules, seat):
    env = make_env(rules, seat=seat)
    for observation, reward, info in play_episode(env, 3):
        view = env.game.view(seat)
        assert observation in env.observation_space
        assert observation.tolist() == env.encoding.observation(view)
        assert info.keys() == {"action_mask", "seat"}
        assert info["seat"] == seat
        assert info["action_mask"].tolist() == env.encoding.action_mask(view)
        assert env.action_masks().tolist() == env.encoding.action_mask(view)
        assert reward == (0 if view.outcome is None else 1 if view.outcome.winner == seat else -1)
    assert view.outcome is not None


def test_observation_hides_opponent_hand_and_sealed_card():
    observations = []
    for card in ("djinn", "mediator"):
        setup = Setup(hands=([card, "judge"], ["djinn", "surgeon"]))
        env = make_env(Cardia(), partial(FixedMoveBot, f"play {card}"), seat=1, setup=setup)
        observations.append(env.reset(seed=0)[0])
        assert env.game.view(0).players[0].sealed.card == card
    assert np.array_equal(*observations)


@BOTH_GAMES
@BOTH_SEATS
def test_opponent_receives_its_views_and_each_event_once(rules, seat):
    calls = []
    env = make_env(rules, partial(RecordingBot, calls), seat=seat)
    play_history(env, 5)
    env.close()
    names, views, events = zip(*calls, strict=True)
    assert names == ("game_began", *["observe", "choose"] * names.count("choose"), "game_ended")
    assert {view.seat for view in views if view} == {1 - seat}
    assert sum(events, ()) == env.game.events(1 - seat)
    assert (views[0], views[-1]) == (Game(rules, 5).view(1 - seat), env.game.view(1 - seat))


@pytest.mark.parametrize("method", ["close", "reset"])
def test_abandoned_game_is_reported_to_opponent_as_conceded(method):
    calls = []
    env = make_env(Cardia(), partial(RecordingBot, calls), seat=0)
    env.reset(seed=0)
    getattr(env, method)()
    assert [view.outcome.winner for name, view, _ in calls if name == "game_ended"] == [1]


def test_seed_fixes_deals_seats_and_opponent():
    first, second = (
        [play_history(env, seed) for seed in (7, *[None] * 7)]
        for env in (make_env(Cardia(), HeuristicBot), make_env(Cardia(), HeuristicBot))
    )
    assert first == second
    assert len(set(first)) == len(first)
    assert {seat for seat, _ in first} == {0, 1}


@pytest.mark.parametrize("seed", [7, -7, np.int64(7)])
def test_reset_deals_game_of_seed(seed):
    env = make_env(Cardia(), seat=0)
    env.reset(seed=seed)
    assert env.game.view(0) == Game(Cardia(), seed).view(0)


@pytest.mark.parametrize("copy_env", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_copy_continues_game_independently(copy_env):
    env = make_env(Cardia(), seat=0)
    action = env.reset(seed=1)[1]["action_mask"].argmax()
    clone = copy_env(env)
    observation = env.step(action)[0]
    assert clone.game.history == ()
    assert np.array_equal(clone.step(action)[0], observation)


@pytest.mark.parametrize("action", [BURY, 90, -1, None, 1.0])
def test_illegal_action_raises_and_changes_nothing(action):
    env = make_env(Cardia(), seat=0)
    _, info = env.reset(seed=0)
    with pytest.raises(IllegalMoveError):
        env.step(action)
    assert env.game.history == ()
    env.step(info["action_mask"].argmax())
    assert env.game.history


@BOTH_SEATS
def test_illegal_action_forfeits_on_request(seat):
    env = make_env(Cardia(), seat=seat, on_illegal="forfeit")
    env.reset(seed=0)
    assert env.step(BURY)[1:4] == (-1, True, False)
    with pytest.raises(IllegalMoveError, match="call reset"):
        env.step(DJINN)


def test_game_that_ends_before_first_decision_has_one_step():
    env = make_env(Cardia(), partial(FixedMoveBot, "concede"), seat=1)
    _, info = env.reset(seed=0)
    assert np.flatnonzero(info["action_mask"]).tolist() == [0]
    assert env.step(0)[1:4] == (1, True, False)
    assert not env.action_masks().any()


def test_illegal_opponent_move_ends_episode_without_forfeiting_learner():
    env = make_env(Cardia(), partial(FixedMoveBot, "pass"), seat=0, on_illegal="forfeit")
    action = env.reset(seed=0)[1]["action_mask"].argmax()
    with pytest.raises(RulesError, match="opponent chose an illegal move"):
        env.step(action)
    assert env.game.outcome is None
    with pytest.raises(IllegalMoveError, match="call reset"):
        env.step(action)


def test_calls_before_reset_are_rejected():
    env = make_env(Cardia())
    for call in (partial(env.step, 0), env.action_masks):
        with pytest.raises(RulesError, match="call reset"):
            call()


def test_invalid_seed_is_rejected_and_episode_continues():
    env = make_env(Cardia())
    env.reset(seed=0)
    with pytest.raises(RulesError, match="seed"):
        env.reset(seed="7")
    assert env.action_masks().any()


@pytest.mark.parametrize(
    ("name", "value"),
    [("opponent", RandomBot(seed=0)), ("seat", 2), ("on_illegal", "skip"), ("render_mode", "svg")],
)
def test_invalid_argument_is_rejected(name, value):
    with pytest.raises(RulesError, match=name):
        make_env(Cardia(), **{name: value})


def test_decks_give_all_pairings_equal_spaces():
    first, second = (make_env(Cardia(decks=deck), decks=("I", "II")) for deck in ("I", "II"))
    assert first.observation_space == second.observation_space
    assert first.action_space == second.action_space != make_env(Cardia()).action_space


def test_render_shows_spectator_view(capsys):
    envs = [make_env(Cardia(), seat=1, render_mode=mode) for mode in ("ansi", "human")]
    for env in envs:
        env.reset(seed=0)
    expected = text(envs[0].game.view(None))
    assert envs[0].render() == expected
    assert capsys.readouterr().out == f"{expected}\n\n"


@pytest.mark.parametrize("name", ["SyncVectorEnv", "AsyncVectorEnv"])
def test_vector_env_plays_several_episodes_with_autoreset(name):
    options = {"context": "spawn"} if name == "AsyncVectorEnv" else {}
    envs = getattr(gymnasium.vector, name)([partial(make_env, Cardia())] * 2, **options)
    try:
        envs.action_space.seed(0)
        observations, infos = envs.reset(seed=4)
        assert np.array_equal(observations[1], make_env(Cardia()).reset(seed=5)[0])
        final_rewards = []
        for _ in range(60):
            assert np.array_equal(envs.call("action_masks"), infos["action_mask"])
            actions = envs.action_space.sample(tuple(infos["action_mask"]))
            _, rewards, terminated, _, infos = envs.step(actions)
            final_rewards.extend(rewards[terminated])
    finally:
        envs.close()
    assert set(final_rewards) >= {-1, 1}


@pytest.mark.no_cover
def test_maskable_ppo_trains_without_illegal_actions():
    sb3_contrib = pytest.importorskip("sb3_contrib")
    model = sb3_contrib.MaskablePPO(
        "MlpPolicy", make_env(Cardia()), n_steps=128, n_epochs=1, seed=0, device="cpu"
    )
    model.learn(256)
    assert {episode["r"] for episode in model.ep_info_buffer} >= {-1, 1}
