"""Card texts and deck lists, which are sent once per game, in the welcome."""

import re
from collections import Counter
from typing import Any

from cardrules import Rules, cardia, prestige
from cardrules.words import Narrator, catalogue
from examples.web.messages import Message


def describe_cards(narrator: Narrator, rules: Rules[Any, Any], language: str) -> Message:
    """Return each card's name, text, short form or None, and the glossary keys of its terms."""
    entries = catalogue(language)["entries"]
    builtin_cards = cardia.CARDS if isinstance(rules, cardia.Cardia) else prestige.CARDS
    # Match against the English text: keys are language-independent, and English inflects least.
    patterns = {
        key: re.compile(rf"\b(?:{key}|{re.escape(entry['term'])})s?\b", re.IGNORECASE)
        for key, entry in Narrator(rules).help()["glossary"].items()
    }
    return {
        id: {
            "name": narrator.name(id),
            "text": narrator.say(card),
            # A custom card can reuse the id of a built-in one.
            "short": entries.get(f"{rules.game}.short.{id}")
            if card == builtin_cards.get(id)
            else None,
            "terms": [key for key, pattern in patterns.items() if pattern.search(card.text)],
        }
        for id, card in rules.cards.items()
    }


def get_deck_lists(rules: Rules[Any, Any]) -> list[list[tuple[str, int]]]:
    """Return each seat's `(card id, copy count)` pairs."""
    return [list(Counter(rules.deck_list(seat)).items()) for seat in (0, 1)]
