"""A position's units, and the damage that one side threatens to deal in its next turn."""

from cardrules._core.value_network import ValueNetwork
from cardrules.prestige._ai import features
from cardrules.prestige._ai.block_simulation import Combatant, get_block_result
from cardrules.prestige._engine.card_data import Stats
from cardrules.prestige._engine.legality import (
    find_attack_violation,
    find_block_violation,
    is_out_of_reach,
)
from cardrules.prestige._engine.state import CardInPlay, State
from cardrules.prestige._engine.unit_stats import compute_stats


class Unit:
    """A unit's state after this turn. A set of units is a mask of their `bit` values."""

    __slots__ = (
        "attack",
        "bit",
        "can_attack",
        "can_block",
        "exhausted_feature_group",
        "feature_group",
        "is_active",
        "piece",
        "row_sum",
        "source_stats",
    )

    def __init__(
        self, state: State, piece: CardInPlay, stats: Stats, bit: int, network: ValueNetwork
    ) -> None:
        """`stats` are the current stats of `piece`, with this turn's boost."""
        is_active, exhausted = piece.controller == state.active, piece.exhausted
        self.is_active, self.source_stats = is_active, stats
        if piece.boost or piece.new or piece.damage or exhausted:
            piece = piece.copy()
            piece.boost, piece.damage = None, 0
            piece.new = piece.exhausted = False
            stats = compute_stats(state, piece)
        self.piece, self.bit, self.attack = piece, bit, max(stats.attack, 0)
        self.can_attack = not find_attack_violation(state, piece)
        self.can_block = not ((is_active and exhausted) or find_block_violation(state, piece))
        ready_group, self.exhausted_feature_group = features.get_unit_features(
            is_active,
            piece.data,
            self.attack,
            stats.defense,
            stats.keywords,
            piece.captive,
            self.can_attack,
        )
        self.feature_group = ready_group if self.can_block else self.exhausted_feature_group
        self.row_sum = network.sum_rows(self.feature_group, 0 if is_active else 1)


class Threat:
    """An attack by all of `units` in their next turn, with one of `opponents` per attacker."""

    __slots__ = ("_attackers", "_blocker_mask", "_blocks", "_damage_by_mask")

    def __init__(self, state: State, units: list[Unit], opponents: list[Unit]) -> None:
        attackers = self._attackers = [unit for unit in units if unit.can_attack and unit.attack]
        attackers.sort(key=_get_attack, reverse=True)
        self._blocker_mask = 0
        for unit in opponents:
            if unit.can_block:
                self._blocker_mask |= unit.bit
        self._damage_by_mask: dict[int, int] = {}
        # The result of `_rank_blocks`, or None if any blocker stops all damage of any attacker.
        self._blocks: dict[int, list[tuple[int, int]]] | None = None
        if state.card_set.has_flight or state.card_set.has_glory_or_overrun:
            blockers = [unit for unit in opponents if unit.can_block]
            self._blocks = _rank_blocks(state, attackers, blockers)

    def estimate_damage(self, absent_mask: int) -> int:
        """Return the prestige taken without the units of `absent_mask`.

        Attackers are blocked greedily, strongest first.
        """
        damage = self._damage_by_mask.get(absent_mask)
        if damage is not None:
            return damage
        damage, free_mask = 0, self._blocker_mask & ~absent_mask
        for unit in self._attackers:
            if unit.bit & absent_mask:
                continue
            if not free_mask:
                damage += unit.attack
            elif self._blocks is None:
                free_mask &= free_mask - 1
            else:
                damage += unit.attack
                for blocker_bit, prestige_saved in self._blocks[unit.bit]:
                    if blocker_bit & free_mask:
                        free_mask ^= blocker_bit
                        damage -= prestige_saved
                        break
        self._damage_by_mask[absent_mask] = damage
        return damage


def _get_attack(unit: Unit) -> int:
    return unit.attack


def _rank_blocks(
    state: State, attackers: list[Unit], blockers: list[Unit]
) -> dict[int, list[tuple[int, int]]] | None:
    """Return the legal blocks as `(blocker bit, prestige saved)`, best first, by attacker bit.

    Among equal blocks, the first is by the blocker that saves the least against all `attackers`.
    Return None if every block is legal and saves the whole attack.
    """
    savings = [_list_prestige_savings(state, attacker, blockers) for attacker in attackers]
    if sum(map(sum, savings)) == len(blockers) * sum([unit.attack for unit in attackers]):
        return None
    totals = [sum(column) for column in zip(*savings, strict=True)]
    return {
        attacker.bit: [
            (blockers[index].bit, -negated_saving)
            for negated_saving, _, index in sorted(
                [(-saved, totals[index], index) for index, saved in enumerate(row) if saved > 0]
            )
        ]
        for attacker, row in zip(attackers, savings, strict=True)
    }


def _list_prestige_savings(state: State, attacker: Unit, blockers: list[Unit]) -> list[int]:
    """Return the prestige that each of `blockers` saves, by the engine: 0 for an illegal block."""
    if not attacker.source_stats.keywords:  # only a keyword evades a block, or passes through it
        return [attacker.attack] * len(blockers)
    combatant = Combatant(state, attacker.piece, 0)
    return [
        0
        if is_out_of_reach(state, attacker.piece, blocker.piece)
        else attacker.attack
        - get_block_result(state, [combatant, Combatant(state, blocker.piece, 0)]).prestige_taken
        for blocker in blockers
    ]
