"""The seven card classes. Each constructor validates its definition."""

from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import Any, final

from attrs import field, fields_dict, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules.prestige.cards import _subjects, _warnings
from cardrules.prestige.cards._abilities import (
    Ability,
    Aura,
    Discount,
    check_abilities,
    validate_ability_list,
)
from cardrules.prestige.cards._card import Card
from cardrules.prestige.cards._cost import MAX_NUMBER, Cost, parse_cost
from cardrules.prestige.cards._effects import Effect, check_effect, list_tokens
from cardrules.prestige.cards._steps import Step, validate_steps, validate_targets
from cardrules.prestige.cards._subjects import Description, Keyword


class Slot(StrEnum):
    """An equipment slot. A character bears at most one piece in each."""

    WEAPON = "weapon"
    ARMOR = "armor"
    MOUNT = "mount"
    TALISMAN = "talisman"


class Answers(StrEnum):
    """The announcements that a Reaction can answer."""

    EVENT = "event"
    ABILITY = "ability"
    """Activated, triggered or Assign."""
    ANY = "any"


def _validate_assign_cost(value: Cost | str | int) -> Cost:
    return parse_cost(value, "assign", minimum=1)


def _validate_slot(value: Slot | str) -> Slot:
    return validation.validate_enum(Slot, value, "slot")


def _validate_answers(value: Answers | str) -> Answers:
    return validation.validate_enum(Answers, value, "answers")


def _add_id_to_errors[Kind: type[Card]](cls: Kind) -> Kind:
    """Wrap `cls.__init__` to prefix errors with the card id, which converters cannot access."""
    original_init: Callable[..., None] = cls.__init__
    fields = fields_dict(cls)

    @wraps(original_init)
    def __init__(self: Card, *args: Any, **kwargs: Any) -> None:  # noqa: N807
        try:
            for key in kwargs:
                if key not in fields:
                    raise RulesError(
                        f"{cls.__name__} has no parameter {key!r}{format_suggestion(key, fields)}"
                    )
            original_init(self, *args, **kwargs)
        except RulesError as error:
            card_id = args[0] if args else kwargs.get("id")
            raise RulesError(f"card {format_value(card_id)}: {error}") from None

    cls.__init__ = __init__  # type: ignore[method-assign]
    return cls


@frozen(cache_hash=True)
class Permanent(Card):
    """The base of the cards that stay in play: units, objects and places."""

    abilities: tuple[Ability, ...] = field(
        default=(), converter=validate_ability_list, kw_only=True
    )

    def __attrs_post_init__(self) -> None:
        check_abilities(
            self.abilities, is_unit=isinstance(self, Unit), is_equipment=isinstance(self, Equipment)
        )

    def _find_warnings(self) -> tuple[str, ...]:
        keywords = self.keywords if isinstance(self, Unit | Equipment) else ()
        return tuple(
            _warnings.find_permanent_warnings(self.kind, self.tags, keywords, self.abilities)
        )

    def _list_tokens(self) -> list[Card]:
        return [token for effect in list_effects(self) for token in list_tokens(effect)]


@frozen(cache_hash=True)
class Unit(Permanent):
    """The base of the cards that attack and block."""

    attack: int
    defense: int
    keywords: tuple[Keyword, ...] = field(
        default=(), converter=_subjects.validate_keywords, kw_only=True
    )

    def __attrs_post_init__(self) -> None:
        validation.validate_int(self.attack, "attack", 0, MAX_NUMBER)
        validation.validate_int(self.defense, "defense", 0, MAX_NUMBER)
        super().__attrs_post_init__()


@final
@_add_id_to_errors
@frozen(cache_hash=True)
class Character(Unit):
    """A unit that can love, be loved and bear equipment."""


@final
@_add_id_to_errors
@frozen(cache_hash=True)
class Troop(Unit):
    """A unit that is not a character."""


@final
@_add_id_to_errors
@frozen(cache_hash=True)
class Equipment(Permanent):
    """An object that gives its attack, defense and keywords to the character that bears it."""

    slot: Slot = field(converter=_validate_slot)
    attack: int = 0
    defense: int = 0
    keywords: tuple[Keyword, ...] = field(
        default=(), converter=_subjects.validate_keywords, kw_only=True
    )
    assign: Cost = field(default=Cost(1), converter=_validate_assign_cost, kw_only=True)
    """The cost of assigning it; at least 1."""

    def __attrs_post_init__(self) -> None:
        validation.validate_int(self.attack, "attack", -MAX_NUMBER, MAX_NUMBER)
        validation.validate_int(self.defense, "defense", -MAX_NUMBER, MAX_NUMBER)
        super().__attrs_post_init__()


@final
@_add_id_to_errors
@frozen(cache_hash=True)
class Item(Permanent):
    """An object that just stays in play."""


@final
@_add_id_to_errors
@frozen(cache_hash=True)
class Place(Permanent):
    """A card of which each seat has one in play at most."""


@frozen(cache_hash=True)
class _OneEffect(Card):
    steps: tuple[Step, ...] = field(converter=validate_steps)
    targets: tuple[Description, ...] = field(default=(), converter=validate_targets)

    def __attrs_post_init__(self) -> None:
        check_effect(self, "", set(), reaction=isinstance(self, Reaction))

    def _find_warnings(self) -> tuple[str, ...]:
        return tuple(_warnings.find_effect_warnings(self, self.tags))

    def _list_tokens(self) -> list[Card]:
        return list_tokens(self)


@final
@_add_id_to_errors
@frozen(cache_hash=True)
class Event(_OneEffect):
    """A card that is announced in a main phase, resolved and discarded."""


@final
@_add_id_to_errors
@frozen(cache_hash=True)
class Reaction(_OneEffect):
    """A card that is played only in a window, to answer an announcement."""

    answers: Answers = field(default=Answers.ANY, converter=_validate_answers, kw_only=True)


AnyCard = Character | Troop | Equipment | Item | Place | Event | Reaction


def list_effects(card: Card) -> list[Effect]:
    """Return `[card]` for an Event or a Reaction, else the abilities that have steps."""
    if isinstance(card, Permanent):
        return [ability for ability in card.abilities if not isinstance(ability, Aura | Discount)]
    assert isinstance(card, _OneEffect)
    return [card]
