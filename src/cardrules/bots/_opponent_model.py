"""A model of the sealed choices of an opponent who knows neither the bot's hand nor its strategy.

It is fitted to samples of the opponent's view, in which the bot's hand is resampled too. It is a
mixture of three level-k types: assuming only the most sophisticated loses to simpler opponents.
Every score is the bot's.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, inf
from operator import mul
from statistics import fmean
from typing import Final, NamedTuple

from cardrules._core.moves import Move
from cardrules.bots._matrix_game import Matrix


class _OpponentType(NamedTuple):
    probability: float
    temperature: float
    """Of the softmax over the opponent's own moves."""
    assumed_bot_temperature: float
    """Of the softmax that the opponent assumes for the bot's moves."""


_LEVEL_0: Final = _OpponentType(0.1, inf, inf)
_LEVEL_1: Final = _OpponentType(0.35, 0.03, inf)
_LEVEL_2: Final = _OpponentType(0.55, 0.03, 0.08)
_OPPONENT_TYPES: Final = (_LEVEL_0, _LEVEL_1, _LEVEL_2)


class OpponentModel:
    def __init__(self) -> None:
        self._gains: defaultdict[tuple[_OpponentType, Move], list[float]] = defaultdict(list)

    def update(self, responses: Sequence[Move], scores: Matrix) -> None:
        """Add one sample's `scores`, which has a column for each of `responses`."""
        for opponent_type in _OPPONENT_TYPES:
            bot_strategy = _softmax(
                [fmean(row) for row in scores], opponent_type.assumed_bot_temperature
            )
            losses = [
                sum(map(mul, column, bot_strategy, strict=True))
                for column in zip(*scores, strict=True)
            ]
            mean_loss = fmean(losses)
            for response, loss in zip(responses, losses, strict=True):
                self._gains[opponent_type, response].append(mean_loss - loss)

    def predict_probabilities(self, responses: Sequence[Move]) -> list[float]:
        """Return the probability of each of `responses`, given that only those are legal."""
        probabilities = [0.0] * len(responses)
        for opponent_type in _OPPONENT_TYPES:
            gains = [
                fmean(self._gains.get((opponent_type, response), [0.0])) for response in responses
            ]
            for index, probability in enumerate(_softmax(gains, opponent_type.temperature)):
                probabilities[index] += opponent_type.probability * probability
        return probabilities

    def blend_scores(
        self, responses: Sequence[Move], scores: Matrix, best_response_probability: float
    ) -> Matrix:
        """Interpolate `scores` with each row's expected score against the model."""
        probabilities = self.predict_probabilities(responses)
        model_scores = [sum(map(mul, row, probabilities, strict=True)) for row in scores]
        return [
            [
                best_response_probability * score + (1 - best_response_probability) * model_score
                for score in row
            ]
            for row, model_score in zip(scores, model_scores, strict=True)
        ]


def _softmax(values: list[float], temperature: float) -> list[float]:
    weights = [exp(value / temperature) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]
