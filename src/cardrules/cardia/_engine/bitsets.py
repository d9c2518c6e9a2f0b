"""Sets of cards as integer bitmasks.

A deck list has one card of each influence, so bit n - 1 represents its card of influence n. A hand
or a deck is one integer. It is listed by influence, which leaks no draw order.
"""

from collections.abc import Iterable
from functools import cache
from typing import Final

from cardrules.cardia._cards import CARDS, Faction, get_deck_card_ids
from cardrules.cardia._moves import Play

type CardMask = int

FULL_DECK_MASK: Final[CardMask] = 0xFFFF
CARD_BITS: Final = {card.id: 1 << (card.influence - 1) for card in CARDS.values()}


def _build_card_counts() -> bytes:
    counts, increment = b"\0", bytes([*range(1, 256), 0])
    for _ in range(FULL_DECK_MASK.bit_length()):
        counts += counts.translate(increment)
    return counts


CARD_COUNTS: Final = _build_card_counts()
"""The number of cards in each mask. In compiled code, ``int.bit_count`` is a slow generic call."""


def to_card_mask(cards: Iterable[str]) -> CardMask:
    card_mask = 0
    for card in cards:
        card_mask |= CARD_BITS[card]
    return card_mask


FACTION_MASKS: Final = {
    faction: to_card_mask(card.id for card in CARDS.values() if card.faction is faction)
    for faction in Faction
}


def _list_subsets[T](items: list[T]) -> tuple[tuple[T, ...], ...]:
    """Return every subset of `items`, indexed by its bitmask."""
    subsets: list[tuple[T, ...]] = [()]
    for item in items:
        subsets += [(*subset, item) for subset in subsets]
    return tuple(subsets)


class SubsetTable[T]:
    """Maps a 16-bit mask to the items that it selects, with one lookup table per byte."""

    __slots__ = ("_high", "_low")

    def __init__(self, items: list[T]) -> None:
        self._low, self._high = _list_subsets(items[:8]), _list_subsets(items[8:])

    def get_items(self, card_mask: CardMask) -> tuple[T, ...]:
        return self._low[card_mask & 0xFF] + self._high[card_mask >> 8]


class DeckList:
    """Lookup tables for the 16 cards of one seat."""

    __slots__ = ("cards", "has_mechanical_djinn", "instant_mask", "plays")

    def __init__(self, ids: list[str]) -> None:
        self.cards = SubsetTable(ids)
        self.plays = SubsetTable([Play(card) for card in ids])
        self.has_mechanical_djinn = "mechanical-djinn" in ids
        self.instant_mask = to_card_mask(card for card in ids if not CARDS[card].ongoing)


@cache
def get_deck_list(deck: str) -> DeckList:
    """Return the `DeckList` for the validated name `deck`. The cache has at most 16 entries."""
    return DeckList(list(get_deck_card_ids(deck)))
