"""Discounts: the current cost of playing a card from the hand."""

from cardrules._core.work import ACTIVE_METER
from cardrules.prestige._engine.card_data import Action, CardData, get_card_set
from cardrules.prestige._engine.state import AnnouncementState, State
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import Announcement


def _apply_discounts(card: CardData, controlled: list[CardData]) -> Action:
    discounts = [
        amount
        for source in controlled
        for card_filter, amount in source.discounts
        if card_filter.matches_definition(card)
    ]
    return card.get_discounted_play(sum(discounts))


def get_play_action(state: State, seat: int, card: CardData) -> Action:
    """Return the action that plays `card`, with the discounts of `seat` applied."""
    if not state.card_set.has_discounts:
        return card.play
    if (meter := ACTIVE_METER.get()) is not None:
        meter.charge(10 + 4 * len(state.field))
    controlled = [
        permanent.data for permanent in state.field.values() if permanent.controller == seat
    ]
    return _apply_discounts(card, controlled)


def get_payable_action(state: State, announcement: AnnouncementState) -> Action:
    """Return the action whose cost `announcement` pays. Only playing a card is discounted."""
    if announcement.source is None:
        return get_play_action(state, announcement.seat, state.cards[announcement.action.card])
    return announcement.action


def get_play_action_from_view(view: View, seat: int, card: str) -> Action:
    """Return the result of `get_play_action`, computed from `view`."""
    cards = get_card_set(view.rules).by_id
    controlled = [cards[placed.card] for placed in view.field if placed.controller == seat]
    return _apply_discounts(cards[card], controlled)


def get_payable_action_from_view(view: View, announced: Announcement, action: Action) -> Action:
    """Return the result of `get_payable_action`, computed from `view`."""
    return (
        get_play_action_from_view(view, announced.seat, announced.card)
        if announced.source is None
        else action
    )
