"""The bots' strength and time per move: ``python -m benchmarks.strength [PART ...]``.

In the compiled build, all parts together take about an hour of CPU time.
"""

import argparse
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import islice
from statistics import mean, quantiles
from time import process_time
from typing import Any

from benchmarks.endgames import compute_exploitability, estimate_policy, generate_endgames
from cardrules import Game, Rules
from cardrules.arena import Result, match, tournament
from cardrules.bots import ExpertBot, HeuristicBot, ISMCTSBot, RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige

BOTS = {bot.__name__: bot for bot in (ExpertBot, ISMCTSBot, HeuristicBot, RandomBot)}
ALL_RULES: list[Rules[Any, Any]] = [Cardia(), Prestige()]
PAIRINGS = [("paladins", "raiders"), ("paladins", "enchanters"), ("raiders", "enchanters")]
GAME_COUNT = 200
ENDGAME_COUNT = 12
TIMED_MOVE_COUNT = 300
TIMED_BOTS: dict[str, Callable[..., Any]] = {
    "HeuristicBot": HeuristicBot,
    "ISMCTSBot": ISMCTSBot,
    "ExpertBot": ExpertBot,
    "ExpertBot(level=5)": partial(ExpertBot, level=5),
}


def format_result(result: Result[Any, Any]) -> str:
    low, high = result.interval
    bots = " against ".join(result.names)
    return f"{bots}, {result.games} games: {result.score:.1%} ({low:.1%} to {high:.1%})"


def measure_levels(pool: Executor, seed: int) -> Iterator[str]:
    for rules in ALL_RULES:
        # Cardia's games are shorter, and their results have more variance
        games = 3 * GAME_COUNT if rules.game == "cardia" else GAME_COUNT
        for level in (2, 3, 4):
            factories = partial(ExpertBot, level=level), partial(ExpertBot, level=level - 1)
            yield f"{rules.game}: {format_result(match(rules, factories, games, seed, pool))}"


def measure_endgames(pool: Executor, seed: int) -> Iterator[str]:
    """Measure exploitability. ISMCTSBot has no `policy` method, so its policy is sampled."""
    policies = {
        "ExpertBot": ExpertBot(seed=seed).policy,
        "ISMCTSBot": estimate_policy(ISMCTSBot(seed=seed), sample_count=4),
    }
    losses: dict[str, list[float]] = {name: [] for name in policies}
    for game, seat in islice(generate_endgames(seed), ENDGAME_COUNT):
        for name, policy in policies.items():
            losses[name].append(compute_exploitability(game, seat, policy))
    for name, values in losses.items():
        yield f"{name}, {len(values)} endgames: mean {mean(values):.3f}, maximum {max(values):.3f}"


def measure_ratings(pool: Executor, seed: int) -> Iterator[str]:
    for rules in ALL_RULES:
        standings = tournament(rules, BOTS, GAME_COUNT, seed, pool)
        for result in standings.results.values():
            yield f"{rules.game}: {format_result(result)}"
        for name, rating in standings.ratings.items():
            yield f"{rules.game}: {name} {rating}"


def measure_decks(pool: Executor, seed: int) -> Iterator[str]:
    """Play each pairing with ExpertBot in both seats. Each score is the first deck's."""
    for pairing in PAIRINGS:
        factories = (ExpertBot, ExpertBot)
        result = match(Prestige(pairing), factories, GAME_COUNT, seed, pool, swap_seats=False)
        yield (
            f"{pairing}: {format_result(result)}; the starting seat "
            f"{result.starting_seat_score:.1%}; "
            f"{mean(result.lengths):.0f} moves"
        )


def measure_time(pool: Executor, seed: int) -> Iterator[str]:
    """Measure CPU time per unforced move, in this process."""
    for rules in ALL_RULES:
        for name, factory in TIMED_BOTS.items():
            times = time_moves(rules, factory(seed=seed).choose, seed)
            yield (
                f"{name} in {rules.game}, {len(times)} moves: "
                f"mean {mean(times):.2f} ms, 95th percentile {quantiles(times, n=20)[-1]:.2f} ms, "
                f"longest {max(times):.2f} ms"
            )


def time_moves(rules: Rules[Any, Any], choose: Callable[[Any], Any], seed: int) -> list[float]:
    """Return the milliseconds of each unforced `choose` call, over whole self-play games."""
    times: list[float] = []
    choose(Game(rules, seed).view(0))  # the first call imports the weights
    while len(times) < TIMED_MOVE_COUNT:
        game = Game(rules, seed + len(times))
        while game.to_act:
            view = game.view(game.to_act[0])
            start = process_time()
            move = choose(view)
            if len(view.legal_moves) > 1:
                times.append(1_000 * (process_time() - start))
            game.apply(view.seat, move)
    return times


PARTS = {
    part.__name__.removeprefix("measure_"): part
    for part in (measure_levels, measure_endgames, measure_ratings, measure_decks, measure_time)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"unknown part {unknown[0]!r}; the parts are {', '.join(PARTS)}")
    with ProcessPoolExecutor(options.workers) as pool:
        for name in options.parts or PARTS:
            for text in PARTS[name](pool, options.seed):
                print(f"{name}: {text}", flush=True)


if __name__ == "__main__":
    main()
