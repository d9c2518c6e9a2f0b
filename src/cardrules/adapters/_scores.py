"""Terminal returns of a game."""

from cardrules._core.events import Outcome


def get_returns(outcome: Outcome | None) -> list[float]:
    """Return each seat's return: +1 for a win, -1 for a loss, 0 for a draw or if unfinished."""
    if outcome is None or outcome.winner is None:
        return [0.0, 0.0]
    return [-1.0, 1.0] if outcome.winner else [1.0, -1.0]
