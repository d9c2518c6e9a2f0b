"""The initial state of each game of a match, and the summary of a finished one."""

import json
from contextlib import suppress
from typing import Any, NamedTuple, Self

from attrs import evolve, field, frozen

from cardrules._core.base_types import Rules, Setup
from cardrules._core.chance import Chance, SeededRandom
from cardrules._core.ending import parse_ending
from cardrules._core.errors import IllegalMoveError, RulesError, SaveError
from cardrules._core.events import Outcome
from cardrules._core.game import Game, peek_state
from cardrules._core.game_definition import get_game_definition
from cardrules._core.work import add_move_allowance
from cardrules._saves.replay_limits import charge_move

MAX_GAMES = 1_000_000
_DEAL_SEED_COUNT = 1 << 64
_MAX_MICROSECONDS = 2**53 - 1  # the largest integer that a stored result may hold


def count_seatings(uses_both: bool) -> int:
    return 2 if uses_both else 1


@frozen
class Schedule:
    """The deal and the seating of every game, by game number. It does not depend on the bots."""

    rules: Rules[Any, Any]
    setup: Setup[Any] | None
    seed: int
    swap_seats: bool
    duplicate_deals: bool
    """Whether both seatings play each deal. It is false if `swap_seats` is."""

    @property
    def seating_count(self) -> int:
        return count_seatings(self.swap_seats)

    @property
    def games_per_deal(self) -> int:
        return count_seatings(self.duplicate_deals)

    def get_deal_index(self, number: int) -> int:
        return number // self.games_per_deal

    def get_first_bot_seat(self, number: int) -> int:
        return number % self.seating_count

    def derive_for_pair(self, names: tuple[str, str]) -> Self:
        """Return the schedule of one match of a tournament.

        Without `duplicate_deals` it has its own seed, a one-way hash of `seed` and `names`, which
        stays the same when other bots join.
        """
        if self.duplicate_deals:
            return self
        rng = SeededRandom(Chance(self.seed, f"arena pair {json.dumps(names)}"))
        high, low = rng.randrange(_DEAL_SEED_COUNT), rng.randrange(_DEAL_SEED_COUNT)
        return evolve(self, seed=high * _DEAL_SEED_COUNT + low)

    def create_game(self, number: int) -> Game[Any, Any]:
        rng = SeededRandom(Chance(self.seed, f"arena deal {self.get_deal_index(number)}"))
        return Game(self.rules, rng.randrange(_DEAL_SEED_COUNT), setup=self.setup)


class TimeUsage(NamedTuple):
    """One seat's time in a game, in microseconds."""

    total: int = 0
    longest: int = 0
    moves: int = 0

    def add_move(self, seconds: float) -> TimeUsage:
        """Return the usage after a move. If the clock was set back, the move takes no time."""
        microseconds = max(round(seconds * 1_000_000), 0)
        if self.total + microseconds > _MAX_MICROSECONDS:
            raise RulesError(
                f"clock must return seconds, but it advanced by {seconds:g} during one move"
            )
        return TimeUsage(self.total + microseconds, max(self.longest, microseconds), self.moves + 1)


@frozen
class GameSummary:
    """A finished game's moves and outcome, compact enough to transfer and store in bulk."""

    number: int
    outcome: Outcome
    moves: str
    """A line for each move: the seat's digit, then the move's text."""
    # A bot's error message may differ between processes, so only its presence is compared.
    forfeit: str | None = field(default=None, eq=bool)
    """The loser's error message, if it forfeited."""
    time_usage: tuple[TimeUsage, ...] = field(default=(), eq=False)
    """Each seat's time usage; empty if the match had no clock."""

    @property
    def length(self) -> int:
        return self.moves.count("\n") + bool(self.moves)

    def find_starting_seat(self, schedule: Schedule) -> int | None:
        """Return the seat that had the first turn, or None if the game has no turns or none
        began.
        """
        add_move_allowance()  # for the set-up, after which no move may need to be replayed
        game = schedule.create_game(self.number)
        get_active_seat = get_game_definition(game.rules).get_active_seat
        if get_active_seat is None:
            return None
        with suppress(IllegalMoveError):
            for line in self.moves.splitlines():
                if get_active_seat(game.view(None)) is not None:
                    break
                _apply_move_line(game, line)
        return get_active_seat(game.view(None))

    def replay(self, schedule: Schedule) -> Game[Any, Any]:
        """Return the replayed game. Raise `SaveError` if loaded `moves` do not lead to
        `outcome`.
        """
        game = schedule.create_game(self.number)
        try:
            for line in self.moves.splitlines():
                _apply_move_line(game, line)
        except IllegalMoveError as error:
            raise SaveError(f"game {self.number} has an illegal move: {error}") from None
        if game.outcome != self.outcome:
            raise SaveError(f"the moves of game {self.number} do not lead to its outcome")
        return game


def _apply_move_line(game: Game[Any, Any], line: str) -> None:
    seat, text = {"0": 0, "1": 1}.get(line[:1], -1), line[1:]
    event_count = peek_state(game).count_events()
    add_move_allowance()
    game.apply(seat, parse_ending(seat, text) or text)
    charge_move(peek_state(game), event_count)
