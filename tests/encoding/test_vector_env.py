"""`VectorEnv`: seeding, pickling, options and invalid input. Its rows have property tests."""

import copy
import ctypes
import pickle
import random
from array import array
from concurrent.futures import ProcessPoolExecutor

import pytest

from cardrules import IllegalMoveCode, IllegalMoveError, RulesError, cardia, prestige
from cardrules.cardia import Cardia
from cardrules.encoding import VectorEnv
from cardrules.prestige import Prestige
from tests.encoding.cases import get_row, list_legal_actions

both_games = pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=["cardia", "prestige"])


def choose_actions(env, rng):
    return [rng.choice(list_legal_actions(env.last_step, index)) for index in range(env.num_envs)]


def copy_buffers(step):
    return [buffer.tobytes() for buffer in step]


def play_steps(env, step_count=60):
    """Return the buffers after each of `step_count` random steps."""
    rng = random.Random(0)
    return [copy_buffers(env.step(choose_actions(env, rng))) for _ in range(step_count)]


def create_running_env(rules, num_envs=3, seed=1, **options):
    env = VectorEnv(rules, num_envs, seed, **options)
    env.reset()
    return env


def reset_and_play(env, seed):
    env.reset(seed)
    return play_steps(env)


def list_seeds(env):
    return [env.get_game(index).seed for index in range(env.num_envs)]


@both_games
@pytest.mark.parametrize("typecode", "bhilqfd")
def test_buffers_have_documented_shapes_and_formats(rules, typecode):
    env = create_running_env(rules, typecode=typecode)
    encoding, step = env.encoding, env.last_step
    assert [(buffer.shape, buffer.format) for buffer in step] == [
        ((3, encoding.observation_size), typecode),
        ((3, encoding.action_count), "?"),
        ((3,), "q"),
        ((3, 2), "f"),
        ((3,), "?"),
    ]
    assert get_row(step.observations, 2) == encoding.observation(env.get_game(2).view(0))
    assert repr(env) == f"<VectorEnv of 3 games of {rules.game}>"


def test_numpy_arrays_follow_steps_without_copy():
    np = pytest.importorskip("numpy")
    env = create_running_env(Cardia())
    observations, masks, seats, _, _ = map(np.asarray, env.last_step)
    step = env.step(masks.argmax(axis=1))
    assert (observations.dtype, masks.dtype, seats.tolist()) == (np.float32, bool, [1, 1, 1])
    assert observations.tolist() == step.observations.tolist()


@both_games
def test_writing_to_buffers_does_not_affect_next_step(rules):
    env, untouched = create_running_env(rules), create_running_env(rules)
    actions = choose_actions(env, random.Random(0))
    for buffer in env.last_step:
        buffer.cast("B")[:] = b"\1" * buffer.nbytes
    assert copy_buffers(env.step(actions)) == copy_buffers(untouched.step(actions))


@both_games
def test_same_seed_and_actions_give_same_games(rules):
    env = create_running_env(rules, seed=5)
    expected = play_steps(env)
    assert reset_and_play(env, None) != expected
    assert reset_and_play(env, 6) != expected
    assert reset_and_play(env, 5) == expected
    assert reset_and_play(VectorEnv(rules, 3), 5) == expected


def test_games_of_row_do_not_depend_on_other_rows():
    small, large = (create_running_env(Cardia(), num_envs) for num_envs in (1, 4))
    for env in (small, large):
        for _ in range(100):
            env.step([mask.index(True) for mask in env.last_step.action_masks.tolist()])
    assert list_seeds(small)[0] == list_seeds(large)[0]
    assert len(set(list_seeds(large))) == 4


def test_unseeded_copies_deal_different_games_at_reset():
    env = create_running_env(Cardia(), seed=None)
    envs = [env, copy.deepcopy(env), VectorEnv(Cardia(), 3)]
    for each_env in envs:
        each_env.reset()
    seeds = {seed for each_env in envs for seed in list_seeds(each_env)}
    assert len(seeds) == 9
    assert max(seeds).bit_length() > 120


@both_games
@pytest.mark.parametrize("clone", [copy.copy, lambda env: pickle.loads(pickle.dumps(env))])
def test_copy_continues_same_games_independently(rules, clone):
    env = VectorEnv(rules, 3, 1, skip_forced_moves=True, typecode="h")
    assert copy_buffers(clone(env).reset()) == copy_buffers(env.reset())
    rng = random.Random(1)
    while not any(env.step(choose_actions(env, rng)).terminated):
        pass
    cloned_env = clone(env)
    assert copy_buffers(cloned_env.last_step) == copy_buffers(env.last_step)
    assert play_steps(cloned_env) == play_steps(env)
    assert copy_buffers(cloned_env.reset()) == copy_buffers(env.reset())


@pytest.mark.slow
def test_process_pool_reseeds_copies():
    env = VectorEnv(Cardia(), 3, decks=["I", "II"])
    with ProcessPoolExecutor(1) as pool:
        results = list(pool.map(reset_and_play, [env, env], [1, 2]))
    assert results == [reset_and_play(env, 1), reset_and_play(env, 2)]


@pytest.mark.parametrize(
    ("rules", "decks"),
    [(Cardia(), ["I", "II"]), (Prestige(), ["paladins", "raiders", "enchanters"])],
    ids=["cardia", "prestige"],
)
def test_decks_give_every_ordered_pairing(rules, decks):
    env = create_running_env(rules, 60, decks=decks)
    play_steps(env, 5)
    games = [env.get_game(index) for index in range(env.num_envs)]
    assert len({tuple(game.rules.decks) for game in games}) == len(decks) ** 2
    for index, game in enumerate(games):
        expected = env.encoding.observation(game.view(game.to_act[0]))
        assert get_row(env.last_step.observations, index) == expected


def test_get_game_is_independent_of_env():
    env, untouched = create_running_env(Cardia()), create_running_env(Cardia())
    env.get_game(1).apply(0, "concede")
    assert play_steps(env) == play_steps(untouched)


@pytest.mark.parametrize(
    "convert",
    [
        tuple,
        bytes,
        lambda actions: array("h", actions),
        lambda actions: (ctypes.c_int * 3)(*actions),
        lambda actions: list(pytest.importorskip("numpy").array(actions)),
    ],
)
def test_step_takes_sequences_and_buffers(convert):
    env, reference = create_running_env(Cardia()), create_running_env(Cardia())
    actions = choose_actions(env, random.Random(0))
    assert copy_buffers(env.step(convert(actions))) == copy_buffers(reference.step(actions))


@both_games
@pytest.mark.parametrize("action", [50, -1, 10**30, 1.0, True, None, "pass", [0]])
def test_illegal_action_names_its_row_and_changes_no_game(rules, action):
    env, untouched = create_running_env(rules), create_running_env(rules)
    actions = choose_actions(env, random.Random(0))
    with pytest.raises(IllegalMoveError, match=r"^actions\[2\]: ") as error:
        env.step([*actions[:2], action])
    expected_code = IllegalMoveCode.NOT_ASKED if action == 50 else IllegalMoveCode.UNREADABLE
    assert (error.value.code, error.value.details) == (expected_code, {"index": 2})
    assert copy_buffers(env.last_step) == copy_buffers(untouched.last_step)
    assert play_steps(env) == play_steps(untouched)


@pytest.mark.parametrize("actions", [[0, 0], (0,) * 4, 0, None, "000", {0, 1, 2}, {0: 0}])
def test_actions_of_wrong_shape_are_rejected(actions):
    env = create_running_env(Cardia())
    with pytest.raises(RulesError, match="actions must be a sequence of num_envs=3 integers"):
        env.step(actions)
    assert env.get_game(0).history == ()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "cardia"}, "rules"),
        ({"num_envs": 0}, "num_envs must"),
        ({"num_envs": 2.0}, "num_envs must"),
        ({"seed": "1"}, "seed must"),
        ({"typecode": "B"}, "typecode must"),
        ({"typecode": float}, "typecode must"),
        ({"skip_forced_moves": "no"}, "skip_forced_moves must"),
        ({"decks": ["II"]}, "decks must"),
        ({"setup": prestige.Setup()}, "setup must"),
        ({"setup": cardia.Setup(hands=(["djinn"], ["djinn"])), "decks": ["I", "II"]}, "no card"),
    ],
)
def test_invalid_argument_is_rejected(options, message):
    with pytest.raises(RulesError, match=message):
        VectorEnv(**{"rules": Cardia(), **options})


def test_invalid_seed_or_index_changes_nothing():
    env, untouched = create_running_env(Cardia()), create_running_env(Cardia())
    with pytest.raises(RulesError, match="seed must"):
        env.reset(1.5)
    for index in (3, -1, True, 1.0, None):
        with pytest.raises(RulesError, match="index must"):
            env.get_game(index)
    assert play_steps(env) == play_steps(untouched)


def test_env_needs_reset_first():
    env = VectorEnv(Cardia(), 1, 1)
    for call in (lambda: env.step([0]), lambda: env.get_game(0), lambda: env.last_step):
        with pytest.raises(RulesError, match=r"call reset\(\)"):
            call()


def test_overflowing_typecode_raises_and_needs_reset():
    env = VectorEnv(Prestige(), 1, 1, setup=prestige.Setup(turn=127), typecode="b")
    env.reset()
    with pytest.raises(RulesError, match=r"typecode 'b' is too narrow .* game 0"):
        play_steps(env)
    with pytest.raises(RulesError, match=r"call reset\(\)"):
        env.step([0])
    assert copy_buffers(copy.copy(env).reset()) == copy_buffers(env.reset())


def test_setup_without_decision_is_rejected():
    cards = Cardia().deck_list(0)
    other_cards = [card for card in cards if card != "judge"]
    setup = cardia.Setup(hands=(["judge"], ["judge"]), discards=(other_cards, other_cards))
    with pytest.raises(RulesError, match="setup must lead to a decision"):
        create_running_env(Cardia(), setup=setup, skip_forced_moves=True)
    env = create_running_env(Cardia(), 1, setup=setup)
    play_steps(env, 2)
    assert (env.last_step.terminated[0], env.last_step.rewards.tolist()) == (True, [[0, 0]])
