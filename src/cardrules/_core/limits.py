"""Limits on the size of a save, a record or a dict. `work` limits the cost of reading one."""

from typing import Final

MAX_CHARACTERS: Final = 8_000_000
MAX_VALUES: Final = 400_000
MAX_DEPTH: Final = 32
MAX_MOVES: Final = 50_000
MAX_EVENTS: Final = 250_000
"""The length of an `events` argument."""
