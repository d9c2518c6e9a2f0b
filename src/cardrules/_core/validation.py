"""Argument validation. Each validator returns the normalized value, or raises `RulesError`."""

from collections.abc import Iterable, Mapping, Set
from enum import StrEnum
from itertools import islice

from cardrules._core.error_text import format_list, format_suggestion, format_value
from cardrules._core.errors import RulesError

MAX_ITEMS = 1_000


def require(condition: object, message: str) -> None:
    if not condition:
        raise RulesError(message)


def validate_int(value: object, parameter_name: str, minimum: int, maximum: int) -> int:
    if type(value) is not int or not minimum <= value <= maximum:
        constraint = f"an integer from {minimum} to {maximum}"
        raise RulesError(f"{parameter_name} must be {constraint}, not {format_value(value)}")
    return value


def validate_seat(value: object, parameter_name: str = "a seat") -> int:
    if type(value) is not int or not 0 <= value <= 1:
        raise RulesError(f"{parameter_name} must be 0 or 1, not {format_value(value)}")
    return value


def validate_instance[T](value: object, cls: type[T], parameter_name: str) -> T:
    if not isinstance(value, cls):
        raise RulesError(
            f"{parameter_name} must be of type {cls.__name__}, not {format_value(value)}"
        )
    return value


def validate_str(value: object, parameter_name: str) -> str:
    """Return `value` as an exact `str`: an enum member or a NumPy string has another repr."""
    return str.__str__(validate_instance(value, str, parameter_name))


def validate_enum[Member: StrEnum](cls: type[Member], value: object, parameter_name: str) -> Member:
    """Return the member of `cls` that `value` is or names, ignoring case."""
    if isinstance(value, cls):
        return value
    if isinstance(value, str):
        for candidate in cls:
            if candidate.lower() == value.lower():
                return candidate
    suggestion = format_suggestion(value, cls) or f"; the choices are {format_list(cls)}"
    raise RulesError(f"unknown {parameter_name} {format_value(value)}{suggestion}")


def validate_sequence[T](
    value: Iterable[T], parameter_name: str, max_length: int = MAX_ITEMS
) -> tuple[T, ...]:
    """Return `value` as a tuple. Reject a string, a mapping, and a set, whose order varies."""
    is_scalar = isinstance(value, str | bytes) or getattr(value, "ndim", None) == 0
    if is_scalar or isinstance(value, Mapping | Set) or not isinstance(value, Iterable):
        raise RulesError(f"{parameter_name} must be a list, not {format_value(value)}")
    elements = tuple(islice(value, max_length + 1))
    require(
        len(elements) <= max_length,
        f"{parameter_name} may hold {max_length} items at most, got {max_length + 1} or more",
    )
    return elements


def validate_pair[T](value: Iterable[T], parameter_name: str) -> tuple[T, T]:
    elements = validate_sequence(value, parameter_name)
    require(len(elements) == 2, f"{parameter_name} must be a pair, got {len(elements)} items")
    return elements[0], elements[1]


def validate_card_lists(
    value: Iterable[Iterable[str]], parameter_name: str
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return `value` as one tuple of card ids per seat."""
    first, second = (
        tuple(
            validate_str(card, f"a card in {parameter_name}")
            for card in validate_sequence(cards, f"each of {parameter_name}")
        )
        for cards in validate_pair(value, parameter_name)
    )
    return first, second


def subtract_from_deck(cards: Iterable[str], deck: Iterable[str], seat: int) -> list[str]:
    """Return `deck` without `cards`. Raise `RulesError` if it has too few copies of one."""
    full_deck = tuple(deck)
    remaining = list(full_deck)
    for card in cards:
        try:
            remaining.remove(card)
        except ValueError:
            if card in full_deck:
                raise RulesError(
                    f"seat {seat}'s deck has only {full_deck.count(card)} of {format_value(card)}"
                ) from None
            suggestion = format_suggestion(card, full_deck)
            raise RulesError(
                f"seat {seat}'s deck has no card {format_value(card)}{suggestion}"
            ) from None
    return remaining
