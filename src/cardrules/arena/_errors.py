"""The exceptions that end a match early. Each carries the partial result."""

from typing import Any, final

from cardrules._core.errors import CardRulesError
from cardrules.arena._result import Result
from cardrules.arena._standings import Standings


class MatchAborted(BaseException):
    result: Result[Any, Any]
    """The partial result, to read, to store, or to pass as ``resume``."""
    standings: Standings[Any, Any] | None = None
    """The partial standings, if the match was part of a tournament."""


@final
class BotError(CardRulesError, MatchAborted):
    """A :class:`~cardrules.CardRulesError`: a bot or its factory raised, or a move was illegal."""

    bot: int
    """The bot's index in ``makers``: 0 or 1."""
    seat: int
    """The bot's seat."""
    save: str
    """The game just before the move, for :func:`cardrules.loads`.

    If that exceeds the save limits, the message says so, and this is a game sampled from the bot's
    view; or empty, if that exceeds them too.
    """

    def __init__(self, message: str, bot: int, seat: int, save: str) -> None:
        super().__init__(message)
        self.bot, self.seat, self.save = bot, seat, save

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.bot, self.seat, self.save), vars(self)


@final
class WorkerError(CardRulesError, MatchAborted):
    """A :class:`~cardrules.CardRulesError`: the executor failed, as when a worker dies.

    The executor's own error is the ``__cause__``.
    """


@final
class Interrupted(KeyboardInterrupt, MatchAborted):
    """The ``KeyboardInterrupt`` that Ctrl-C raises during a match."""
