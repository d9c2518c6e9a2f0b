"""The two matrix game solvers, and the value network's arithmetic."""

import random
from fractions import Fraction
from math import exp

import pytest

from benchmarks.endgames import compute_matrix_value
from cardrules._core.value_network import ValueNetwork
from cardrules.bots._matrix_game import run_regret_matching, solve_matrix_game


def generate_matrix(seed):
    """Return a matrix with few distinct scores, so that degenerate simplex pivots are common."""
    rng = random.Random(seed)
    row_count, column_count = rng.randint(1, 4), rng.randint(1, 4)
    return [[rng.randint(0, 4) / 4 for _ in range(column_count)] for _ in range(row_count)]


def compute_security_level(strategy, scores):
    columns = zip(*scores, strict=True)
    return min(
        sum(probability * score for probability, score in zip(strategy, column, strict=True))
        for column in columns
    )


def swap_players(scores):
    return [[1 - score for score in column] for column in zip(*scores, strict=True)]


def test_simplex_finds_value_and_optimal_strategies():
    for scores in map(generate_matrix, range(200)):
        value, row_strategy, column_strategy = solve_matrix_game(scores)
        assert value == pytest.approx(
            compute_matrix_value([list(map(Fraction, row)) for row in scores])
        )
        assert compute_security_level(row_strategy, scores) == pytest.approx(value)
        assert compute_security_level(column_strategy, swap_players(scores)) == pytest.approx(
            1 - value
        )


def test_regret_matching_approximates_game_value():
    for scores in map(generate_matrix, range(50)):
        strategy, _ = run_regret_matching([scores])
        assert compute_security_level(strategy, scores) == pytest.approx(
            solve_matrix_game(scores).value, abs=0.03
        )


def test_regret_matching_uses_one_strategy_for_all_matrices():
    # The first row wins in one matrix and loses in the other; the second is safe.
    assert run_regret_matching([[[1.0], [0.6]], [[0.0], [0.6]]]) == ([0, 1], [0.5, 0.6])


def test_network_sums_feature_rows():
    rows = [[3, -128, 1, 127], [-2, 5, 4, -1]]
    network = ValueNetwork(
        "\n".join(bytes(weight % 256 for weight in row).hex() for row in rows), [0.1, -0.01]
    )
    # Seat 0's hidden units are 3 + 3 + 4 and 0; seat 1's are -2 + 1 + 1 and 5 + 127 + 127.
    assert network.predict_score([0, 0], [1]) == pytest.approx(1 / (1 + exp(-(1.0 + 2.59))))
    assert network.predict_score([1], [0, 0]) == pytest.approx(
        1 - network.predict_score([0, 0], [1])
    )
