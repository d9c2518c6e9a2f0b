"""Try new Prestige cards and a deck list against the built-in decks."""
