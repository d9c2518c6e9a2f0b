"""Traversal of stored values, and the format versions that their parts belong to."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from cardrules._core.format_versions import get_class_format, get_member_format, get_usage_formats
from cardrules._core.values import Value, get_canonical_field_names


def get_min_format(values: Iterable[object]) -> int:
    """Return the lowest format that can hold `values`. It is the same in every release."""
    return max(
        version
        for value in walk_values(values)
        for version in _get_value_formats(value)
        + get_usage_formats(_get_library_class(type(value)), value)
    )


def get_formats_used(values: Iterable[object]) -> set[int]:
    """Return the formats that introduced the classes, fields and enum values in `values`."""
    return {version for value in walk_values(values) for version in _get_value_formats(value)}


def _get_value_formats(value: Value | StrEnum) -> list[int]:
    cls = _get_library_class(type(value))
    names = [str(value)] if isinstance(value, StrEnum) else get_canonical_field_names(value)
    return [get_class_format(cls), *(get_member_format(cls, name) for name in names)]


def walk_values(values: Iterable[object]) -> Iterator[Value | StrEnum]:
    """Yield each distinct `Value` and enum member in the stored forms of `values`."""
    stack, visited_ids = list(values), set()
    while stack:
        value = stack.pop()
        if isinstance(value, tuple):
            stack += value
        elif isinstance(value, Value | StrEnum) and id(value) not in visited_ids:
            visited_ids.add(id(value))
            yield value
            if isinstance(value, Value):
                stack += [getattr(value, name) for name in get_canonical_field_names(value)]


def _get_library_class(cls: type) -> type:
    """Return the nearest cardrules base of `cls`, which is how a user's subclass is stored."""
    return next(base for base in cls.__mro__ if base.__module__.startswith("cardrules."))
