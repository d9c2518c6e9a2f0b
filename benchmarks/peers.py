"""The same workloads in other libraries. Each returns CPU seconds per operation."""

import random
from time import process_time

import chess
import numpy as np
import pyspiel
from open_spiel.python.games import kuhn_poker  # noqa: F401 (registers python_kuhn_poker)
from rlcard.games.uno.game import UnoGame

# Random chess reaches long endgames with few pieces, whose decisions are cheap. They are included,
# which favours python-chess.


def _play_chess(seed: int) -> chess.Board:
    choose, board = random.Random(seed).choice, chess.Board()
    while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
        board.push(choose(moves))
    return board


def time_chess_decision(seeds: range) -> float:
    start = process_time()
    decision_count = sum(len(_play_chess(seed).move_stack) for seed in seeds)
    return (process_time() - start) / decision_count


def time_chess_push_and_pop(seeds: range) -> float:
    decisions = []
    for seed in seeds:
        board = _play_chess(seed)
        while board.move_stack:
            move = board.pop()
            decisions.append((board.copy(stack=False), move))
    start = process_time()
    for board, move in decisions:
        board.push(move)
        board.pop()
    return (process_time() - start) / len(decisions)


def time_chess_copy(seed: int) -> float:
    board = _play_chess(seed)
    for _ in range(len(board.move_stack) // 2):
        board.pop()
    start = process_time()
    for _ in range(20_000):
        board.copy(stack=False)
    return (process_time() - start) / 20_000


def time_rlcard_uno_decision(seeds: range) -> float:
    """Time RLCard's `UnoGame` directly: no observation encoding, and no `step_back`."""
    choose, decision_count = random.Random(seeds.start).choice, 0
    game = UnoGame()
    game.np_random = np.random.RandomState(seeds.start)
    start = process_time()
    for _ in seeds:
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
            decision_count += 1
    return (process_time() - start) / decision_count


def time_openspiel_decision(name: str, seeds: range) -> float:
    """Time random play. Chance nodes are applied but not counted, like draws in cardrules."""
    game, choose, decision_count = pyspiel.load_game(name), random.Random(seeds.start).choice, 0
    start = process_time()
    for _ in seeds:
        state = game.new_initial_state()
        while not state.is_terminal():
            decision_count += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
    return (process_time() - start) / decision_count
