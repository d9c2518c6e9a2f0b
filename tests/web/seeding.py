"""Seeds the web example's games and bots. The example itself has no option for a seed."""

from functools import partial
from random import Random

from cardrules import Game
from cardrules.bots import ExpertBot
from examples.web import opponents, table

SEED = 2**100 + 7  # long, so that the leak check can search the frames for it


def seed_games(set_attribute):
    """Patch the first deal, the rematch seeds and the bots, with a `setattr`-like function."""
    set_attribute(table, "Game", lambda rules, seed=SEED: Game(rules, seed))
    set_attribute(table, "randbits", Random(SEED).getrandbits)
    set_attribute(opponents, "ExpertBot", partial(ExpertBot, seed=SEED))
