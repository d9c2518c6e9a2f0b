"""Bot lifecycle callbacks, and the arena's timing."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, count, repeat
from pathlib import Path

import pytest

from cardrules import RulesError
from cardrules.arena import BotError, Result, Standings, match, tournament
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige


class RecordingBot:
    def __init__(self, calls, seed, failing_callback=None):
        self.calls, self.failing_callback, self.events = calls, failing_callback, ()

    def record_call(self, callback):
        self.calls.append(callback)
        if callback == self.failing_callback:
            raise ValueError(callback)

    def game_began(self, view):
        self.record_call("began")

    def observe(self, events):
        self.events += events

    def choose(self, view):
        self.record_call("choose")
        return view.legal_moves[0]

    def game_ended(self, view, events):
        assert view.outcome
        assert len(self.events + events) == view.event_count
        self.record_call("ended")


class FakeClock:
    """A clock that advances only when one of its bots moves."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now

    def bot(self, seconds, seed):  # the golden result stores this name
        clock = self

        class SlowBot:
            def choose(self, view):
                clock.now += seconds
                return view.legal_moves[0]

        return SlowBot()


def play_timed_match(games=4, **options):
    clock = FakeClock()
    factories = partial(clock.bot, 0.25), partial(clock.bot, 1.0)
    return match(Cardia(), factories, games, clock=clock, **options)


def test_lifecycle_callbacks_and_events_are_delivered_once():
    calls = []
    match(Cardia(), (partial(RecordingBot, calls), RandomBot), games=2)
    assert [callback for callback in calls if callback != "choose"] == ["began", "ended"] * 2
    assert (calls[0], calls[-1]) == ("began", "ended")


@pytest.mark.parametrize("failing_callback", ["began", "choose", "ended"])
def test_game_ended_is_called_on_both_bots_after_failure(failing_callback):
    working_calls, failing_calls = [], []
    factories = (
        partial(RecordingBot, working_calls),
        partial(RecordingBot, failing_calls, failing_callback=failing_callback),
    )
    with pytest.raises(BotError, match=f"ValueError: {failing_callback}"):
        match(Cardia(), factories, games=1)
    assert working_calls[-1] == failing_calls[-1] == "ended"
    result = match(Cardia(), factories, games=1, on_error="forfeit")
    assert result.forfeits == (0, failing_callback != "ended")


def test_clock_measures_time_per_bot_across_seats():
    result = play_timed_match()
    assert result.mean_seconds == result.longest_seconds == (0.25, 1.0)
    assert "takes 250.0 ms a move" in str(result)
    assert result.to_dict()["mean_seconds"] == [0.25, 1.0]
    assert "time" not in result.endings


def test_slow_move_loses_on_time_and_result_round_trips():
    result = play_timed_match(move_seconds=0.5)
    assert (result.score, result.endings, result.forfeits) == (1, {"time": 4}, (0, 0))
    loaded = Result.from_json(result.to_json())
    assert (loaded, loaded.mean_seconds) == (result, (0.25, 1.0))
    assert (loaded.game(1).outcome.winner, loaded.game(1).outcome.reason) == (1, "time")
    with pytest.raises(RulesError, match="move_seconds must be the same"):
        play_timed_match(6, resume=loaded, assume_same_bots=True)


def test_result_with_hours_per_move_round_trips():
    clock = FakeClock()
    result = match(Cardia(), (partial(clock.bot, 7_200), RandomBot), 2, clock=clock)
    assert Result.from_json(result.to_json()).longest_seconds == (7_200, 0)


def test_timed_result_of_release_1_2_loads():
    golden = Result.from_json(
        (Path(__file__).parent / "golden" / "timed-1.2.json").read_text("utf-8")
    )
    assert (golden, golden.longest_seconds) == (play_timed_match(move_seconds=0.5), (0.25, 1.0))


def test_untimed_json_is_independent_of_executor():
    serial_result = match(Cardia(), (RandomBot, RandomBot), 6)
    with ThreadPoolExecutor(2) as pool:
        assert (
            match(Cardia(), (RandomBot, RandomBot), 6, 0, pool).to_json() == serial_result.to_json()
        )
    assert serial_result.mean_seconds is None


def test_tournament_applies_clock():
    clock = FakeClock()
    factories = {"quick": partial(clock.bot, 0.1), "slow": partial(clock.bot, 2)}
    standings = tournament(Cardia(), factories, 2, clock=clock, move_seconds=1)
    assert Standings.from_json(standings.to_json()).results["quick", "slow"].endings == {"time": 2}


@pytest.mark.parametrize(
    "options",
    [{"move_seconds": 1}, {"clock": 5}, {"clock": str}]
    + [{"clock": float, "move_seconds": value} for value in (0, -1, "1", True, float("nan"))],
)
def test_match_rejects_invalid_clock_or_move_seconds(options):
    with pytest.raises(RulesError, match=r"clock|move_seconds"):
        match(Cardia(), (RandomBot, RandomBot), 2, **options)


@pytest.mark.parametrize("has_executor", [False, True])
@pytest.mark.parametrize("valid_reading_count", [0, 1, 6])
@pytest.mark.parametrize("reading", [float("nan"), float("inf"), -1e308, 10**400, "1", None, 1j])
def test_invalid_clock_reading_is_rejected(reading, valid_reading_count, has_executor):
    clock = chain(repeat(0.0, valid_reading_count), repeat(reading)).__next__
    with ThreadPoolExecutor(1) as pool, pytest.raises(RulesError, match="clock must be"):
        match(Cardia(), (RandomBot, RandomBot), 2, 0, pool if has_executor else None, clock=clock)


@pytest.mark.parametrize("clock", [time.perf_counter_ns, time.time_ns, count(0, 10**9).__next__])
def test_nanosecond_clock_is_rejected(clock):
    with pytest.raises(RulesError, match=r"clock must .*seconds"):
        match(Prestige(), (RandomBot, RandomBot), 2, clock=clock)


@pytest.mark.parametrize(("step", "expected"), [(-5.0, 0), (10**7, 10**7), (1e-12, 0)])
def test_result_round_trips_with_any_accepted_clock(step, expected):
    result = match(Cardia(), (RandomBot, RandomBot), 2, clock=count(0, step).__next__)
    assert Result.from_json(result.to_json()).mean_seconds == (expected, expected)


def test_lengths_and_starting_seat_score_match_games():
    result = match(Prestige(first=1), (RandomBot, RandomBot), 6)
    assert result.lengths == tuple(len(result.game(n).history) for n in range(6))
    assert result.starting_seat_score == result.seat_scores[1]
    random_start_result = match(Prestige(), (RandomBot, RandomBot), 10)
    games = [random_start_result.game(number) for number in range(10)]
    starting_seats = [next(e.seat for e in g.events(None) if hasattr(e, "turn")) for g in games]
    won = [game.outcome.winner == first for game, first in zip(games, starting_seats, strict=True)]
    assert random_start_result.starting_seat_score == sum(won) / 10
    assert match(Cardia(), (RandomBot, RandomBot), 2).starting_seat_score is None
