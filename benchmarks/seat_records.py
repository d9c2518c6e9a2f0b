"""Reading a seat's record, against loading the same game: ``python -m benchmarks.seat_records``."""

import random
from functools import partial
from statistics import median
from timeit import repeat
from typing import Any

from cardrules import Game, Rules, dumps, loads, records
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige

GAME_COUNT = 20


def measure_read_to_load_ratio(rules: Rules[Any, Any], seed: int) -> float:
    game, rng = Game(rules, seed), random.Random(seed)
    while game.to_act:
        game.apply(game.to_act[0], rng.choice(game.legal_moves(game.to_act[0])))
    read_record = partial(records.read_view, records.write_view(game, 0))
    load_save = partial(loads, dumps(game))
    return min(repeat(read_record, number=1, repeat=3)) / min(repeat(load_save, number=1, repeat=3))


def main() -> None:
    all_rules: list[Rules[Any, Any]] = [Cardia(("I", "II"), "random"), Prestige()]
    for rules in all_rules:
        ratios = [measure_read_to_load_ratio(rules, seed) for seed in range(GAME_COUNT)]
        print(f"{rules.game}: median {median(ratios):.1f} times, at most {max(ratios):.1f}")


if __name__ == "__main__":
    main()
