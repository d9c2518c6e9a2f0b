"""Menu keys of the table assistant. A card's number is the same in every menu of a game."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import Any

from cardrules import Rules, cardia

_LETTERS = "abcdefghjkmnprstuvwxyz"  # without q, which quits, and i, l and o, which resemble digits


def _get_card_number(rules: Rules[Any, Any], card_id: str) -> str:
    """Return a Cardia card's influence, or a Prestige card's one-based index among sorted ids."""
    card = rules.cards[card_id]
    if isinstance(card, cardia.Card):
        return str(card.influence)
    return str(sorted(rules.cards).index(card_id) + 1)


def build_menu[T](rules: Rules[Any, Any], options: Sequence[tuple[str | None, T]]) -> dict[str, T]:
    """Return the value of each `(card id or None, value)` by key, with the cards first.

    The key is the card's number, or a letter if there is no card. Options that share a number have
    both, as in ``5a`` and ``5b``.
    """
    numbered = [(_get_card_number(rules, card) if card else "", value) for card, value in options]
    numbered.sort(key=lambda option: (not option[0], int(option[0] or 0)))
    counts = Counter(number for number, _ in numbered)
    suffixes: dict[str, Iterator[str]] = defaultdict(_generate_letter_keys)
    return {
        number if number and counts[number] == 1 else number + next(suffixes[number]): value
        for number, value in numbered
    }


def split_list(text: str) -> list[str]:
    """Return the comma-separated items of `text`. Numbers may also be separated by spaces."""
    items: list[str] = []
    for part in text.split(","):
        words = part.split()
        items += words if all(map(str.isdecimal, words)) else [part.strip()]
    return items


def _generate_letter_keys() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(_LETTERS, repeat=length))
