"""The positions of a finished game's step-by-step review."""

from typing import Any

from cardrules import Game
from cardrules.words import Narrator
from examples.web.table import Table


def list_positions(table: Table) -> list[Game[Any, Any]]:
    """Return the initial position, and the position after each move that has narration.

    Most passes have none.
    """
    game = table.require_finished().game.copy()
    narrator = Narrator(game.rules)
    positions = []
    for _ in game.history:
        position = game.copy()
        game.undo()
        if narrator.story(position.events(None, game.view(None).event_count)):
            positions.append(position)
    return [game, *reversed(positions)]
