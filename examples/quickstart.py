"""Play one seeded game of Duel for Cardia at random, and print a spectator's events."""

import random

from cardrules import Game
from cardrules.cardia import Cardia, events


def main() -> None:
    game = Game(Cardia(), seed=7)
    rng = random.Random(7)
    event_count = 0
    while game.outcome is None:
        seat = game.to_act[0]
        game.apply(seat, rng.choice(game.legal_moves(seat)))
        for event in game.events(None, since=event_count):
            event_count += 1
            if isinstance(event, events.RoundBegan):
                print(f"\n{event}")
            elif not isinstance(event, events.Drew):
                print(f"  {event}")


if __name__ == "__main__":
    main()
