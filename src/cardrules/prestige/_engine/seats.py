"""State changes of a seat: its prestige, and card moves between deck, hand and discard pile."""

from bisect import insort
from typing import Final

from cardrules._core.chance import HiddenRead
from cardrules.prestige._engine.state import AnnouncementState, Seat, State
from cardrules.prestige.events import Discarded, Drew, PrestigeChanged, Zone

_HAND: Final = Zone.HAND


def insert_card(pile: tuple[str, ...], card: str) -> tuple[str, ...]:
    cards = list(pile)
    insort(cards, card)
    return tuple(cards)


def remove_card(pile: tuple[str, ...], card: str) -> tuple[str, ...]:
    cards = list(pile)
    cards.remove(card)
    return tuple(cards)


def draw_cards(state: State, index: int, count: int) -> None:
    """Draw up to `count` cards. If the deck runs out, the seat loses at the next state check."""
    seat = state.edit_seat(index)
    deck, hand = list(seat.deck), list(seat.hand)
    while count and deck:
        count -= 1
        card = deck.pop(state.chance.pick_card(seat, deck))
        insort(hand, card)
        state.log.append((state.cause, Drew, index, card))
    seat.deck, seat.hand = tuple(deck), tuple(hand)
    if count:
        seat.overdrawn = True


def mill_cards(state: State, index: int, count: int) -> None:
    """Discard up to `count` cards from the unordered deck, each picked by `state.chance`."""
    seat = state.edit_seat(index)
    for _ in range(min(count, len(seat.deck))):
        state.chance.before_hidden_read(state, index, HiddenRead.PICK_FROM_DECK)
        card = seat.deck[state.chance.pick_card(seat, seat.deck)]
        state.chance.before_reveal(index)  # unlike a draw, this reveals the card to both seats
        seat.deck, seat.discard = remove_card(seat.deck, card), (*seat.discard, card)
        state.log.append((state.cause, Discarded, index, card, Zone.DECK))


def add_known_card_to_hand(seat: Seat, card: str) -> None:
    seat.hand, seat.known = insert_card(seat.hand, card), insert_card(seat.known, card)


def reveal_from_hand(state: State, index: int, card: str) -> None:
    seat = state.edit_seat(index)
    seat.hand = remove_card(seat.hand, card)
    if card in seat.known:  # the opponent cannot tell copies apart, so one is no longer known
        seat.known = remove_card(seat.known, card)


def discard_card(state: State, index: int, card: str, zone: Zone) -> None:
    if zone is _HAND:
        reveal_from_hand(state, index, card)
    state.edit_seat(index).discard += (card,)
    state.log.append((state.cause if zone is _HAND else None, Discarded, index, card, zone))


def change_pending_discards(announcement: AnnouncementState, seat: int, change: int) -> None:
    """Add `change` to the discards that `seat` owes. Resolution pauses until both counts are 0."""
    first, second = announcement.discards
    announcement.discards = (first, second + change) if seat else (first + change, second)


def change_prestige(state: State, seat: int, change: int) -> None:
    state.edit_seat(seat).prestige += change
    state.log.append((state.cause, PrestigeChanged, seat, change))
