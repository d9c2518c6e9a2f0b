"""The built-in cards, the `Deck` class and the deck list parser."""
