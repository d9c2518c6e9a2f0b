"""Type-directed decoding of untrusted JSON data: each field is validated by its annotation."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from types import NoneType
from typing import TYPE_CHECKING, Any, cast

from cardrules._core.chance import validate_seed
from cardrules._core.error_text import format_list, format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules._core.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES
from cardrules._core.validation import MAX_ITEMS, validate_enum
from cardrules._serialization.decoding_plan import (
    ClassPlan,
    ValuePlan,
    get_class_plan,
    get_value_plan,
)
from cardrules._serialization.type_introspection import DEFAULT_RESOLVER, TypeResolver

if TYPE_CHECKING:
    from typing_extensions import TypeForm

_JSON_TYPE_NAMES: Mapping[type, str] = {
    int: "an integer",
    str: "text",
    bool: "true or false",
    tuple: "a list",
    Mapping: "an object with keys",
}
_JSON_TYPES_BY_CLASS: Mapping[type, type] = {int: int, str: str, list: tuple, dict: Mapping}
MAX_ABS_INTEGER = 10**9
_MIN_INTEGER = -MAX_ABS_INTEGER
_SCALAR_TYPES = frozenset([int, str, bool, NoneType])
_MAX_CACHED_CHARACTERS = 200
_MAX_CACHED_INSTANCES = 2048
_MISSING = object()
_MAX_LIST_LENGTH = MAX_ITEMS * 10


def decode_value[T](annotation: TypeForm[T], data: object, path: str) -> T:
    """Decode `data` as `annotation`, or raise a RulesError that names `path`."""
    if annotation is str and type(data) is str:
        return cast(T, data)
    return Decoder().decode_value(annotation, data, path)


def decode_fields[T](cls: type[T], data: object, path: str, **given: object) -> T:
    """Decode the attrs class `cls` from its dict. `given` has the fields that `data` does not."""
    return Decoder().decode_fields(cls, data, path, given)


def parse_seed(data: object) -> int:
    """Parse a seed that is stored as a decimal string, since JavaScript rounds large integers."""
    digits = decode_value(str, data, "seed")
    if not re.fullmatch("-?[0-9]{1,3000}", digits):
        raise RulesError(f"seed must be an integer in decimal digits, got {format_value(digits)}")
    return validate_seed(int(digits))


def coerce_integral_float(data: object) -> object:
    """Return 1 for 1.0, and other data unchanged: some JSON stores have only floats."""
    return int(data) if isinstance(data, float) and data.is_integer() else data


def validate_object(data: object, path: str) -> Mapping[str, Any]:
    if not isinstance(data, dict) and not isinstance(data, Mapping):  # the first test is faster
        raise RulesError(f"{path} must be an object with keys, got {format_value(data)}")
    return data


def split_required_keys(data: object, path: str, *keys: str) -> tuple[list[Any], dict[str, Any]]:
    """Return the values of the required `keys`, and a dict of the other items of `data`."""
    mapping = validate_object(data, path)
    if len(mapping) > MAX_ITEMS:
        raise RulesError(f"{path} may have {MAX_ITEMS:,} keys at most, got {len(mapping):,}")
    for key in keys:
        if key not in mapping:
            raise RulesError(f"{path} lacks the key {key!r}")
    other_items = dict(mapping)
    return [other_items.pop(key) for key in keys], other_items


class Decoder:
    """Decodes one document, and enforces the limits on its size and depth.

    :param complete: the library wrote the data, so only a key newer than format 1 may be missing.
        Otherwise any key that has a default may be.
    :param is_bounded: the data is a tree within the size limits, and its type is not recursive, so
        the limits need no counting.
    """

    def __init__(
        self,
        resolver: TypeResolver = DEFAULT_RESOLVER,
        *,
        complete: bool = False,
        is_bounded: bool = False,
    ) -> None:
        self._resolver, self._complete, self._is_bounded = resolver, complete, is_bounded
        self._depth = self._value_count = self._character_count = 0
        self.is_canonical = True
        """Whether all data so far is certain to be the canonical form of its value."""

    def decode_value[T](self, annotation: TypeForm[T], data: object, path: str) -> T:
        value: T = self._decode_value(get_value_plan(self._resolver, annotation), data, path)
        return value

    def decode_items[T](
        self, annotation: TypeForm[T], items: Iterable[object], path: str
    ) -> tuple[T, ...]:
        """Decode each of `items` as `annotation`. The caller bounds their number."""
        plan = get_value_plan(self._resolver, annotation)
        return tuple(
            [self._decode_value(plan, item, f"{path}[{i}]") for i, item in enumerate(items)]
        )

    def _decode_value(self, plan: ValuePlan, data: Any, path: str) -> Any:
        cls = type(data)
        if cls is dict:
            if plan.is_flat:
                return self._decode_flat_object(plan, data, path)
            if plan.only_class:
                return self._decode_fields(plan.only_class, data, path, {})
        elif cls is list and tuple in plan.json_types:
            return self._decode_tuple(plan, data, path)
        elif cls in plan.unchanged_types:
            return data
        elif cls is str and data in plan.strings:
            return plan.strings[data]
        if cls is not int:
            self.is_canonical = False
        json_type = _JSON_TYPES_BY_CLASS.get(cls)
        if json_type is None:
            data = coerce_integral_float(data)
            json_type = _get_json_type(data)
        if json_type not in plan.json_types:
            return _decode_mismatched_type(plan, data, path)
        if json_type is tuple:
            return self._decode_tuple(plan, data, path)
        if json_type is Mapping:
            return self._decode_object(plan, data, path)
        if json_type is str:
            return _decode_string(plan, str.__str__(data), path)
        if abs(data) > MAX_ABS_INTEGER:
            raise RulesError(
                f"{path} is out of range: its magnitude must be at most {MAX_ABS_INTEGER:,}, "
                f"got {format_value(data)}"
            )
        return data

    def _decode_tuple(self, plan: ValuePlan, data: Any, path: str) -> tuple[Any, ...]:
        item_plans, length = plan.item_plans, len(data)
        if plan.is_variadic:
            if length > _MAX_LIST_LENGTH:
                raise RulesError(
                    f"{path} must have at most {_MAX_LIST_LENGTH:,} items, got {length:,}"
                )
            item_plans = item_plans * length
        elif length != len(item_plans):
            raise RulesError(f"{path} must hold {len(item_plans)} items, got {length}")
        if not self._is_bounded:
            self._enter_container(length, _count_characters(data), path)
        if plan.is_variadic and plan.item_plans[0].unchanged_types.issuperset(map(type, data)):
            self._depth -= 1
            return tuple(data)
        items = list(data)
        for index, item in enumerate(items):
            item_plan = item_plans[index]
            if type(item) is dict and item_plan.is_flat:
                items[index] = self._decode_flat_object(item_plan, item, f"{path}[{index}]")
            elif type(item) is list and tuple in item_plan.json_types:
                items[index] = self._decode_tuple(item_plan, item, f"{path}[{index}]")
            elif type(item) not in item_plan.unchanged_types:
                items[index] = self._decode_value(item_plan, item, f"{path}[{index}]")
        self._depth -= 1
        return tuple(items)

    def _decode_object(self, plan: ValuePlan, data: Mapping[Any, Any], path: str) -> Any:
        classes = plan.classes_by_tag
        if plan.untagged and not (classes and "type" in data):
            if plan.is_mapping:
                return self._decode_mapping(plan, data, path)
            return self._decode_fields(plan.untagged, data, path, {})
        name = data.get("type")
        if not isinstance(name, str) or name not in classes:
            hint = format_suggestion(name, classes) or f"; the types are {format_list(classes)}"
            problem = (
                f"has the unknown type {format_value(name)}" if "type" in data else "lacks a 'type'"
            )
            raise RulesError(f"{path} {problem}{hint}")
        return self._decode_fields(classes[name], data, path, {})

    def _decode_flat_object(self, plan: ValuePlan, data: dict[Any, Any], path: str) -> Any:
        """Decode with a cache: moves and most of a Cardia view are such objects, which recur."""
        types = tuple(map(type, data.values()))
        if not _SCALAR_TYPES.issuperset(types):
            return self._decode_object(plan, data, path)
        key = (types, *data, *data.values())  # `types` tells `True` from 1
        if cached := plan.instances.get(key):
            if not self._is_bounded:
                self._enter_container(len(data), cached[1], path)
                self._depth -= 1
            if not cached[2]:
                self.is_canonical = False
            return cached[0]
        was_canonical, self.is_canonical = self.is_canonical, True
        instance = self._decode_object(plan, data, path)
        is_canonical, self.is_canonical = self.is_canonical, self.is_canonical and was_canonical
        character_count = _count_characters(key)
        field_names = get_class_plan(self._resolver, type(instance)).field_names
        has_all_fields = data.keys() >= set(field_names)
        if has_all_fields and character_count <= _MAX_CACHED_CHARACTERS:
            if len(plan.instances) >= _MAX_CACHED_INSTANCES:
                plan.instances.clear()
            plan.instances[key] = instance, character_count, is_canonical
        return instance

    def _decode_mapping(self, plan: ValuePlan, data: Mapping[Any, Any], path: str) -> Any:
        key_plan, item_plan = plan.mapping_plans
        self.is_canonical = False
        self._enter_container(len(data), _count_characters([*data, *data.values()]), path)
        mapping = {
            self._decode_value(key_plan, key, f"a key of {path}"): self._decode_value(
                item_plan, item, f"{path}[{format_value(key)}]"
            )
            for key, item in data.items()
        }
        self._depth -= 1
        return mapping

    def decode_fields[T](
        self, cls: type[T], data: object, path: str, given: Mapping[str, object]
    ) -> T:
        """Decode `cls` from its dict. `given` has the fields that `data` does not."""
        return self._decode_fields(cls, validate_object(data, path), path, dict(given))

    def _decode_fields[T](
        self, cls: type[T], data: Mapping[Any, Any], path: str, values: dict[str, object]
    ) -> T:
        plan = get_class_plan(self._resolver, cls)
        has_known_keys = data.keys() == plan.verbatim_keys
        if not has_known_keys:
            self.is_canonical = False
            has_known_keys = plan.keys.issuperset(data)
        if not self._is_bounded:
            key_length = len("".join(data)) if has_known_keys else _count_characters(data)
            self._enter_container(len(data), key_length + _count_characters(data.values()), path)
        if not has_known_keys or data.get("type", plan.type_tag) != plan.type_tag:
            _validate_keys(plan, data, path)
        has_all_fields = True
        for name, field_plan in plan.fields:
            item = data.get(name, _MISSING)
            item_type = type(item)
            # Most fields are valid scalars or empty lists, which need neither a call nor a path.
            if item_type in field_plan.unchanged_types or (
                item_type is int
                and field_plan.accepts_int
                and _MIN_INTEGER <= item <= MAX_ABS_INTEGER
            ):
                values[name] = item
            elif (
                item_type is list
                and not item
                and field_plan.is_variadic
                and self._depth < MAX_DEPTH
            ):
                values[name] = ()
            elif item_type is str and item in field_plan.strings:
                values[name] = field_plan.strings[item]
            elif item is _MISSING:
                has_all_fields = False
            else:
                values[name] = self._decode_value(field_plan, item, f"{path}.{name}")
        self._depth -= 1
        if not has_all_fields:
            optional_names = plan.new_optional_names if self._complete else plan.optional_names
            for name in plan.field_names:
                if name not in values and name not in optional_names:
                    raise RulesError(f"{path} lacks the key {name!r}")
        try:
            return cls(**values)
        except RulesError:
            with prefix_error_path(path):
                raise

    def _enter_container(self, length: int, character_count: int, path: str) -> None:
        """Count a list or object against the limits: the data may be cyclic, or repeat a part.

        The caller decrements `_depth` after the last item.
        """
        self._value_count += length
        if self._value_count > MAX_VALUES:
            raise RulesError(
                f"{path}: the data may hold {MAX_VALUES:,} values at most"
                f", got {self._value_count:,} or more"
            )
        self._character_count += character_count
        if self._character_count > MAX_CHARACTERS:
            raise RulesError(
                f"{path}: the data may have {MAX_CHARACTERS:,} characters at most"
                f", got {self._character_count:,} or more"
            )
        if self._depth >= MAX_DEPTH:
            raise RulesError(
                f"{path}: the data may be nested {MAX_DEPTH} deep at most"
                f", got a depth of {self._depth + 1}"
            )
        self._depth += 1


def _count_characters(items: Iterable[object]) -> int:
    count = 0
    for item in items:
        if isinstance(item, str):
            count += len(item)
    return count


def _validate_keys(plan: ClassPlan, data: Mapping[Any, Any], path: str) -> None:
    for key, item in data.items():
        is_other_tag = key == "type" and item != plan.type_tag and key not in plan.field_names
        if key not in plan.keys or is_other_tag:
            hint = format_suggestion(key, plan.field_names)
            raise RulesError(f"{path} has the unknown key {format_value(key)}{hint}")


def _get_json_type(data: object) -> type:
    """Return the key of `_JSON_TYPE_NAMES` that matches `data`, or else its class."""
    if isinstance(data, str):
        return str
    if isinstance(data, list | tuple):
        return tuple
    return Mapping if isinstance(data, Mapping) else type(data)


def _decode_string(plan: ValuePlan, text: str, path: str) -> str:
    if str in plan.unchanged_types:
        return text
    if text in plan.strings:
        return plan.strings[text]
    if not plan.enums:
        literals = format_list([repr(literal) for literal in plan.literals], "or")
        raise RulesError(f"{path} must be {literals}, got {format_value(text)}")
    with prefix_error_path(path):
        enum_member: str = validate_enum(plan.enums[0], text, "value")
    return enum_member


def _decode_mismatched_type(plan: ValuePlan, data: object, path: str) -> object:
    if plan.is_stored_as_text:
        return data  # the field's converter accepts other types too
    type_names = [_JSON_TYPE_NAMES[cls] for cls in plan.json_types if cls is not NoneType]
    raise RulesError(f"{path} must be {format_list(type_names, 'or')}, got {format_value(data)}")


@contextmanager
def prefix_error_path(path: str) -> Iterator[None]:
    """Prefix `path` to the message of a RulesError, unless the message starts with it."""
    try:
        yield
    except RulesError as error:
        if str(error).startswith(path):
            raise
        raise RulesError(f"{path}: {error}") from None
