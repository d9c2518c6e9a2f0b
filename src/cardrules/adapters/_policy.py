"""A bot as a policy: one action distribution for each information state.

A solver queries histories and seats in any order. A stateful bot would mix their events, and learn
one seat's hidden information while it plays the other. So each query goes to a new copy of such a
bot, which observes only that seat's events in that history.
"""

from collections.abc import Mapping
from copy import deepcopy
from math import isclose
from numbers import Real
from typing import Any

from cardrules._core import validation
from cardrules._core.base_types import View
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.game import Game
from cardrules.encoding import Encoding

MAX_SAMPLES = 1_000_000
_SUM_TOLERANCE = 1e-4  # a network's float32 probabilities do not sum to exactly 1


class BotPolicyCache:
    def __init__(self, encoding: Encoding[Any, Any], bot: Any, samples: int) -> None:
        is_bot = hasattr(bot, "choose") or hasattr(bot, "policy")
        if isinstance(bot, type) or not is_bot:
            raise RulesError(
                f"bot must be a bot instance, such as RandomBot(), got {format_value(bot)}"
            )
        self._sample_count = validation.validate_int(samples, "samples", 1, MAX_SAMPLES)
        self._encoding = encoding
        self._bot = _copy_bot(bot) if hasattr(bot, "observe") else bot
        self._cache: dict[str, dict[int, float]] = {}

    def get_action_probabilities(self, game: Game[Any, Any], seat: int) -> dict[int, float]:
        """Return each legal action's probability. Cached, since a solver needs a fixed policy."""
        key = game.information_key(seat)
        if key not in self._cache:
            self._cache[key] = self._query_bot(game, seat)
        return dict(self._cache[key])

    def _query_bot(self, game: Game[Any, Any], seat: int) -> dict[int, float]:
        view, bot = game.view(seat), self._bot
        actions = self._encoding.legal_actions(view)
        if len(actions) == 1:
            return dict.fromkeys(actions, 1.0)
        if hasattr(bot, "observe"):
            bot = _copy_bot(bot)
            bot.observe(game.events(seat))
        weights = dict.fromkeys(actions, 0.0)
        for move, weight in self._get_weighted_moves(bot, view):
            weights[self._encoding.action(view, move)] += float(weight)
        total = sum(weights.values())
        return {action: weight / total for action, weight in weights.items()}

    def _get_weighted_moves(self, bot: Any, view: View[Any]) -> list[tuple[Any, float]]:
        if not callable(getattr(bot, "policy", None)):
            return [(bot.choose(view), 1) for _ in range(self._sample_count)]
        policy = bot.policy(view)
        if not _is_distribution(policy):
            raise RulesError(
                "policy() must return a dict from moves to probabilities that sum to 1, "
                f"got {format_value(policy)}"
            )
        return list(policy.items())


def _is_distribution(policy: object) -> bool:
    return (
        isinstance(policy, Mapping)
        and all(
            isinstance(probability, Real) and float(probability) >= 0
            for probability in policy.values()
        )
        and isclose(sum(policy.values()), 1, abs_tol=_SUM_TOLERANCE)
    )


def _copy_bot(bot: Any) -> Any:
    try:
        return deepcopy(bot)
    except TypeError as error:
        raise RulesError(f"a bot with observe() must support copy.deepcopy: {error}") from error
