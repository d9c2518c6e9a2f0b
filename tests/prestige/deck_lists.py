"""One deck in the list formats that the `Deck.parse` tests share."""

from collections import Counter

import pytest

from cardrules import RulesError
from cardrules.prestige import DECKS, Deck

PALADINS = DECKS["paladins"]
COUNTS = Counter(PALADINS.cards)
RESERVE = "reserve OOOOOAAAAA"
CARD_LINES = "".join(f"{count} {card.id}\n" for card, count in COUNTS.items())
COMPLETE_LIST = f"{CARD_LINES}{RESERVE}\n"


def format_deck_list(form, reserve=RESERVE):
    lines = [form.format(n=n, id=card.id, name=card.name, card=card) for card, n in COUNTS.items()]
    return "\n".join([*lines, reserve])


def get_parse_error(text, cards=()):
    with pytest.raises(RulesError) as exc_info:
        Deck.parse(text, cards)
    return str(exc_info.value)


def format_csv(header, row, *extra_rows, separator=","):
    rows = [row.format(n=n, name=card.name, id=card.id) for card, n in COUNTS.items()]
    return "\n".join([header, *extra_rows, *rows, RESERVE]).replace(",", separator)
