"""Connects the core to the games and tools, each of which is imported on first use.

No other module outside a game's package names a game. The imports are plain statements, so that
tools which freeze programs can follow them.
"""

from typing import Any

from cardrules._core.base_types import View
from cardrules._core.engine import GAME_LOADERS, Engine
from cardrules._core.values import HOOKS, Value


def _load_cardia() -> Engine:
    from cardrules.cardia._definition import CARDIA

    return CARDIA.engine


def _load_prestige() -> Engine:
    from cardrules.prestige._definition import PRESTIGE

    return PRESTIGE.engine


def _render_text(view: View) -> str:
    from cardrules import render

    return render.text(view)


def _render_svg(view: View) -> str:
    from cardrules import render

    return render.svg(view)


def _build_pydantic_schema(cls: type[Value], annotation: object) -> Any:
    from cardrules._serialization.pydantic import build_core_schema

    return build_core_schema(cls, annotation)


GAME_LOADERS.update(cardia=_load_cardia, prestige=_load_prestige)
HOOKS.update(text=_render_text, svg=_render_svg, pydantic=_build_pydantic_schema)
