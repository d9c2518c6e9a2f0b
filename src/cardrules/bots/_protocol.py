"""The `Bot` protocol, and validation of the view that a bot receives."""

from typing import Protocol

from cardrules._core.base_types import View
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.moves import Move


class Bot[ViewT, MoveT](Protocol):
    """Anything with a ``choose`` method: ``Bot[cardia.View, cardia.Move]`` plays Cardia.

    A bot may also have any of these methods, which the arena and the examples then call:

    - ``game_began(view)``, once, before any other;
    - ``observe(events)``, before each ``choose``, with a tuple of its seat's new events;
    - ``game_ended(view, events)``, once, however the game ends, with the events that it has not
      received yet. Use it to learn from the result, and to clean up.
    """

    def choose(self, view: ViewT, /) -> MoveT:
        """Return one of the view's legal moves."""


def validate_view[MoveT: Move](view: View[MoveT]) -> View[MoveT]:
    if not isinstance(view, View):
        raise RulesError(f"view must be a View, such as game.view(seat), got {format_value(view)}")
    return view


def require_legal_moves[MoveT: Move](view: View[MoveT]) -> tuple[MoveT, ...]:
    """Return `view.legal_moves`, or raise `RulesError` if there are none."""
    if validate_view(view).legal_moves:
        return view.legal_moves
    if view.outcome is not None:
        raise RulesError("view has no legal moves: the game is over")
    viewer = "a spectator" if view.seat is None else f"seat {view.seat}"
    raise RulesError(f"view has no legal moves: {viewer} is not to act")
