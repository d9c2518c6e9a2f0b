"""Prestige's rollout policy, with a `Planner` for each seat."""

from collections.abc import Hashable
from typing import Final

from cardrules._core.interfaces.search import SearchBudget, get_outcome_score, sigmoid
from cardrules._core.value_network import ValueNetwork
from cardrules.prestige._ai.beam_search import (
    GreedyPlanner,
    Line,
    Planner,
    get_move_cost,
    would_pass_end_turn,
)
from cardrules.prestige._ai.move_pruning import list_candidate_moves
from cardrules.prestige._ai.position import Position
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.turn import apply_move
from cardrules.prestige._moves import PASS, Move

type PlanCache = dict[Hashable, tuple[Line, int]]

MAX_PLAN_ACTIONS: Final = 8


class RolloutPolicy:
    """Each seat follows its planned line until the opponent or chance invalidates it."""

    def __init__(self, network: ValueNetwork, budget: SearchBudget, beam_width: int) -> None:
        self.network, self.budget, self.beam_width = network, budget, beam_width
        # If set, the planner prunes, and rollouts share each `(line, cost)` by `_get_choice_key`.
        self.plan_cache: PlanCache | None = None
        self.greedy_seat: int | None = None  # the seat that plans with `GreedyPlanner`
        self.lines: list[Line] = [(), ()]

    def choose_move(self, state: State, seat: int) -> Move:
        legal, line = state.legal[seat], self.lines[seat]
        if not line or (line[0] not in legal and not state.is_unlisted_move(line[0])):
            line = legal if len(legal) == 1 else self._get_line(state, seat)
        self.lines[seat] = line[1:]
        if line[0] is not PASS:
            self.lines[1 - seat] = ()
        return line[0]

    def _get_line(self, state: State, seat: int) -> Line:
        if self.plan_cache is None or len(list_candidate_moves(state, seat)) == 1:
            return self._plan_line(state, seat)
        key, initial_budget = _get_choice_key(state, seat), self.budget.remaining
        entry = self.plan_cache.get(key)
        if entry is None:
            line = self._plan_line(state, seat)
            entry = self.plan_cache[key] = line, initial_budget - self.budget.remaining
        self.budget.remaining = initial_budget - entry[1]
        return entry[0]

    def _plan_line(self, state: State, seat: int) -> Line:
        planner = (
            GreedyPlanner(seat, self.network, self.budget, prunes=True)
            if seat == self.greedy_seat
            else Planner(seat, self.network, self.budget, prunes=self.plan_cache is not None)
        )
        return planner.find_best_line(
            state, self.beam_width, MAX_PLAN_ACTIONS if seat == state.active else 0
        )

    def play_to_end_of_turn(self, state: State, turn: int) -> None:
        """Advance `state` in place until `turn` is about to end, or the budget is exhausted."""
        while state.outcome is None and self.budget.remaining > 0:
            seat = state.to_act[0]
            move = self.choose_move(state, seat)
            if move is PASS and state.turn >= turn and would_pass_end_turn(state):
                return
            state.to_act = ()
            state.log.clear()
            apply_move(state, seat, move)
            self.budget.remaining -= get_move_cost(state)


def get_public_key(state: State) -> Hashable:
    """Return a key of the decision in `state` that omits the hands and the decks."""
    masked = state.copy()
    masked.to_act, masked.outcome = state.to_act, state.outcome
    masked.seats = (state.seats[0].copy(), state.seats[1].copy())
    for seat in masked.seats:
        seat.hand, seat.deck, seat.mulligan = (), (), None
    return masked.get_key()


def _get_choice_key(state: State, seat: int) -> Hashable:
    """Return a key that ignores the cards in hand that `seat` cannot use in this decision."""
    seat_state = state.seats[seat]
    is_declaration = state.combat is not None and state.announcement is None
    payable_cards = [
        id
        for id in (() if is_declaration else seat_state.hand)
        if state.cards[id].play.get_payments(seat_state.ready)
    ]
    return get_public_key(state), state.legal[seat], tuple(payable_cards)


def evaluate_end_of_turn(state: State, viewer: int | None, network: ValueNetwork) -> float:
    """Return seat 0's expected score if the turn ended now."""
    if state.outcome is not None:
        return get_outcome_score(state.outcome, 0)
    value = Position(state, viewer, network).evaluate()
    return sigmoid(-value if state.active else value)
