"""Division of an attacker's damage among its blockers."""

from collections.abc import Mapping

from cardrules.prestige._moves import Block, Deal
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import CombatStage


def find_next_share(
    attacks: Mapping[int, int], blocks: tuple[Block, ...], shares: tuple[Deal, ...]
) -> tuple[Block, int] | None:
    """Return the next block that needs a share and the remaining attack, or None if none does.

    `attacks` maps each attacker's id to its attack, and `blocks` is sorted by blocker.
    """
    dealt = {share.blocker: share.amount for share in shares}
    for attacker, remaining in attacks.items():
        for block in [block for block in blocks if block.attacker == attacker][:-1]:
            if remaining > 0 and block.blocker not in dealt:
                return block, remaining
            remaining -= dealt.get(block.blocker, 0)
    return None


def find_prompted_share(view: View) -> tuple[Block, int] | None:
    """Return `find_next_share` for the combat in `view`, or None outside the division stage."""
    combat = view.combat
    if combat is None or combat.stage is not CombatStage.DIVISION:
        return None
    attacks = {card.id: card.attack or 0 for card in view.field if card.id in combat.attackers}
    return find_next_share(attacks, combat.blocks, combat.shares)


def divide_damage(attack: int, blockers: list[int], shares: tuple[Deal, ...]) -> dict[int, int]:
    """Return the damage for each of `blockers`. The last receives the remainder of `attack`."""
    dealt = {share.blocker: share.amount for share in shares}
    damage = {blocker: dealt.get(blocker, 0) for blocker in blockers[:-1]}
    damage[blockers[-1]] = attack - sum(damage.values())
    return damage
