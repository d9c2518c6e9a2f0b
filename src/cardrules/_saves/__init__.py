"""Saves: a game as its start and its moves, or a view as its fields, in versioned JSON."""

from cardrules._saves.reading import loads, loads_view
from cardrules._saves.writing import dumps

__all__ = ["dumps", "loads", "loads_view"]
