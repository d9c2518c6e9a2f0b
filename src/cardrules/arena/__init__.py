"""Matches and tournaments, for comparing bots or decks.

>>> from cardrules.arena import match
>>> from cardrules.bots import HeuristicBot, RandomBot
>>> from cardrules.prestige import Prestige
>>> result = match(Prestige(), (HeuristicBot, RandomBot), games=10)
>>> result.score > 0.5
True
"""

from cardrules.arena._card_stats import CardStats
from cardrules.arena._errors import BotError, Interrupted, WorkerError
from cardrules.arena._match import match
from cardrules.arena._ratings import Rating
from cardrules.arena._result import Result
from cardrules.arena._sequential import SequentialTest
from cardrules.arena._standings import Standings
from cardrules.arena._statistics import Estimate
from cardrules.arena._tournament import tournament

__all__ = [
    "BotError",
    "CardStats",
    "Estimate",
    "Interrupted",
    "Rating",
    "Result",
    "SequentialTest",
    "Standings",
    "WorkerError",
    "match",
    "tournament",
]
