"""Conversion of annotations to JSON Schema. Each class and enum becomes one definition.

Cards, set-ups and moves are *input* data that users write: a key that has a default is optional,
as in the decoder. All other data is *output*, in which every key is required. Where output
contains a card or a move, the schema also requires the keys that the library always writes.

No definition forbids additional keys, since a later release may add some.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType, NoneType
from typing import Any, Literal, get_args, get_origin, is_typeddict

import attrs

from cardrules._core.errors import RulesError
from cardrules._core.format_versions import FIRST_FORMAT, get_member_format
from cardrules._core.values import (
    StoredAsText,
    get_data_fields,
    get_text_pattern,
    get_type_name,
    has_text,
    has_type,
    to_display_data,
)
from cardrules._serialization import docstrings
from cardrules._serialization.game_types import get_named_types, get_type_resolver
from cardrules._serialization.type_introspection import TypeResolver, get_package_name, is_subclass

type Schema = dict[str, Any]

REF_PREFIX = "#/$defs/"
_PRIMITIVE_TYPE_NAMES = {int: "integer", str: "string", bool: "boolean", NoneType: "null"}
_PUBLISHED_NAMES = {
    "CardiaViolation": "Bar",
    "CommonViolation": "Why",
    "PrestigeViolation": "Bar",
    "TargetViolation": "Unfit",
    "ViolationDetails": "RefusalDetails",
}
"""The definition names, by private class name, that users' generated types depend on."""


class SchemaBuilder:
    """Builds the ``$defs`` of one schema, each on its first reference.

    :param names: definition names that override the class names.
    :param written: the annotations of input data.
    :param stored: the annotations of output in stored form, which omits new keys at their default.
    :param needed: by class, the keys that its decoder requires besides fields without a default.
    :param qualified: prefix each name with its package, since two games may share a class name.
    """

    def __init__(
        self,
        resolver: TypeResolver,
        names: Mapping[str, Any],
        written: Iterable[Any],
        stored: Iterable[Any],
        *,
        needed: Mapping[type, list[str]] = MappingProxyType({}),
        qualified: bool = False,
    ) -> None:
        self._required_keys, self._qualified = needed, qualified
        self.definitions: dict[str, Schema] = {}
        self._resolver = resolver
        self._names = {frozenset(resolver.get_options(cls)): name for name, cls in names.items()}
        self._input_classes = resolver.collect_classes(written)
        self._stored_classes = resolver.collect_classes(stored)
        self._owners: dict[str, object] = {}

    def build_schema(self, annotation: Any, *, written: bool = True) -> Schema:
        """Return the schema of `annotation`. `written` is whether it is input data."""
        options = self._resolver.get_options(annotation)
        typed = [option for option in options if has_type(option)]
        choices = [self._build_tagged_union(typed, written)] if typed else []
        choices += [
            self._build_option_schema(item, written) for item in options if item not in typed
        ]
        return choices[0] if len(choices) == 1 else {"anyOf": choices}

    def _build_option_schema(self, option: Any, written: bool) -> Schema:
        origin, arguments = get_origin(option), get_args(option)
        if option is Any:
            return {}
        if option in _PRIMITIVE_TYPE_NAMES:
            return {"type": _PRIMITIVE_TYPE_NAMES[option]}
        if origin is Literal:
            return {
                "type": "string",
                **({"enum": [*arguments]} if arguments[1:] else {"const": arguments[0]}),
            }
        if origin is tuple:
            return self._build_array_schema(arguments, written)
        if origin is Mapping:
            return {
                "type": "object",
                "additionalProperties": self.build_schema(arguments[1], written=written),
            }
        if is_subclass(option, StoredAsText):
            return self._build_text_schema(option, written)
        factory = _build_enum_schema if is_subclass(option, StrEnum) else self._build_object_schema
        return self._add_definition(
            self._get_definition_name(option), option, lambda: factory(option)
        )

    def _build_array_schema(self, item_types: tuple[Any, ...], written: bool) -> Schema:
        items = [
            self.build_schema(item_type, written=written)
            for item_type in item_types
            if item_type is not Ellipsis
        ]
        size = (
            {}
            if item_types[-1] is Ellipsis
            else {"minItems": len(item_types), "maxItems": len(item_types)}
        )
        is_homogeneous = all(item == items[0] for item in items)
        return {
            "type": "array",
            **({"items": items[0]} if is_homogeneous else {"prefixItems": items}),
            **size,
        }

    def _build_text_schema(self, cls: Any, written: bool) -> Schema:
        text = {"type": "string", "pattern": get_text_pattern(cls)}
        return {"anyOf": [text, {"type": "integer", "minimum": 0}]} if written else text

    def _build_tagged_union(self, classes: list[Any], written: bool) -> Schema:
        """Return the schema of `classes`, which their ``type`` tag discriminates."""
        members = [self._build_option_schema(cls, written) for cls in classes]
        name, root_class = self._names.get(frozenset(classes)), _get_root_class(classes[0])
        if name is None and {*classes} == {*self._resolver.get_options(root_class)}:
            name = root_class.__name__.lstrip("_")
        if len(classes) == 1 or name is None:
            union, name = members[0] if len(classes) == 1 else {"oneOf": members}, None
        else:
            union_schema = _add_description(
                {"oneOf": members}, f"Any {name.lower()}; `type` tells which."
            )
            union = self._add_definition(name, frozenset(classes), lambda: union_schema)
        if written or classes[0] not in self._input_classes:
            return union
        output_schema = {"allOf": [union, self._build_output_constraints(classes)]}
        if name is None:
            return output_schema
        description = f"A {name.lower()} as the library writes it."
        return self._add_definition(
            f"Shown{name}", name, lambda: _add_description(output_schema, description)
        )

    def _build_output_constraints(self, classes: list[Any]) -> Schema:
        """Return a schema for the keys of all `classes` that are stricter in output than in
        input.
        """
        first, keys = classes[0], {}
        for name, annotation in self._resolver.get_field_types(first).items():
            is_shared = all(
                name in self._resolver.get_field_types(cls) and _is_always_stored(cls, name)
                for cls in classes
            )
            if is_shared and NoneType not in self._resolver.get_options(annotation):
                output_schema = self.build_schema(annotation, written=False)
                if name not in self._list_required_keys(
                    first
                ) or output_schema != self.build_schema(annotation):
                    keys[name] = output_schema
        if has_text(first):
            keys["text"] = {"type": "string"}
        return {"type": "object", "properties": keys, "required": [*keys]}

    def _build_object_schema(self, cls: Any) -> Schema:
        written, keys = cls in self._input_classes, {}
        if has_type(cls):
            keys["type"] = {"type": "string", "const": get_type_name(cls)}
        for name, annotation in self._resolver.get_key_types(cls).items():
            description = docstrings.get_attribute_description(cls, name)
            keys[name] = _add_description(
                self.build_schema(annotation, written=written), description
            )
        if has_text(cls):
            description = docstrings.get_attribute_description(cls, "text") or "The same in words."
            keys["text"] = _add_description(
                {"type": "string"}, description + " Readers ignore it." * written
            )
        for field in get_data_fields(cls) if written else ():
            optional = field.name not in self._list_required_keys(cls)
            if optional and not hasattr(field.default, "factory"):
                keys[field.name]["default"] = to_display_data(field.default)
        schema = {"type": "object", "properties": keys, "required": self._list_required_keys(cls)}
        return _add_description(schema, docstrings.get_class_description(cls))

    def _list_required_keys(self, cls: Any) -> list[str]:
        names = list(self._resolver.get_key_types(cls))
        if is_typeddict(cls):
            names = [name for name in names if name in cls.__required_keys__]
        elif cls in self._input_classes:
            names = [field.name for field in get_data_fields(cls) if field.default is attrs.NOTHING]
            names += self._required_keys.get(cls, [])
        elif cls in self._stored_classes:
            new_fields = {
                name
                for name in self._resolver.get_field_types(cls)
                if not _is_always_stored(cls, name)
            }
            names = [name for name in names if name not in new_fields]
        needs_text = has_text(cls) and cls not in self._input_classes
        return ["type"] * has_type(cls) + names + ["text"] * needs_text

    def _get_definition_name(self, cls: type) -> str:
        """Return the name of `cls`, with its root class appended: `Discard` is a move and a
        step.
        """
        root_class = _get_root_class(cls) if has_type(cls) else cls
        default_name = cls.__name__ + ("" if root_class is cls else root_class.__name__.lstrip("_"))
        default_name = _PUBLISHED_NAMES.get(default_name, default_name)
        package_prefix = f"{get_package_name(cls)}." * self._qualified
        return self._names.get(frozenset([cls]), package_prefix + default_name.lstrip("_"))

    def _add_definition(self, name: str, owner: object, factory: Callable[[], Schema]) -> Schema:
        if name not in self._owners:
            # registered before `factory` runs, since a class may be recursive
            self._owners[name] = owner
            self.definitions[name] = factory()
        assert self._owners[name] == owner, f"duplicate definition name {name!r}"
        return {"$ref": REF_PREFIX + name}


def _build_enum_schema(cls: type[StrEnum]) -> Schema:
    schema = {"type": "string", "enum": [member.value for member in cls]}
    return _add_description(schema, docstrings.get_class_description(cls))


def _add_description(schema: Schema, description: str) -> Schema:
    return {"description": description, **schema} if description else schema


def _get_root_class(cls: type) -> type:
    """Return the most general base of `cls` that has a ``type`` tag."""
    return [base for base in cls.__mro__ if has_type(base)][-1]


def _is_always_stored(cls: type, name: str) -> bool:
    is_required = attrs.fields_dict(cls)[name].default is attrs.NOTHING
    return is_required or get_member_format(cls, name) == FIRST_FORMAT


def _find_required_keys(rules_type: Any) -> list[str]:
    """Return the keys without which ``rules_type.from_dict`` fails."""
    full_data, required_keys = rules_type().to_dict(), []
    for key in full_data:
        try:
            rules_type.from_dict({name: part for name, part in full_data.items() if name != key})
        except RulesError:
            required_keys.append(key)
    return required_keys


def create_schema_builder(*rules_types: type, for_input: bool = False) -> SchemaBuilder:
    """Return a builder with all definitions of one game, or an empty one for several games.

    :param for_input: treat rules, views and events as input data too.
    """
    games = [get_named_types(rules_type) for rules_type in rules_types]
    names = games[0] if len(games) == 1 else {}
    input_names = ["Card", "Setup", "Move"] + ["Rules", "View", "Event"] * for_input
    written, needed = [game[name] for game in games for name in input_names], {}
    for game in games if for_input else ():
        needed[game["Rules"]] = _find_required_keys(game["Rules"])
        needed[game["View"]] = ["game", "legal_moves"]
    definitions = SchemaBuilder(
        get_type_resolver(*rules_types),
        names,
        written,
        rules_types,
        needed=needed,
        qualified=not names,
    )
    for annotation in names.values():
        definitions.build_schema(annotation)
    return definitions
