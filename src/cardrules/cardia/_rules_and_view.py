"""`Cardia` (the rules options) and `View`, in one module because they refer to each other."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, ClassVar, Literal, TypedDict, cast, final

from attrs import field, frozen

from cardrules._core import base_types, validation
from cardrules._core.base_types import Rules
from cardrules._core.error_text import format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules._core.values import NOT_DATA, get_extra_keys
from cardrules._serialization.decoder import decode_fields, decode_value
from cardrules.cardia._cards import CARDS, Card, Location, get_deck_card_ids, get_english_text
from cardrules.cardia._explanations import Explanation
from cardrules.cardia._moves import Move
from cardrules.cardia._view_parts import Phase, Player, PromptKind, Reason, RowCard, Step, Waiting
from cardrules.cardia.events import Event


def _normalize_deck_name(name: object) -> str:
    """Return the canonical spelling of the deck `name`: ``i, i, i, i`` becomes ``I``."""
    parts = [
        part.strip()
        for part in validation.validate_instance(name, str, "each deck in decks")
        .upper()
        .split(",", 4)
    ]
    if len(parts) not in (1, 4) or not set(parts) <= {"I", "II"}:
        raise RulesError(
            f"unknown deck {format_value(name)}; a deck is 'I', 'II', "
            "or one of those for each of the four factions, such as 'I,II,II,I'"
        )
    return parts[0] if len(set(parts)) == 1 else ",".join(parts)


def _convert_decks(value: str | Iterable[str]) -> tuple[str, str]:
    first, second = (
        (value, value) if isinstance(value, str) else validation.validate_pair(value, "decks")
    )
    return _normalize_deck_name(first), _normalize_deck_name(second)


def _convert_location(value: Location | str | None) -> Location | Literal["random"] | None:
    if value is None:
        return None
    if isinstance(value, str) and value.lower() == "random":
        return "random"
    if isinstance(value, str) and value.upper() in ("I", "II"):
        raise RulesError(
            f"location cannot be the deck {format_value(value)}; "
            "pass two decks as one tuple, as in Cardia(('I', 'II'))"
        )
    if format_suggestion(value, ["random"]):
        raise RulesError(f"unknown location {format_value(value)}; did you mean 'random'?")
    return validation.validate_enum(Location, value, "location")


class LocationText(TypedDict):
    """The display name and rules text of a location."""

    name: str
    text: str
    """The location's rules text."""


@final
@frozen
class Cardia(Rules[Move, "View"]):
    """The rules of Duel for Cardia.

    :param decks: one deck for both seats, or a pair. A deck is ``"I"``, ``"II"``, or a mix that
        names one of those for each faction in order, such as ``"I,II,II,I"``.
    :param location: a :class:`Location` or its id, ``"random"``, or None for the basic game.
    :raises RulesError: for an unknown deck or location.
    """

    game = "cardia"
    _other_keys: ClassVar = {"locations": Mapping[Location, LocationText]}

    decks: tuple[str, str] = field(default=("I", "I"), converter=_convert_decks)
    """Each seat's deck: ``"I"``, ``"II"``, or a mix such as ``"I,II,II,I"``."""
    location: Location | Literal["random"] | None = field(default=None, converter=_convert_location)
    """The requested option. ``View.location`` is the location in play."""

    @property
    def cards(self) -> Mapping[str, Card]:
        """Every card of both decks, by id."""
        return MappingProxyType(self._cards)

    @cached_property
    def _cards(self) -> dict[str, Card]:
        ids = {*self.deck_list(0), *self.deck_list(1)}
        return {card.id: card for card in CARDS.values() if card.id in ids}

    def deck_list(self, seat: int) -> tuple[str, ...]:
        return get_deck_card_ids(self.decks[validation.validate_seat(seat)])

    def to_dict(self) -> dict[str, Any]:
        """Return the options, and each card and location with its text, as plain JSON data."""
        return {
            **super().to_dict(),
            "cards": {card.id: card.to_dict() for card in self.cards.values()},
            "locations": {
                str(location): {"name": get_english_text(f"name.{location}"), "text": location.text}
                for location in Location
            },
        }


def read_options(options: Mapping[str, Any], revision: int, path: str) -> Cardia:
    """Decode `options` into `Cardia`. Card and location texts are type-checked, then ignored."""
    text_types = {"cards": Mapping[str, Card], **get_extra_keys(Cardia)}
    for key, annotation in text_types.items():
        decode_value(annotation, options.get(key, {}), f"{path}.{key}")
    field_options = {key: value for key, value in options.items() if key not in text_types}
    rules: Cardia = decode_fields(Cardia, field_options, path, revision=revision)
    return rules


@final
@frozen
class View(base_types.View[Move, Event, Reason, PromptKind]):
    """What one seat knows of a game of Cardia. It also has all of :class:`cardrules.View`."""

    rules: Cardia = field(metadata=NOT_DATA)
    round: int
    """The round number, from 1. It is incremented when the next round's play phase begins."""
    phase: Phase
    location: Location | None
    """The location in play."""
    players: tuple[Player, Player]
    encounters: tuple[tuple[RowCard, RowCard], ...]
    """The row, oldest first, each encounter in seat order."""
    waiting: tuple[Waiting, ...]
    agenda: tuple[Step, ...]
    """The unresolved steps; the first is the pending decision."""
    burying: tuple[int, ...]
    """In the Scrapyard's end phase: the seats that drew 2, whether or not they have buried."""

    @property
    def hand(self) -> tuple[str, ...]:
        return self.players[0].hand or self.players[1].hand or ()

    def explain(self, index: int, /) -> Explanation:
        """Return who wins the encounter at ``index`` in :attr:`encounters`, and why.

        :raises RulesError: if there is no such encounter.
        """
        return cast(Explanation, base_types.View.explain(self, index))
