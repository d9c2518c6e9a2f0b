"""The subjects of card text: cards, seats, keywords and tags."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import final

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_value
from cardrules._core.i18n.formatter import format_in_english
from cardrules._core.values import Value
from cardrules.prestige.cards._cost import MAX_NUMBER

MAX_TAGS = 8
MAX_TAG_LENGTH = 32


class Keyword(StrEnum):
    """A keyword ability of a unit."""

    VIGILANCE = "vigilance"
    """Attacking does not exhaust it."""
    ASSAULT = "assault"
    """The unit can attack while it is new."""
    FLIGHT = "flight"
    """Only a unit with flight or reach can block it."""
    OVERRUN = "overrun"
    """What it deals a blocker beyond a lethal share hits the opponent instead."""
    GLORY = "glory"
    """Its controller gains as much prestige as it deals combat damage."""
    WALL = "wall"
    """The unit cannot attack."""
    RECKLESS = "reckless"
    """The unit cannot block."""
    REACH = "reach"
    """The unit can block a unit with flight."""
    WARD = "ward"
    """The opponent cannot choose it as a target."""
    VENOM = "venom"
    """A unit to which it deals combat damage dies, whatever its defense."""


class Kind(StrEnum):
    """The kinds of card that a :class:`Description` can ask for."""

    UNIT = "unit"
    """A character or a troop."""
    CHARACTER = "character"
    OBJECT = "object"
    """Equipment or an item."""
    EQUIPMENT = "equipment"
    PLACE = "place"
    TROOP = "troop"
    ITEM = "item"
    EVENT = "event"
    """Never in play, like a Reaction: it is for ``Search``, ``Recover`` and ``Discount``."""
    REACTION = "reaction"
    CARD = "card"
    """Any card."""


MATCHING_KINDS = {
    "character": frozenset([Kind.CARD, Kind.UNIT, Kind.CHARACTER]),
    "troop": frozenset([Kind.CARD, Kind.UNIT, Kind.TROOP]),
    "equipment": frozenset([Kind.CARD, Kind.OBJECT, Kind.EQUIPMENT]),
    "item": frozenset([Kind.CARD, Kind.OBJECT, Kind.ITEM]),
    "place": frozenset([Kind.CARD, Kind.PLACE]),
    "event": frozenset([Kind.CARD, Kind.EVENT]),
    "reaction": frozenset([Kind.CARD, Kind.REACTION]),
}
"""The `Kind` values that a card matches, by its ``kind``."""


class Side(StrEnum):
    """A card's controller, relative to the ability's controller."""

    MINE = "mine"
    THEIRS = "theirs"
    ANY = "any"


class Who(StrEnum):
    """The seats that a step applies to. Also exported as ``YOU``, ``OPPONENT`` and ``BOTH``."""

    YOU = "you"
    OPPONENT = "opponent"
    BOTH = "both"


class Ref(StrEnum):
    """One card that an effect names. Also exported as ``SELF``, ``T1`` and so on."""

    SELF = "self"
    T1 = "T1"
    T2 = "T2"
    T3 = "T3"
    T4 = "T4"
    THAT = "that"
    """In a :class:`Whenever`, the card that it happened to."""
    BEARER = "bearer"
    """On equipment, the character that bears it."""


TARGET_INDEX = {Ref.T1: 0, Ref.T2: 1, Ref.T3: 2, Ref.T4: 3}


def _validate_kind(value: Kind | str) -> Kind:
    return validation.validate_enum(Kind, value, "kind")


def _validate_side(value: Side | str) -> Side:
    return validation.validate_enum(Side, value, "side")


def _validate_tag(value: str) -> str:
    """Return the stored form of a tag: lower case, in NFC.

    Saves and keys contain this form, so it is not the lossy one of `normalize_text`.
    """
    text = validation.validate_instance(value, str, "a tag")[: 4 * MAX_TAG_LENGTH]
    word = unicodedata.normalize("NFC", text.lower())
    is_valid = len(word) <= MAX_TAG_LENGTH and re.fullmatch(r"\w+(?:[- ]\w+)*", word)
    constraint = f"a word of 1 to {MAX_TAG_LENGTH} letters, digits and hyphens"
    validation.require(is_valid, f"a tag must be {constraint}, got {format_value(value)}")
    return word


def _validate_optional_tag(value: str | None) -> str | None:
    return None if value is None else _validate_tag(value)


def validate_tags(value: Iterable[str]) -> tuple[str, ...]:
    items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
    return tuple(
        sorted(
            {_validate_tag(word) for word in validation.validate_sequence(items, "tags", MAX_TAGS)}
        )
    )


@final
@frozen
class Description(Value):
    """A filter on cards: ``Description("unit", "theirs", max_cost=3)``."""

    kind: Kind = field(converter=_validate_kind)
    side: Side = field(default=Side.ANY, converter=_validate_side)
    other: bool = field(default=False, kw_only=True)
    """Not the ability's own card."""
    captive: bool = field(default=False, kw_only=True)
    """Captives only."""
    exhausted: bool = field(default=False, kw_only=True)
    """Exhausted cards only."""
    max_cost: int | None = field(default=None, kw_only=True)
    """Only cards whose printed cost is this much energy or less."""
    tag: str | None = field(default=None, converter=_validate_optional_tag, kw_only=True)
    """Only cards that have this among their ``tags``."""
    loving: bool = field(default=False, kw_only=True)
    """Only characters that love another."""
    optional: bool = field(default=False, kw_only=True)
    """Whether a target with this description may be left empty."""

    def __attrs_post_init__(self) -> None:
        for flag in ("other", "captive", "exhausted", "loving", "optional"):
            validation.validate_instance(getattr(self, flag), bool, flag)
        if self.max_cost is not None:
            validation.validate_int(self.max_cost, "max_cost", 0, MAX_NUMBER)

    def __str__(self) -> str:
        return format_in_english(self)


@final
@frozen
class Each(Value):
    """Every card that fits a description when the step resolves, taken by id."""

    _has_type = True

    description: Description

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(self.description, Description, "Each's description")

    def __str__(self) -> str:
        return format_in_english(self)


Subject = Ref | Each

_BARE_DESCRIPTION = (
    "a description is not a subject; write Each(description), or put it in targets and write T1"
)


def validate_subject(value: Subject | str) -> Subject:
    if isinstance(value, Each):
        return value
    validation.require(not isinstance(value, Description), _BARE_DESCRIPTION)
    return validation.validate_enum(Ref, value, "subject")


def validate_who(value: Who | str) -> Who:
    return validation.validate_enum(Who, value, "seat")


def validate_keywords(value: Iterable[Keyword | str]) -> tuple[Keyword, ...]:
    items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
    unique = {
        validation.validate_enum(Keyword, word, "keyword")
        for word in validation.validate_sequence(items, "keywords")
    }
    return tuple(keyword for keyword in Keyword if keyword in unique)


def can_match_self(kind: str, description: Description) -> bool:
    """Return whether a card of `kind` can match its own `description`, ignoring ``other``."""
    if kind not in MATCHING_KINDS:  # an ability that is on no card
        return True
    in_play = kind not in ("event", "reaction")
    return (
        in_play and description.kind in MATCHING_KINDS[kind] and description.side is not Side.THEIRS
    )
