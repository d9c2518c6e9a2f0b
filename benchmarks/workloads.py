"""The workloads of the speed benchmarks. Each `time_*` function returns CPU seconds per
operation.
"""

import gc
import random
import tracemalloc
from collections.abc import Callable, Iterable
from functools import cache
from time import process_time
from typing import Any

import cardrules
from cardrules import Game, Rules
from cardrules.prestige import Activate, Deck, Pass, Play, Prestige, Resource
from cardrules.prestige.cards import T1, Activated, Description, Item, Ready

AnyGame = Game[Any, Any]


def time_call(function: Callable[[], object], call_count: int) -> float:
    start = process_time()
    for _ in range(call_count):
        function()
    return (process_time() - start) / call_count


def play_random_game(
    rules: Rules[Any, Any], seed: int, choose: Callable[[Any], Any]
) -> tuple[AnyGame, int]:
    game, decision_count = Game(rules, seed), 0
    while to_act := game.to_act:
        seat = to_act[0]
        game.apply(seat, choose(game.legal_moves(seat)))
        decision_count += 1
    return game, decision_count


def time_decision(rules: Rules[Any, Any], seeds: range) -> float:
    """Time one decision of whole random games, set-up included."""
    choose = random.Random(seeds.start).choice
    start = process_time()
    count = sum(play_random_game(rules, seed, choose)[1] for seed in seeds)
    return (process_time() - start) / count


def collect_decisions(rules: Rules[Any, Any], seeds: range) -> list[tuple[AnyGame, int, Any]]:
    """Return `(game, seat, move)` for every decision of one random game per seed."""
    decisions = []
    for seed in seeds:
        game, count = play_random_game(rules, seed, random.Random(seed).choice)
        for _ in range(count):
            seat, move = game.undo()
            decisions.append((game.copy(), seat, move))
    return decisions


def time_apply_and_undo(decisions: list[tuple[AnyGame, int, Any]]) -> float:
    start = process_time()
    for game, seat, move in decisions:
        game.apply(seat, move)
        game.undo()
    return (process_time() - start) / len(decisions)


def time_view(decisions: list[tuple[AnyGame, int, Any]]) -> float:
    start = process_time()
    for game, seat, _ in decisions:
        game.view(seat)
    return (process_time() - start) / len(decisions)


def time_from_view(decisions: list[tuple[AnyGame, int, Any]]) -> float:
    views = [game.view(seat) for game, seat, _ in decisions]
    start = process_time()
    for seed, view in enumerate(views):
        Game.from_view(view, seed)
    return (process_time() - start) / len(views)


def time_copy(rules: Rules[Any, Any], seed: int) -> float:
    game, count = play_random_game(rules, seed, random.Random(seed).choice)
    for _ in range(count // 2):
        game.undo()
    return time_call(game.copy, 20_000)


def measure_memory(rules: Rules[Any, Any], seeds: Iterable[int]) -> list[int]:
    """Return the bytes that each finished game retains, with its history and events."""
    sizes = []
    for seed in seeds:
        choose = random.Random(seed).choice
        gc.collect()
        tracemalloc.start()
        retained_game = play_random_game(rules, seed, choose)
        sizes.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
        del retained_game
    return sizes


@cache
def build_long_game(moves: int) -> AnyGame:
    """Return a Prestige game of `moves` moves, in which both seats prefer free abilities."""
    bell = Item("bell", 1, abilities=[Activated(0, [Ready(T1)], [Description("object")])])
    game = Game(Prestige(Deck([bell] * 40, "O" * 10), first=0), seed=0)
    priorities = {Activate: 0, Resource: 1, Play: 2, Pass: 3}
    for _ in range(moves):
        seat = game.to_act[0]
        game.apply(
            seat, min(game.legal_moves(seat), key=lambda move: priorities.get(type(move), 4))
        )
    return game


def time_undo_at(moves: int) -> float:
    copies = [build_long_game(moves).copy() for _ in range(20_000)]
    start = process_time()
    for game in copies:
        game.undo()
    return (process_time() - start) / len(copies)


def time_copy_at(moves: int) -> float:
    return time_call(build_long_game(moves).copy, 20_000)


def time_loads_at(moves: int) -> float:
    """Time ``loads`` per move of the save."""
    save = cardrules.dumps(build_long_game(moves))
    return time_call(lambda: cardrules.loads(save), 2_000 // moves) / moves
