"""Beam search over one seat's moves, simulated on the engine and evaluated by a network.

A plan grows by one complete action at a time, with its mode, targets and payment. The opponent is
assumed to play no Reaction. A position's value is the value after its best attack.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from cardrules._core.interfaces.search import SearchBudget
from cardrules._core.value_network import ValueNetwork
from cardrules.prestige import _moves as moves
from cardrules.prestige._ai.block_simulation import CombatModel
from cardrules.prestige._ai.combat_search import WIN_VALUE, CombatSearch
from cardrules.prestige._ai.move_pruning import list_candidate_moves
from cardrules.prestige._ai.position import Position, UnitCache
from cardrules.prestige._engine.actions import get_action
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.turn import MOVE_HANDLERS, advance_to_decision, apply_move
from cardrules.prestige._moves import PASS, Move
from cardrules.prestige._view_parts import Phase, Stage
from cardrules.prestige.events import Announced

type Line = tuple[Move, ...]

# An action must gain more than its penalty. The network overvalues nearly any reassignment of
# equipment, so that must gain as much as a new attacker or blocker.
_ACTION_PENALTY: Final = 0.01
_REASSIGNMENT_PENALTY: Final = 0.2
_MAX_BUDGET_OVERRUN: Final = 20_000  # for finishing an action that has started
_MAX_SIMULATED_ATTACKS: Final = 4  # when pruning, besides the largest attack
_ACTION_TYPES: Final = (moves.Play, moves.Activate, moves.Assign, moves.Ransom)
_WINDOW: Final = Stage.WINDOW
_FIRST_MAIN: Final = Phase.FIRST_MAIN
_SECOND_MAIN: Final = Phase.SECOND_MAIN


class Plan:
    """A sequence of one seat's moves, and the resulting state."""

    __slots__ = ("actions", "line", "net_value", "penalty", "state", "value")

    def __init__(self, line: Line, state: State, value: float) -> None:
        self.line, self.state, self.value = line, state, value
        self.actions: frozenset[Line] = frozenset()
        self.penalty = 0.0
        self.net_value = value

    def get_ordered_line(self, start: State) -> Line:
        """Return the moves, or `pass`. An unanswerable action precedes Assigns: it may add a
        bearer.
        """
        line = self.line
        action_indices = [
            index for index, move in enumerate(line) if isinstance(move, _ACTION_TYPES)
        ]
        for start_index, end_index in pairwise(
            [*action_indices, len(line)] if 0 in action_indices else []
        ):
            if line[start_index] in start.legal[start.active] and is_unanswerable(
                start, line[start_index]
            ):
                return line[start_index:end_index] + line[:start_index] + line[end_index:]
            if not isinstance(line[start_index], moves.Assign):
                break
        return line or (PASS,)


class Planner:
    """Every value is the log-odds that `seat` wins, evaluated without the opponent's hand."""

    def __init__(
        self, seat: int, network: ValueNetwork, budget: SearchBudget, *, prunes: bool = False
    ) -> None:
        """If `prunes`, an ability or Assign that gains nothing is not retried later in a plan,
        and fewer attacks are evaluated.
        """
        self.seat, self.network, self.budget, self.prunes = seat, network, budget, prunes
        self._pruned_moves: set[Move] = set()
        self._attack_gains: dict[tuple[object, ...], float] = {}
        self._unit_cache: UnitCache = {}

    def rank_lines(self, state: State, width: int, depth: int) -> list[tuple[float, Line]]:
        """Return `(net_value, line)` for each continuation from the seat's prompt, best first."""
        legal = state.legal[self.seat]
        if legal and isinstance(legal[0], moves.Attack):
            return self._rank_attacks(state)
        if legal and isinstance(legal[0], moves.Block):
            return [
                (-value, line) for value, line in self._build_combat_search(state).rank_defenses()
            ]
        return [
            (plan.net_value, plan.get_ordered_line(state))
            for plan in self.search_plans(state, width, depth)
        ]

    def find_best_line(self, state: State, width: int, depth: int) -> Line:
        """Return the first line of `rank_lines`, or a close one, at a lower cost."""
        candidates = list_candidate_moves(state, self.seat)
        if len(candidates) == 1:
            return (candidates[0],)
        if isinstance(candidates[0], moves.Attack | moves.Block):
            return self.rank_lines(state, width, depth)[0][1]
        best = self.search_plans(state, width, depth)[0]
        has_drawn = len(best.state.seats[self.seat].deck) < len(state.seats[self.seat].deck)
        is_complete = (
            self._can_start_action(state) and self._can_start_action(best.state) and not has_drawn
        )
        line = best.get_ordered_line(state)
        return (*line, PASS) if is_complete and best.line else line

    def search_plans(self, state: State, width: int, depth: int) -> list[Plan]:
        """Return every plan that the beam visits within `depth` actions, best first."""
        if self._can_start_action(state):
            beam = [Plan((), state, self.evaluate_state(state))]
        else:
            beam = self._expand_prompt(state, ())
            beam = self._drop_truncated_plan(beam) or beam
            self._penalize_reactions(state, beam)
        results = beam.copy()
        for _ in range(depth):
            beam.sort(key=_get_net_value, reverse=True)
            if beam[0].value > WIN_VALUE / 2:
                break
            extensions: dict[frozenset[Line], Plan] = {}
            for plan in beam[:width]:
                if not (plan.actions and self.budget.is_exhausted()):
                    self._extend_plan(plan, extensions)
            # A narrow beam drops an action that only prepares another.
            min_net_value = -2 * WIN_VALUE if width > 2 else beam[0].net_value
            beam = [plan for plan in extensions.values() if plan.net_value > min_net_value]
            results += extensions.values()
            if not beam:
                break
        results.sort(key=_get_net_value, reverse=True)
        return results

    def evaluate_state(self, state: State) -> float:
        if state.outcome is not None:
            return self._get_terminal_value(state)
        position = self._build_position(state)
        value = position.evaluate()
        if self.anticipates_attack(state):
            combat = CombatModel(state, self.budget)
            if combat.eligible_attackers or combat.declared_attackers:
                key = combat.get_cache_key()
                if key not in self._attack_gains:
                    self._attack_gains[key] = (
                        CombatSearch(combat, position).evaluate_best_attack(self.prunes) - value
                    )
                value = min(value + self._attack_gains[key], WIN_VALUE - 1)
        return value if state.active == self.seat else -value

    def anticipates_attack(self, state: State) -> bool:
        """Return whether the value of `state` includes the gain of the best attack."""
        return state.phase is not _SECOND_MAIN

    def is_prunable(self, move: Move) -> bool:
        return self.prunes and not isinstance(move, moves.Play)

    def is_candidate_move(self, plan: Plan, move: Move) -> bool:
        return move is not PASS and not (self._pruned_moves and move in self._pruned_moves)

    def compute_penalty(self, plan: Plan, move: Move) -> float:
        """Return the penalty of `move`, which includes any gain from paying its cost alone."""
        state = plan.state
        if isinstance(move, moves.Assign):
            return _REASSIGNMENT_PENALTY if _is_reassignment(state, move) else _ACTION_PENALTY
        if is_unanswerable(state, move):
            return _ACTION_PENALTY
        self.budget.remaining -= 10
        cancelled_state = state.apply_to_copy(_play_cancelled, self.seat, move, state.chance)
        return _ACTION_PENALTY + max(
            self.evaluate_state(self._resolve_prompts(cancelled_state, (), False)[0]) - plan.value,
            0.0,
        )

    def apply_move(self, state: State, move: Move) -> State:
        state = state.apply_to_copy(apply_move, state.to_act[0], move, state.chance)
        self.budget.remaining -= get_move_cost(state)
        return state

    def _penalize_reactions(self, state: State, plans: list[Plan]) -> None:
        """Apply the action penalty to each Reaction in `plans` that is better than passing."""
        pass_values = [plan.value for plan in plans if plan.line[:1] == (PASS,)]
        for plan in plans if pass_values else []:
            if isinstance(plan.line[0], moves.Play) and plan.value > pass_values[0]:
                plan.penalty = self.compute_penalty(Plan((), state, pass_values[0]), plan.line[0])
                plan.net_value -= plan.penalty

    def _rank_attacks(self, state: State) -> list[tuple[float, Line]]:
        """Rank the attacks. `CombatSearch` ignores triggers, so simulate each if any fires."""
        results = self._build_combat_search(state).rank_attacks(1)
        largest_attack = max([line for _, line in results], key=_count_attackers)
        if not any(
            entry[0] is Announced for entry in self._declare_attackers(state, largest_attack).log
        ):
            return results
        if self.prunes:
            results = [
                entry
                for rank, entry in enumerate(results)
                if rank < _MAX_SIMULATED_ATTACKS or entry[1] is largest_attack
            ]
        simulated: list[tuple[float, Line]] = []
        for _, line in results:
            if len(simulated) < 2 or self.budget.remaining > 0:
                value = self.evaluate_state(
                    self._resolve_prompts(self._declare_attackers(state, line), (), True)[0]
                )
                simulated.append((value - _ACTION_PENALTY / 10 * _count_attackers(line), line))
        return sorted(simulated, key=lambda entry: -entry[0])

    def _declare_attackers(self, state: State, attack: Line) -> State:
        for move in attack:
            state = self.apply_move(state, move)
        return state

    def _extend_plan(self, plan: Plan, extensions: dict[frozenset[Line], Plan]) -> None:
        if not self._can_start_action(plan.state):
            return
        for move in plan.state.legal[self.seat]:
            if self.budget.remaining <= 0 or not self.is_candidate_move(plan, move):
                continue
            if plan.actions | {(move,)} in extensions:
                continue
            branches = self._drop_truncated_plan(
                self._expand_prompt(self.apply_move(plan.state, move), (move,))
            )
            has_gain = any(branch.value > plan.value for branch in branches)
            penalty = plan.penalty + (
                self.compute_penalty(plan, move) if has_gain else _ACTION_PENALTY
            )
            if self.is_prunable(move) and all(
                branch.value - penalty <= plan.net_value for branch in branches
            ):
                self._pruned_moves.add(move)
            for branch in branches:
                # Permutations of the same actions nearly always reach the same state.
                choices = tuple(
                    [choice for choice in branch.line if not isinstance(choice, moves.Pay)]
                )
                while choices in plan.actions:
                    choices += choices[:1]
                branch.actions, branch.line = plan.actions | {choices}, plan.line + branch.line
                branch.penalty, branch.net_value = penalty, branch.value - penalty
                if (
                    branch.actions not in extensions
                    or extensions[branch.actions].net_value < branch.net_value
                ):
                    extensions[branch.actions] = branch

    def _expand_prompt(self, state: State, line: Line) -> list[Plan]:
        """Return a resolved plan for each candidate move of the seat's prompt, if it has one."""
        branches = [(state, line)]
        if not is_quiescent(state) and state.to_act[0] == self.seat:
            branches = []
            for move in self._list_candidate_moves(state, self.seat):
                if self.budget.remaining > 0 or not branches:
                    branches.append((self.apply_move(state, move), (*line, move)))
        plans: list[Plan] = []
        for branch, prefix in branches:
            if self.budget.remaining > 0 or not plans:
                end_state, full_line = self._resolve_prompts(branch, prefix, True)
                plans.append(Plan(full_line, end_state, self.evaluate_state(end_state)))
        return plans

    def _drop_truncated_plan(self, plans: list[Plan]) -> list[Plan]:
        """Drop the last plan if the budget ran out during it: its value is not comparable."""
        return plans if self.budget.remaining > 0 or plans[-1].value == WIN_VALUE else plans[:-1]

    def _resolve_prompts(
        self, state: State, line: Line, search_all_moves: bool
    ) -> tuple[State, Line]:
        """Play to a quiescent state, by the first candidate moves or, if `search_all_moves`, the
        best.
        """
        while not is_quiescent(state) and self.budget.remaining > -_MAX_BUDGET_OVERRUN:
            seat = state.to_act[0]
            candidates = self._list_candidate_moves(state, seat)
            move = candidates[0]
            if search_all_moves and len(candidates) > 1:
                best_value = -2 * WIN_VALUE
                for candidate in candidates:
                    if self.budget.remaining > 0:
                        value = self.evaluate_state(
                            self._resolve_prompts(self.apply_move(state, candidate), (), False)[0]
                        )
                        if (value if seat == self.seat else -value) > best_value:
                            move, best_value = candidate, value if seat == self.seat else -value
            state, line = self.apply_move(state, move), (*line, move) if seat == self.seat else line
        return state, line

    def _list_candidate_moves(self, state: State, seat: int) -> Sequence[Move]:
        if not is_window_open(state):
            return list_candidate_moves(state, seat)
        return state.legal[seat][::-1] if seat == self.seat else (PASS,)

    def _can_start_action(self, state: State) -> bool:
        in_main_phase = state.phase is _FIRST_MAIN or state.phase is _SECOND_MAIN
        return in_main_phase and is_quiescent(state) and self.seat in state.to_act

    def _get_terminal_value(self, state: State) -> float:
        winner = state.outcome.winner if state.outcome else None
        return 0.0 if winner is None else WIN_VALUE if winner == self.seat else -WIN_VALUE

    def _build_position(self, state: State) -> Position:
        self.budget.remaining -= 22 + len(state.field) * (3 + len(state.bonus_sources) // 4)
        return Position(state, self.seat, self.network, self._unit_cache)

    def _build_combat_search(self, state: State) -> CombatSearch:
        return CombatSearch(CombatModel(state, self.budget), self._build_position(state))


class GreedyPlanner(Planner):
    """A cheaper planner for a sampled hand, whose randomness outweighs the planning errors.

    It chooses actions without regard to the attack, and retries none that gained nothing.
    """

    def anticipates_attack(self, state: State) -> bool:
        return state.combat is not None

    def is_prunable(self, move: Move) -> bool:
        return True

    def compute_penalty(self, plan: Plan, move: Move) -> float:
        return _REASSIGNMENT_PENALTY if _is_reassignment(plan.state, move) else _ACTION_PENALTY


def is_quiescent(state: State) -> bool:
    """Return whether the game is over, or no announcement or damage assignment is pending."""
    if state.outcome is not None:
        return True
    legal = state.legal[state.to_act[0]]
    return state.announcement is None and bool(legal) and not isinstance(legal[0], moves.Deal)


def is_window_open(state: State) -> bool:
    pending = state.reaction or state.announcement
    return pending is not None and pending.stage is _WINDOW


def would_pass_end_turn(state: State) -> bool:
    return state.phase is _SECOND_MAIN and state.announcement is None and state.outcome is None


def get_move_cost(state: State) -> int:
    """Return the budget cost of the move that produced `state`."""
    legal_move_count = len(state.legal[0]) + len(state.legal[1])
    return (
        7
        + legal_move_count
        + len(state.log)
        + len(state.field) * (4 + len(state.bonus_sources)) // 8
    )


def is_unanswerable(state: State, move: Move) -> bool:
    """Return whether `move` is a main-phase action that no Reaction can answer."""
    if isinstance(move, moves.Play):
        card = state.cards[move.card]
        return card.answers is None and card.play.window is None
    if isinstance(move, moves.Activate | moves.Assign | moves.Ransom):
        action = get_action(state.field[move.id], move)
        return action is not None and action.window is None
    return False


def _is_reassignment(state: State, move: Move) -> bool:
    """Return whether `move` takes equipment from a bearer that is not captive."""
    bearer = state.field[move.id].bearer if isinstance(move, moves.Assign) else None
    return bearer is not None and not state.field[bearer].captive


def _count_attackers(attack: Line) -> int:
    return len(attack) - attack.count(PASS)


def _get_net_value(plan: Plan) -> float:
    return plan.net_value


def _play_cancelled(state: State, seat: int, move: Move) -> None:
    MOVE_HANDLERS[type(move)](state, seat, move)
    state.get_innermost_announcement().cancelled = True
    advance_to_decision(state)
