"""The public entry point for a game's JSON Schema."""

from typing import Any

from cardrules._core.base_types import Rules
from cardrules._core.engine import ENGINES, load_all_engines
from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import RulesError
from cardrules._core.game_definition import GAMES


def json_schema(rules: type[Rules[Any, Any]]) -> dict[str, Any]:
    """Return the JSON Schema, draft 2020-12, of a game's ``to_dict()`` results.

    Its ``$defs`` has ``Rules``, ``Card``, ``Setup``, ``View``, ``Move``, ``Event``,
    ``Explanation``, ``Preview`` and ``Refusal``, and their parts. The caller may change it.

    >>> from cardrules import json_schema
    >>> from cardrules.cardia import Cardia
    >>> json_schema(Cardia)["$defs"]["Side"]["enum"]
    ['my', 'their']

    :param rules: the class ``Cardia`` or ``Prestige``.
    :raises RulesError: for anything else.
    """
    # Imported lazily, to keep it out of the import time of `cardrules`.
    from cardrules._serialization.schema_builder import create_schema_builder

    if not isinstance(rules, type) or rules not in ENGINES:
        names = format_list([engine.rules_type.__name__ for engine in load_all_engines()], "or")
        raise RulesError(f"rules must be the class {names}, got {format_value(rules)}")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": GAMES[rules.game].title,
        "description": "The data of cardrules. Validate against one of its `$defs`.",
        "$defs": create_schema_builder(rules).definitions,
    }
