"""The workloads of `benchmarks.self_play`. They run on the last release too, unless marked.

Each generator yields `(seconds, step_count)` for one chunk after another, on fixed seeds. The
random policy is never timed: its actions are recorded first, or chosen between the timed calls.
"""

import copy
import random
from collections.abc import Iterator
from functools import cache
from itertools import count, cycle, islice
from time import process_time
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from cardrules import Game, Rules, encoding
from cardrules.adapters import pettingzoo

type Chunks = Iterator[tuple[float, int]]

STEPS_PER_CHUNK = 600
WARM_UP_GAME_COUNT = 64
WARM_UP_STEP_COUNT = 300


def _record_games(rules: Rules[Any, Any]) -> Iterator[list[tuple[int, list[int]]]]:
    """Yield the `(seed, actions)` of each chunk's random games."""
    rules_encoding, seeds = encoding.Encoding(rules), count()
    while True:
        games, step_count = [], 0
        while step_count < STEPS_PER_CHUNK:
            seed = next(seeds)
            game, choose, actions = Game(rules, seed), random.Random(seed).choice, []
            while game.to_act:
                seat = game.to_act[0]
                action, move = choose(list(rules_encoding.legal_actions(game.view(seat)).items()))
                game.apply(seat, move)
                actions.append(action)
            games.append((seed, actions))
            step_count += len(actions)
        yield games


def time_view_steps(rules: Rules[Any, Any]) -> Chunks:
    """Time ``view``, ``observation``, ``action_mask``, ``move`` and ``apply``, into buffers."""
    rules_encoding = encoding.Encoding(rules)
    row = np.empty(rules_encoding.observation_size, np.float32)
    mask = np.empty(rules_encoding.action_count, bool)
    for games in _record_games(rules):
        start = process_time()
        for seed, actions in games:
            game = Game(rules, seed)
            for action in actions:
                seat = game.to_act[0]
                view = game.view(seat)
                rules_encoding.observation(view, row)
                rules_encoding.action_mask(view, mask)
                game.apply(seat, rules_encoding.move(view, action))
        yield process_time() - start, sum(len(actions) for _, actions in games)


def time_view_observations(rules: Rules[Any, Any]) -> Chunks:
    """Time ``observation(view, out)`` alone, once for each view."""
    rules_encoding = encoding.Encoding(rules)
    row = np.empty(rules_encoding.observation_size, np.float32)
    for games in _record_games(rules):
        views = []
        for seed, actions in games:
            game = Game(rules, seed)
            for action in actions:
                views.append(view := game.view(game.to_act[0]))
                game.apply(view.seat, rules_encoding.move(view, action))
        start = process_time()
        for view in views:
            rules_encoding.observation(view, row)
        yield process_time() - start, len(views)


def time_pettingzoo_steps(rules: Rules[Any, Any]) -> Chunks:
    env = pettingzoo.env(rules)
    for games in _record_games(rules):
        start = process_time()
        for seed, actions in games:
            env.reset(seed)
            for action in actions:
                env.last()
                env.step(action)
        yield process_time() - start, sum(len(actions) for _, actions in games)


def _choose_actions(step: Any, rng: np.random.Generator) -> Any:
    masks = np.asarray(step.action_masks)
    rows, actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
    legal_counts = np.bincount(rows)
    return actions[legal_counts.cumsum() - 1 - rng.integers(legal_counts)]


@cache
def _list_games_in_progress(rules: Rules[Any, Any]) -> list[Any]:
    """Return games at every stage, as a batch stores them."""
    env, rng = encoding.VectorEnv(rules, WARM_UP_GAME_COUNT, seed=1), np.random.default_rng(1)
    step = env.reset()
    for _ in range(WARM_UP_STEP_COUNT):
        env.step(_choose_actions(step, rng))
    return env._batch.list_games()


def time_vector_steps(rules: Rules[Any, Any], num_envs: int) -> Chunks:
    """Time `VectorEnv.step`, which the last release lacks."""
    env, rng = encoding.VectorEnv(rules, num_envs, seed=0), np.random.default_rng(0)
    step = env.reset()
    # New games are cheaper than the mean, and warming up a large batch by steps takes minutes.
    np.asarray(step.action_masks).fill(False)
    env._batch.restore_games(list(islice(cycle(_list_games_in_progress(rules)), num_envs)))
    batch_step_count = max(STEPS_PER_CHUNK // num_envs, 1)
    # Reading the clock costs as much as a step of one game, so those are recorded on a copy.
    recorder = copy.copy(env) if num_envs == 1 else None
    while True:
        if recorder:
            recorded_actions = []
            for _ in range(batch_step_count):
                recorded_actions.append(_choose_actions(recorder.last_step, rng))
                recorder.step(recorded_actions[-1])
            start = process_time()
            for actions in recorded_actions:
                env.step(actions)
            seconds = process_time() - start
        else:
            seconds = 0.0
            for _ in range(batch_step_count):
                actions, start = _choose_actions(step, rng), process_time()
                env.step(actions)
                seconds += process_time() - start
        yield seconds, batch_step_count * num_envs


def time_hearts_steps(as_list: bool) -> Chunks:
    """Time OpenSpiel's Hearts with its mask and its tensor, as a list or in a NumPy array.

    Chance nodes are applied but not counted, like draws in cardrules.
    """
    game, choose = pyspiel.load_game("hearts"), random.Random(0).choice
    observer = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))
    observe = pyspiel.State.information_state_tensor if as_list else observer.set_from
    while True:
        games, step_count = [], 0
        while step_count < STEPS_PER_CHUNK:
            state, history = game.new_initial_state(), []
            while not state.is_terminal():
                history.append((state.current_player(), choose(state.legal_actions())))
                step_count += not state.is_chance_node()
                state.apply_action(history[-1][1])
            games.append(history)
        start = process_time()
        for history in games:
            state = game.new_initial_state()
            for player, action in history:
                if player >= 0:
                    observe(state, player)
                    state.legal_actions_mask()
                state.apply_action(action)
        yield process_time() - start, step_count
