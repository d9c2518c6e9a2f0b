"""`HeuristicBot`'s policy: plan with a narrow beam, and follow the plan while it stays valid."""

from collections.abc import Hashable
from typing import Final

from cardrules._core.chance import SeededRandom
from cardrules._core.interfaces.search import SearchBudget, sample_state
from cardrules.prestige._ai.beam_search import Line, Planner, is_window_open
from cardrules.prestige._ai.features import HEURISTIC_NETWORK
from cardrules.prestige._ai.lethal_search import find_winning_move
from cardrules.prestige._ai.rollout_policy import MAX_PLAN_ACTIONS, get_public_key
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.turn import apply_move
from cardrules.prestige._hidden_info.determinization import build_public_state
from cardrules.prestige._moves import PASS, Assign, Move, Play
from cardrules.prestige._rules_and_view import View

MOVE_BUDGET: Final = 30_000
BEAM_WIDTH: Final = 2


def choose_heuristic_move(
    view: View, rng: SeededRandom, planned_moves: dict[Hashable, Move]
) -> Move:
    """Return a move that wins by one action and an attack, or else a narrow beam's best move.

    `planned_moves` holds the rest of the latest plan, by the observation that each move expects.
    A Reaction or a draw changes the observation, which causes a new search.
    """
    seat, planned_move = view.me, None
    if planned_moves:
        public_state = build_public_state(view)
        public_state.to_act = view.to_act
        planned_move = planned_moves.get(_get_plan_key(public_state, view.hand))
    # The first move of an action or of a combat declaration already searched for a win.
    if planned_move and (view.announcement or view.combat):
        return planned_move
    state: State = sample_state(view, rng)
    if move := find_winning_move(state, seat, 1, SearchBudget(MOVE_BUDGET)) or planned_move:
        return move
    planned_moves.clear()
    budget = SearchBudget(MOVE_BUDGET)
    line = Planner(seat, HEURISTIC_NETWORK, budget, prunes=True).find_best_line(
        state, BEAM_WIDTH, MAX_PLAN_ACTIONS if seat == state.active else 0
    )
    is_truncated = budget.remaining <= 0 and state.combat is None and line[-1] is PASS
    # After a truncated plan, search for further actions instead of passing.
    _store_planned_moves(state, seat, line[:-1] if is_truncated else line, planned_moves)
    return line[0]


def _get_plan_key(state: State, hand: tuple[str, ...]) -> Hashable:
    return state.rules, hand, get_public_key(state)


def _store_planned_moves(
    state: State, seat: int, line: Line, planned_moves: dict[Hashable, Move]
) -> None:
    """Simulate `line` with no Reaction, and store each later move up to the opponent's choice."""
    for index in range(1, len(line)):
        if isinstance(line[index], Assign) and any(isinstance(move, Play) for move in line[index:]):
            return  # a new search plays the card first, which may add a better bearer
        state = state.apply_to_copy(apply_move, seat, line[index - 1], state.chance)
        while state.to_act == (1 - seat,) and is_window_open(state):
            state = state.apply_to_copy(apply_move, 1 - seat, PASS, state.chance)
        if state.to_act != (seat,) or line[index] not in state.legal[seat]:
            return
        if len(state.legal[seat]) > 1:
            planned_moves[_get_plan_key(state, state.seats[seat].hand)] = line[index]
