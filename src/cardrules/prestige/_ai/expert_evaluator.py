"""Prestige's `ExpertEvaluator`: plan with the network, then roll out the best plans.

A rollout runs in a sample, where the opponent has a hand and may react. A plan's score is half its
score at the end of the next turn, a quarter its score at the end of this turn, and a quarter the
planner's estimate.
"""

from itertools import pairwise
from typing import Final

from cardrules._core.interfaces.search import SearchBudget, SearchOptions, sigmoid
from cardrules._core.value_network import ValueNetwork
from cardrules.prestige import _moves as moves
from cardrules.prestige._ai import weights
from cardrules.prestige._ai.beam_search import Line, Planner, would_pass_end_turn
from cardrules.prestige._ai.features import HEURISTIC_NETWORK
from cardrules.prestige._ai.lethal_search import find_winning_move
from cardrules.prestige._ai.move_pruning import list_candidate_moves
from cardrules.prestige._ai.rollout_policy import (
    MAX_PLAN_ACTIONS,
    PlanCache,
    RolloutPolicy,
    evaluate_end_of_turn,
)
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.turn import apply_move
from cardrules.prestige._moves import PASS, Move
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import AnnouncementKind

NETWORK: Final = ValueNetwork(weights.ROWS, weights.OUTPUT)

MAX_LETHAL_ACTIONS: Final = 3
LETHAL_SEARCH_BUDGET: Final = 60_000
_PLANNING_BUDGET: Final = 30_000
_ROLLOUT_BUDGET: Final = 12_000
_COMPARISON_BUDGET: Final = 100_000
_TOTAL_BUDGET: Final = 150_000
_MAX_HEURISTIC_MULTIPLIER: Final = 0.02  # up to this, `HEURISTIC_NETWORK` is used
_BEAM_WIDTH: Final = 5
_MAX_LINES: Final = 4
_PASS_LINE: Final[Line] = (PASS,)
_PRUNING_MARGIN: Final = 0.35  # in log-odds: a plan this far below the best gets no rollout


class PrestigeEvaluator:
    def __init__(self, view: View, network: ValueNetwork, options: SearchOptions) -> None:
        self.seat, self.options = view.me, options
        self.network = (
            network if options.budget_multiplier > _MAX_HEURISTIC_MULTIPLIER else HEURISTIC_NETWORK
        )
        self.uses_rollouts = options.budget_multiplier >= 1
        self.budget = SearchBudget(
            max(options.scale_budget(_TOTAL_BUDGET), _TOTAL_BUDGET), options.stop
        )
        self.comparison_budget = options.scale_budget(_COMPARISON_BUDGET)
        self.line_values: dict[Line, float] = {}
        self._plan_cache: PlanCache = {}  # an evaluator serves one view, which bounds it
        self._is_opponents_turn = view.active == 1 - self.seat

    def is_endgame(self) -> bool:
        # All cards are known only when both decks are empty, and then passing is a forced win.
        return False

    def get_best_response_probability(self) -> float:
        # The opponent's mulligan depends only on its own hand, so it needs no opponent model.
        return 1.0

    def find_winning_move(self, state: State) -> Move | None:
        budget = self._allocate_budget(LETHAL_SEARCH_BUDGET)
        move = find_winning_move(
            state, self.seat, MAX_LETHAL_ACTIONS if self.uses_rollouts else 1, budget
        )
        self.budget.remaining += budget.remaining
        return move

    def list_candidate_lines(self, state: State) -> list[Line]:
        candidates = list_candidate_moves(state, self.seat)
        if len(candidates) == 1:
            return [(candidates[0],)]
        budget, is_extended = (
            self._allocate_budget(_PLANNING_BUDGET),
            self.options.budget_multiplier > 1,
        )
        width = _BEAM_WIDTH * (4 if is_extended else 1)
        ranked_lines = Planner(self.seat, self.network, budget).rank_lines(
            state, width, MAX_PLAN_ACTIONS
        )
        self.budget.remaining += budget.remaining
        self.line_values = {line: line_value for line_value, line in reversed(ranked_lines)}
        lines = self._filter_lines(state, [line for _, line in ranked_lines])[
            : _MAX_LINES * (1 + is_extended)
        ]
        if self.uses_rollouts and self._can_reserve_energy(state) and _PASS_LINE not in lines:
            lines.append(_PASS_LINE)
        return lines[:1] if len({line[0] for line in lines}) == 1 else lines

    def _filter_lines(self, state: State, ranked_lines: list[Line]) -> list[Line]:
        """Return the best line for each prefix, except those that rank below passing.

        Only the top line may start with an Assign. If rollout noise chose the bearer, the next plan
        would reassign the equipment.
        """
        best_value = self.line_values[ranked_lines[0]]
        min_value = (
            best_value - _PRUNING_MARGIN
            if self.uses_rollouts
            else self.line_values.get(_PASS_LINE, best_value)
        )
        if state.combat is not None and state.announcement is None:
            return [line for line in ranked_lines if self.line_values[line] >= min_value]
        if self._is_assigning(state):
            return ranked_lines[:1]
        lines_by_prefix = {_get_line_prefix(ranked_lines[0]): ranked_lines[0]}
        for previous_line, line in pairwise(ranked_lines):
            if previous_line[0] is PASS or self.line_values[line] < min_value:
                break
            ends_turn = line == _PASS_LINE and would_pass_end_turn(state)
            if not (ends_turn or isinstance(line[0], moves.Assign)):
                lines_by_prefix.setdefault(_get_line_prefix(line), line)
        return list(lines_by_prefix.values())

    def _is_assigning(self, state: State) -> bool:
        pending = state.reaction or state.announcement
        if pending is None or pending.seat != self.seat:
            return False
        return pending.action.kind is AnnouncementKind.ASSIGN

    def _can_reserve_energy(self, state: State) -> bool:
        """Return whether the seat, in a main phase, can pay for a Reaction in its hand."""
        seat_state = state.seats[self.seat]
        reactions = [
            state.cards[id] for id in seat_state.hand if state.cards[id].answers is not None
        ]
        is_idle = state.announcement is None and state.combat is None
        return is_idle and any(card.play.get_payments(seat_state.ready) for card in reactions)

    def evaluate_line(self, state: State, line: Line) -> float:
        line_value = self.line_values.get(line)
        planner_score = (
            None if line_value is None else sigmoid(-line_value if self.seat else line_value)
        )
        if planner_score is not None and not self.uses_rollouts:
            return planner_score
        this_turn_score, next_turn_score = self._run_rollout(state, line, 1)
        return (
            this_turn_score
            + (this_turn_score if planner_score is None else planner_score)
            + 2 * next_turn_score
        ) / 4

    def evaluate_state(self, state: State) -> float:
        return self._run_rollout(state, (), 0)[0]

    def get_estimate_sample_count(self) -> int:
        # The opponent's turn is planned for each sampled hand, which is most of the cost.
        return 2 if self._is_opponents_turn else 3

    def estimate_score(self, state: State) -> float:
        """Roll out to the end of the turn, the only point that the network evaluates.

        A seat that has the same options in several samples plans once for all of them.
        """
        return self._run_rollout(state, (), 0, self._plan_cache)[0]

    def _run_rollout(
        self, state: State, line: Line, extra_turns: int, plan_cache: PlanCache | None = None
    ) -> list[float]:
        """Return seat 0's expected score at the end of this turn and of each of `extra_turns`."""
        budget, turn = SearchBudget(_ROLLOUT_BUDGET), max(state.turn, 1)
        policy, state = (
            RolloutPolicy(self.network, budget, 1),
            state.copy_without_history(state.chance),
        )
        policy.lines[self.seat], policy.plan_cache = line, plan_cache
        viewer = None
        if plan_cache is not None and self._is_opponents_turn:
            # The network then ignores the rest of the sampled hand, which only adds variance.
            policy.greedy_seat, viewer = 1 - self.seat, self.seat
        if line == _PASS_LINE and self._can_reserve_energy(state):
            while state.outcome is None and not would_pass_end_turn(state) and budget.remaining > 0:
                seat = state.to_act[0]
                move, state.to_act = policy.choose_move(state, seat), ()
                apply_move(state, seat, move)
            policy.lines[self.seat] = _PASS_LINE
        values = []
        for turn_offset in range(extra_turns + 1):
            policy.play_to_end_of_turn(state, turn + turn_offset)
            values.append(evaluate_end_of_turn(state, viewer, self.network))
            policy.lines = [(), ()]
            policy.lines[state.active] = (PASS,)
        self.budget.remaining -= _ROLLOUT_BUDGET - budget.remaining
        return values

    def _allocate_budget(self, amount: int) -> SearchBudget:
        """Split off a budget for one search. The caller must add its remainder back."""
        amount = max(self.options.scale_budget(amount), amount)
        self.budget.remaining -= amount
        return SearchBudget(amount, self.options.stop)


def _get_line_prefix(line: Line) -> Line:
    """Return the first move of `line`, with the mode or target that follows it."""
    return (
        line[:2] if len(line) > 1 and isinstance(line[1], moves.Target | moves.Mode) else line[:1]
    )
