"""Search for a forced win in this turn: a few actions, then an attack.

This is `beam_search` with another evaluation: the less prestige the opponent retains after an
attack against its minimum-damage defense, the higher the value.
"""

from typing import Final

from cardrules._core.interfaces.search import SearchBudget
from cardrules.prestige import _moves as moves
from cardrules.prestige import cards
from cardrules.prestige._ai.beam_search import (
    Plan,
    Planner,
    is_quiescent,
    is_unanswerable,
    would_pass_end_turn,
)
from cardrules.prestige._ai.block_simulation import CombatModel
from cardrules.prestige._ai.combat_search import WIN_VALUE
from cardrules.prestige._ai.features import HEURISTIC_NETWORK
from cardrules.prestige._engine.state import State
from cardrules.prestige._moves import PASS, Move
from cardrules.prestige.events import PrestigeChanged

_COMBAT_TRIGGERS: Final = (cards.Attacks, cards.Hits, cards.Dies)
_BEAM_WIDTH: Final = 16
_PRESTIGE_PER_ACTION: Final = 4  # assumed gain of an action, for pruning
_BUDGET_FLOOR: Final = -100_000  # below this, even a winning attack is not simulated


def find_winning_move(
    state: State, seat: int, max_actions: int, budget: SearchBudget
) -> Move | None:
    if state.active != seat or not state.turn:
        return None
    planner, first_move = (
        _LethalPlanner(state, budget, max_actions > 1),
        state.get_legal_moves(seat)[0],
    )
    if isinstance(first_move, moves.Attack):
        value, excluded_attacks = planner.find_best_attack(state)
        return _get_next_attack_move(state, excluded_attacks) if value == WIN_VALUE else None
    if isinstance(first_move, moves.Resource):
        return None
    if is_quiescent(state) and not planner.is_within_range(state, max_actions):
        return None
    best = planner.search_plans(
        state, _BEAM_WIDTH, max_actions if is_quiescent(state) else max_actions - 1
    )[0]
    return (best.line or (PASS,))[0] if best.value == WIN_VALUE else None


def _get_next_attack_move(state: State, excluded_attacks: list[Move]) -> Move:
    return next(move for move in state.legal[state.active] if move not in excluded_attacks)


def _count_damaged_units(state: State, seat: int) -> int | None:
    """Return how many units the combat triggers can damage, or None if they may otherwise help
    `seat` to win.
    """
    draw_count = damaged_count = 0
    for piece in state.field.values():
        card = piece.data
        if card.whenever_triggers:
            return None
        for trigger, indices in card.triggers.items():
            for index in indices if trigger in _COMBAT_TRIGGERS else ():
                if card.abilities[index].modes:
                    return None
                for step in card.abilities[index].steps:
                    if isinstance(step, cards.Draw) and isinstance(step.amount, int):
                        draw_count += step.amount
                    elif isinstance(step, cards.Damage) and isinstance(step.subject, cards.Ref):
                        damaged_count += 1
                    elif not isinstance(step, cards.Discard):
                        return None
    return None if draw_count > len(state.seats[1 - seat].deck) else damaged_count


class _LethalPlanner(Planner):
    def __init__(self, root: State, budget: SearchBudget, ranks_failures: bool) -> None:
        super().__init__(root.active, HEURISTIC_NETWORK, budget)
        self.root = root
        self.ranks_failures = ranks_failures  # False if only a win's value is read
        self.declared: list[Move] = []
        # the attack gave the defender prestige, or cost the attacker some
        self.has_adverse_effect = False

    def is_within_range(self, state: State, max_actions: int) -> bool:
        """Return whether a win is plausible, by the damage of an attack that is not blocked."""
        combat = CombatModel(state, self.budget)
        combat.blockers = []
        combat.build_block_options(include_multi_blocks=False)
        max_damage = sum(
            [unit.block_options[0].prestige_taken for unit in combat.eligible_attackers]
        )
        return state.seats[1 - self.seat].prestige - max_damage <= _PRESTIGE_PER_ACTION * (
            max_actions + 1
        )

    def is_candidate_move(self, plan: Plan, move: Move) -> bool:
        """Exclude a card that the plan drew: that draw is not guaranteed."""
        if not isinstance(move, moves.Play):
            return move is not PASS
        root_hand, seat_state = self.root.seats[self.seat].hand, plan.state.seats[self.seat]
        return plan.line.count(move) < root_hand.count(move.card) or move.card in seat_state.known

    def compute_penalty(self, plan: Plan, move: Move) -> float:
        """Prefer the winning line with fewer Reaction windows."""
        return 0.001 if is_unanswerable(plan.state, move) else 0.0015

    def evaluate_state(self, state: State) -> float:
        return self.find_best_attack(state)[0]

    def find_best_attack(self, state: State) -> tuple[float, list[Move]]:
        """Return `(value, excluded_attacks)`. All units attack, unless that has an adverse
        effect.
        """
        if not (self.ranks_failures or self._may_win_by_attack(state)):
            return -WIN_VALUE, []
        self.declared, self.has_adverse_effect = [], False
        best, excluded_attacks = self._simulate_attack(state, []), list[Move]()
        for move in self.declared.copy() if self.has_adverse_effect else []:
            if (
                best < WIN_VALUE
                and (value := self._simulate_attack(state, [*excluded_attacks, move])) > best
            ):
                best, excluded_attacks = value, [*excluded_attacks, move]
        return best, excluded_attacks

    def _may_win_by_attack(self, state: State) -> bool:
        """Return False if one defense survives, even without a blocker for each damaged unit.

        This is much faster than a simulation. It ignores the auras and bonds of damaged units.
        """
        damaged_count = _count_damaged_units(state, self.seat)
        if damaged_count is None or state.outcome or not is_quiescent(state):
            return True
        combat = CombatModel(state, self.budget)
        attackers = combat.declared_attackers + combat.eligible_attackers
        unblocked_damage = damaged_count * max([0, *[unit.attack for unit in attackers]])
        prestige = state.seats[1 - self.seat].prestige
        return combat.compute_greedy_damage() + unblocked_damage >= prestige

    def apply_move(self, state: State, move: Move) -> State:
        next_state = super().apply_move(state, move)
        if isinstance(move, moves.Attack):
            self.declared.append(move)
        for entry in next_state.log:
            if PrestigeChanged in entry[1:2] and (entry[2] == self.seat) == (entry[3] < 0):
                self.has_adverse_effect = True
        return next_state

    def _simulate_attack(self, state: State, excluded_attacks: list[Move]) -> float:
        while (
            state.outcome is None
            and not would_pass_end_turn(state)
            and state.turn == self.root.turn
        ):
            if self.budget.remaining < _BUDGET_FLOOR:
                break
            first_move = state.get_legal_moves(state.to_act[0])[0]
            if not is_quiescent(state):
                state = self._resolve_combat_prompt(state)
            elif isinstance(first_move, moves.Block):
                combat = CombatModel(state, self.budget)
                combat.build_block_options(include_multi_blocks=False)
                for move in combat.build_block_moves(
                    combat.find_min_damage_defense(combat.declared_attackers)
                ):
                    state = self.apply_move(state, move)
            elif isinstance(first_move, moves.Attack):
                state = self.apply_move(state, _get_next_attack_move(state, excluded_attacks))
            else:
                state = self.apply_move(state, PASS)
        if state.outcome is not None:
            return self._get_terminal_value(state)
        remaining_prestige = state.seats[1 - self.seat].prestige
        return -WIN_VALUE * remaining_prestige / (remaining_prestige + WIN_VALUE)

    def _resolve_combat_prompt(self, state: State) -> State:
        """Answer a prompt during combat with the move that is best for its seat by prestige
        alone.
        """
        seat = state.to_act[0]
        branches = [
            self.apply_move(state, move) for move in self._list_candidate_moves(state, seat)
        ]
        if len(branches) == 1:
            return branches[0]
        remaining_prestige = [
            self._resolve_prompts(branch, (), False)[0].seats[1 - self.seat].prestige
            for branch in branches
        ]
        return branches[
            remaining_prestige.index(
                min(remaining_prestige) if seat == self.seat else max(remaining_prestige)
            )
        ]
