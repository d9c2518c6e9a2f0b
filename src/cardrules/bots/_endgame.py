"""Exact solver for endgames in which only each round's sealed choices are hidden."""

from collections.abc import Hashable
from typing import Any, Final

from cardrules._core.engine import Engine
from cardrules._core.interfaces.search import SearchBudget, get_outcome_score
from cardrules._core.moves import Move
from cardrules._core.scripted_chance import ChanceOutcomeRequired, create_scripted_chance
from cardrules._core.state import State
from cardrules.bots._matrix_game import solve_matrix_game

_MOVE_COST: Final = 16
_MATRIX_COST: Final = 60
_EMPTY_CHANCE_SCRIPT: Final = create_scripted_chance(())


class BudgetExhaustedError(Exception):
    """The search budget was exhausted before the endgame was solved."""


class EndgameSolver:
    """Every value is seat 0's expected score under optimal play by both seats."""

    def __init__(self, engine: Engine, budget: SearchBudget) -> None:
        self.play, self.budget = engine.play_move, budget
        self._value_cache: dict[Hashable, float] = {}

    def build_score_matrix(self, state: State) -> list[list[float]]:
        """Return a row per move of the first seat to act, and a column per move of any second."""
        seat = state.to_act[0]
        if len(state.to_act) == 1:
            return [
                [self._evaluate_move(state, seat, move)] for move in state.get_legal_moves(seat)
            ]
        sealed_states = [
            state.apply_to_copy(self.play, 0, move, _EMPTY_CHANCE_SCRIPT) for move in state.legal[0]
        ]
        self.budget.remaining -= _MOVE_COST * len(sealed_states)
        return [
            [self._evaluate_move(sealed_state, 1, move) for move in state.legal[1]]
            for sealed_state in sealed_states
        ]

    def _evaluate_move(
        self, state: State, seat: int, move: Move, chance_outcomes: tuple[str, ...] = ()
    ) -> float:
        """Return the mean value of `move` over all outcomes that follow `chance_outcomes`."""
        self.budget.remaining -= _MOVE_COST
        if self.budget.remaining < 0:
            raise BudgetExhaustedError
        try:
            next_state = state.apply_to_copy(
                self.play,
                seat,
                move,
                create_scripted_chance(chance_outcomes)
                if chance_outcomes
                else _EMPTY_CHANCE_SCRIPT,
            )
        except ChanceOutcomeRequired as chance_node:
            candidates = chance_node.candidates
        else:
            return self._evaluate_state(next_state)
        return sum(
            [
                self._evaluate_move(state, seat, move, (*chance_outcomes, outcome))
                for outcome in candidates
            ]
        ) / len(candidates)

    def _evaluate_state(self, state: State[Any]) -> float:
        if state.outcome is not None:
            return get_outcome_score(state.outcome, 0)
        seat = state.to_act[0]
        if len(state.to_act) == 1:
            best_value = float(seat)  # the worst value for `seat`
            for move in state.get_legal_moves(seat):
                value = self._evaluate_move(state, seat, move)
                best_value = min(best_value, value) if seat else max(best_value, value)
                if best_value == 1 - seat:
                    break
            return best_value
        if len(state.legal[0]) == len(state.legal[1]) == 1:
            return self.build_score_matrix(state)[0][0]
        self.budget.remaining -= _MATRIX_COST
        if self.budget.is_exhausted():
            raise BudgetExhaustedError
        key = state.get_key()
        if key not in self._value_cache:
            self._value_cache[key] = _compute_matrix_value(self.build_score_matrix(state))
        return self._value_cache[key]


def _compute_matrix_value(scores: list[list[float]]) -> float:
    """Return the value of the matrix game. A saddle point, the common case, needs no simplex."""
    maximin = max([min(row) for row in scores])
    minimax = min([max(column) for column in zip(*scores, strict=True)])
    return maximin if maximin == minimax else solve_matrix_game(scores).value
