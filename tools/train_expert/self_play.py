"""Generates training examples by self-play: each position's features and its target value.

The outcome is a noisy target. Once a network exists, the target is the TD(lambda) return of one-ply
search values.
"""

import random
from collections.abc import Callable
from typing import Any, NamedTuple

from cardrules import Game
from cardrules._core.chance import Chance
from cardrules._core.game import get_immutable_state
from cardrules._core.interfaces.search import (
    SearchBudget,
    SearchOptions,
    get_outcome_score,
    sigmoid,
)
from cardrules._core.value_network import ValueNetwork
from cardrules.bots._matrix_game import solve_matrix_game
from cardrules.cardia import Cardia
from cardrules.cardia._ai import features as cardia_features
from cardrules.cardia._ai.expert_evaluator import CardiaEvaluator, is_quiescent
from cardrules.cardia._engine.round import apply_move
from cardrules.cardia._engine.state import State as CardiaState
from cardrules.prestige import Pass, Prestige
from cardrules.prestige._ai import features as prestige_features
from cardrules.prestige._ai import position
from cardrules.prestige._ai.beam_search import would_pass_end_turn
from cardrules.prestige._ai.rollout_policy import RolloutPolicy
from cardrules.prestige._engine.state import State as PrestigeState
from cardrules.prestige._engine.turn import apply_move as play_prestige
from tools.card_generator import generate_deck

TD_LAMBDA = 0.7
CARDIA_EXPLORATION_RATE = 0.15  # random plays, so that the data covers positions after bad moves
PRESTIGE_EXPLORATION_RATE = 0.025
BUDGET_PER_MOVE = 15_000


class TrainingExample(NamedTuple):
    first: list[int]
    """Seat 0's features."""
    second: list[int]
    score: float
    """Seat 0's expected score."""


class Position(NamedTuple):
    first: list[int]
    second: list[int]
    search_value: float | None = None
    """The value from a one-ply search. If None, the next position's value is used."""


def label_positions(
    positions: list[Position], result: float, network: ValueNetwork | None
) -> list[TrainingExample]:
    """Return one game's `positions` with their TD(lambda) targets, last position first."""
    if network is None:
        return [TrainingExample(first, second, result) for first, second, _ in positions]
    examples = []
    label = expected = result
    for first, second, search_value in reversed(positions):
        td_error = label - expected
        label = (expected if search_value is None else search_value) + TD_LAMBDA * td_error
        examples.append(TrainingExample(first, second, label))
        expected = network.predict_score(first, second)
    return examples


def play_cardia_game(rng: random.Random, network: ValueNetwork | None) -> list[TrainingExample]:
    """Play with open hands, solving each round as a matrix game; at random if `network` is None."""
    game = Game(sample_cardia_rules(rng), rng.getrandbits(64))
    evaluator = network and CardiaEvaluator(game.view(0), network, SearchOptions(1))
    positions = []
    while game.outcome is None:
        state: Any = get_immutable_state(game)
        seats, value = game.to_act, None
        moves = [rng.choice(game.legal_moves(seat)) for seat in seats]
        if evaluator:
            value, chosen = search_one_ply(evaluator, state, rng)
            if not is_quiescent(state) or rng.random() > CARDIA_EXPLORATION_RATE:
                moves = chosen
        if is_quiescent(state):
            sides = [cardia_features.extract_features(state, seat) for seat in (0, 1)]
            positions.append(Position(sides[0], sides[1], value))
        for seat, move in zip(seats, moves, strict=True):
            game.apply(seat, move)
    return label_positions(positions, get_outcome_score(game.outcome, 0), network)


def search_one_ply(
    evaluator: CardiaEvaluator, state: CardiaState, rng: random.Random
) -> tuple[float, list[Any]]:
    """Return seat 0's expected score, and a move for each seat in `to_act`."""
    seat = state.to_act[0]
    moves = state.legal[seat]
    branches = [state.apply_to_copy(apply_move, seat, move, state.chance) for move in moves]
    if len(state.to_act) == 1:
        values = [evaluator.evaluate_state(branch) for branch in branches]
        value = min(values) if seat else max(values)
        return value, [moves[values.index(value)]]
    answers = state.legal[1]
    pairs = [
        [partial_state.apply_to_copy(apply_move, 1, move, state.chance) for move in answers]
        for partial_state in branches
    ]
    value, first, second = solve_matrix_game(
        [[evaluator.evaluate_state(pair) for pair in row] for row in pairs]
    )
    return value, rng.choices(moves, first) + rng.choices(answers, second)


def sample_cardia_rules(rng: random.Random) -> Cardia:
    roll = rng.random()
    if roll < 0.3:
        return Cardia("I")
    if roll < 0.75:
        return Cardia("II", "random")
    mixes = [",".join(rng.choices(["I", "II"], k=4)) for _ in range(2)]
    first, second = rng.choices([*mixes, "I", "I", "II"], k=2)
    return Cardia((first, second), rng.choice([None, "random", "random"]))


def play_prestige_game(rng: random.Random, network: ValueNetwork | None) -> list[TrainingExample]:
    """Play greedily by `network`, or by the hand-tuned formula if it is None.

    The network's first side is the active seat's. The target is computed with both hands visible,
    and most examples then hide one hand, as in real play. A position that an exploratory move
    follows gives no example.
    """
    start = get_immutable_state(Game(sample_prestige_rules(rng), rng.getrandbits(64)))
    assert isinstance(start, PrestigeState)
    game_chance, search_chance = (Chance(rng.getrandbits(64), "self-play") for _ in range(2))
    state, value_function = (
        start.copy_without_history(game_chance),
        network or prestige_features.HEURISTIC_NETWORK,
    )
    policy = RolloutPolicy(value_function, SearchBudget(0), 1)
    turn_ends: list[tuple[int, float, list[list[int]]]] = []
    exploration_indexes = set()  # indexes in `turn_ends` that an exploratory move follows
    while state.outcome is None:
        seat, policy.budget.remaining = state.to_act[0], BUDGET_PER_MOVE
        if rng.random() < PRESTIGE_EXPLORATION_RATE and len(state.legal[seat]) > 1:
            exploration_indexes.add(len(turn_ends) - 1)
            policy.lines[seat] = (rng.choice(state.get_legal_moves(seat)),)
        move = policy.choose_move(state.copy_without_history(search_chance), seat)
        if isinstance(move, Pass) and would_pass_end_turn(state):
            win_probability = sigmoid(position.Position(state, None, value_function).evaluate())
            observed = position.Position(
                state, rng.choice([None, seat, seat, 1 - seat]), value_function
            )
            turn_ends.append(
                (seat, 1 - win_probability if seat else win_probability, observed.list_features())
            )
        state.to_act = ()
        state.log.clear()
        play_prestige(state, seat, move)

    examples = []
    label = expected = get_outcome_score(state.outcome, 0)
    for index, (seat, value, (first, second)) in reversed(list(enumerate(turn_ends))):
        if network is not None and index in exploration_indexes:
            label = value
        else:
            if network is not None:
                label = expected + TD_LAMBDA * (label - expected)
            examples.append(TrainingExample(first, second, 1 - label if seat else label))
        expected = value
    return examples


BUILT_IN_DECKS = ["paladins", "raiders", "enchanters"]
PAIRINGS = [Prestige((first, second)) for first in BUILT_IN_DECKS for second in BUILT_IN_DECKS]
MIXED_PAIRINGS = [rules for rules in PAIRINGS if rules.decks[0] != rules.decks[1]]


def sample_prestige_rules(rng: random.Random) -> Prestige:
    roll = rng.random()
    if roll < 0.85:
        return rng.choice(MIXED_PAIRINGS if roll < 0.7 else PAIRINGS)
    return Prestige((generate_deck(rng, "first"), generate_deck(rng, "second")))


class TrainingConfig(NamedTuple):
    """The self-play function and hyperparameters of one game."""

    play: Callable[[random.Random, ValueNetwork | None], list[TrainingExample]]
    features: int
    units: int
    decay: float
    """The weight decay. More games need less."""
    games: tuple[int, ...]
    """The number of games in each generation."""


TRAINING_CONFIGS = {
    "cardia": TrainingConfig(
        play_cardia_game, cardia_features.FEATURE_COUNT, 24, 1.0, (12_000, 2_000, 4_000, 2_250)
    ),
    "prestige": TrainingConfig(
        play_prestige_game,
        prestige_features.FEATURE_COUNT,
        16,
        0.1,
        (2_000, 4_000, 6_000, *[8_000] * 7),
    ),
}
