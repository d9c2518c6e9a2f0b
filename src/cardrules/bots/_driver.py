"""Calls a bot's methods in the order that the `Bot` protocol specifies."""

from typing import Any

from cardrules._core.base_types import View
from cardrules._core.game import Game

BOT_SEED_COUNT = 1 << 32  # the range that every RNG accepts, including NumPy's legacy one


class BotDriver:
    """One bot in one game. It passes the bot only its seat's views and events."""

    def __init__(self, bot: Any, seat: int) -> None:
        self._bot, self._seat = bot, seat
        self._event_cursor = 0

    def notify_game_began(self, game: Game[Any, Any]) -> None:
        if callable(game_began := getattr(self._bot, "game_began", None)):
            game_began(game.view(self._seat))

    def choose_move(self, game: Game[Any, Any], view: View[Any]) -> Any:
        """Return the bot's move, unvalidated. `view` is its seat's current view of `game`."""
        if callable(observe := getattr(self._bot, "observe", None)):
            events = game.events(self._seat, self._event_cursor)
            self._event_cursor = view.event_count
            observe(events)
        return self._bot.choose(view)

    def notify_game_ended(self, game: Game[Any, Any]) -> None:
        if callable(game_ended := getattr(self._bot, "game_ended", None)):
            game_ended(game.view(self._seat), game.events(self._seat, self._event_cursor))
