"""Bot failures, and the partial results that they leave."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest

import cardrules
from cardrules import CardRulesError, RulesError
from cardrules._saves import replay_limits, writing
from cardrules.arena import (
    BotError,
    Interrupted,
    Result,
    SequentialTest,
    match,
)
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from tests.bots.test_arena import FaultyBot, LastMoveBot


def test_bot_error_names_bot_and_saves_game():
    with pytest.raises(CardRulesError) as caught:
        match(Cardia(), (RandomBot, FaultyBot))
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error).startswith(
        "FaultyBot (bot 1, in seat 0 of game 1) raised ZeroDivisionError: "
    )
    assert (type(error), error.bot, error.seat) == (BotError, 1, 0)
    with pytest.raises(ZeroDivisionError):
        FaultyBot(seed=0).choose(cardrules.loads(error.save).view(error.seat))


@pytest.mark.parametrize("answer", ["play nothing", "name guild", 7])
def test_illegal_move_raises_bot_error(answer):
    with pytest.raises(BotError, match=f"bot 0, .* chose the illegal move '{answer}': ."):
        match(Cardia(), (partial(FaultyBot, answer=answer), RandomBot))


def test_factory_without_seed_parameter_raises_bot_error():
    with pytest.raises(
        BotError, match=r"object \(bot 1.* could not be created by make\(seed=...\)"
    ):
        match(Cardia(), (RandomBot, object))


def test_failure_cancels_unstarted_games():
    seeds, reported = [], Event()

    def create_bot(seed):
        seeds.append(seed)
        if len(seeds) > 1:
            reported.wait()
        raise ValueError

    with ThreadPoolExecutor(1) as pool:
        try:
            with pytest.raises(BotError, match=r"ValueError$"):
                match(Cardia(), (create_bot, RandomBot), games=100, executor=pool)
        finally:
            reported.set()
    assert len(seeds) <= 2


class UnprintableError(Exception):
    def __str__(self):
        raise TypeError


def build_raising_bot_class(error, method_name):
    def fail(*arguments, **options):
        raise error

    return type("Raising", (LastMoveBot,), {method_name: fail})


@pytest.mark.parametrize("method_name", ["__init__", "observe", "choose"])
@pytest.mark.parametrize("error_type", [SystemExit, GeneratorExit, UnprintableError])
def test_any_bot_exception_is_bot_failure(error_type, method_name):
    with pytest.raises(BotError, match=rf"Raising \(bot 1.*{error_type.__name__}"):
        match(Cardia(), (RandomBot, build_raising_bot_class(error_type(), method_name)))
    result = match(
        Cardia(),
        (RandomBot, build_raising_bot_class(error_type(), method_name)),
        2,
        on_error="forfeit",
    )
    assert result.forfeits == (0, 2)


@pytest.mark.parametrize("method_name", ["__init__", "observe", "choose"])
def test_keyboard_interrupt_is_not_forfeit(method_name):
    with pytest.raises(Interrupted):
        match(
            Cardia(),
            (RandomBot, build_raising_bot_class(KeyboardInterrupt(), method_name)),
            on_error="forfeit",
        )


def test_bot_error_falls_back_to_view_when_game_exceeds_save_limits(monkeypatch):
    with pytest.raises(BotError) as unlimited:
        match(Cardia(), (FaultyBot, RandomBot))
    expected_view = cardrules.loads(unlimited.value.save).view(0)

    def reject_any_move(moves):
        if any(isinstance(entry, tuple) for entry in moves):  # history entries, not legal moves
            raise cardrules.SaveError("a save may hold 0 moves at most")
        replay_limits.validate_move_count(moves)

    monkeypatch.setattr(writing, "validate_move_count", reject_any_move)
    with pytest.raises(BotError, match=r"ZeroDivisionError.* moves at most.* resampled") as caught:
        match(Cardia(), (FaultyBot, RandomBot))
    assert cardrules.loads(caught.value.save).view(0).key == expected_view.key
    monkeypatch.setattr(replay_limits, "MAX_MOVES", 1)
    with pytest.raises(BotError, match=r"ZeroDivisionError.*\.save is empty") as caught:
        match(Cardia(), (FaultyBot, RandomBot))
    assert caught.value.save == ""


def test_forfeit_counts_as_loss_and_is_reported():
    result = match(Cardia(), (RandomBot, FaultyBot), 6, on_error="forfeit")
    assert (result.games, result.forfeits, list(result.errors)) == (6, (0, 3), [1, 3, 5])
    assert result.game_scores[1::2] == (1, 1, 1)
    assert result.errors[3].startswith("FaultyBot (bot 1, in seat 0 of game 3) raised ZeroDivision")
    assert (result.endings["forfeit"], result.to_dict()["forfeits"]) == (3, [0, 3])
    assert str(result).endswith("\nForfeits: RandomBot 0, FaultyBot 3")
    game = result.game(1)
    assert (str(game.undo()[1]), game.view(0).round) == ("concede", 3)
    assert match(Cardia(), (RandomBot, partial(FaultyBot, answer="concede")), 6).forfeits == (0, 0)


@pytest.mark.parametrize(
    ("error", "error_type"), [(ValueError, BotError), (KeyboardInterrupt, Interrupted)]
)
def test_failure_within_batch_preserves_finished_games(error, error_type):
    seeds = []

    def create_bot(seed):
        seeds.append(seed)
        if len(seeds) == 90:
            raise error
        return LastMoveBot(seed)

    with pytest.raises(error_type) as caught:
        match(Cardia(), (create_bot, LastMoveBot), 10_000)
    partial_result = pickle.loads(pickle.dumps(caught.value)).result
    assert (partial_result.games, caught.value.standings) == (89, None)
    resumed = match(Cardia(), (create_bot, LastMoveBot), 100, resume=partial_result)
    assert len(seeds) == 101 + 4  # 4 games are replayed to verify the bots
    assert resumed == match(Cardia(), (create_bot, LastMoveBot), 100)


def test_stop_takes_precedence_over_later_failure_in_batch():
    three_seeds = iter(range(3))
    factories = (lambda seed: LastMoveBot(next(three_seeds)), LastMoveBot)
    assert match(Cardia(), factories, 2_000, stop=lambda result: True).games == 2


def test_empty_result_has_neutral_statistics():
    with pytest.raises(BotError) as caught:
        match(Cardia(), (FaultyBot, RandomBot), stop=SequentialTest())
    empty = caught.value.result
    assert (empty.score, empty.interval, empty.seat_scores) == (0.5, (0, 1), (0.5, 0.5))
    assert str(empty) == "No game of FaultyBot against RandomBot has ended"
    assert str(empty.card_stats()["judge"]) == "drawn no games, played no games"
    assert SequentialTest().verdict(empty) is None
    assert Result.from_json(empty.to_json()) == empty
    with pytest.raises(RulesError, match="no game of this match"):
        empty.game(0)
