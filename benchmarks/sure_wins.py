"""Compares Prestige's lethal search with exhaustive search.

Each position is the start of a first main phase in a self-play game, with the opponent's prestige
set to 1, 2 and so on while a forced win exists. The opponent plays no Reaction.
"""

import argparse
from collections import Counter
from collections.abc import Hashable, Iterator

from cardrules import Game
from cardrules._core.game import get_immutable_state
from cardrules._core.interfaces.search import SearchBudget
from cardrules.bots import HeuristicBot
from cardrules.prestige import Activate, Assign, Pass, Phase, Play, Prestige, Ransom, Stage
from cardrules.prestige._ai.expert_evaluator import LETHAL_SEARCH_BUDGET, MAX_LETHAL_ACTIONS
from cardrules.prestige._ai.lethal_search import find_winning_move
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.turn import apply_move

DECKS = [("paladins", "raiders"), ("enchanters", "raiders"), ("enchanters", "paladins")]
MAX_PRESTIGE = 20


class TooLargeError(Exception):
    pass


def generate_turn_states(rules: Prestige, seed: int) -> Iterator[State]:
    game, turn, bot = Game(rules, seed), 2, HeuristicBot(seed=seed)
    while game.to_act:
        state = get_immutable_state(game)
        assert isinstance(state, State)
        if state.phase is Phase.FIRST_MAIN and state.turn > turn:
            turn = state.turn
            yield state
        game.apply(game.to_act[0], bot.choose(game.view(game.to_act[0])))


def copy_with_prestige(state: State, prestige: int) -> State:
    state = state.copy_without_history(state.chance)
    state.seats[1 - state.active].prestige = prestige
    return state


def has_forced_win(root: State, max_positions: int) -> bool:
    seat = root.active
    results: dict[Hashable, bool] = {}

    def is_winning(state: State, remaining_actions: int) -> bool:
        if state.outcome is not None or state.turn > root.turn:
            return state.outcome is not None and state.outcome.winner == seat
        key = (state.get_key(), remaining_actions)
        if key not in results:
            if len(results) > max_positions:
                raise TooLargeError
            results[key] = (any if state.to_act[0] == seat else all)(
                evaluate_branches(state, remaining_actions)
            )
        return results[key]

    def evaluate_branches(state: State, remaining_actions: int) -> Iterator[bool]:
        mover, pending = state.to_act[0], state.reaction or state.announcement
        in_window = pending is not None and pending.stage is Stage.WINDOW
        for move in state.get_legal_moves(mover):
            is_action = pending is None and isinstance(move, Play | Activate | Assign | Ransom)
            if is_action and not remaining_actions:
                continue
            if in_window and mover != seat and not isinstance(move, Pass):
                continue
            if isinstance(move, Play) and was_drawn(state, move.card):
                continue
            yield is_winning(
                state.apply_to_copy(apply_move, mover, move, state.chance),
                remaining_actions - is_action,
            )

    def was_drawn(state: State, card: str) -> bool:
        player = state.seats[seat]
        return player.hand.count(card) <= root.seats[seat].deck.count(card) - player.deck.count(
            card
        )

    return is_winning(root, MAX_LETHAL_ACTIONS)


def compare_searches(turn: State, max_positions: int) -> Iterator[str]:
    for prestige in range(1, MAX_PRESTIGE + 1):
        state = copy_with_prestige(turn, prestige)
        budget = SearchBudget(LETHAL_SEARCH_BUDGET)
        is_found = find_winning_move(state, state.active, MAX_LETHAL_ACTIONS, budget) is not None
        try:
            is_win = has_forced_win(state, max_positions)
        except TooLargeError:
            yield "too large"
            return
        if not is_win:
            yield "claimed falsely" if is_found else "no win"
            return
        yield "found" if is_found else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sure_wins", description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each pair of decks (5)")
    parser.add_argument("--positions", type=int, default=3_000, help="to try for a turn (3,000)")
    options = parser.parse_args()
    for decks in DECKS:
        states = [
            state
            for seed in range(options.games)
            for state in generate_turn_states(Prestige(decks), seed)
        ]
        verdict_counts = Counter(
            verdict for state in states for verdict in compare_searches(state, options.positions)
        )
        print(f"{' and '.join(decks)}, {len(states)} turns: {dict(verdict_counts)}", flush=True)


if __name__ == "__main__":
    main()
