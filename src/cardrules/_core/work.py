"""The work limit of a call that reads untrusted input.

With custom cards, one move can log millions of events or recompute every unit's stats thousands of
times, so a check after the move is too late. A reader activates a `WorkMeter`, and each loop whose
cost the input's size does not bound charges it. Outside a reader `ACTIVE_METER` is None.

One unit is about the time of testing one card in play against a filter. An operation that retains
memory costs at least one unit for every 8 bytes.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final, Literal

from cardrules._core.errors import SaveError

type WorkLimit = int | Literal["auto"] | None

BASE_WORK: Final = 12_000_000
GAME_ALLOWANCE: Final = 20_000
MOVE_ALLOWANCE: Final = 2_000

EVENT_COST: Final = 30
EVENT_OBJECT_COST: Final = 60
"""The further cost if the reader builds an `Event` from the log entry."""


class WorkMeter:
    """The units of work that one call has left. `remaining` is negative once it is exhausted."""

    __slots__ = ("limit", "remaining", "uses_allowances")

    def __init__(self, work_limit: WorkLimit = "auto") -> None:
        self.uses_allowances = work_limit == "auto"
        limit = BASE_WORK if isinstance(work_limit, str) else work_limit
        self.limit: float = math.inf if limit is None else limit
        self.remaining = self.limit

    @property
    def is_exhausted(self) -> bool:
        return self.remaining < 0

    def charge(self, units: int) -> None:
        """Subtract `units`, and raise `SaveError` if the meter is then exhausted."""
        self.remaining -= units
        if self.remaining < 0:
            allowance = f", plus {MOVE_ALLOWANCE:,} for each move" if self.uses_allowances else ""
            raise SaveError(
                f"the input exceeds the work limit of {self.limit:,} units{allowance}; "
                "if you trust it, pass work_limit=None"
            )

    def add_allowance(self, units: int) -> None:
        """Refill the meter by `units`, up to `limit`: cheap moves cannot fund one huge move."""
        if self.uses_allowances:
            self.remaining = min(max(self.remaining, 0) + units, self.limit)

    @contextmanager
    def activate(self) -> Iterator[None]:
        token = ACTIVE_METER.set(self)
        try:
            yield
        finally:
            ACTIVE_METER.reset(token)


ACTIVE_METER: Final[ContextVar[WorkMeter | None]] = ContextVar("active_meter", default=None)
"""Engines read it inline, which costs a quarter of a call to `charge_work`."""


def charge_work(units: int) -> None:
    if (meter := ACTIVE_METER.get()) is not None:
        meter.charge(units)


def add_move_allowance() -> None:
    """Add `MOVE_ALLOWANCE`. A reader calls it before it replays a move of its input."""
    if (meter := ACTIVE_METER.get()) is not None:
        meter.add_allowance(MOVE_ALLOWANCE)


def is_work_exhausted() -> bool:
    meter = ACTIVE_METER.get()
    return meter is not None and meter.is_exhausted
