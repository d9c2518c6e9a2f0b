"""The result of a match."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any, final

from attrs import evolve, field, frozen

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, View
from cardrules._core.error_text import format_count
from cardrules._core.game import Game
from cardrules._core.interfaces.search import get_outcome_score
from cardrules._core.moves import Move
from cardrules._core.work import WorkLimit
from cardrules._saves.replay_limits import limit_work
from cardrules._serialization.decoder import parse_seed
from cardrules.arena import _serialization
from cardrules.arena._card_stats import CardStats, compute_card_stats
from cardrules.arena._schedule import GameSummary, Schedule, TimeUsage, count_seatings
from cardrules.arena._statistics import estimate_score, group_by_deal


@final
@frozen(repr=False)
class Result[MoveT: Move, ViewT: View[Any]]:
    """The result of :func:`match`. A win scores 1 and a draw 0.5; ``str(result)`` is a summary."""

    rules: Rules[MoveT, ViewT]
    """The rules of every game."""
    names: tuple[str, str]
    """The bots' names, taken from their factories."""
    _summaries: tuple[GameSummary, ...]
    _swap_seats: bool
    _duplicate_deals: bool
    seed: int = field(default=0, kw_only=True)
    """The match's seed."""
    setup: Setup[ViewT] | None = field(default=None, kw_only=True)
    """The position that every game began from, or None if they were dealt."""
    move_seconds: float | None = field(default=None, kw_only=True)
    """The time limit per move, or None."""
    # Games that finished while an earlier one had not. Counting them would favour short games and
    # depend on the executor, so they are only stored for `resume`.
    _uncounted: tuple[GameSummary, ...] = field(default=(), kw_only=True, eq=False)
    # The limit of each call that replays games. Only a result that `from_json` read has one.
    _work_limit: WorkLimit = field(default=None, kw_only=True, eq=False)

    @property
    def games(self) -> int:
        """The number of games played, including forfeits."""
        return len(self._summaries)

    @property
    def game_scores(self) -> tuple[float, ...]:
        """The first bot's score in each game: ``game_scores.index(0)`` finds one that it lost."""
        seatings = count_seatings(self._swap_seats)
        return tuple(
            [get_outcome_score(game.outcome, game.number % seatings) for game in self._summaries]
        )

    @property
    def wins(self) -> tuple[int, int]:
        """The number of games that each bot won."""
        scores = self.game_scores
        return scores.count(1), scores.count(0)

    @property
    def draws(self) -> int:
        """The number of drawn games."""
        return self.game_scores.count(0.5)

    @property
    def forfeits(self) -> tuple[int, int]:
        """The number of games that each bot lost by an error, under ``on_error="forfeit"``."""
        scores = self.game_scores
        forfeited = [scores[number] for number in self.errors]
        return forfeited.count(0), forfeited.count(1)

    @property
    def errors(self) -> dict[int, str]:
        """The error message of each forfeited game, by game number."""
        return {game.number: game.forfeit for game in self._summaries if game.forfeit}

    @property
    def score(self) -> float:
        """The first bot's mean score, from 0 to 1; a half if no game has ended."""
        return sum(self.game_scores) / self.games if self.games else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% confidence interval for :attr:`score`. The games of one deal count as one trial.

        If 0.5 lies within it, the match has not shown which bot is better.
        """
        return estimate_score(get_deal_scores(self), get_games_per_deal(self)).interval

    @property
    def seat_scores(self) -> tuple[float, float]:
        """The mean scores of seat 0 and of seat 1, whichever bot sat there."""
        if not self.games:
            return 0.5, 0.5
        points = sum([get_outcome_score(game.outcome, 0) for game in self._summaries])
        return points / self.games, (self.games - points) / self.games

    @property
    def starting_seat_score(self) -> float | None:
        """The mean score of the seat that had the first turn. None in Cardia, which has none."""
        schedule = get_schedule(self)
        with limit_work(self._work_limit):
            starters = [(game, game.find_starting_seat(schedule)) for game in self._summaries]
        scores = [
            get_outcome_score(game.outcome, seat) for game, seat in starters if seat is not None
        ]
        return fmean(scores) if scores else None

    @property
    def lengths(self) -> tuple[int, ...]:
        """The number of moves in each game, by both seats."""
        return tuple([game.length for game in self._summaries])

    @property
    def mean_seconds(self) -> tuple[float, float] | None:
        """Each bot's mean time per move, including forced moves. None if there was no clock."""
        return self._aggregate_seconds(
            lambda usages: (
                sum([usage.total for usage in usages])
                / max(sum([usage.moves for usage in usages]), 1)
            )
        )

    @property
    def longest_seconds(self) -> tuple[float, float] | None:
        """Each bot's longest move. None if the match had no clock."""
        return self._aggregate_seconds(lambda usages: max([usage.longest for usage in usages]))

    def _aggregate_seconds(
        self, aggregate: Callable[[list[TimeUsage]], float]
    ) -> tuple[float, float] | None:
        timed = [game for game in self._summaries if game.time_usage]
        if not timed:
            return None
        seat = get_schedule(self).get_first_bot_seat
        first, second = (
            [game.time_usage[seat(game.number) ^ bot] for game in timed] for bot in (0, 1)
        )
        return aggregate(first) / 1_000_000, aggregate(second) / 1_000_000

    @property
    def endings(self) -> dict[str, int]:
        """The number of games by reason for ending, or ``"forfeit"``, the most frequent first."""
        reasons = [
            "forfeit" if game.forfeit else str(game.outcome.reason) for game in self._summaries
        ]
        return dict(Counter(reasons).most_common())

    def game(self, number: int) -> Game[MoveT, ViewT]:
        """Return a game of the match, replayed from its stored moves without calling the bots.

        A forfeited game ends with ``concede``: undo it to see what the bot saw.

        :param number: from 0. When seats are swapped, the first bot has seat ``number % 2``.
        :raises RulesError: if the match had no such game.
        :raises SaveError: if the result was read from JSON whose moves are invalid, or exceed its
            `work_limit`.
        """
        validation.require(
            self.games, "no game of this match has ended: games must be at least 1, got 0"
        )
        validation.validate_int(number, "number", 0, self.games - 1)
        with limit_work(self._work_limit):
            return self._summaries[number].replay(get_schedule(self))

    def card_stats(
        self, *, bot: int | None = None, seat: int | None = None
    ) -> dict[str, CardStats]:
        """Return, by card id, its seat's score when it was drawn and when it was played.

        It replays every game, except forfeited ones.

        :param bot: count only this bot's cards: 0 or 1, its index in ``makers``.
        :param seat: count only this seat's cards, and so its deck.
        :raises RulesError: if either is not 0, 1 or None.
        """
        for parameter_name, value in (("bot", bot), ("seat", seat)):
            if value is not None:
                validation.validate_seat(value, parameter_name)
        completed_games = [game for game in self._summaries if not game.forfeit]
        with limit_work(self._work_limit):
            return compute_card_stats(get_schedule(self), completed_games, bot, seat)

    def to_dict(self) -> dict[str, Any]:
        """Return the names and the totals, as plain JSON data.

        It has ``forfeits`` if there were any, and the times if the match had a clock.
        """
        mean, longest = self.mean_seconds or (), self.longest_seconds or ()
        return {
            "names": list(self.names),
            "games": self.games,
            "wins": list(self.wins),
            "draws": self.draws,
            "score": self.score,
            "interval": list(self.interval),
            "seat_scores": list(self.seat_scores),
            "endings": self.endings,
            **({"forfeits": list(self.forfeits)} if self.errors else {}),
            **({"mean_seconds": list(mean), "longest_seconds": list(longest)} if mean else {}),
        }

    def to_json(self) -> str:
        """Return the whole result, with every game's moves, as text that later releases read.

        :raises SaveError: if the rules are too large for a save.
        """
        start = _serialization.encode_schedule(get_schedule(self))
        return _serialization.ARENA_ENVELOPE.encode("match", {**start, **encode_match(self)})

    @staticmethod
    def from_json(
        text: str | bytes | Mapping[str, Any], *, work_limit: WorkLimit = "auto"
    ) -> Result[Any, Any]:
        """Return the result that :meth:`to_json` wrote.

        :param text: the text, its bytes, or the parsed dict.
        :param work_limit: as for :func:`~cardrules.loads`. It also applies to each later call that
            replays the games, such as :meth:`game` and :meth:`card_stats`.
        :raises SaveError: for anything else, or if it is damaged.
        """
        with _serialization.open_envelope(text, "match") as data:
            return decode_match(data, _serialization.decode_schedule(data, work_limit), work_limit)

    def __str__(self) -> str:
        (first, second), (won, lost), (low, high) = self.names, self.wins, self.interval
        if not self.games:
            return f"No game of {first} against {second} has ended"
        endings = ", ".join(f"{reason} {count}" for reason, count in self.endings.items())
        forfeits = f"\nForfeits: {first} {self.forfeits[0]}, {second} {self.forfeits[1]}"
        return (
            f"{first} scores {self.score:.1%} against {second} "
            f"(95% interval {low:.1%} to {high:.1%})\n"
            f"{format_count(self.games, 'game')}: {won} won, {lost} lost, {self.draws} drawn\n"
            f"Seat 0 scores {self.seat_scores[0]:.1%}, seat 1 {self.seat_scores[1]:.1%}\n"
            f"Endings: {endings}{forfeits if self.errors else ''}"
        ) + "".join(self._format_time_lines())

    def _format_time_lines(self) -> list[str]:
        times = zip(self.names, self.mean_seconds or (), self.longest_seconds or (), strict=False)
        return [
            f"\n{name} takes {mean * 1_000:,.1f} ms a move, and {longest * 1_000:,.1f} at most"
            for name, mean, longest in times
        ]

    def __repr__(self) -> str:
        return f"<Result of {' against '.join(self.names)}: {self.score:.1%} of {self.games}>"


def build_result(
    schedule: Schedule,
    names: tuple[str, str],
    counted: Iterable[GameSummary] = (),
    uncounted: Iterable[GameSummary] = (),
    move_seconds: float | None = None,
) -> Result[Any, Any]:
    return Result(
        schedule.rules,
        names,
        tuple(counted),
        schedule.swap_seats,
        schedule.duplicate_deals,
        seed=schedule.seed,
        setup=schedule.setup,
        move_seconds=move_seconds,
        uncounted=tuple(uncounted),
    )


def get_schedule(result: Result[Any, Any]) -> Schedule:
    return Schedule(
        result.rules, result.setup, result.seed, result._swap_seats, result._duplicate_deals
    )


def get_finished_games(result: Result[Any, Any]) -> dict[int, GameSummary]:
    """Return every finished game, counted or not, by game number."""
    return {game.number: game for game in result._uncounted + result._summaries}


def get_deal_scores(result: Result[Any, Any]) -> list[Sequence[float]]:
    """Return the first bot's scores, grouped by deal."""
    return group_by_deal(result.game_scores, get_games_per_deal(result))


def get_games_per_deal(result: Result[Any, Any]) -> int:
    return count_seatings(result._duplicate_deals)


def encode_match(result: Result[Any, Any]) -> dict[str, Any]:
    return {
        "names": list(result.names),
        "seed": str(result.seed),
        "games": _serialization.encode_games(result._summaries),
        "ahead": _serialization.encode_games(result._uncounted),
        **({"move_seconds": repr(result.move_seconds)} if result.move_seconds else {}),
    }


def decode_match(
    data: Mapping[str, Any], schedule: Schedule, work_limit: WorkLimit
) -> Result[Any, Any]:
    """Decode one match. The `makers` key that release 1.2 wrote is ignored."""
    if "seed" in data:  # before version 3, a tournament had only one seed
        schedule = evolve(schedule, seed=parse_seed(data["seed"]))
    first, second = map(
        _serialization.validate_name, validation.validate_pair(data.get("names", ()), "names")
    )
    counted = _serialization.decode_games(data.get("games"), "games", schedule)
    is_ordered = all(game.number == number for number, game in enumerate(counted))
    validation.require(
        is_ordered,
        f"games must be numbered in order from 0, got {[game.number for game in counted[:10]]}",
    )
    uncounted = _serialization.decode_games(data.get("ahead"), "ahead", schedule)
    move_seconds = (
        _serialization.decode_seconds(data["move_seconds"]) if "move_seconds" in data else None
    )
    result = build_result(schedule, (first, second), counted, uncounted, move_seconds)
    return evolve(result, work_limit=work_limit)
