"""Rules for two card games with hidden information: Duel for Cardia and Prestige.

Make a :class:`Game` from the rules in :mod:`cardrules.cardia` or :mod:`cardrules.prestige`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Final

from cardrules import _registry  # noqa: F401
from cardrules import words as words
from cardrules._core.base_types import Card, Rules, Setup, View
from cardrules._core.ending import Ending
from cardrules._core.errors import (
    CardRulesError,
    IllegalMoveCode,
    IllegalMoveError,
    RulesError,
    SaveError,
)
from cardrules._core.events import Cause, Event, Forecast, Outcome
from cardrules._core.explanation import Explanation
from cardrules._core.game import Game
from cardrules._core.movement import Movement
from cardrules._core.moves import Move
from cardrules._core.preview import Preview, Stop
from cardrules._core.prompt import Prompt
from cardrules._core.state import is_compiled
from cardrules._serialization.schema import json_schema

if TYPE_CHECKING:
    from cardrules import render as render
    from cardrules._saves import dumps, loads, loads_view
else:

    def __getattr__(name: str) -> object:
        """Import the games, `render` and the functions for saves on first use."""
        if name in ("cardia", "prestige", "render"):
            return import_module(f"{__name__}.{name}")
        if name in ("dumps", "loads", "loads_view"):
            return globals().setdefault(name, getattr(import_module(f"{__name__}._saves"), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "2.0.0"

compiled: Final[bool] = is_compiled()
"""Whether the engines were built with mypyc. Both builds give the same results."""

__all__ = [
    "Card",
    "CardRulesError",
    "Cause",
    "Ending",
    "Event",
    "Explanation",
    "Forecast",
    "Game",
    "IllegalMoveCode",
    "IllegalMoveError",
    "Move",
    "Movement",
    "Outcome",
    "Preview",
    "Prompt",
    "Rules",
    "RulesError",
    "SaveError",
    "Setup",
    "Stop",
    "View",
    "compiled",
    "dumps",
    "json_schema",
    "loads",
    "loads_view",
]
