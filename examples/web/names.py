"""Default player and bot names. A table stores the English name; viewers get a translation."""

DEFAULT_NAMES = ("Player 1", "Player 2")

_TRANSLATIONS = {
    "Player 1": {"it": "Giocatore 1", "hu": "Első játékos"},
    "Player 2": {"it": "Giocatore 2", "hu": "Második játékos"},
    "Beginner bot": {"it": "Bot principiante", "hu": "Kezdő bot"},
    "Casual bot": {"it": "Bot dilettante", "hu": "Műkedvelő bot"},
    "Master bot": {"it": "Bot maestro", "hu": "Nagymester bot"},
    "Random bot": {"it": "Bot casuale", "hu": "Kapkodó bot"},
    "Steady bot": {"it": "Bot prudente", "hu": "Higgadt bot"},
    "Thinking bot": {"it": "Bot pensatore", "hu": "Töprengő bot"},
    "Expert bot": {"it": "Bot esperto", "hu": "Mester bot"},
}


def translate_name(name: str, language: str) -> str:
    return _TRANSLATIONS.get(name, {}).get(language, name)
