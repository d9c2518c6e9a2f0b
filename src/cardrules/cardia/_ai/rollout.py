"""Cardia's heuristic policy: random rollouts to the end of the round, then static evaluation."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from cardrules._core.chance import SeededRandom
from cardrules._core.interfaces.search import (
    ExpertEvaluator,
    SearchHooks,
    SearchOptions,
    get_outcome_score,
    sample_state,
    sigmoid,
)
from cardrules.cardia._cards import Location
from cardrules.cardia._engine.bitsets import SubsetTable
from cardrules.cardia._engine.round import apply_move
from cardrules.cardia._engine.state import State
from cardrules.cardia._moves import Move, Play
from cardrules.cardia._rules_and_view import View

_SAMPLE_COUNT: Final = 5  # per legal move, then again for the best two
_FOGGY_SWAMP: Final = Location.FOGGY_SWAMP
_CENTERED_INFLUENCES: Final = SubsetTable([influence - 8.5 for influence in range(1, 17)])

# Weights of the static evaluation, in signets.
_HAND_SIZE_WEIGHT: Final = 0.3
_HAND_INFLUENCE_WEIGHT: Final = 0.04
_DELAYED_MODIFIER_WEIGHT: Final = 0.06
_TOKEN_WEIGHT: Final = 0.2
_LOG_ODDS_PER_SIGNET: Final = 0.6


def choose_heuristic_move(view: View, rng: SeededRandom, _planned_moves: object) -> Move:
    """Return the legal move with the highest total rollout score over sampled states."""
    samples = _generate_samples(view, rng)
    totals = dict.fromkeys(view.legal_moves, 0.0)
    for survivor_count in (2, 1):
        for state in islice(samples, _SAMPLE_COUNT):
            for move in totals:
                simulated = state.copy_without_history(state.chance)
                simulated.to_act = ()
                apply_move(simulated, view.me, move)
                totals[move] += run_rollout(simulated, view, rng)
        totals = dict(sorted(totals.items(), key=lambda total: -total[1])[:survivor_count])
    return next(iter(totals))


def _generate_samples(view: View, rng: SeededRandom) -> Iterator[State]:
    """Yield sampled states indefinitely, one per opponent move if the opponent also acts."""
    other = 1 - view.me
    while True:
        state: State = sample_state(view, rng, unseal=True)
        moves = list(state.legal[other])
        if not moves:
            yield state
        for move in rng.pop_sample(moves, len(moves)):
            yield state.apply_to_copy(apply_move, other, move, state.chance)


def run_rollout(state: State, root: View, rng: SeededRandom) -> float:
    """Play randomly to the first round start after the root's reveal; return the root's score."""
    horizon = root.round + (2 if root.location is _FOGGY_SWAMP else 1)
    while state.outcome is None:
        seat = state.to_act[0]
        moves = state.legal[seat]
        if state.round >= horizon and type(moves[0]) is Play:
            left, right = state.seats
            if not (left.sealed or right.sealed):
                return _evaluate_state(state, root.me)
        state.to_act = ()
        apply_move(state, seat, rng.choice(moves))
    return get_outcome_score(state.outcome, root.seat)


def _evaluate_state(state: State, seat: int) -> float:
    """Return the estimated win probability of `seat`. Only the size of the other hand is read."""
    player, other = state.seats[seat], state.seats[1 - seat]
    lead = player.signets - other.signets
    value = lead + _HAND_SIZE_WEIGHT * (player.hand.bit_count() - other.hand.bit_count())
    value += _HAND_INFLUENCE_WEIGHT * sum(_CENTERED_INFLUENCES.get_items(player.hand))
    for effect in state.waiting:
        value += _DELAYED_MODIFIER_WEIGHT * (
            effect.modifier if effect.seat == seat else -effect.modifier
        )
    for mine, theirs in zip(player.row, other.row, strict=True):
        if mine.token != theirs.token:
            value += _TOKEN_WEIGHT if mine.token else -_TOKEN_WEIGHT
    return sigmoid(_LOG_ODDS_PER_SIGNET * value)


def create_evaluator(view: View, options: SearchOptions) -> ExpertEvaluator:
    from cardrules.cardia._ai.expert_evaluator import NETWORK, CardiaEvaluator

    return CardiaEvaluator(view, NETWORK, options)


SEARCH_HOOKS: Final = SearchHooks(
    choose_heuristic_move=choose_heuristic_move,
    run_rollout=run_rollout,
    create_evaluator=create_evaluator,
    default_iterations=300,
    exploration_constant=0.3,
    expansion_threshold=1,
    get_prior_move=None,
)
