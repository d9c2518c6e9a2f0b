"""A Cardia bot of your own, against RandomBot: ``python -m examples.my_bot``."""

import random

from cardrules import Game
from cardrules.arena import match
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia, Move, View


class MyBot:
    """Tries each move in several samples of the hidden cards, with a random rollout in each."""

    def __init__(self, seed: int, sample_count: int = 10) -> None:
        self.rng = random.Random(seed)
        self.sample_count = sample_count

    def choose(self, view: View) -> Move:
        seeds = [self.rng.getrandbits(64) for _ in range(self.sample_count)]
        games = [Game.from_view(view, seed) for seed in seeds]
        return max(
            view.legal_moves,
            key=lambda move: sum(self.is_rollout_won(game.copy(), view, move) for game in games),
        )

    def is_rollout_won(self, game: Game[Move, View], view: View, move: Move) -> bool:
        game.apply(view.me, move)
        while game.outcome is None:
            seat = game.to_act[0]
            game.apply(seat, self.rng.choice(game.legal_moves(seat)))
        return game.outcome.winner == view.me


if __name__ == "__main__":
    print(match(Cardia(), (MyBot, RandomBot), games=40))
