"""Affinities and costs."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import final

from attrs import frozen

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.validation import require, validate_instance, validate_int
from cardrules._core.values import StoredAsText

MAX_NUMBER = 99
"""The largest number that a card may print."""


class Affinity(StrEnum):
    """The five kinds of resource, in their fixed order."""

    HONOR = "O"
    FURY = "F"
    ENCHANTMENT = "I"
    LOVE = "A"
    DECEIT = "G"


LETTERS = "".join(Affinity)


@lru_cache(maxsize=1024)
def sort_affinities(letters: str) -> str:
    return "".join(sorted(letters, key=LETTERS.index))


def validate_resources(value: object, parameter_name: str) -> str:
    """Validate the affinity letters in `value`, and return them in affinity order."""
    text = validate_instance(value, str, parameter_name)
    letters = "".join(text.upper().split())
    if len(letters) > MAX_NUMBER or letters.strip(LETTERS):
        raise RulesError(
            f"{parameter_name} must be letters from {LETTERS}, got {format_value(text)}"
        )
    return sort_affinities(letters)


@final
@frozen
class Cost(StoredAsText):
    """An amount of energy. A cost parameter also accepts ``"4 OA"`` or ``2``."""

    _pattern = f"^ *[0-9]+[{LETTERS}{LETTERS.lower()} ]*$"

    energy: int
    """The total number of resources to pay."""
    letters: str = ""
    """The affinities that must be among them, in affinity order."""

    def __attrs_post_init__(self) -> None:
        validate_int(self.energy, "energy", 0, MAX_NUMBER)
        object.__setattr__(self, "letters", validate_resources(self.letters, "affinities"))
        if len(self.letters) > self.energy:
            raise RulesError(f"letter count must not exceed energy, got {self}")

    def __str__(self) -> str:
        return f"{self.energy} {self.letters}".strip()


def parse_cost(value: Cost | str | int, parameter_name: str, minimum: int) -> Cost:
    if type(value) is int:
        value = str(validate_int(value, parameter_name, minimum, MAX_NUMBER))
    if isinstance(value, str) and (match := re.fullmatch(r" *([0-9]{1,9})([A-Za-z ]*)", value)):
        try:
            value = Cost(int(match[1]), match[2])
        except RulesError as error:
            raise RulesError(f"{parameter_name}: {error}") from None
    if not isinstance(value, Cost):
        raise RulesError(
            f"{parameter_name} must have the form '4 OA' or '2', got {format_value(value)}"
        )
    require(value.energy >= minimum, f"{parameter_name} must be at least {minimum}, got {value}")
    return value
