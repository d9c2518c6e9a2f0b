"""Plays a batch of a match's games, in a worker or in the caller's thread.

A game depends only on the `MatchConfig` and its game number, not on the worker or the order. A
bot's failure is returned, not raised, so the batch's earlier games are returned with it and the
executor logs nothing.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from traceback import format_exception
from typing import Any

from attrs import field, frozen

from cardrules._core.chance import Chance, SeededRandom
from cardrules._core.ending import Ending
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveError, SaveError
from cardrules._core.game import Game
from cardrules._core.state import SEATS
from cardrules._saves import dumps
from cardrules.arena._errors import BotError
from cardrules.arena._schedule import GameSummary, Schedule, TimeUsage
from cardrules.bots import Bot
from cardrules.bots._driver import BOT_SEED_COUNT, BotDriver

type BotFactory = Callable[..., Bot[Any, Any]]


@frozen
class Timing:
    clock: Callable[[], float] | None
    move_seconds: float | None


@frozen
class MatchConfig:
    schedule: Schedule
    factories: tuple[BotFactory, BotFactory]
    names: tuple[str, str]
    forfeit_on_error: bool
    timing: Timing
    timeouts: Mapping[int, int] = field(factory=dict)
    """By game number, the index of the move that loses on time. Set when replaying stored games."""


@frozen
class Batch:
    games: list[GameSummary]
    error: BotError | None = None
    """The error that stopped the batch after `games`."""

    def __reduce__(self) -> tuple[Any, ...]:
        # A bot's exception may not be picklable, so its traceback is sent as text.
        cause = "".join(format_exception(self.error.__cause__)) if self.error else ""
        return _unpickle_batch, (self.games, self.error, cause)


class RemoteTracebackError(Exception):
    """Replaces an exception from another process. The message is the original traceback."""


def _unpickle_batch(games: list[GameSummary], error: BotError | None, cause: str) -> Batch:
    if error is not None:
        error.__cause__ = RemoteTracebackError(f"\n{cause.rstrip()}")
    return Batch(games, error)


@frozen
class BotFailure:
    """An exception or an illegal move by the bot in `seat`."""

    seat: int
    description: str
    cause: BaseException

    def format_message(self, config: MatchConfig, game_number: int) -> str:
        bot = self.seat ^ config.schedule.get_first_bot_seat(game_number)
        location = f"bot {bot}, in seat {self.seat} of game {game_number}"
        return f"{config.names[bot]} ({location}) {self.description}"

    def to_error(self, config: MatchConfig, game_number: int, game: Game[Any, Any]) -> BotError:
        save, note = _dump_for_error(game, self.seat)
        bot = self.seat ^ config.schedule.get_first_bot_seat(game_number)
        error = BotError(self.format_message(config, game_number) + note, bot, self.seat, save)
        error.__cause__ = self.cause
        return error


def play_batch(config: MatchConfig, game_numbers: Iterable[int]) -> Batch:
    games: list[GameSummary] = []
    for game_number in game_numbers:
        runner = _GameRunner(config, game_number)
        game, failure = runner.game, None
        try:
            failure = runner.create_bots() or runner.play_game()
        finally:
            cleanup_failure = runner.notify_game_ended(failure)
        if (first_failure := failure or cleanup_failure) and not config.forfeit_on_error:
            return Batch(games, first_failure.to_error(config, game_number, game))
        if failure:
            game.apply(failure.seat, "concede")
        assert game.outcome is not None
        moves = "\n".join([f"{seat}{move}" for seat, move in game.history])
        forfeit = failure.format_message(config, game_number) if failure else None
        time_usage = tuple(runner.time_usage) if config.timing.clock else ()
        games.append(GameSummary(game_number, game.outcome, moves, forfeit, time_usage))
    return Batch(games)


class _GameRunner:
    """Runs one game and its bots. Each public method returns the first failure, or None."""

    def __init__(self, config: MatchConfig, game_number: int) -> None:
        self.config, self.game_number = config, game_number
        self.game = config.schedule.create_game(game_number)
        self.drivers: list[BotDriver] = []
        self.time_usage = [TimeUsage(), TimeUsage()]

    def create_bots(self) -> BotFailure | None:
        config, game_number = self.config, self.game_number
        rng = SeededRandom(Chance(config.schedule.seed, f"arena bots {game_number}"))
        for seat in SEATS if self.game.to_act else ():  # a `setup` may describe a finished game
            factory = config.factories[seat ^ config.schedule.get_first_bot_seat(game_number)]
            description = "could not be created by make(seed=...):"
            bot = _call_bot(seat, description, partial(factory, seed=rng.randrange(BOT_SEED_COUNT)))
            if isinstance(bot, BotFailure):
                return bot
            self.drivers.append(driver := BotDriver(bot, seat))
            if isinstance(
                failure := _call_bot(seat, "raised", partial(driver.notify_game_began, self.game)),
                BotFailure,
            ):
                return failure
        return None

    def play_game(self) -> BotFailure | None:
        game, clock, move_seconds = (
            self.game,
            self.config.timing.clock,
            self.config.timing.move_seconds,
        )
        timeout_index = self.config.timeouts.get(self.game_number)
        move_index = 0
        while game.outcome is None:
            seat = game.to_act[0]
            if move_index == timeout_index:
                game.end(1 - seat, "time")
                break
            move_index += 1
            view = game.view(seat)
            start = clock() if clock else 0.0
            move = _call_bot(seat, "raised", partial(self.drivers[seat].choose_move, game, view))
            if clock:
                elapsed = clock() - start
                self.time_usage[seat] = self.time_usage[seat].add_move(elapsed)
                if move_seconds is not None and elapsed > move_seconds:
                    game.end(1 - seat, "time")
                    break
            if isinstance(move, BotFailure):
                return move
            try:
                # only the host may apply an `Ending`; as text it is an illegal move
                game.apply(seat, str(move) if isinstance(move, Ending) else move)
            except IllegalMoveError as error:
                return BotFailure(
                    seat,
                    f"chose the illegal move {format_value(_format_safely(move))}: {error}",
                    error,
                )
        return None

    def notify_game_ended(self, failure: BotFailure | None) -> BotFailure | None:
        """Call `game_ended` on every bot that was created, even after a failure."""
        game = self.game
        if game.outcome is None:
            game = game.copy()
            game.apply(failure.seat if failure else game.to_act[0], "concede")
        results = [
            _call_bot(seat, "raised", partial(driver.notify_game_ended, game))
            for seat, driver in enumerate(self.drivers)
        ]
        return next((result for result in results if isinstance(result, BotFailure)), None)


def _call_bot(seat: int, description: str, function: Callable[[], Any]) -> Any:
    """Return `function()`, or a `BotFailure` for any exception except `KeyboardInterrupt`."""
    try:
        return function()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return BotFailure(seat, f"{description} {format_error(error)}", error)


def _dump_for_error(game: Game[Any, Any], seat: int) -> tuple[str, str]:
    """Return `(save, note)`: the most complete save within the limits, and a message suffix."""
    try:
        return dumps(game), ""
    except SaveError as error:
        note = f". The game cannot be saved, since {error}"
    with suppress(SaveError):
        sampled_save = dumps(Game.from_view(game.view(seat), seed=0))
        return sampled_save, f"{note}; .save has the bot's view, with the hidden cards resampled"
    return "", f"{note}; .save is empty"


def format_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {_format_safely(error)}".removesuffix(": ")


def _format_safely(value: object) -> str:
    """Return `str(value)`, or a placeholder if a bot's `__str__` raises."""
    try:
        return str(value)
    except Exception:
        return f"<an unprintable {type(value).__name__}>"


def get_factory_name(factory: object) -> str:
    """Return a name for `factory` that has no memory address, so is equal in every process."""
    if not isinstance(factory, partial):
        return str(getattr(factory, "__name__", type(factory).__name__))
    options = [f"{key}={_format_option(value)}" for key, value in factory.keywords.items()]
    return get_factory_name(factory.func) + f"({', '.join(options)})" * bool(options)


def _format_option(value: object) -> str:
    return (
        format_value(value)
        if isinstance(value, int | float | str | None)
        else get_factory_name(value)
    )
