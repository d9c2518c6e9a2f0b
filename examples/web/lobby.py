"""Lobby data: the options of a new game, and the details of an invitation."""

from functools import cache
from typing import Any

from cardrules import Rules, cardia, prestige
from cardrules.words import LANGUAGES, Narrator
from examples.web.messages import Message
from examples.web.names import translate_name
from examples.web.opponents import BOT_NAMES
from examples.web.table import Table


@cache
def get_choices() -> Message:
    return {
        "decks": {
            "cardia": sorted({card.deck for card in cardia.CARDS.values()}),
            "prestige": list(prestige.DECKS),
        },
        "reserves": {id: deck.reserve for id, deck in prestige.DECKS.items()},
        "locations": cardia.Cardia().to_dict()["locations"],
        "affinities": _build_catalog("en")["affinities"],
        "bots": BOT_NAMES,
        "words": {language: _build_catalog(language) for language in LANGUAGES},
    }


def _build_catalog(language: str) -> Message:
    """Return the text in `language` that does not depend on a table."""
    cardia_narrator = Narrator(cardia.Cardia(), language)
    prestige_narrator = Narrator(prestige.Prestige(), language)
    return {
        "help": {"cardia": cardia_narrator.help(), "prestige": prestige_narrator.help()},
        "locations": {
            location: {
                "name": cardia_narrator.name(location),
                "text": cardia_narrator.say(location),
            }
            for location in cardia.Location
        },
        "factions": {faction: cardia_narrator.say(faction) for faction in cardia.Faction},
        "affinities": {
            affinity: prestige_narrator.say(affinity) for affinity in prestige.cards.Affinity
        },
        "decks": {id: prestige_narrator.name(id) for id in prestige.DECKS},
        "bots": {id: translate_name(name, language) for id, name in BOT_NAMES.items()},
    }


def get_deck_ids(rules: Rules[Any, Any]) -> list[str | None]:
    """Return each seat's deck id, or None for a custom deck, which a record can contain."""
    if isinstance(rules, cardia.Cardia):
        return list(rules.decks)
    assert isinstance(rules, prestige.Prestige)
    built_in_decks = prestige.DECKS.items()
    return [
        next((id for id, candidate in built_in_decks if candidate == deck), None)
        for deck in rules.decks
    ]


def describe_invitation(table: Table) -> Message:
    """Return the host's name and the game options. All of it is public information."""
    view = table.game.view(None)
    return {
        "game": view.rules.game,
        "host": {language: translate_name(table.names[0], language) for language in LANGUAGES},
        "decks": get_deck_ids(view.rules),
        "location": view.location if isinstance(view, cardia.View) else None,
    }
