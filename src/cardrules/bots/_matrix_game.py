"""Solvers for zero-sum matrix games. Scores are the row player's, from 0 to 1."""

from collections.abc import Sequence
from operator import mul
from typing import Final, NamedTuple

type Matrix = Sequence[Sequence[float]]
"""A row per move of the first seat, and a column per move of the second."""

_EPSILON: Final = 1e-12
_ITERATIONS: Final = 24


class Solution(NamedTuple):
    value: float
    row_strategy: list[float]
    """The probability of each row."""
    column_strategy: list[float]


def solve_matrix_game(scores: Matrix) -> Solution:
    """Solve one matrix game exactly, by the simplex method with Bland's rule.

    After adding 1 to each score, the linear program maximizes the sum of the column weights subject
    to each row's weighted sum being at most 1. The normalized weights are the column strategy, and
    the dual solution is the row strategy.
    """
    row_count, column_count = len(scores), len(scores[0])
    tableau = [
        [*[score + 1 for score in row], *[float(i == j) for j in range(row_count)], 1.0]
        for i, row in enumerate(scores)
    ]
    tableau.append([-1.0] * column_count + [0.0] * (row_count + 1))
    basis = list(range(column_count, column_count + row_count))
    while entering_columns := [j for j, cost in enumerate(tableau[-1][:-1]) if cost < -_EPSILON]:
        column = entering_columns[0]
        _, _, leaving = min(
            (row[-1] / row[column], basis[i], i)
            for i, row in enumerate(tableau[:-1])
            if row[column] > _EPSILON
        )
        pivot = [entry / tableau[leaving][column] for entry in tableau[leaving]]
        tableau = [
            [a - row[column] * b for a, b in zip(row, pivot, strict=True)] for row in tableau
        ]
        tableau[leaving], basis[leaving] = pivot, column
    weights = {variable: row[-1] for variable, row in zip(basis, tableau, strict=False)}
    column_weights = [weights.get(column, 0.0) for column in range(column_count)]
    return Solution(
        1 / tableau[-1][-1] - 1,
        _normalize_weights(tableau[-1][column_count:-1]),
        _normalize_weights(column_weights),
    )


def run_regret_matching(matrices: Sequence[Matrix]) -> tuple[list[float], list[float]]:
    """Return `(row_strategy, row_values)` for a row player who cannot distinguish `matrices`.

    The column player has a separate strategy for each matrix. This is regret matching+, and the
    result is the average strategy with quadratic weights.
    """
    row_player = _RegretMatcher(len(matrices[0]))
    column_players = [_RegretMatcher(len(matrix[0])) for matrix in matrices]
    losses = [
        [[-score for score in column] for column in zip(*matrix, strict=True)]
        for matrix in matrices
    ]
    rows = [
        [score for matrix in matrices for score in matrix[row]] for row in range(len(matrices[0]))
    ]
    for iteration in range(1, _ITERATIONS + 1):
        opponent_strategy = [
            probability / len(matrices)
            for column_player in column_players
            for probability in column_player.strategy
        ]
        row_player.update_regrets(
            _compute_row_values(rows, opponent_strategy), iteration * iteration
        )
        for column_player, columns in zip(column_players, losses, strict=True):
            column_player.update_regrets(
                _compute_row_values(columns, row_player.strategy), iteration * iteration
            )
    opponent_strategy = [
        probability / len(matrices)
        for column_player in column_players
        for probability in _normalize_weights(column_player.strategy_sums)
    ]
    return _normalize_weights(row_player.strategy_sums), _compute_row_values(
        rows, opponent_strategy
    )


class _RegretMatcher:
    __slots__ = ("regrets", "strategy", "strategy_sums")

    def __init__(self, move_count: int) -> None:
        self.strategy = [1 / move_count] * move_count
        self.regrets = [0.0] * move_count
        self.strategy_sums = [0.0] * move_count

    def update_regrets(self, values: list[float], weight: float) -> None:
        mean = sum(map(mul, values, self.strategy, strict=True))
        self.regrets = [
            max(regret + value - mean, 0.0)
            for regret, value in zip(self.regrets, values, strict=True)
        ]
        self.strategy = _normalize_weights(self.regrets)
        self.strategy_sums = [
            total + weight * probability
            for total, probability in zip(self.strategy_sums, self.strategy, strict=True)
        ]


def _compute_row_values(rows: Matrix, strategy: list[float]) -> list[float]:
    # Not `math.sumprod`: it rounds differently, which would change the moves of a seeded bot.
    return [sum(map(mul, row, strategy, strict=True)) for row in rows]


def _normalize_weights(weights: Sequence[float]) -> list[float]:
    """Return probabilities proportional to `weights`, or uniform ones if none is positive."""
    clipped = [weight if weight > _EPSILON else 0.0 for weight in weights]
    total = sum(clipped)
    return [weight / total if total else 1 / len(clipped) for weight in clipped]
