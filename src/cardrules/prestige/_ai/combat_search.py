"""Search over complete attacks and defenses, evaluated by a network.

Every value is the log-odds that the active seat wins.
"""

from typing import Final

from cardrules.prestige import _moves as moves
from cardrules.prestige._ai.block_simulation import BlockOption, Combatant, CombatModel
from cardrules.prestige._ai.position import Position
from cardrules.prestige._engine.combat import is_exhausted_by_attacking
from cardrules.prestige._moves import PASS, Move

WIN_VALUE: Final = 30.0

_MIN_VALUE_PER_ATTACK: Final = 0.03  # lower bound of a unit's value
_MIN_GAIN: Final = 0.001
_BLOCK_SEARCH_PASSES: Final = 2
_MAX_EXHAUSTIVE_ATTACKERS: Final = 3


class CombatSearch:
    def __init__(self, combat: CombatModel, position: Position) -> None:
        self.combat, self.position, self.budget = combat, position, combat.budget
        self._prestige_value_cache: dict[int, float] = {}
        self._exhausting_mask = 0
        attackers = combat.declared_attackers + combat.eligible_attackers
        for unit in attackers:
            if position.units_by_id[unit.id].can_block and is_exhausted_by_attacking(
                combat.state, unit.piece
            ):
                self._exhausting_mask |= unit.bit
        if combat.blockers or combat.state.blocks:
            declared_blockers = [
                unit for attacker in attackers for unit in attacker.declared_blockers
            ]
            self._assign_unit_values(attackers, 0)
            self._assign_unit_values(combat.blockers + declared_blockers, 1)
        combat.build_block_options(include_multi_blocks=True)

    def _assign_unit_values(self, units: list[Combatant], side: int) -> None:
        """Set each unit's value to what its seat would lose without it."""
        position = self.position
        own_prestige, opponent_prestige = position.prestige
        current_value = -self._evaluate_prestige(opponent_prestige)
        for unit in units:
            self.budget.remaining -= 6 + len(position.units_by_id)
            reduced_row_sum = position.row_sum - position.units_by_id[unit.id].row_sum
            loss = current_value - position.evaluate_with_changes(
                reduced_row_sum, own_prestige, opponent_prestige, 0, 0
            )
            unit.value = max(
                -loss if side else loss, _MIN_VALUE_PER_ATTACK * (max(unit.attack, 0) + 1)
            )

    def rank_attacks(self, pass_count: int) -> list[tuple[float, tuple[Move, ...]]]:
        """Return `(value, line)` for each way to finish declaring attackers, best first.

        The defender improves its greedy defense by `pass_count` passes of local search.
        """
        eligible, values = self._search_attacks(pass_count, False)
        results = []
        for attacker_mask in sorted(values, key=lambda attacker_mask: -values[attacker_mask]):
            line: list[Move] = [
                moves.get_attack_move(unit.id) for unit in eligible if unit.bit & attacker_mask
            ]
            needs_pass = len(line) < len(self.combat.eligible_attackers)
            results.append((values[attacker_mask], (*line, PASS) if needs_pass else tuple(line)))
        return results

    def evaluate_best_attack(self, prunes: bool) -> float:
        """Return the first value of ``rank_attacks(0)``.

        If `prunes`, the costly search from the full set runs only if that set is the best so far.
        """
        return max(self._search_attacks(0, prunes)[1].values())

    def rank_defenses(self) -> list[tuple[float, tuple[Move, ...]]]:
        """Return `(value, line)` for each defense visited, the defender's best first."""
        visited = self._search_defenses(self.combat.declared_attackers, _BLOCK_SEARCH_PASSES)
        values = {self.combat.build_block_moves(defense): value for value, defense in visited}
        results = [(value + _MIN_GAIN * len(line), line) for line, value in values.items()]
        return sorted(results, key=lambda entry: entry[0])

    def _search_attacks(
        self, pass_count: int, prunes: bool
    ) -> tuple[list[Combatant], dict[int, float]]:
        """Return the useful attackers, and the value of each visited mask of them."""
        # Exclude harmless attackers: the network may even prefer such a unit dead.
        eligible = [
            unit for unit in self.combat.eligible_attackers if not self.combat.is_harmless(unit)
        ]
        eligible.sort(key=lambda unit: -unit.attack - unit.value)
        values: dict[int, float] = {}
        all_mask = sum([unit.bit for unit in eligible])
        if len(eligible) <= _MAX_EXHAUSTIVE_ATTACKERS:
            masks = [0]
            for unit in eligible:
                masks += [attacker_mask | unit.bit for attacker_mask in masks]
            for attacker_mask in masks:
                self._evaluate_attack(attacker_mask, values, pass_count)
        else:  # greedy search from the empty set and from the full set
            for attacker_mask, units in [(0, eligible), (all_mask, eligible[::-1])]:
                best = self._evaluate_attack(attacker_mask, values, pass_count)
                if prunes and best < max(values.values()):
                    break
                for unit in units:
                    if (
                        self.budget.remaining > 0
                        and self._evaluate_attack(attacker_mask ^ unit.bit, values, pass_count)
                        > best
                    ):
                        attacker_mask ^= unit.bit
                        best = values[attacker_mask]
        return eligible, values

    def _evaluate_attack(
        self, attacker_mask: int, values: dict[int, float], pass_count: int
    ) -> float:
        value = values.get(attacker_mask)
        if value is None:
            added_attackers = [
                unit for unit in self.combat.eligible_attackers if unit.bit & attacker_mask
            ]
            attackers = self.combat.declared_attackers + added_attackers
            if pass_count:
                value = min([entry[0] for entry in self._search_defenses(attackers, pass_count)])
            else:
                value = self._evaluate_defense(self._build_greedy_defense(attackers))
            # Each attacker must gain at least `_MIN_GAIN`, which excludes attacks with no effect.
            value = values[attacker_mask] = value - _MIN_GAIN * len(added_attackers)
        return value

    def _search_defenses(
        self, attackers: list[Combatant], pass_count: int
    ) -> list[tuple[float, list[BlockOption]]]:
        """Return the greedy defense and each one visited by changing one option of the best."""
        best = self._build_greedy_defense(attackers)
        min_value = self._evaluate_defense(best)
        visited = [(min_value, best)]
        for _ in range(pass_count):
            start, options = best, {unit.id: unit.block_options for unit in attackers}
            for index in range(len(best)):
                for new_option in options[best[index].id]:
                    if new_option is best[index] or self.budget.remaining <= 0:
                        continue
                    neighbor = [
                        options[option.id][0]
                        if option.blocker_mask & new_option.blocker_mask
                        else option
                        for option in best
                    ]
                    neighbor[index] = new_option
                    value = self._evaluate_defense(neighbor)
                    visited.append((value, neighbor))
                    if value < min_value - _MIN_GAIN:
                        min_value, best = value, neighbor
            if best is start:
                break
        return visited

    def _build_greedy_defense(self, attackers: list[Combatant]) -> list[BlockOption]:
        """Return one option per attacker, by repeatedly choosing the block with the largest gain.

        Once the budget is exhausted, the attackers are handled in order.
        """
        undecided: list[Combatant] = []
        decided: list[BlockOption] = []
        budget, remaining_prestige, used_mask = self.budget, self.position.prestige[1], 0
        for unit in attackers:
            remaining_prestige -= unit.block_options[0].prestige_taken
            if len(unit.block_options) > 1:
                undecided.append(unit)
            else:
                decided.append(unit.block_options[0])
        while undecided:
            best, best_gain, best_attacker = None, _MIN_GAIN, undecided[0]
            candidates = undecided if budget.remaining > 0 else undecided[:1]
            for attacker in candidates:
                options = attacker.block_options
                unblocked_gain, saved, prestige_gain = options[0].gain, 0, 0.0
                budget.remaining -= 1 + len(options) // 4
                for option in options:
                    if option.blocker_mask & used_mask or (
                        remaining_prestige <= 0 and len(option.added_blockers) > 1
                    ):
                        continue
                    if saved != option.prestige_saved:
                        saved = option.prestige_saved
                        prestige_gain = self._evaluate_prestige(
                            remaining_prestige + saved
                        ) - self._evaluate_prestige(remaining_prestige)
                    gain = option.gain - unblocked_gain + prestige_gain
                    if gain > best_gain:
                        best, best_gain, best_attacker = option, gain, attacker
            if best is None:
                if len(candidates) == len(undecided):
                    break
                best = best_attacker.block_options[0]
            decided.append(best)
            undecided.remove(best_attacker)
            used_mask |= best.blocker_mask
            remaining_prestige += best.prestige_saved
        if remaining_prestige <= 0 and used_mask:
            return self.combat.find_min_damage_defense(attackers)
        for unit in undecided:
            decided.append(unit.block_options[0])
        return decided

    def _evaluate_prestige(self, prestige: int) -> float:
        """Return the position's value to the defender if it has `prestige`."""
        if prestige <= 0:
            return WIN_VALUE * (prestige - 1)
        value = self._prestige_value_cache.get(prestige)
        if value is None:
            position = self.position
            self.budget.remaining -= 6 + len(position.units_by_id)
            value = -(
                position.evaluate()
                if prestige == position.prestige[1]
                else position.evaluate_with_changes(
                    position.row_sum, position.prestige[0], prestige, 0, 0
                )
            )
            self._prestige_value_cache[prestige] = value
        return value

    def _evaluate_defense(self, options: list[BlockOption]) -> float:
        position = self.position
        self.budget.remaining -= 14 + 2 * len(position.units_by_id)
        row_sum, network = position.row_sum, position.network
        own_prestige, opponent_prestige = position.prestige
        dead_mask = exhausted_mask = 0
        for option in options:
            dead_mask |= option.dead_mask
            exhausted_mask |= option.bit & self._exhausting_mask
            own_prestige += option.result.prestige_gained
            opponent_prestige -= option.prestige_taken
        if opponent_prestige <= 0:
            return WIN_VALUE - 0.01 * opponent_prestige
        if (
            not (dead_mask or exhausted_mask)
            and (own_prestige, opponent_prestige) == position.prestige
        ):
            return position.evaluate()
        for unit in position.units[0]:
            if unit.bit & dead_mask:
                row_sum -= unit.row_sum
            elif unit.bit & exhausted_mask:
                row_sum += network.sum_rows(unit.exhausted_feature_group, 0) - unit.row_sum
        if dead_mask:
            for unit in position.units[1]:
                if unit.bit & dead_mask:
                    row_sum -= unit.row_sum
        return position.evaluate_with_changes(
            row_sum, own_prestige, opponent_prestige, dead_mask, exhausted_mask
        )
