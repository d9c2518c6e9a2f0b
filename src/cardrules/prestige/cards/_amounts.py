"""Amounts that are computed from the game state, and conditions."""

from typing import final

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_value
from cardrules._core.values import Value
from cardrules.prestige.cards import _subjects
from cardrules.prestige.cards._cost import MAX_NUMBER
from cardrules.prestige.cards._subjects import Description, Subject, Who


@frozen
class _Amount(Value):
    _has_type = True

    times: int = field(default=1, kw_only=True)
    """The multiplier. It may be negative in a bonus."""

    def __attrs_post_init__(self) -> None:
        parameter_name = f"{type(self).__name__}'s times"
        validation.validate_int(self.times, parameter_name, -MAX_NUMBER, MAX_NUMBER)
        validation.require(self.times, f"{parameter_name} must not be 0")


@final
@frozen
class Count(_Amount):
    """The number of cards in play that match a description."""

    description: Description

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(self.description, Description, "Count's description")
        super().__attrs_post_init__()


@final
@frozen
class AttackOf(_Amount):
    """The attack of one unit, as worked out now; 0 if there is no such unit in play."""

    subject: Subject = field(converter=_subjects.validate_subject)


@final
@frozen
class HandSize(_Amount):
    """The hand size of ``YOU`` or the ``OPPONENT``."""

    who: Who = field(converter=_subjects.validate_who)


@final
@frozen
class PrestigeOf(_Amount):
    """The prestige of ``YOU`` or the ``OPPONENT``."""

    who: Who = field(converter=_subjects.validate_who)


Amount = Count | AttackOf | HandSize | PrestigeOf


def check_amount(value: object, parameter_name: str, minimum: int = 1) -> None:
    if not isinstance(value, Amount):
        validation.validate_int(value, parameter_name, minimum, MAX_NUMBER)


def check_bonus(attack: object, defense: object, prefix: str) -> None:
    check_amount(attack, f"{prefix}attack", -MAX_NUMBER)
    check_amount(defense, f"{prefix}defense", -MAX_NUMBER)


@final
@frozen
class AtLeast(Value):
    """The condition that an amount is `n` or more."""

    _has_type = True

    amount: Amount
    n: int

    def __attrs_post_init__(self) -> None:
        constraint = "AtLeast's amount must be a Count, AttackOf, HandSize or PrestigeOf"
        validation.require(
            isinstance(self.amount, Amount), f"{constraint}, got {format_value(self.amount)}"
        )
        validation.validate_int(self.n, "AtLeast's n", 0, MAX_NUMBER)


@final
@frozen
class Fits(Value):
    """The condition that one card is in play and fits a description."""

    _has_type = True

    subject: Subject = field(converter=_subjects.validate_subject)
    description: Description

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(self.description, Description, "Fits's description")


Condition = AtLeast | Fits
