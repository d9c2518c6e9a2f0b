"""Opponents for both games. A bot is given a view and nothing else, so it cannot cheat.

>>> from cardrules import Game
>>> from cardrules.bots import HeuristicBot
>>> from cardrules.cardia import Cardia
>>> game, bot = Game(Cardia(), seed=7), HeuristicBot(seed=1)
>>> while game.to_act:
...     seat = game.to_act[0]
...     game.apply(seat, bot.choose(game.view(seat)))
"""

from cardrules.bots._baselines import HeuristicBot, RandomBot
from cardrules.bots._expert import ExpertBot
from cardrules.bots._ismcts import Candidate, ISMCTSBot
from cardrules.bots._protocol import Bot

__all__ = ["Bot", "Candidate", "ExpertBot", "HeuristicBot", "ISMCTSBot", "RandomBot"]
