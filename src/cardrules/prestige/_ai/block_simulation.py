"""The result of each possible block, simulated by the engine on a state with only those units.

A combat is modelled as the sum of one `BlockOption` per attacker. That ignores triggers and the
auras of units that die, which appear only when a plan is simulated in full.
"""

from itertools import combinations
from typing import Final

from cardrules._core.interfaces.search import SearchBudget
from cardrules.prestige import _moves as moves
from cardrules.prestige._ai.move_pruning import list_damage_assignments
from cardrules.prestige._engine import combat as engine
from cardrules.prestige._engine.legality import (
    find_attack_violation,
    find_block_violation,
    is_out_of_reach,
)
from cardrules.prestige._engine.state import CardInPlay, State, create_card_in_play
from cardrules.prestige._engine.unit_stats import compute_stats
from cardrules.prestige._moves import PASS, Deal, Move
from cardrules.prestige._view_parts import Bonus, CombatStage, Phase
from cardrules.prestige.cards import Keyword

type _CombatStats = tuple[int, int, int, tuple[Keyword, ...]]
"""The unit attributes that combat reads: attack, defense, damage and keywords."""

_UNLIMITED_PRESTIGE: Final = 10**9  # so that no simulation ends the game
_MAX_DAMAGE_ASSIGNMENTS: Final = 24
_MAX_CACHED_RESULTS: Final = 50_000
_MAX_PAIRED_BLOCKERS: Final = 5
_MAX_BLOCKERS_PER_ATTACKER: Final = 4
_MAX_SEARCH_NODES: Final = 300
_BEFORE_COMBAT: Final = (Phase.READY, Phase.DRAW, Phase.RESOURCE, Phase.FIRST_MAIN)
_ATTACKERS: Final = CombatStage.ATTACKERS


class BlockResult:
    """The result of combat between one attacker and its blockers."""

    __slots__ = (
        "dead_blocker_sets",
        "kills_attacker",
        "kills_blocker",
        "prestige_gained",
        "prestige_taken",
    )

    def __init__(self, end_states: list[State], attacking_seat: int, unit_count: int) -> None:
        self.prestige_taken = _UNLIMITED_PRESTIGE - min(
            [end_state.seats[1 - attacking_seat].prestige for end_state in end_states]
        )
        self.prestige_gained = end_states[0].seats[attacking_seat].prestige - _UNLIMITED_PRESTIGE
        self.kills_attacker = 1 not in end_states[0].field  # the attacker has id 1
        # For each damage assignment, the indices of the blockers that die.
        indices = range(unit_count - 1)
        self.dead_blocker_sets = sorted(
            {
                tuple([index for index in indices if index + 2 not in end_state.field])
                for end_state in end_states
            }
        )
        self.kills_blocker = any(self.dead_blocker_sets)


# A result depends only on the units' `_CombatStats`, so all games share the cache.
_result_cache: Final[dict[tuple[_CombatStats, ...], BlockResult]] = {}


class Combatant:
    __slots__ = (
        "attack",
        "bit",
        "block_options",
        "declared_blockers",
        "id",
        "piece",
        "stats",
        "value",
    )

    def __init__(self, state: State, piece: CardInPlay, bit: int) -> None:
        current_stats = compute_stats(state, piece)
        self.piece, self.id, self.bit, self.attack = piece, piece.id, bit, current_stats.attack
        self.stats: _CombatStats = (
            current_stats.attack,
            current_stats.defense,
            piece.damage,
            current_stats.keywords,
        )
        self.value = 0.0  # to its controller
        self.declared_blockers: list[Combatant] = []
        self.block_options: list[BlockOption] = []  # the first adds no blocker


class BlockOption:
    """An attacker against its declared blockers and `added_blockers`. It kills the most valuable.

    It has no reference to the attacker: collecting those cycles took a quarter of the search time.
    """

    __slots__ = (
        "added_blockers",
        "bit",
        "blocker_mask",
        "dead_mask",
        "gain",
        "id",
        "prestige_saved",
        "prestige_taken",
        "result",
    )

    def __init__(
        self, attacker: Combatant, added_blockers: list[Combatant], result: BlockResult
    ) -> None:
        self.id, self.bit = attacker.id, attacker.bit
        self.added_blockers, self.result, self.prestige_taken = (
            added_blockers,
            result,
            result.prestige_taken,
        )
        self.prestige_saved = (
            attacker.block_options[0].prestige_taken - result.prestige_taken
            if added_blockers
            else 0
        )
        self.blocker_mask = self.dead_mask = 0
        for unit in added_blockers:
            self.blocker_mask |= unit.bit
        max_value = 0.0
        for indices in result.dead_blocker_sets if result.kills_blocker else ():
            group, dead_mask, value = attacker.declared_blockers + added_blockers, 0, 0.0
            for index in indices:
                dead_mask |= group[index].bit
                value += group[index].value
            if value >= max_value:
                self.dead_mask, max_value = dead_mask, value
        self.gain = -max_value  # the defender's net gain in unit value
        if result.kills_attacker:
            self.dead_mask |= attacker.bit
            self.gain += attacker.value


class CombatModel:
    """The units that are in this turn's combat, or may join it. Bits follow the field's order."""

    def __init__(self, state: State, budget: SearchBudget) -> None:
        self.state, self.budget = state, budget
        self.declared_attackers: list[Combatant] = []
        self.eligible_attackers: list[Combatant] = []  # not declared yet
        self.blockers: list[Combatant] = []
        may_attack = state.combat is _ATTACKERS or state.phase in _BEFORE_COMBAT
        units = [piece for piece in state.field.values() if piece.data.is_unit]
        blocking = {block.blocker: block.attacker for block in state.blocks}
        declared_blockers: list[Combatant] = []
        for index, piece in enumerate(units):
            if piece.id in state.attackers:
                self.declared_attackers.append(Combatant(state, piece, 1 << index))
            elif piece.id in blocking:
                declared_blockers.append(Combatant(state, piece, 1 << index))
            elif piece.controller != state.active:
                if not find_block_violation(state, piece):
                    self.blockers.append(Combatant(state, piece, 1 << index))
            elif may_attack and not find_attack_violation(state, piece):
                self.eligible_attackers.append(Combatant(state, piece, 1 << index))
        for attacker in self.declared_attackers if declared_blockers else []:
            attacker.declared_blockers = [
                unit for unit in declared_blockers if blocking[unit.id] == attacker.id
            ]
        budget.remaining -= 6 + 2 * len(units)

    def get_cache_key(self) -> tuple[object, ...]:
        """Return a key that is equal for equivalent combats."""
        units = self.declared_attackers + self.eligible_attackers + self.blockers
        prestige = (self.state.seats[0].prestige, self.state.seats[1].prestige)
        return (
            prestige,
            len(self.declared_attackers),
            self.state.blocks,
            *[(u.id, u.stats) for u in units],
        )

    def build_block_options(self, *, include_multi_blocks: bool) -> None:
        """Build each attacker's single blocks and, if `include_multi_blocks`, its lethal
        multi-blocks.
        """
        state = self.state
        blockers = sorted(self.blockers, key=lambda unit: -unit.attack)
        for attacker in self.declared_attackers + self.eligible_attackers:
            options = attacker.block_options = [self._build_block_option(attacker, [])]
            for unit in blockers:
                if not is_out_of_reach(state, attacker.piece, unit.piece):
                    options.append(self._build_block_option(attacker, [unit]))
            if not include_multi_blocks or options[0].result.kills_attacker:
                continue
            nonlethal_blockers = [
                option.added_blockers[0]
                for option in options[1:]
                if not option.result.kills_attacker
            ][:_MAX_PAIRED_BLOCKERS]
            for size in range(2, min(len(nonlethal_blockers), _MAX_BLOCKERS_PER_ATTACKER) + 1):
                if self._build_block_option(
                    attacker, nonlethal_blockers[:size]
                ).result.kills_attacker:
                    for group in (
                        combinations(nonlethal_blockers, 2)
                        if size == 2
                        else [nonlethal_blockers[:size]]
                    ):
                        option = self._build_block_option(attacker, list(group))
                        if option.result.kills_attacker:
                            options.append(option)
                    break

    def _build_block_option(
        self, attacker: Combatant, added_blockers: list[Combatant]
    ) -> BlockOption:
        self.budget.remaining -= 3 + len(attacker.declared_blockers)
        result = None
        if len(added_blockers) == 1 and not attacker.declared_blockers:  # the most frequent case
            result = _result_cache.get((attacker.stats, added_blockers[0].stats))
        if result is None:
            units = [attacker, *attacker.declared_blockers, *added_blockers]
            result = get_block_result(self.state, units)
        return BlockOption(attacker, added_blockers, result)

    def is_harmless(self, attacker: Combatant) -> bool:
        """Return whether `attacker` would take no prestige, and trigger nothing for its seat."""
        if attacker.block_options[0].prestige_taken > 0:
            return False
        scratch_state = self.state.copy_without_history(self.state.chance)
        engine.trigger_attacks(scratch_state, [attacker.piece])
        return all(
            trigger.seat != scratch_state.active
            for trigger in scratch_state.batch[len(self.state.batch) :]
        )

    def compute_greedy_damage(self) -> int:
        """Return the prestige that a full attack takes against one legal defense.

        Each attacker, strongest first, gets the first free blocker that may block it.
        """
        attackers = self.declared_attackers + self.eligible_attackers
        damage, free_blockers = 0, self.blockers.copy()
        self.budget.remaining -= 4 * len(attackers)
        for attacker in sorted(attackers, key=lambda unit: -unit.attack):
            units = [attacker, *attacker.declared_blockers]
            for blocker in free_blockers:
                if not is_out_of_reach(self.state, attacker.piece, blocker.piece):
                    units.append(blocker)
                    free_blockers.remove(blocker)
                    break
            damage += get_block_result(self.state, units).prestige_taken
        return damage

    def find_min_damage_defense(self, attackers: list[Combatant]) -> list[BlockOption]:
        """Return the defense that saves the most prestige, within `_MAX_SEARCH_NODES`."""
        search = _MinDamageSearch(attackers, len(self.blockers))
        self.budget.remaining -= search.cost
        return search.best

    def build_block_moves(self, defense: list[BlockOption]) -> tuple[Move, ...]:
        """Return the moves that declare `defense`, ending with `pass` if a blocker remains."""
        block_moves = [
            moves.get_block_move(unit.id, option.id)
            for option in defense
            for unit in option.added_blockers
        ]
        available_blocker_ids = {
            unit.id
            for attacker in self.declared_attackers
            for option in attacker.block_options
            for unit in option.added_blockers
        }
        return (
            (*block_moves, PASS)
            if len(block_moves) < len(available_blocker_ids)
            else tuple(block_moves)
        )


class _MinDamageSearch:
    """Branch-and-bound search for the defense that saves the most prestige."""

    def __init__(self, attackers: list[Combatant], blocker_count: int) -> None:
        self.options = [sorted(unit.block_options, key=_get_option_sort_key) for unit in attackers]
        self.options.sort(key=lambda options: -options[0].prestige_saved)
        self.savings = [options[0].prestige_saved for options in self.options]
        self.best: list[BlockOption] = []
        self.best_saved, self.cost = -_UNLIMITED_PRESTIGE, 0
        # Each entry: chosen options, mask of their blockers, free blocker count, prestige saved.
        stack: list[tuple[list[BlockOption], int, int, int]] = [([], 0, blocker_count, 0)]
        remaining_nodes = _MAX_SEARCH_NODES + len(attackers)
        while stack and remaining_nodes:
            chosen, used_mask, free_count, saved = stack.pop()
            depth = len(chosen)
            if saved + sum(self.savings[depth : depth + free_count]) <= self.best_saved:
                continue
            if depth == len(attackers):
                self.best, self.best_saved = chosen, saved
                continue
            remaining_nodes -= 1
            self.cost += 3 + 2 * len(self.options[depth])
            for option in reversed(self.options[depth]):
                if not option.blocker_mask & used_mask:
                    next_free_count, next_saved = (
                        free_count - len(option.added_blockers),
                        saved + option.prestige_saved,
                    )
                    stack.append(
                        (
                            [*chosen, option],
                            used_mask | option.blocker_mask,
                            next_free_count,
                            next_saved,
                        )
                    )


def _get_option_sort_key(option: BlockOption) -> tuple[int, int, float]:
    return option.prestige_taken, len(option.added_blockers), -option.gain


def get_block_result(state: State, units: list[Combatant]) -> BlockResult:
    """Return the cached result of `units[0]` attacking, blocked by `units[1:]`."""
    cache_key = tuple([unit.stats for unit in units])
    result = _result_cache.get(cache_key)
    if result is None:
        if len(_result_cache) >= _MAX_CACHED_RESULTS:
            _result_cache.clear()
        result = _result_cache[cache_key] = _simulate_block(state, units)
    return result


def _simulate_block(state: State, units: list[Combatant]) -> BlockResult:
    """Resolve combat damage on the engine for `units[0]`, blocked by `units[1:]`."""
    scratch_state = state.copy()
    scratch_state.init_core_fields(state.chance)
    scratch_state.active = units[0].piece.controller
    scratch_state.seats = (state.seats[0].copy(), state.seats[1].copy())
    scratch_state.seats[0].prestige = scratch_state.seats[1].prestige = _UNLIMITED_PRESTIGE
    scratch_state.set_field(
        [_build_proxy_unit(unit, id) for id, unit in enumerate(units, 1)], len(units) + 1
    )
    scratch_state.bonus_sources = scratch_state.shares = ()
    scratch_state.combat, scratch_state.attackers = CombatStage.DIVISION, (1,)
    scratch_state.blocks = tuple([moves.get_block_move(id, 1) for id in range(2, len(units) + 1)])
    engine.advance_combat(scratch_state)
    end_states = [scratch_state]
    while any(end_state.to_act for end_state in end_states):
        end_states = [
            next_state
            for end_state in end_states
            for next_state in _expand_damage_assignments(end_state)
        ][:_MAX_DAMAGE_ASSIGNMENTS]
    return BlockResult(end_states, scratch_state.active, len(units))


def _build_proxy_unit(unit: Combatant, id: int) -> CardInPlay:
    """Return a unit whose own stats equal those of `unit` with all its bonuses."""
    attack, defense, damage, keywords = unit.stats
    card_data = unit.piece.data
    piece = create_card_in_play(id, card_data, unit.piece.controller)
    piece.damage = damage
    piece.growth = Bonus(
        attack - card_data.base_stats.attack, defense - card_data.base_stats.defense, keywords
    )
    return piece


def _expand_damage_assignments(scratch_state: State) -> list[State]:
    if not scratch_state.to_act:
        return [scratch_state]
    return [
        scratch_state.apply_to_copy(
            _apply_damage_assignment, scratch_state.active, assignment, scratch_state.chance
        )
        for assignment in list_damage_assignments(scratch_state)
    ]


def _apply_damage_assignment(scratch_state: State, seat: int, move: Move) -> None:
    assert isinstance(move, Deal)
    engine.assign_share(scratch_state, seat, move)
    engine.advance_combat(scratch_state)
