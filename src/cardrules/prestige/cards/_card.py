"""The `Card` base class. It is separate from its subclasses because a step can hold a card."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import methodcaller
from typing import Any, Final

from attrs import Factory, field, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_title, format_value
from cardrules._core.i18n.formatter import format_in_english
from cardrules._core.values import Value, get_type_name, to_canonical_data
from cardrules._serialization.decoder import decode_value
from cardrules.prestige.cards import _subjects
from cardrules.prestige.cards._cost import Cost, parse_cost

MAX_ID = 64
MAX_NAME = 200


def is_id(text: str) -> bool:
    return len(text) <= MAX_ID and re.fullmatch("[a-z][a-z0-9-]*", text) is not None


def _validate_id(value: str) -> str:
    is_valid = isinstance(value, str) and is_id(value)
    validation.require(
        is_valid,
        f"id must match [a-z][a-z0-9-]* with at most {MAX_ID} "
        f"characters, got {format_value(value)}",
    )
    return validation.validate_str(value, "id")


def _validate_name(value: str) -> str:
    value = validation.validate_str(value, "name")
    validation.require(
        0 < len(value) <= MAX_NAME, f"name must have 1 to {MAX_NAME} characters, got {len(value)}"
    )
    validation.require(
        not re.search("[\ud800-\udfff]", value),
        f"name must not contain surrogate code points, got {format_value(value)}",
    )
    return value


def _validate_cost(value: Cost | str | int) -> Cost:
    return parse_cost(value, "cost", minimum=1)


def _get_default_name(card: Card) -> str:
    return format_title(card.id)


@frozen(cache_hash=True)
class Card(Value):
    """The base of every card. Build one of its seven kinds.

    :raises RulesError: for an invalid definition, naming the card and the field.
    """

    _has_type = _has_text = _own_equality = True

    id: str = field(converter=_validate_id)
    """The identifier in moves and deck lists: ``[a-z][a-z0-9-]*``."""
    cost: Cost = field(converter=_validate_cost)
    """The cost to play the card, with an energy of at least 1."""
    name: str = field(
        default=Factory(_get_default_name, takes_self=True), converter=_validate_name, kw_only=True
    )
    """Free text; by default, the id in title case."""
    tags: tuple[str, ...] = field(default=(), converter=_subjects.validate_tags, kw_only=True)
    """Words that a :class:`Description` can ask for, in lower case and sorted."""

    @property
    def kind(self) -> str:
        """The kind, as the ``type`` of its dict: ``"character"``, ``"event"`` and so on."""
        return get_type_name(type(self))

    @property
    def text(self) -> str:
        """The rules text, generated from the definition."""
        return format_in_english(self)

    @property
    def warnings(self) -> tuple[str, ...]:
        """A sentence, in English, for each part of the card that can never do anything."""
        return _get_warnings(self)

    def _find_warnings(self) -> tuple[str, ...]:
        return ()

    def _list_tokens(self) -> list[Card]:
        """Return the tokens that this card's steps create."""
        return []

    def __str__(self) -> str:
        return self.name

    def to_dict(self) -> dict[str, Any]:
        """Return the definition and its ``text``, without nulls, for JSON or TOML."""
        return {**_remove_nulls(to_canonical_data(self)), "text": self.text}

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Card:
        """Return the card that `data` defines. Keys that have a default may be left out.

        ``text`` is ignored, since it is generated from the definition.

        :raises RulesError: for an unknown key, or an invalid definition.
        """
        has_id = isinstance(data, Mapping) and "id" in data
        card: Card = decode_value(
            Card, data, f"card {format_value(data['id'])}" if has_id else "the card"
        )
        return card


def _remove_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _remove_nulls(item) for key, item in data.items() if item is not None}
    return [_remove_nulls(item) for item in data] if isinstance(data, list) else data


_get_warnings: Final[Callable[[Card], tuple[str, ...]]] = lru_cache(maxsize=1024)(
    methodcaller("_find_warnings")
)
