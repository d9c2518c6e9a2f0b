"""Elo ratings from the matches of a round robin.

In the Bradley-Terry model, a bot's expected score is the sigmoid of its lead in strength, in
log-odds. Newton's method finds the maximum-likelihood strengths, which sum to 0. Each pair gets a
fraction of a drawn game as a prior, so that an unbeaten bot has a finite strength.

The intervals use the sandwich estimator: a strength's variance is the sum of the squared influences
of each deal's residuals. If all pairs play the same deals, a deal is one cluster across the whole
tournament. Otherwise each game is its own.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, zip_longest
from math import asinh, log, sqrt
from typing import final

from attrs import frozen

from cardrules._core.interfaces.search import sigmoid
from cardrules.arena._statistics import Z_95

type Matches = Mapping[tuple[int, int], Sequence[Sequence[float]]]
"""By pair of bot indices, the lower first: the first bot's scores in each deal."""
type _Matrix = list[list[float]]

_ELO_PER_LOG_ODDS = 400 / log(10)
_MAX_ITERATIONS = 200
_TOLERANCE = 1e-9


@final
@frozen
class Rating:
    """A bot's Elo rating. A lead of 100 expects a score of 64%, and one of 400 a score of 91%."""

    elo: float
    """The mean of a tournament's ratings is 0."""
    interval: tuple[float, float]
    """A 95% confidence interval."""

    def __str__(self) -> str:
        return f"{self.elo:+z.0f} ({self.interval[0]:+z.0f} to {self.interval[1]:+z.0f})"


def fit_ratings(bot_count: int, matches: Matches, *, shares_deals: bool = True) -> list[Rating]:
    strengths, inverse_information = _fit_bradley_terry(bot_count, matches)
    variances = _estimate_variances(matches, strengths, inverse_information, shares_deals)
    return [_build_rating(*fitted, bot_count) for fitted in zip(strengths, variances, strict=True)]


def _build_rating(strength: float, variance: float, bot_count: int) -> Rating:
    # One-sided games leave the size of a lead uncertain, but not its sign. So the bound nearer 0 is
    # Wilson's, which in log-odds is 2 asinh(margin / 2) from the lead over the other bots.
    lead_scale = bot_count / (bot_count - 1)
    outer_margin = Z_95 * sqrt(variance)
    inner_margin = 2 * asinh(outer_margin * lead_scale / 2) / lead_scale
    lower_margin = inner_margin if strength > _TOLERANCE else outer_margin
    upper_margin = inner_margin if strength < -_TOLERANCE else outer_margin
    interval = (
        (strength - lower_margin) * _ELO_PER_LOG_ODDS,
        (strength + upper_margin) * _ELO_PER_LOG_ODDS,
    )
    return Rating(strength * _ELO_PER_LOG_ODDS, interval)


def _count_prior_games(bot_count: int) -> float:
    """Return the prior's games per pair: 1 for two bots, and under 2 in total for any bot."""
    return 2 / bot_count


def _fit_bradley_terry(bot_count: int, matches: Matches) -> tuple[list[float], _Matrix]:
    """Return `(strengths, inverse_information_matrix)`. Strengths are log-odds that sum to 0."""
    prior_games = _count_prior_games(bot_count)
    totals = {}
    for pair in combinations(range(bot_count), 2):
        deals = matches.get(pair, ())
        totals[pair] = sum(map(sum, deals)) + prior_games / 2, sum(map(len, deals)) + prior_games
    strengths = [0.0] * bot_count
    for _ in range(_MAX_ITERATIONS):
        residuals = [0.0] * bot_count
        # Only differences are identifiable. Adding 1 to every entry constrains the sum to 0.
        information = [[1.0] * bot_count for _ in range(bot_count)]
        for (first, second), (points, games) in totals.items():
            expected = sigmoid(strengths[first] - strengths[second])
            residuals[first] += points - games * expected
            residuals[second] -= points - games * expected
            weight = games * expected * (1 - expected)
            for one, other in ((first, second), (second, first)):
                information[one][one] += weight
                information[one][other] -= weight
        inverse_information = _invert_matrix(information)
        step = _multiply_matrix_vector(inverse_information, residuals)
        step_size = max(map(abs, step))
        # Clip the step to length 1, so that it cannot overshoot.
        strengths = [
            old + delta / max(step_size, 1) for old, delta in zip(strengths, step, strict=True)
        ]
        if step_size < _TOLERANCE:
            break
    return strengths, inverse_information


def _estimate_variances(
    matches: Matches, strengths: list[float], inverse_information: _Matrix, shares_deals: bool
) -> list[float]:
    bot_count = len(strengths)
    variances = [0.0] * bot_count

    def compute_residual(first: int, second: int, scores: Sequence[float]) -> float:
        return sum(scores) - len(scores) * sigmoid(strengths[first] - strengths[second])

    # By pair, the sum of the squared residuals that are independent of other pairs. Each prior
    # game adds a unit residual, so few or one-sided games give a wide interval.
    squares = dict.fromkeys(combinations(range(bot_count), 2), _count_prior_games(bot_count))
    if shares_deals:
        for deal in zip_longest(*matches.values(), fillvalue=()):
            residuals = [0.0] * bot_count
            for (first, second), scores in zip(matches, deal, strict=True):
                residual = compute_residual(first, second, scores)
                residuals[first] += residual
                residuals[second] -= residual
            influences = _multiply_matrix_vector(inverse_information, residuals)
            for bot, influence in enumerate(influences):
                variances[bot] += influence**2
    else:
        for pair, deals in matches.items():
            squares[pair] += sum([compute_residual(*pair, scores) ** 2 for scores in deals])
    for (first, second), square_sum in squares.items():
        for bot, row in enumerate(inverse_information):
            variances[bot] += square_sum * (row[first] - row[second]) ** 2
    return variances


def _multiply_matrix_vector(matrix: _Matrix, vector: list[float]) -> list[float]:
    return [sum([a * b for a, b in zip(row, vector, strict=True)]) for row in matrix]


def _invert_matrix(matrix: _Matrix) -> _Matrix:
    """Use Gauss-Jordan elimination. `matrix` is positive definite, so it needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(j == i) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
