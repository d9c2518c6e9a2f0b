"""The bot opponents: `ExpertBot`'s levels. A bot receives only its seat's view and events."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from cardrules import Event, Game, View
from cardrules.bots import Bot, ExpertBot

BOT_NAMES = {
    "level-1": "Beginner bot",
    "level-2": "Casual bot",
    "level-3": "Steady bot",
    "level-4": "Expert bot",
    "level-5": "Master bot",
}
LEGACY_BOT_IDS = {
    "random": "level-1",
    "heuristic": "level-2",
    "search": "level-4",
    "expert": "level-4",
}
"""Legacy bot ids, which stored tables and older clients use, mapped to ids in `BOT_NAMES`."""
SEARCH_BOT_IDS = {"level-4", "level-5"}
HINT_BOT_ID = "level-4"
"""The id of the bot that computes hints."""

MAX_SEARCH_SECONDS = 3.0


def _create_expert_bot(level: int) -> ExpertBot:
    deadline = monotonic() + MAX_SEARCH_SECONDS
    return ExpertBot(level=level, stop=lambda: monotonic() > deadline)


BOT_FACTORIES: dict[str, Callable[[], Bot[Any, Any]]] = {
    bot_id: partial(_create_expert_bot, level) for level, bot_id in enumerate(BOT_NAMES, 1)
}


class SeatHistory(NamedTuple):
    """A seat's history. Each move is chosen by a new bot, so no bot state needs to be stored."""

    first_view: View[Any] | None = None
    events: tuple[Event, ...] = ()


def build_seat_history(bot_id: str, game: Game[Any, Any], seat: int) -> SeatHistory:
    """Return the history of `seat`, or an empty one if the bot has no observer hooks."""
    bot, initial_game = BOT_FACTORIES[bot_id](), game.copy()
    if not any(hasattr(bot, hook_name) for hook_name in ("game_began", "observe", "game_ended")):
        return SeatHistory()
    for _ in game.history:
        initial_game.undo()
    return SeatHistory(initial_game.view(seat), game.events(seat))


def choose_move(bot_id: str, view: View[Any], history: SeatHistory) -> str:
    """Return the text of the move that a new `bot_id` bot chooses in `view`."""
    bot = BOT_FACTORIES[bot_id]()
    _call_optional_hook(bot, "game_began", history.first_view)
    _call_optional_hook(bot, "observe", history.events)
    return str(bot.choose(view))


def notify_game_ended(bot_id: str, game: Game[Any, Any], seat: int) -> None:
    """Call the `game_began` and `game_ended` hooks of a new `bot_id` bot for a finished `game`."""
    bot, history = BOT_FACTORIES[bot_id](), build_seat_history(bot_id, game, seat)
    _call_optional_hook(bot, "game_began", history.first_view)
    _call_optional_hook(bot, "game_ended", game.view(seat), history.events)


def _call_optional_hook(bot: object, hook_name: str, *arguments: object) -> None:
    if hook := getattr(bot, hook_name, None):
        hook(*arguments)
