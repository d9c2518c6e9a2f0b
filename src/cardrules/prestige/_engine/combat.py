"""Combat: attackers, blockers, division, damage."""

from operator import attrgetter
from typing import Final

from cardrules._core.events import Cause, make_cause
from cardrules.prestige import _moves as moves
from cardrules.prestige._engine import field
from cardrules.prestige._engine.damage_assignment import divide_damage, find_next_share
from cardrules.prestige._engine.legality import (
    find_attack_violation,
    find_block_violation,
    is_out_of_reach,
)
from cardrules.prestige._engine.seats import change_prestige
from cardrules.prestige._engine.state import CardInPlay, State
from cardrules.prestige._engine.state_based_actions import apply_state_based_actions
from cardrules.prestige._engine.unit_stats import compute_stats, has_keyword
from cardrules.prestige._explanations import Rule
from cardrules.prestige._view_parts import CombatStage, Phase
from cardrules.prestige.cards import Attacks, Happening, Hits, Keyword
from cardrules.prestige.events import Attacked, Blocked, Divided

# Enum member lookup is slow, and these are read for every unit in every turn.
_ATTACKERS: Final = CombatStage.ATTACKERS
_BLOCKERS: Final = CombatStage.BLOCKERS
_DIVISION: Final = CombatStage.DIVISION
_DAMAGE: Final = CombatStage.DAMAGE
_VIGILANCE: Final = Keyword.VIGILANCE
_OVERRUN: Final = Keyword.OVERRUN
_GLORY: Final = Keyword.GLORY
_VENOM: Final = Keyword.VENOM
_COMBAT: Final = Rule.COMBAT
_COMBAT_DAMAGE: Final = Cause(_COMBAT)
_SECOND_MAIN: Final = Phase.SECOND_MAIN
_MAX_LISTED_SHARES: Final = 100


def begin_combat(state: State) -> None:
    state.combat = _ATTACKERS
    _prompt_for_attacker(state)


def advance_combat(state: State) -> None:
    """Prompt for the next combat decision, or advance to the next stage."""
    if state.combat is _ATTACKERS:
        _prompt_for_attacker(state)
    elif not state.attackers:
        state.combat = None
        state.begin_phase(_SECOND_MAIN)
    elif state.combat is _BLOCKERS:
        _prompt_for_blocker(state)
    else:
        _advance_division(state)


def end_declaration(state: State) -> None:
    if state.combat is _BLOCKERS:
        state.combat = _DIVISION
        return
    state.combat = _BLOCKERS
    if state.attackers:
        state.cause = None
        attackers = [state.field[id] for id in state.attackers]
        units_to_exhaust = [unit for unit in attackers if is_exhausted_by_attacking(state, unit)]
        for unit in units_to_exhaust:
            field.exhaust_card(state, unit)
        trigger_attacks(state, attackers)
        apply_state_based_actions(state)


def trigger_attacks(state: State, attackers: list[CardInPlay]) -> None:
    for unit in attackers:
        field.trigger_with_equipment(state, unit, Attacks)
        if state.card_set.has_whenever_triggers:
            field.trigger_whenever_abilities(state, Happening.ATTACKS, unit.id)


def is_exhausted_by_attacking(state: State, unit: CardInPlay) -> bool:
    """Return whether attacking exhausts `unit`."""
    return _VIGILANCE not in compute_stats(state, unit).keywords


def _prompt_for_attacker(state: State) -> None:
    seat, legal = state.active, []
    for unit in state.field.values():
        if unit.controller == seat and unit.data.is_unit and not find_attack_violation(state, unit):
            legal.append(moves.get_attack_move(unit.id))
    if legal:
        state.prompt_seat(seat, (*legal, moves.PASS))
    else:
        end_declaration(state)


def declare_attacker(state: State, seat: int, move: moves.Attack) -> None:
    state.attackers = tuple(sorted((*state.attackers, move.id)))
    state.log.append((Attacked, move.id, state.field[move.id].data.id))


def _prompt_for_blocker(state: State) -> None:
    seat = 1 - state.active
    legal: list[moves.Block] = []
    for unit in state.field.values():
        if unit.controller == seat and unit.data.is_unit and not find_block_violation(state, unit):
            for attacker in state.attackers:
                legal.append(moves.get_block_move(unit.id, attacker))
    if state.card_set.has_flight:
        legal = [
            move
            for move in legal
            if not is_out_of_reach(state, state.field[move.attacker], state.field[move.blocker])
        ]
    if legal:
        state.prompt_seat(seat, (*legal, moves.PASS))
    else:
        end_declaration(state)


def declare_blocker(state: State, seat: int, move: moves.Block) -> None:
    state.blocks = tuple(sorted((*state.blocks, move), key=attrgetter("blocker")))
    state.log.append((Blocked, move.blocker, state.field[move.blocker].data.id, move.attacker))


def _advance_division(state: State) -> None:
    attacks = {id: compute_stats(state, state.field[id]).attack for id in state.attackers}
    if len(state.blocks) > 1 and (share := find_next_share(attacks, state.blocks, state.shares)):
        block, remaining = share
        state.pending_share = (block.blocker, remaining)
        state.prompt_seat(
            state.active, state.generate_unlisted_moves() if remaining < _MAX_LISTED_SHARES else ()
        )
    else:
        _deal_damage(state, attacks)


def assign_share(state: State, seat: int, move: moves.Deal) -> None:
    state.shares += (move,)
    state.log.append((Divided, move.blocker, state.field[move.blocker].data.id, move.amount))


def _deal_damage(state: State, attacks: dict[int, int]) -> None:
    """Deal simultaneous damage unit by unit, which is safe since damage changes no attack."""
    poisoned: list[int] = []
    for id, attack in attacks.items():
        attacker = state.field[id]
        blockers = [block.blocker for block in state.blocks if block.attacker == id]
        needs_keywords = state.card_set.has_glory_or_overrun
        keywords = compute_stats(state, attacker).keywords if needs_keywords else ()
        prestige_damage = attack
        if blockers:
            prestige_damage = 0
            for blocker, share in divide_damage(attack, blockers, state.shares).items():
                overruns = _OVERRUN in keywords
                prestige_damage += _exchange_damage(
                    state, attacker, state.field[blocker], share, overruns, poisoned
                )
        if prestige_damage > 0:
            state.cause = _get_combat_cause(attacker)
            change_prestige(state, 1 - state.active, -prestige_damage)
            field.trigger_with_equipment(state, attacker, Hits)
        if _GLORY in keywords:
            _apply_glory(state, attacker, attack)
    state.combat, state.cause = _DAMAGE, _COMBAT_DAMAGE
    state.attackers = state.blocks = state.shares = ()
    apply_state_based_actions(state, tuple(poisoned))


def compute_lethal_damage(state: State, unit: CardInPlay) -> int:
    """Return the further damage that kills `unit`. Damage above it can overrun."""
    return max(0, compute_stats(state, unit).defense - unit.damage)


def _exchange_damage(
    state: State,
    attacker: CardInPlay,
    blocker: CardInPlay,
    share: int,
    overruns: bool,
    poisoned: list[int],
) -> int:
    """Deal damage in both directions, and return the part of `share` that overruns `blocker`."""
    blocker_stats = compute_stats(state, blocker)
    excess = max(0, share - compute_lethal_damage(state, blocker)) if overruns else 0
    _deal_combat_damage(state, attacker, blocker, share - excess, poisoned)
    _deal_combat_damage(state, blocker, attacker, blocker_stats.attack, poisoned)
    if _GLORY in blocker_stats.keywords:
        _apply_glory(state, blocker, blocker_stats.attack)
    return excess


def _deal_combat_damage(
    state: State, unit: CardInPlay, target: CardInPlay, amount: int, poisoned: list[int]
) -> None:
    state.cause = _get_combat_cause(unit)
    field.damage_unit(state, target, amount)
    if amount > 0 and has_keyword(state, unit, _VENOM):
        poisoned.append(target.id)


def _apply_glory(state: State, unit: CardInPlay, damage_dealt: int) -> None:
    if damage_dealt > 0:
        state.cause = _get_combat_cause(unit)
        change_prestige(state, unit.controller, damage_dealt)


def _get_combat_cause(unit: CardInPlay) -> Cause:
    return make_cause(_COMBAT, unit.data.id, unit.controller, unit.id)
