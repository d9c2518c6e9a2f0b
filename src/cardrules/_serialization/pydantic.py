"""Pydantic (and FastAPI) support: validation, serialization and JSON Schema for every `Value`.

Pydantic asks a class for a *core schema*, which is a plain dict, so this module does not import it.
The core schema validates with the library's decoders and serializes with ``to_dict()``.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final, get_args

from cardrules._core.base_types import Rules, View
from cardrules._core.engine import ENGINES, load_all_engines
from cardrules._core.errors import RulesError
from cardrules._core.events import Event
from cardrules._core.moves import Move, mark_game_agnostic
from cardrules._core.preview import Preview
from cardrules._core.values import Value, get_type_name, has_type
from cardrules._serialization import from_dict
from cardrules._serialization.decoder import Decoder
from cardrules._serialization.game_types import get_type_resolver
from cardrules._serialization.schema_builder import (
    REF_PREFIX,
    Schema,
    SchemaBuilder,
    create_schema_builder,
)
from cardrules._serialization.type_introspection import (
    DEFAULT_RESOLVER,
    get_package_name,
    is_subclass,
)

type _RulesTypes = tuple[type[Rules], ...]

_TYPE_TAG_ATTRIBUTE: Final = "_type_name"  # the attribute that holds the "type" tag of a value


def build_core_schema(cls: type[Value], annotation: object = None) -> Schema:
    """Return the core schema of `cls`. `annotation` is `cls` with any type arguments."""
    games = _find_rules_types([cls, *get_args(annotation)])
    options = DEFAULT_RESOLVER.get_options(cls)
    if len(games) > 1 and options != (cls,):  # a base class that each game extends
        if not has_type(cls):
            return {"type": "union", "choices": [build_core_schema(option) for option in options]}
        describe = partial(_build_union_json_schema, options)
    else:
        describe = partial(_build_json_schema, cls, games)
    # Pydantic applies `include` and `exclude` to the dict only if an inner schema is wrapped.
    serialization = {
        "type": "function-wrap",
        "function": _serialize_value,
        "schema": {"type": "any"},
    }
    return {
        "type": "function-wrap",
        "function": {"type": "with-info", "function": _Validator(cls, games)},
        "schema": _build_inner_schema(options),
        "serialization": serialization,
        "metadata": {"pydantic_js_functions": [describe]},
    }


def _serialize_value(value: Any, handler: Callable[[object], object]) -> object:
    return handler(value.to_dict())


def _build_inner_schema(options: tuple[type, ...]) -> Schema:
    """Return the placeholder schema in which `Field(discriminator="type")` finds the tags.

    In a union, pydantic prefers an exact match, and an int matches a float inexactly. The validator
    sets ``fit`` to a float or an int to rank the games that a move may belong to.
    """
    fields: Schema = {"fit": {"type": "typed-dict-field", "schema": {"type": "float"}}}
    if all(map(has_type, options)):
        names = {"type": "literal", "expected": list(dict.fromkeys(map(get_type_name, options)))}
        tag = {"schema": names, "validation_alias": _TYPE_TAG_ATTRIBUTE, "required": False}
        fields["type"] = {"type": "typed-dict-field", **tag}
    return {"type": "typed-dict", "fields": fields}


def _find_rules_types(annotations: list[object]) -> _RulesTypes:
    """Return the rules classes of the packages that define `annotations`, or else all of them."""
    packages = {get_package_name(cls) for cls in annotations if isinstance(cls, type)}
    games = tuple(engine.rules_type for engine in load_all_engines())
    return tuple(game for game in games if get_package_name(game) in packages) or games


def _is_card_of_own_game(value: object) -> bool:
    """Return False if `value.card` is an id of the other game, though valid as a custom id."""
    card = getattr(value, "card", None)
    if not isinstance(value, Move | Event) or card is None:
        return True
    matching_games = [engine.rules_type for engine in load_all_engines() if engine.is_card_id(card)]
    return not matching_games or matching_games[0] in _find_rules_types([type(value)])


class _Validator:
    def __init__(self, cls: Any, games: _RulesTypes) -> None:
        self.kind, self.games = cls, games
        # Pydantic labels the errors of each union member with this name.
        self.__name__ = cls.__name__

    def __call__(self, data: object, rank: Callable[[object], object], info: Any) -> object:
        if isinstance(data, self.kind):
            return data
        value = self._decode_value(data, info.context)
        rank({"fit": 1.0 if _is_card_of_own_game(value) else 1})
        return mark_game_agnostic(value) if isinstance(value, Move) else value

    def _decode_value(self, data: object, context: object) -> object:
        cls = self.kind
        if is_subclass(cls, Rules):
            return from_dict.decode_rules(ENGINES[cls], data)
        if is_subclass(cls, View):
            rules = context.get("rules") if isinstance(context, dict) else None
            if not isinstance(rules, self.games):
                raise RulesError(
                    "a view's dict needs its game's rules: pass context={'rules': rules}"
                    f", got {type(rules).__name__}"
                )
            return from_dict.decode_view(rules, data)
        if cls is Preview:
            raise RulesError(
                "a preview cannot be read from its dict"
                ": the field's type must be readable, got Preview"
            )
        if not has_type(cls) and hasattr(cls, "from_dict"):
            return cls.from_dict(data)
        candidates, errors = [], []
        for game in self.games if cls in (Move, Event) else self.games[:1]:
            try:
                candidates.append(self._decode_for_game(game, data))
            except RulesError as error:
                errors.append(error)
        if not candidates:
            raise min(errors, key=lambda error: "unknown type" in str(error))
        return max(candidates, key=_is_card_of_own_game)

    def _decode_for_game(self, game: type[Rules], data: object) -> object:
        if self.kind in (Move, Event):
            decode_value = from_dict.decode_move if self.kind is Move else from_dict.decode_event
            return decode_value(ENGINES[game], data)
        value = Decoder(get_type_resolver(*self.games)).decode_value(self.kind, data, self.__name__)
        if isinstance(value, Event):  # a shared event may name a card of either game
            from_dict.validate_event(ENGINES[self.games[-1]], value)
        return value


_get_cached_definitions: Callable[..., SchemaBuilder] = cache(create_schema_builder)


def _build_union_json_schema(options: tuple[type, ...], _: Schema, handler: Any) -> Schema:
    return {
        "anyOf": [_build_json_schema(cls, _find_rules_types([cls]), {}, handler) for cls in options]
    }


def _build_json_schema(cls: Any, games: _RulesTypes, _: Schema, handler: Any) -> Schema:
    """Return the JSON Schema of `cls`, and register each definition that it needs with
    `handler`.
    """
    definitions = _get_cached_definitions(*games, for_input=handler.mode == "validation")
    root = definitions.build_schema(cls)
    # Pydantic shows the prefix only to disambiguate two definitions with the same name.
    prefix = f"{games[0].game if len(games) == 1 else 'any'}."
    required_names = _list_references(root)
    for name in required_names:
        required_names += [
            reference
            for reference in _list_references(definitions.definitions[name])
            if reference not in required_names
        ]

    def create_node(schema: Schema) -> Schema:
        functions = [lambda _, handler: _rewrite_references(schema, prefix, handler)]
        return {"type": "any", "metadata": {"pydantic_js_functions": functions}}

    nodes = [
        {**create_node(definitions.definitions[name]), "ref": prefix + name}
        for name in required_names
    ]
    json_schema: Schema = handler(
        {"type": "definitions", "schema": create_node(root), "definitions": nodes}
    )
    return dict(json_schema)  # copied: pydantic mutates it, and a card's definition is recursive


def _list_references(schema: object) -> list[str]:
    if isinstance(schema, dict):
        direct_names = [schema["$ref"].removeprefix(REF_PREFIX)] if "$ref" in schema else []
        return list(dict.fromkeys(direct_names + _list_references([*schema.values()])))
    return (
        [name for part in schema for name in _list_references(part)] if type(schema) is list else []
    )


def _rewrite_references(schema: Any, prefix: str, handler: Any) -> Any:
    """Return a copy of `schema` with each ``$ref`` replaced by pydantic's reference."""
    if isinstance(schema, list):
        return [_rewrite_references(part, prefix, handler) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: _rewrite_references(part, prefix, handler) for key, part in schema.items()}
    if "$ref" in schema:
        name = prefix + schema["$ref"].removeprefix(REF_PREFIX)
        copy |= handler({"type": "definition-ref", "schema_ref": name})
    return copy
