"""A sequential test that retains its error rates when it is evaluated after every deal."""

from math import log
from typing import Any, Literal, final

from attrs import frozen

from cardrules._core import validation
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules.arena._result import Result, get_deal_scores, get_games_per_deal
from cardrules.arena._statistics import compute_mean_and_error


@final
@frozen
class SequentialTest:
    """A ``stop`` for :func:`match`, which ends it once it shows whether the first bot is better.

    It is Wald's sequential probability ratio test of a true score of `low` against one of `high`,
    in the normal approximation, with a deal as one trial. A true score between the two may get
    either verdict. Halving the gap takes about four times the games.

    :raises RulesError: unless ``0 < low < high < 1``, and both rates lie between 0 and a half.
    """

    low: float = 0.5
    """A true score that counts as no better."""
    high: float = 0.55
    """The least true score that the test should not miss."""
    alpha: float = 0.05
    """The false positive rate: the probability of accepting a bot whose true score is `low`."""
    beta: float = 0.05
    """The false negative rate: the probability of rejecting a bot whose true score is `high`."""

    def __attrs_post_init__(self) -> None:
        for name, upper_bound in (("low", 1), ("high", 1), ("alpha", 0.5), ("beta", 0.5)):
            value = getattr(self, name)
            if not (isinstance(value, float) and 0 < value < upper_bound):
                raise RulesError(
                    f"{name} must be a float between 0 and {upper_bound}, got {format_value(value)}"
                )
        validation.require(
            self.low < self.high, f"low must be less than high, got {self.low} and {self.high}"
        )

    def verdict(self, result: Result[Any, Any]) -> Literal["better", "no better"] | None:
        """Return the verdict on the first bot of `result`, or None if more games are needed."""
        validation.validate_instance(result, Result, "result")
        if not result.games:
            return None
        mean, error = compute_mean_and_error(get_deal_scores(result), get_games_per_deal(result))
        log_ratio = ((mean - self.low) ** 2 - (mean - self.high) ** 2) / (2 * error**2)
        if log_ratio >= log((1 - self.beta) / self.alpha):
            return "better"
        if log_ratio <= log(self.beta / (1 - self.alpha)):
            return "no better"
        return None

    def __call__(self, result: Result[Any, Any]) -> bool:
        return self.verdict(result) is not None
