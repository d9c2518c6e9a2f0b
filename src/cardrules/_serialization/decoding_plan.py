"""What the decoder needs to know of an annotation or a class, computed once for each.

A plan links to the plans of its items and fields on first use, so a class may be recursive. The
number of plans is bounded by the annotations in the program.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache, cached_property
from types import NoneType
from typing import Any, Final, Literal, get_args, get_origin, is_typeddict

import attrs

from cardrules._core.format_versions import FIRST_FORMAT, get_member_format
from cardrules._core.values import (
    StoredAsText,
    Value,
    get_type_name,
    get_verbatim_keys,
    has_text,
    has_type,
)
from cardrules._serialization.type_introspection import TypeResolver, is_subclass

_JSON_TYPES = int | str | bool | None | tuple[Any, ...] | Mapping[str, Any]


class ValuePlan:
    """The options of an annotation, grouped by the JSON type of their data."""

    def __init__(self, resolver: TypeResolver, annotation: Any) -> None:
        options = resolver.get_options(annotation)
        if Any in options:
            options = resolver.get_options(_JSON_TYPES)
        groups: dict[Any, list[Any]] = {}
        for option in options:
            groups.setdefault(_get_json_type(option), []).append(option)
        self._resolver = resolver
        self.json_types = groups.keys()
        """`int`, `str`, `bool`, `NoneType`, `tuple` or `Mapping`, in the order of the options."""
        self.accepts_int = int in groups
        self.is_stored_as_text = any(is_subclass(option, StoredAsText) for option in options)

        self.unchanged_types = {bool, NoneType} & groups.keys()
        """The exact types of which every value is valid, and decodes to itself."""
        if str in options or self.is_stored_as_text:
            self.unchanged_types.add(str)

        self.enums = [option for option in options if is_subclass(option, StrEnum)]
        self.literals = [text for option in groups.get(str, ()) for text in get_args(option)]
        self.strings: dict[str, str] = {
            str(value): value
            for values in (*reversed(self.enums), self.literals)
            for value in values
        }
        """The value of each exact spelling. A literal has priority, then the first enum."""

        self._item_types = get_args(groups[tuple][0]) if tuple in groups else ()
        self.is_variadic = self._item_types[-1:] == (Ellipsis,)

        objects = self._objects = groups.get(Mapping, ())
        self.classes_by_tag = {get_type_name(cls): cls for cls in objects if has_type(cls)}
        untagged = next((option for option in objects if not has_type(option)), None)
        self.is_mapping = get_origin(untagged) is Mapping
        self.untagged: Any = untagged
        """The class or ``Mapping[...]`` of an object without a ``type`` tag, or None."""
        self.only_class: Any = None if self.is_mapping or self.classes_by_tag else untagged
        """The class of every object, if no tag selects it."""
        self.instances: dict[object, tuple[Value, int, bool]] = {}
        """The decoder's bounded cache of `(instance, character_count, is_canonical)`."""

    @cached_property
    def is_flat(self) -> bool:
        """Whether every object is of an immutable class with only scalar fields."""
        return bool(self._objects) and all(
            is_subclass(cls, Value)
            and all(
                plan.json_types.isdisjoint((tuple, Mapping))
                for _, plan in get_class_plan(self._resolver, cls).fields
            )
            for cls in self._objects
        )

    @cached_property
    def item_plans(self) -> list[ValuePlan]:
        """The plan of each item of the tuple, or one for all if `is_variadic`."""
        return [get_value_plan(self._resolver, item) for item in self._item_types if item != ...]

    @cached_property
    def mapping_plans(self) -> list[ValuePlan]:
        """The plans of the mapping's keys and of its values."""
        return [get_value_plan(self._resolver, part) for part in get_args(self.untagged)]


def _get_json_type(option: Any) -> Any:
    origin = get_origin(option)
    if origin is Literal or is_subclass(option, StrEnum) or is_subclass(option, StoredAsText):
        return str
    return Mapping if is_subclass(option, Value) or is_typeddict(option) else origin or option


class ClassPlan:
    """The fields of an attrs class or a ``TypedDict``."""

    def __init__(self, resolver: TypeResolver, cls: type) -> None:
        field_types = resolver.get_field_types(cls)
        self.fields = [
            (name, get_value_plan(resolver, annotation)) for name, annotation in field_types.items()
        ]
        self.field_names = list(field_types)
        self.type_tag = get_type_name(cls) if has_type(cls) else None
        self.keys = {*field_types, *["type"] * has_type(cls), *["text"] * has_text(cls)}
        """Every key that the class's dict may have."""
        self.verbatim_keys = get_verbatim_keys(cls)
        self.optional_names = {
            name
            for name in field_types
            if not is_typeddict(cls) and attrs.fields_dict(cls)[name].default is not attrs.NOTHING
        }
        self.new_optional_names = {
            name for name in self.optional_names if get_member_format(cls, name) > FIRST_FORMAT
        }


get_value_plan: Final[Callable[[TypeResolver, Any], ValuePlan]] = cache(ValuePlan)
get_class_plan: Final[Callable[[TypeResolver, type], ClassPlan]] = cache(ClassPlan)
