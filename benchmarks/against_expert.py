"""Plays this checkout's ExpertBot against a release's: ``python -m benchmarks.against_expert DIR``.

DIR holds that release's package, as ``pip install --target DIR`` leaves it.
"""

import argparse
import random
import sys
from functools import cache, partial
from typing import Any

from benchmarks.strength import PAIRINGS, format_result
from cardrules import Rules
from cardrules.arena import match
from cardrules.arena._statistics import estimate_score
from cardrules.bots import ExpertBot
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from examples.competition import seat
from examples.competition.program import Process, Program
from examples.pool import worker_pool
from tools.card_generator import KEYWORDS_OF_1_1, generate_deck

GAMES_PER_GENERATED_PAIR = 10


@cache
def get_shared_process(release_directory: str) -> Process:
    return Process(["env", f"PYTHONPATH={release_directory}", sys.executable, seat.__file__])


class ReleasedExpert(Program):
    """The release's ExpertBot. One subprocess plays all games of a worker, and exits with it."""

    def __init__(self, release_directory: str, *, seed: int) -> None:
        super().__init__([release_directory], 600, seed=seed)

    def start_process(self) -> Process:
        return get_shared_process(self.command[0])

    def _message(self, message_type: str, view: object) -> dict[str, Any]:
        return {"type": message_type}  # the subprocess reads only the dumped view

    def game_ended(self, view: object, events: object) -> None:
        pass


def list_matches(part: str, games: int, seed: int) -> list[tuple[str, Rules[Any, Any], int]]:
    if part == "cardia":
        return [("deck I", Cardia(), 3 * games)]
    if part == "prestige":
        return [(" and ".join(decks), Prestige(decks), games) for decks in PAIRINGS]
    rng = random.Random(f"made-up {seed}")
    pairs = [
        (
            generate_deck(rng, "first", KEYWORDS_OF_1_1),
            generate_deck(rng, "second", KEYWORDS_OF_1_1),
        )
        for _ in range(games // GAMES_PER_GENERATED_PAIR)
    ]
    return [("", Prestige(decks), GAMES_PER_GENERATED_PAIR) for decks in pairs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release_directory", metavar="DIR")
    parser.add_argument("--parts", nargs="+", default=["prestige", "generated", "cardia"])
    parser.add_argument("--games", type=int, default=200, help="for each pairing (200)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    options = parser.parse_args()
    factories: Any = (ExpertBot, partial(ReleasedExpert, options.release_directory))
    with worker_pool(options.workers) as pool:
        for part in options.parts:
            scores: list[float] = []
            for index, (name, rules, games) in enumerate(
                list_matches(part, options.games, options.seed)
            ):
                result = match(rules, factories, games, options.seed + index, pool)
                scores += result.game_scores
                if name:
                    print(f"{part}, {name}: {format_result(result)}", flush=True)
            low, high = estimate_score(
                list(zip(scores[::2], scores[1::2], strict=True)), 2
            ).interval
            mean = sum(scores) / len(scores)
            print(f"{part}, {len(scores)} games: {mean:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
