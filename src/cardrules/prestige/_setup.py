"""A custom starting position for a game of Prestige."""

from collections.abc import Iterable
from typing import final

import attrs
from attrs import frozen

from cardrules._core import base_types, validation
from cardrules._core.values import Value
from cardrules.prestige._rules_and_view import STARTING_PRESTIGE, View
from cardrules.prestige._view_parts import Bonus
from cardrules.prestige.cards._cost import MAX_NUMBER, validate_resources
from cardrules.prestige.cards._subjects import validate_keywords

_MAX_VALUE = 1_000_000


def _convert_growth(value: Bonus | None) -> Bonus | None:
    if value is None:
        return None
    validation.validate_instance(value, Bonus, "growth")
    for change in (value.attack, value.defense):
        validation.validate_int(change, "growth", -MAX_NUMBER, MAX_NUMBER)
    return Bonus(value.attack, value.defense, validate_keywords(value.keywords))


@final
@frozen
class Placed(Value):
    """A card in play in a :class:`Setup`. Its id is its 1-based index in ``field``."""

    card: str
    controller: int
    owner: int | None = attrs.field(default=None, kw_only=True)
    """The owning seat; by default the controller. Only an object's owner may differ."""
    damage: int = attrs.field(default=0, kw_only=True)
    exhausted: bool = attrs.field(default=False, kw_only=True)
    captive: bool = attrs.field(default=False, kw_only=True)
    new: bool = attrs.field(default=False, kw_only=True)
    loves: int | None = attrs.field(default=None, kw_only=True)
    """The id of its beloved."""
    bearer: int | None = attrs.field(default=None, kw_only=True)
    """The id of the character that bears it."""
    token: bool = attrs.field(default=False, kw_only=True)
    """Whether it is a token, and so comes from no deck. A card of the rules must create it."""
    growth: Bonus | None = attrs.field(default=None, converter=_convert_growth, kw_only=True)
    """A unit's total growth. A card of the rules must have a ``Grow``."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "card", validation.validate_str(self.card, "a placed card"))
        validation.validate_seat(self.controller, "controller")
        if self.owner is None:
            object.__setattr__(self, "owner", self.controller)
        validation.validate_seat(self.owner, "owner")
        validation.validate_int(self.damage, "damage", 0, _MAX_VALUE)
        for flag in ("exhausted", "captive", "new", "token"):
            validation.validate_instance(getattr(self, flag), bool, flag)
        for link in ("loves", "bearer"):
            if getattr(self, link) is not None:
                validation.validate_int(getattr(self, link), link, 1, validation.MAX_ITEMS)


def _convert_hands(value: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return validation.validate_card_lists(value, "hands")


def _convert_discards(value: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return validation.validate_card_lists(value, "discards")


def _convert_field(value: Iterable[Placed]) -> tuple[Placed, ...]:
    return tuple(
        validation.validate_instance(card, Placed, "each of field")
        for card in validation.validate_sequence(value, "field")
    )


def _convert_resources(value: Iterable[str]) -> tuple[str, str]:
    first, second = validation.validate_pair(value, "resources")
    return validate_resources(first, "resources"), validate_resources(second, "resources")


def _convert_prestige(value: Iterable[int]) -> tuple[int, int]:
    first, second = (
        validation.validate_int(n, "prestige", 1, _MAX_VALUE)
        for n in validation.validate_pair(value, "prestige")
    )
    return first, second


@final
@frozen(kw_only=True)
class Setup(base_types.Setup[View]):
    """A position in a ``first-main`` phase. Unlisted cards and resources are in decks and reserves.

    :raises RulesError: for a malformed value. :class:`~cardrules.Game` validates the cards.
    """

    hands: tuple[tuple[str, ...], tuple[str, ...]] = attrs.field(
        default=((), ()), converter=_convert_hands
    )
    discards: tuple[tuple[str, ...], tuple[str, ...]] = attrs.field(
        default=((), ()), converter=_convert_discards
    )
    field: tuple[Placed, ...] = attrs.field(default=(), converter=_convert_field)
    """The cards in play, which get the ids 1, 2 and so on."""
    ready: tuple[str, str] = attrs.field(default=("", ""), converter=_convert_resources)
    """Each seat's ready resources, as letters."""
    exhausted: tuple[str, str] = attrs.field(default=("", ""), converter=_convert_resources)
    prestige: tuple[int, int] = attrs.field(
        default=(STARTING_PRESTIGE, STARTING_PRESTIGE), converter=_convert_prestige
    )
    active: int | None = None
    """The active seat; by default the rules' ``first``, or else seat 0."""
    turn: int = 1

    def __attrs_post_init__(self) -> None:
        if self.active is not None:
            validation.validate_seat(self.active, "active")
        validation.validate_int(self.turn, "turn", 1, _MAX_VALUE)
