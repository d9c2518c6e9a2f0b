"""Confidence intervals for a mean score. A deal's games are correlated, so a deal is one trial."""

from collections.abc import Sequence
from math import sqrt
from typing import final

from attrs import frozen

Z_95 = 1.959964  # the standard normal quantile for a two-sided 95% interval


@final
@frozen
class Estimate:
    """A mean score and its confidence interval."""

    games: int
    """The number of scores in the mean."""
    score: float
    """The mean score, from 0 to 1; 0.5 if there were no games."""
    interval: tuple[float, float]
    """A 95% confidence interval."""

    def __str__(self) -> str:
        if not self.games:
            return "no games"
        low, high = self.interval
        return f"{self.score:.1%} of {self.games} ({low:.1%} to {high:.1%})"


def group_by_deal(scores: Sequence[float], games_per_deal: int) -> list[Sequence[float]]:
    return [
        scores[start : start + games_per_deal] for start in range(0, len(scores), games_per_deal)
    ]


def compute_mean_and_error(
    deals: Sequence[Sequence[float]], games_per_deal: int
) -> tuple[float, float]:
    """Return the Agresti-Coull mean score and its standard error, from the deals' totals.

    About two won and two lost deals are added, so a short or one-sided match has a wide interval.
    """
    prior_deals = Z_95**2 / 2
    games = sum(map(len, deals)) + 2 * prior_deals * games_per_deal
    mean = (sum(map(sum, deals)) + prior_deals * games_per_deal) / games
    sum_of_squares = sum([(sum(deal) - mean * len(deal)) ** 2 for deal in deals])
    sum_of_squares += prior_deals * games_per_deal**2 * (mean**2 + (1 - mean) ** 2)
    return mean, sqrt(sum_of_squares) / games


def estimate_score(deals: Sequence[Sequence[float]], games_per_deal: int) -> Estimate:
    games = sum(map(len, deals))
    if not games:
        return Estimate(0, 0.5, (0.0, 1.0))
    mean, error = compute_mean_and_error(deals, games_per_deal)
    interval = max(mean - Z_95 * error, 0.0), min(mean + Z_95 * error, 1.0)
    return Estimate(games, sum(map(sum, deals)) / games, interval)
