"""Both adapters finish games with tokens, modes, triggers and non-default options."""

import random

import pytest

from cardrules.prestige import Prestige
from tests.properties.tables import create_trigger_chain_table

RULES = {
    "enchanters": Prestige("enchanters", starting_prestige=6, starting_hand=7),
    "feeding": create_trigger_chain_table(1).rules,
}
parametrize_rules = pytest.mark.parametrize("rules", RULES.values(), ids=RULES.keys())


@parametrize_rules
def test_openspiel_plays_custom_cards_to_end(rules):
    pytest.importorskip("pyspiel")
    from cardrules.adapters import openspiel

    game, rng = openspiel.load(rules), random.Random(1)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    assert sum(state.returns()) == 0
    assert len(state.history()) <= game.max_history_length()
    assert game.deserialize_state(state.serialize()).history() == state.history()


@parametrize_rules
def test_pettingzoo_plays_custom_cards_to_end(rules):
    pytest.importorskip("pettingzoo")
    from cardrules.adapters import pettingzoo

    env, rng, rewards = pettingzoo.env(rules), random.Random(1), []
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        rewards += [reward] * terminated
        env.step(None if terminated else rng.choice(observation["action_mask"].nonzero()[0]))
    assert (len(rewards), sum(rewards)) == (2, 0)
