"""Prestige's `SearchHooks`: the ISMCTS prior and rollout."""

from typing import Final

from cardrules._core.chance import SeededRandom
from cardrules._core.interfaces.search import (
    ExpertEvaluator,
    SearchBudget,
    SearchHooks,
    SearchOptions,
    sample_state,
)
from cardrules.prestige._ai.heuristic_policy import BEAM_WIDTH, MOVE_BUDGET, choose_heuristic_move
from cardrules.prestige._ai.lethal_search import find_winning_move
from cardrules.prestige._ai.rollout_policy import RolloutPolicy, evaluate_end_of_turn
from cardrules.prestige._engine.state import State
from cardrules.prestige._moves import Move
from cardrules.prestige._rules_and_view import View

_ROLLOUT_BUDGET: Final = 6_000


def get_prior_move(view: View, rng: SeededRandom) -> Move:
    """Return the move of `HeuristicBot`'s search, with the trained network and no pruning."""
    from cardrules.prestige._ai.expert_evaluator import NETWORK

    state: State = sample_state(view, rng)
    policy = RolloutPolicy(NETWORK, SearchBudget(MOVE_BUDGET), BEAM_WIDTH)
    winning_move = find_winning_move(state, view.me, 1, SearchBudget(MOVE_BUDGET))
    return winning_move or policy.choose_move(state, view.me)


def run_rollout(state: State, root: View, rng: SeededRandom) -> float:
    """Finish this turn greedily, and return the root seat's score. Both use the trained network.

    The opponent's hand is not evaluated: its variance would exceed the differences between moves.
    """
    from cardrules.prestige._ai.expert_evaluator import NETWORK

    RolloutPolicy(NETWORK, SearchBudget(_ROLLOUT_BUDGET), 1).play_to_end_of_turn(
        state, max(root.turn, 1)
    )
    value = evaluate_end_of_turn(state, root.me, NETWORK)
    return 1 - value if root.me else value


def create_evaluator(view: View, options: SearchOptions) -> ExpertEvaluator:
    from cardrules.prestige._ai.expert_evaluator import NETWORK, PrestigeEvaluator

    return PrestigeEvaluator(view, NETWORK, options)


SEARCH_HOOKS: Final = SearchHooks(
    choose_heuristic_move=choose_heuristic_move,
    run_rollout=run_rollout,
    create_evaluator=create_evaluator,
    default_iterations=24,
    exploration_constant=0.15,
    expansion_threshold=30,
    get_prior_move=get_prior_move,
)
