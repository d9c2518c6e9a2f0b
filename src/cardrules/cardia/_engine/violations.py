"""Finds the rule that an illegal move violates, using only information visible to the mover."""

from collections.abc import Callable
from enum import StrEnum

from cardrules._core.error_text import find_closest_match
from cardrules._core.errors import IllegalMoveCode as Code
from cardrules._core.violation import (
    CommonViolation,
    CommonViolationDetails,
    Violation,
    create_option_violation,
    create_violation,
)
from cardrules.cardia._cards import CARDS, Faction
from cardrules.cardia._engine.abilities import (
    PRODIGY_MAX_INFLUENCE,
    TargetViolation,
    find_target_violation,
)
from cardrules.cardia._engine.agenda import create_ability_context
from cardrules.cardia._engine.state import State
from cardrules.cardia._moves import (
    Adjust,
    Bury,
    Discard,
    Move,
    Pass,
    Play,
    Side,
    Target,
    TargetNext,
)
from cardrules.cardia._rules_and_view import View


class CardiaViolation(StrEnum):
    """Cardia's reasons, with their facts, beside the core's and those in `Unfit`."""

    NOT_IN_ROW = "not-in-row"
    """Details: the ``card`` and its ``side``."""
    WRONG_FACTION = "wrong-faction"
    """Details: the ``card``, and the ``faction`` that Palace Guard named."""
    SEALED_ALREADY = "sealed-already"
    """Details: the ``card`` that the seat has played."""


class ViolationDetails(CommonViolationDetails, total=False):
    """A finer reason, and the facts that go with that one. A programmer's slip has none."""

    reason: CommonViolation | CardiaViolation | TargetViolation
    side: Side
    faction: Faction
    ability: str
    influence: int
    limit: int


# Maps a move type to the type that answers the same prompt.
_EQUIVALENT_MOVE_TYPES: dict[type[Move], type[Move]] = {Pass: Discard, TargetNext: Target}


def find_violation(get_state: Callable[[], State], view: View, move: Move) -> Violation | None:
    sealed = view.players[view.me].sealed
    if sealed and isinstance(move, Play):
        return create_violation(Code.OUT_OF_TURN, CardiaViolation.SEALED_ALREADY, card=sealed.card)
    if type(move) not in {
        _EQUIVALENT_MOVE_TYPES.get(type(legal), type(legal)) for legal in view.legal_moves
    }:
        return None
    if isinstance(move, Adjust):
        return create_option_violation(move, view.legal_moves, view.prompt)
    assert isinstance(move, Play | Discard | Bury | Target)
    card = move.card
    if card not in view.rules.cards:
        suggestion = None if card in CARDS else find_closest_match(card, view.rules.cards)
        return create_violation(
            Code.UNKNOWN_CARD, CommonViolation.UNKNOWN_CARD, card=card, suggestion=suggestion
        )
    if isinstance(move, Target):
        return _build_target_violation(get_state, view, move)
    if card not in view.hand:
        return create_violation(
            Code.NOT_IN_HAND, CommonViolation.NOT_IN_HAND, card=card, hand=view.hand
        )
    step = view.agenda[0]  # only Palace Guard and Elemental reject a card in hand
    if step.faction:
        return create_violation(
            Code.BAD_CHOICE, CardiaViolation.WRONG_FACTION, card=card, faction=step.faction
        )
    return create_violation(
        Code.BAD_CHOICE, TargetViolation.ONGOING, card=card, ability=step.ability
    )


def _build_target_violation(
    get_state: Callable[[], State], view: View, target: Target
) -> Violation:
    """Return a violation with `card` and `ability`, plus `influence` and `limit` if relevant."""
    owner = view.me if target.side is Side.MY else 1 - view.me
    row_card = next(
        (pair[owner] for pair in view.encounters if pair[owner].card == target.card), None
    )
    if row_card is None:
        return create_violation(
            Code.BAD_TARGET, CardiaViolation.NOT_IN_ROW, card=target.card, side=target.side
        )
    context = create_ability_context(get_state(), view.me, view.agenda[0])
    reason = find_target_violation(context, target)
    assert reason is not None
    details: dict[str, object] = {"card": target.card, "ability": context.ability}
    if reason is TargetViolation.TOO_LITTLE_INFLUENCE:
        details |= {
            "influence": row_card.influence,
            "limit": context.owner.row[context.encounter_index].influence,
        }
    elif reason is TargetViolation.TOO_MUCH_INFLUENCE:
        details |= {"influence": row_card.influence, "limit": PRODIGY_MAX_INFLUENCE}
    return create_violation(Code.BAD_TARGET, reason, **details)
