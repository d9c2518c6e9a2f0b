"""Moves cards between decks, hands and discard piles."""

from typing import Final

from cardrules._core.chance import HiddenRead
from cardrules.cardia._engine import public_knowledge
from cardrules.cardia._engine.bitsets import CARD_BITS, CardMask, to_card_mask
from cardrules.cardia._engine.card_data import CARD_DATA
from cardrules.cardia._engine.state import Seat, State
from cardrules.cardia.events import Discarded, Drew, Zone

_HAND: Final = Zone.HAND
_DECK: Final = Zone.DECK


def draw_cards(state: State, seat: Seat, count: int) -> None:
    """Draw up to `count` cards, buried cards last. Stop when the deck is empty."""
    if seat.constraints:
        public_knowledge.update_before_draw(seat)
    while count:
        count -= 1
        if deck := seat.deck:
            cards = seat.deck_list.cards.get_items(deck)
            card = CARD_DATA[cards[state.chance.pick_card(seat, cards)]]
            seat.deck = deck ^ card.bit
        elif seat.buried:
            card, seat.buried = CARD_DATA[seat.buried[0]], seat.buried[1:]
            public_knowledge.shift_buried_slots(seat)
        else:
            return
        seat.hand |= card.bit
        if state.cause is None:
            state.log.append(card.draw_events[seat.seat])
        else:
            state.log.append((state.cause, Drew, seat.seat, card.id))


def pick_random_card(state: State, seat: Seat, candidates: CardMask) -> str:
    """Return the id of a random card in `candidates`. The card is revealed to both seats."""
    state.chance.before_reveal(seat.seat)
    cards = seat.list_cards(candidates)
    return cards[state.chance.pick_card(seat, cards)]


def reveal_from_hand(seat: Seat, card: str) -> None:
    seat.hand ^= CARD_BITS[card]
    if seat.constraints:
        public_knowledge.update_on_reveal(seat, card, public_knowledge.HAND)


def add_to_discard_pile(state: State, seat: Seat, card: str, zone: Zone) -> None:
    seat.discard += (card,)
    state.log.append((state.cause, Discarded, seat.seat, card, zone))


def discard_from_hand(state: State, seat: Seat, card: str) -> None:
    reveal_from_hand(seat, card)
    add_to_discard_pile(state, seat, card, _HAND)


def discard_top_card(state: State, seat: Seat) -> None:
    if seat.deck:
        state.chance.before_hidden_read(state, seat.seat, HiddenRead.PICK_FROM_DECK)
        discard_from_deck(state, seat, CARD_BITS[pick_random_card(state, seat, seat.deck)])
    elif seat.buried:
        state.chance.before_reveal(seat.seat)
        state.chance.before_hidden_read(state, seat.seat, HiddenRead.FIRST_BURIED)
        card, seat.buried = seat.buried[0], seat.buried[1:]
        public_knowledge.update_on_reveal(seat, card, public_knowledge.FIRST_BURIED)
        public_knowledge.shift_buried_slots(seat)
        add_to_discard_pile(state, seat, card, _DECK)


def discard_from_deck(state: State, seat: Seat, cards: CardMask) -> None:
    """Discard the members of `cards` that are in `seat.deck`, which excludes buried cards."""
    if seat.deck:
        state.chance.before_reveal(seat.seat)
    for card in seat.list_cards(seat.deck & cards):
        seat.deck ^= CARD_BITS[card]
        if seat.constraints:
            public_knowledge.update_on_reveal(seat, card, public_knowledge.NO_SLOTS)
        add_to_discard_pile(state, seat, card, _DECK)


def shuffle_in_buried_cards(seat: Seat) -> None:
    if seat.buried:
        seat.deck |= to_card_mask(seat.buried)
        seat.buried = ()
        public_knowledge.update_on_shuffle(seat)
