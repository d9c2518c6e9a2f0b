"""The 32 cards and the 8 locations. Their names and texts are in `_locales`."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache, partial
from operator import attrgetter
from types import MappingProxyType
from typing import final

from attrs import frozen

from cardrules._core.validation import require, validate_int
from cardrules._core.values import Value
from cardrules.cardia._locales import en


class Faction(StrEnum):
    """A card's faction, which follows from its printed influence."""

    REBELLION = "rebellion"
    ACADEMY = "academy"
    GUILD = "guild"
    DYNASTY = "dynasty"


@final
@frozen
class Card(Value):
    """A card of Duel for Cardia. :data:`CARDS` holds them all."""

    id: str
    name: str
    deck: str
    """``"I"`` or ``"II"``."""
    influence: int
    """The printed influence, 1 to 16."""
    faction: Faction
    ongoing: bool
    """Whether its ability is ongoing rather than instant."""
    text: str


DECK_SIZE = 16

_FACTION_BY_INFLUENCE = {
    **dict.fromkeys((1, 5, 9, 13), Faction.REBELLION),
    **dict.fromkeys((2, 6, 10, 14), Faction.ACADEMY),
    **dict.fromkeys((3, 7, 11, 15), Faction.GUILD),
    **dict.fromkeys((4, 8, 12, 16), Faction.DYNASTY),
}


def get_english_text(key: str) -> str:
    return str(en.ENTRIES[key])


def _create_card(deck: str, influence: int, id: str, *, ongoing: bool) -> Card:
    validate_int(influence, f"the influence of {id}", 1, DECK_SIZE)
    name, text = get_english_text(f"name.{id}"), get_english_text(f"text.{id}")
    return Card(id, name, deck, influence, _FACTION_BY_INFLUENCE[influence], ongoing, text)


_create_instant, _create_ongoing = (
    partial(_create_card, ongoing=False),
    partial(_create_card, ongoing=True),
)

_ALL_CARDS = (
    _create_instant("I", 1, "hired-blade"),
    _create_instant("I", 2, "void-mage"),
    _create_instant("I", 3, "surgeon"),
    _create_ongoing("I", 4, "mediator"),
    _create_instant("I", 5, "saboteur"),
    _create_instant("I", 6, "fortune-teller"),
    _create_instant("I", 7, "palace-guard"),
    _create_ongoing("I", 8, "judge"),
    _create_instant("I", 9, "ambusher"),
    _create_instant("I", 10, "puppeteer"),
    _create_instant("I", 11, "clockmaker"),
    _create_ongoing("I", 12, "treasurer"),
    _create_instant("I", 13, "swamp-guardian"),
    _create_instant("I", 14, "magistra"),
    _create_instant("I", 15, "inventor"),
    _create_instant("I", 16, "djinn"),
    _create_instant("II", 1, "poisoner"),
    _create_instant("II", 2, "kinesis-mage"),
    _create_instant("II", 3, "envoy"),
    _create_instant("II", 4, "tax-collector"),
    _create_instant("II", 5, "revolutionary"),
    _create_instant("II", 6, "librarian"),
    _create_instant("II", 7, "prodigy"),
    _create_ongoing("II", 8, "aristocrat"),
    _create_instant("II", 9, "blackmailer"),
    _create_instant("II", 10, "illusionist"),
    _create_instant("II", 11, "engineer"),
    _create_ongoing("II", 12, "counselor"),
    _create_instant("II", 13, "witch-king"),
    _create_instant("II", 14, "elemental"),
    _create_ongoing("II", 15, "mechanical-djinn"),
    _create_instant("II", 16, "successor"),
)

CARDS: Mapping[str, Card] = MappingProxyType({card.id: card for card in _ALL_CARDS})


@cache
def get_deck_card_ids(deck: str) -> tuple[str, ...]:
    """Return the card ids of `deck` by influence. `deck` is one name, or one per faction."""
    parts = deck.split(",")
    deck_by_faction = dict(zip(Faction, parts * (len(Faction) // len(parts)), strict=True))
    cards = sorted(
        (c for c in _ALL_CARDS if c.deck == deck_by_faction[c.faction]), key=attrgetter("influence")
    )
    is_complete = [card.influence for card in cards] == list(range(1, DECK_SIZE + 1))
    require(is_complete, f"deck {deck} must have one card of each influence from 1 to {DECK_SIZE}")
    return tuple(card.id for card in cards)


class Location(StrEnum):
    """A rule that applies to both seats for the whole game."""

    SERPENT_TEMPLE = "serpent-temple"
    BAZAAR = "bazaar"
    FOUNDERS_DAY = "founders-day"
    GRAND_LIBRARY = "grand-library"
    SCRAPYARD = "scrapyard"
    AUCTION_HOUSE = "auction-house"
    HAUNTED_CATACOMBS = "haunted-catacombs"
    FOGGY_SWAMP = "foggy-swamp"

    @property
    def text(self) -> str:
        """The location's rule."""
        return get_english_text(f"text.{self}")


# The candidates for `location="random"`. A change alters seeded games, so it needs a new rules
# revision.
RANDOM_LOCATIONS = (
    Location.SERPENT_TEMPLE,
    Location.BAZAAR,
    Location.FOUNDERS_DAY,
    Location.GRAND_LIBRARY,
    Location.SCRAPYARD,
    Location.AUCTION_HOUSE,
    Location.HAUNTED_CATACOMBS,
    Location.FOGGY_SWAMP,
)
