"""The format version that introduced each stored class, field and enum value.

Each game registers the contents of a format when it is released, and never edits that list again.
Saves are always written as `CURRENT_FORMAT`. For a name that is newer than `FIRST_FORMAT`:

- a field is omitted from saves and keys while it has its default;
- an enum value gets entries in the encoding only if the rules use it.
"""

from collections.abc import Callable, Mapping
from typing import Any, Final

FIRST_FORMAT: Final = 1
CURRENT_FORMAT: Final = 4
UNRELEASED_FORMAT: Final = CURRENT_FORMAT + 1
"""The version reported for a name that no format lists."""

_class_formats: Final[dict[type, int]] = {}
_member_formats: Final[dict[tuple[type, str], int]] = {}
_usage_formats: Final[dict[type, dict[int, Callable[[Any], bool]]]] = {}


def register_format(version: int, contents: Mapping[type, str]) -> None:
    """Register what format `version` added: each class's fields or enum values, space-separated."""
    for cls, names in contents.items():
        _class_formats.setdefault(cls, version)
        _member_formats.update({(cls, name): version for name in names.split()})


def register_usages(version: int, predicates: Mapping[type, Callable[[Any], bool]]) -> None:
    """Register, by class, the values that need format `version` although their names are older."""
    for cls, predicate in predicates.items():
        _usage_formats.setdefault(cls, {})[version] = predicate


def get_usage_formats(cls: type, value: object) -> list[int]:
    """Return the formats whose predicate from `register_usages` holds for `value`."""
    predicates = _usage_formats.get(cls, {})
    return [version for version, predicate in predicates.items() if predicate(value)]


def get_class_format(cls: type) -> int:
    return _class_formats.get(cls, UNRELEASED_FORMAT)


def get_member_format(cls: type, name: str) -> int:
    """Return the format that introduced the field or enum value `name` of `cls`."""
    return _member_formats.get((cls, name), UNRELEASED_FORMAT)
