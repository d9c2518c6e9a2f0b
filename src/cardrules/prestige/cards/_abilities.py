"""The abilities of cards in play."""

from collections.abc import Iterable
from enum import StrEnum
from typing import final, get_args

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_value
from cardrules._core.i18n.formatter import format_in_english
from cardrules._core.values import Value
from cardrules.prestige.cards import _subjects
from cardrules.prestige.cards._amounts import Count, check_bonus
from cardrules.prestige.cards._cost import MAX_NUMBER, Cost, parse_cost
from cardrules.prestige.cards._effects import check_effect, check_outside_play, check_parts
from cardrules.prestige.cards._steps import (
    Step,
    get_amount_fields,
    validate_steps,
    validate_targets,
)
from cardrules.prestige.cards._subjects import Description, Keyword, Kind, Ref

MAX_ABILITIES = 8


@frozen
class _Ability(Value):
    _has_type = True

    def __str__(self) -> str:
        return format_in_english(self)


@frozen
class Triggered(_Ability):
    steps: tuple[Step, ...] = field(converter=validate_steps)
    targets: tuple[Description, ...] = field(default=(), converter=validate_targets)
    """The descriptions that the targets ``T1``, ``T2`` and so on must match."""


@final
class Enters(Triggered):
    """Triggers when its card enters play."""

    __slots__ = ()


@final
class Dies(Triggered):
    """Triggers when its card is destroyed, or killed by a check."""

    __slots__ = ()


@final
class Attacks(Triggered):
    """Triggers when its unit, or its equipment's bearer, is declared as an attacker."""

    __slots__ = ()


@final
class Hits(Triggered):
    """Triggers when its unit, or its equipment's bearer, deals combat damage to the opponent."""

    __slots__ = ()


@final
class TurnStart(Triggered):
    """Triggers in the ready phase of its card's controller."""

    __slots__ = ()


@final
class TurnEnd(Triggered):
    """Triggers as its controller's end phase begins, before boosts and damage go."""

    __slots__ = ()


class Happening(StrEnum):
    """The type of event that triggers a :class:`Whenever`."""

    ENTERS = "enters"
    DIES = "dies"
    ATTACKS = "attacks"
    CAPTURED = "captured"
    FREED = "freed"


def _validate_happening(value: Happening | str) -> Happening:
    return validation.validate_enum(Happening, value, "happening")


@final
@frozen
class Whenever(_Ability):
    """Triggers when something happens to a card that fits, 10 times a turn at most.

    Its steps can name that card as ``THAT``.
    """

    happening: Happening = field(converter=_validate_happening)
    description: Description
    steps: tuple[Step, ...] = field(converter=validate_steps)
    targets: tuple[Description, ...] = field(default=(), converter=validate_targets)

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(self.description, Description, "Whenever's description")


def _validate_activation_cost(value: Cost | str | int) -> Cost:
    return parse_cost(value, "Activated's cost", minimum=0)


@final
@frozen
class Activated(_Ability):
    """An ability that its controller may use once a turn, in a main phase."""

    cost: Cost = field(converter=_validate_activation_cost)
    """The activation cost, which may be 0."""
    steps: tuple[Step, ...] = field(converter=validate_steps)
    targets: tuple[Description, ...] = field(default=(), converter=validate_targets)
    exhaust: bool = field(default=False, kw_only=True)
    """Whether using it exhausts its card, which must then be ready."""

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(self.exhaust, bool, "exhaust")


def _validate_aura_description(value: Description | Ref | str) -> Description | Ref:
    if isinstance(value, str) and value.lower() == Ref.SELF:
        return Ref.SELF
    return validation.validate_instance(value, Description, "Aura's description")


@final
@frozen
class Aura(_Ability):
    """While its card is in play, units that fit a description get a bonus."""

    description: Description | Ref = field(converter=_validate_aura_description)
    """Or ``SELF``."""
    attack: int | Count = 0
    defense: int | Count = 0
    keywords: tuple[Keyword, ...] = field(default=(), converter=_subjects.validate_keywords)

    def __attrs_post_init__(self) -> None:
        check_bonus(self.attack, self.defense, "Aura's ")


@final
@frozen
class Discount(_Ability):
    """Its controller plays such cards for less energy, down to 1 or to the cost's letters."""

    description: Description
    """The discounted cards. It may set only ``kind``, ``tag`` and ``max_cost``."""
    amount: int

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(self.description, Description, "Discount's description")
        validation.validate_int(self.amount, "Discount's amount", 1, MAX_NUMBER)


Ability = (
    Enters | Dies | Attacks | Hits | TurnStart | TurnEnd | Whenever | Activated | Aura | Discount
)


def validate_ability_list(value: Iterable[Ability]) -> tuple[Ability, ...]:
    abilities = validation.validate_sequence(value, "abilities", MAX_ABILITIES)
    for ability in abilities:
        is_valid = isinstance(ability, get_args(Ability))
        validation.require(
            is_valid, f"abilities must contain only abilities, got {format_value(ability)}"
        )
    return abilities


def check_abilities(abilities: tuple[Ability, ...], *, is_unit: bool, is_equipment: bool) -> None:
    activated_count = sum(isinstance(ability, Activated) for ability in abilities)
    validation.require(
        activated_count <= 1, f"abilities must have at most 1 Activated, got {activated_count}"
    )
    for index, ability in enumerate(abilities):
        path = f"abilities[{index}]"
        if isinstance(ability, Aura):
            _check_aura(ability, path)
        elif isinstance(ability, Discount):
            check_outside_play(ability.description, f"{path}.description")
        else:
            never_triggers = isinstance(ability, Attacks | Hits) and not (is_unit or is_equipment)
            validation.require(
                not never_triggers,
                f"{path}: Attacks and Hits are valid only on a unit or equipment"
                f", got {type(ability).__name__}",
            )
            refs = {Ref.SELF, Ref.BEARER} if is_equipment else {Ref.SELF}
            refs |= {Ref.THAT} if isinstance(ability, Whenever) else set()
            check_effect(ability, f"{path}.", refs)
        check_parts(ability, path)


def _check_aura(aura: Aura, path: str) -> None:
    unit_kinds = (Kind.UNIT, Kind.CHARACTER, Kind.TROOP)
    describes_units = isinstance(aura.description, Ref) or aura.description.kind in unit_kinds
    kind = getattr(aura.description, "kind", None)
    validation.require(
        describes_units, f"{path}.description.kind must be unit, character or troop, got {kind}"
    )
    for name, number in get_amount_fields(aura).items():
        is_supported = isinstance(number, int | Count)
        validation.require(
            is_supported,
            f"{path}.{name} must be an int or a Count in an Aura, got {type(number).__name__}",
        )
