"""Per-game type overrides for the classes that all games share."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Final, Literal, TypedDict, Union

from cardrules._core.ending import Ending
from cardrules._core.engine import ENGINES
from cardrules._core.errors import IllegalMoveCode
from cardrules._core.events import Cause, Forecast, Outcome
from cardrules._core.movement import Movement
from cardrules._core.preview import Preview
from cardrules._core.prompt import Prompt
from cardrules._serialization.type_introspection import TypeResolver


class Refusal(TypedDict):
    """A rejected move: the dict of an IllegalMoveError."""

    code: IllegalMoveCode
    details: Mapping[str, Any]
    """A more specific `reason` and its parameters, such as the `cost`."""
    text: str
    """The violated rule, as a sentence."""


def _list_named_types(rules_type: type) -> Mapping[str, Any]:
    engine = ENGINES[rules_type]
    return {
        "Rules": rules_type,
        "Card": engine.card_type,
        "Setup": engine.setup_type,
        "View": engine.view_type,
        "Move": _create_union(engine.notation.move_types),
        "Event": engine.event_type,
        "Explanation": engine.explanation_type,
        "Preview": Preview,
        "Refusal": Refusal,
        "Ending": Ending,
        "Movement": Movement,
        **engine.other_types,
    }


get_named_types: Final[Callable[[type], Mapping[str, Any]]] = cache(_list_named_types)
"""Return the types that a client sends or receives, keyed by their names in the schema."""


def _build_type_resolver(*rules_types: type) -> TypeResolver:
    tables = [_get_type_overrides(rules_type) for rules_type in rules_types]
    overrides: dict[type, dict[str, Any]] = {}
    for table in tables:
        for cls, keys in table.items():
            game_overrides = [entry[cls] for entry in tables if cls in entry]
            overrides[cls] = {
                name: _create_union(tuple(entry[name] for entry in game_overrides)) for name in keys
            }
    return TypeResolver(overrides)


get_type_resolver: Final[Callable[..., TypeResolver]] = cache(_build_type_resolver)
"""Return the cached resolver for one rules class, or for data of any of several."""


def _get_type_overrides(rules_type: Any) -> dict[type, dict[str, Any]]:
    engine, types_by_name = ENGINES[rules_type], get_named_types(rules_type)
    game = _subscript_generic(Literal, rules_type.game)
    moves, events = (
        _subscript_generic(tuple, (types_by_name[name], ...)) for name in ("Move", "Event")
    )
    cards = _subscript_generic(Mapping, (str, engine.card_type))
    return {
        Cause: {"rule": engine.rule_names},
        Forecast: {"rule": engine.rule_names},
        Outcome: {"reason": engine.reasons},
        Prompt: {"kind": engine.prompt_kinds, "details": engine.prompt_details},
        Refusal: {"details": engine.violation_details},
        Preview: {"moves": moves, "events": events, "view": engine.view_type},
        rules_type: {"game": game, "revision": int, "cards": cards},
        engine.view_type: {"game": game, "legal_moves": moves, "prompt": Prompt | None},
    }


def _create_union(annotations: tuple[Any, ...]) -> Any:
    return _subscript_generic(Union, annotations)


def _subscript_generic(generic: Any, arguments: object) -> Any:
    """Return ``generic[arguments]``, which a type checker would reject if written inline."""
    return generic[arguments]
