"""Move preconditions. Each function returns the `IllegalMoveCode` of a violation, or None.

Move generation, move rejection and the bots all call these functions.
"""

from typing import Final

from cardrules._core.errors import IllegalMoveCode as Code
from cardrules.prestige._engine.card_data import Action, CardData, CardSet
from cardrules.prestige._engine.discounts import get_play_action
from cardrules.prestige._engine.state import CardInPlay, Seat, State
from cardrules.prestige._engine.targets import can_fill_targets
from cardrules.prestige._engine.unit_stats import compute_stats, has_keyword, is_bonded_to_enemy
from cardrules.prestige._view_parts import AnnouncementKind
from cardrules.prestige.cards import Answers, Keyword

# Enum member lookup is slow, and these are read for every card in every turn.
_ASSAULT: Final = Keyword.ASSAULT
_FLIGHT: Final = Keyword.FLIGHT
_REACH: Final = Keyword.REACH
_RECKLESS: Final = Keyword.RECKLESS
_WALL: Final = Keyword.WALL
_ANY: Final = Answers.ANY
_ACTIVATED: Final = AnnouncementKind.ACTIVATED
_USED: Final = Code.ALREADY_USED
_BAD_CHOICE: Final = Code.BAD_CHOICE
_BAD_TARGET: Final = Code.BAD_TARGET
_CAPTIVE: Final = Code.CAPTIVE
_EXHAUSTED: Final = Code.EXHAUSTED
_LOVES_ENEMY: Final = Code.LOVES_ENEMY
_NEW_UNIT: Final = Code.NEW_UNIT
_NO_TARGET: Final = Code.NO_TARGET
_NOT_ASKED: Final = Code.NOT_ASKED
_NOT_ENOUGH_ENERGY: Final = Code.NOT_ENOUGH_ENERGY
_WRONG_AFFINITY: Final = Code.WRONG_AFFINITY


def find_play_violation(
    state: State, seat: Seat, card: CardData, window: Answers | None
) -> Code | None:
    """Check `card` in hand. `window` is what a Reaction must answer, or None in a main phase."""
    code = _find_timing_violation(card, window) or _find_payment_violation(
        get_play_action(state, seat.seat, card), seat.ready
    )
    return code or (None if can_fill_targets(state, card.play, seat.seat, None) else _NO_TARGET)


def get_playable_cards(cards: CardSet, ready: str) -> dict[str, CardData]:
    """Return the cards that are playable with `ready` in a main phase, ignoring targets. Cached."""
    cached = cards.playable_cache.get(ready)
    if cached is None:
        cached = cards.playable_cache[ready] = {
            id: card
            for id, card in cards.by_id.items()
            if not (_find_timing_violation(card, None) or _find_payment_violation(card.play, ready))
        }
    return cached


def get_playable_cards_with_discounts(state: State, seat: Seat) -> dict[str, CardData]:
    """Return the playable cards in the hand of `seat`. Uncached: costs depend on the field."""
    hand = [state.cards[id] for id in seat.hand]
    return {card.id: card for card in hand if not find_play_violation(state, seat, card, None)}


def find_use_violation(
    state: State, seat: Seat, permanent: CardInPlay, action: Action
) -> Code | None:
    """Check `action`: the activated ability, Assign or ransom of a card that `seat` controls."""
    if action.kind is _ACTIVATED and permanent.id in state.activated:
        return _USED
    if action.exhausts and permanent.exhausted:
        return _EXHAUSTED
    if not action.get_payments(seat.ready):
        return _find_payment_violation(action, seat.ready)
    return (
        _NO_TARGET
        if action.needs_targets and not can_fill_targets(state, action, seat.seat, permanent.id)
        else None
    )


def _find_timing_violation(card: CardData, window: Answers | None) -> Code | None:
    if card.answers is window:
        return None
    if card.answers is None or window is None:
        return _NOT_ASKED
    return None if card.answers is _ANY else _BAD_CHOICE


def _find_payment_violation(action: Action, ready: str) -> Code | None:
    if action.get_payments(ready):
        return None
    return _NOT_ENOUGH_ENERGY if len(ready) < action.energy else _WRONG_AFFINITY


def find_attack_violation(state: State, unit: CardInPlay) -> Code | None:
    if unit.captive:
        return _CAPTIVE
    if unit.exhausted:
        return _EXHAUSTED
    if unit.id in state.attackers:
        return _USED
    if has_keyword(state, unit, _WALL):
        return _BAD_TARGET
    if unit.new and _ASSAULT not in compute_stats(state, unit).keywords:
        return _NEW_UNIT
    return _LOVES_ENEMY if unit.loves and is_bonded_to_enemy(state, unit) else None


def find_block_violation(state: State, unit: CardInPlay) -> Code | None:
    if unit.captive:
        return _CAPTIVE
    if unit.exhausted:
        return _EXHAUSTED
    for block in state.blocks:
        if block.blocker == unit.id:
            return _USED
    return _BAD_TARGET if has_keyword(state, unit, _RECKLESS) else None


def is_out_of_reach(state: State, attacker: CardInPlay, blocker: CardInPlay) -> bool:
    """Return whether `attacker` has flight and `blocker` has neither flight nor reach."""
    return has_keyword(state, attacker, _FLIGHT) and not (
        has_keyword(state, blocker, _FLIGHT) or has_keyword(state, blocker, _REACH)
    )
