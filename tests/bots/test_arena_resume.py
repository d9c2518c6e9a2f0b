"""`resume=` in `match` and `tournament`, and its verification of the bots."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Lock, current_thread

import pytest

from cardrules import RulesError
from cardrules.arena import Interrupted, Result, Standings, match, tournament
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.bots.test_arena import ENDGAME_SETUP, RANDOM_FACTORIES, FaultyBot, LastMoveBot
from tests.bots.test_arena_clocks import play_timed_match
from tests.bots.test_prestige_tactics import generate_deck

GOLDEN_DIRECTORY = Path(__file__).parent / "golden"


class MutableFactory:
    """Delegates to `factory`, which a test replaces between runs."""

    def __init__(self, factory):
        self.factory, self.call_count = factory, 0

    def __call__(self, seed):
        self.call_count += 1
        return self.factory(seed=seed)


def interrupt(seed):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    "options",
    [
        {"rules": Cardia(location="random"), "swap_seats": False},
        {"rules": Cardia(), "setup": ENDGAME_SETUP},
        {"rules": Prestige((generate_deck(0), "raiders"))},
    ],
)
def test_resumed_match_equals_uninterrupted_match(options):
    play, calls = partial(match, makers=RANDOM_FACTORIES, seed=5, **options), []
    previous = Result.from_json(play(games=3).to_json())
    assert previous == play(games=3)
    assert previous.game(2).history == play(games=3).game(2).history
    resumed = play(games=5, resume=previous, progress=lambda *call: calls.append(call))
    assert resumed == play(games=5)
    assert calls == [(4, 5), (5, 5)]
    assert play(games=3, resume=previous) == previous


def test_stopped_match_stays_stopped():
    play = partial(match, Cardia(), RANDOM_FACTORIES, stop=lambda result: result.games == 4)
    assert play(resume=play()).games == 4


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"rules": Cardia(location="bazaar")}, "rules must be the same"),
        ({"seed": 1}, "seed must be the same"),
        ({"setup": ENDGAME_SETUP}, "setup must be the same"),
        ({"swap_seats": False}, "swap_seats must be the same"),
        ({"makers": (RandomBot, LastMoveBot)}, "must be LastMoveBot and RandomBot"),
        ({"games": 3}, "the 4 already played"),
    ],
)
def test_resume_rejects_changed_argument(overrides, message):
    arguments = {"rules": Cardia(), "makers": (LastMoveBot, RandomBot), "games": 4}
    with pytest.raises(RulesError, match=message):
        match(**arguments | overrides, resume=match(**arguments))


@pytest.mark.parametrize("swap_seats", [True, False])
def test_resume_rejects_changed_weights_file(tmp_path, swap_seats):
    def load_bot(seed):
        return RandomBot(seed=seed + int(weights_path.read_text()))

    weights_path = tmp_path / "weights"
    play = partial(match, Cardia(), (RandomBot, load_bot), swap_seats=swap_seats)
    weights_path.write_text("0")
    previous = Result.from_json(play(10).to_json())
    assert play(12, resume=previous) == play(12)
    weights_path.write_text("1")
    with pytest.raises(RulesError, match=r"game 0 differs at move \d.*assume_same_bots=True"):
        play(12, resume=previous)
    assert play(12, resume=previous, assume_same_bots=True).lengths[:10] == previous.lengths


@pytest.mark.parametrize(
    ("replacement", "message"),
    [
        (RandomBot, "game 0 differs at move"),
        (object, r"\(bot 0, in seat 0 of game 0\) could not be created"),
    ],
)
@pytest.mark.parametrize("on_error", ["raise", "forfeit"])
def test_resume_rejects_mutated_factory(replacement, message, on_error):
    factory = MutableFactory(LastMoveBot)
    play = partial(match, Cardia(), (factory, RandomBot), on_error=on_error)
    previous = play(4)
    factory.factory = replacement
    with pytest.raises(RulesError, match=message):
        play(6, resume=previous)


def test_resume_rejects_bot_that_changed_only_in_second_seat():
    class ChangedInSeat1(LastMoveBot):
        def choose(self, view):
            return view.legal_moves[0 if view.seat else -1]

    factory = MutableFactory(LastMoveBot)
    previous = match(Cardia(), (factory, RandomBot), 20)
    factory.factory = ChangedInSeat1
    with pytest.raises(RulesError, match="game 1 differs"):
        match(Cardia(), (factory, RandomBot), 22, resume=previous)


def test_resume_accepts_moved_or_unpicklable_bot():
    moved = type("LastMoveBot", (LastMoveBot,), {"__module__": "another_module", "lock": Lock()})
    previous = Result.from_json(match(Cardia(), (LastMoveBot, RandomBot), 4).to_json())
    resumed = match(Cardia(), (moved, RandomBot), 6, resume=previous)
    assert resumed == match(Cardia(), (LastMoveBot, RandomBot), 6)


@pytest.mark.parametrize(("assume_same_bots", "replay_count"), [(False, 4), (True, 0)])
def test_resume_replays_four_games_unless_assumed_same(assume_same_bots, replay_count):
    factory = MutableFactory(LastMoveBot)
    play = partial(match, Cardia(), (factory, RandomBot))
    play(22, resume=play(20), assume_same_bots=assume_same_bots)
    assert factory.call_count == 22 + replay_count


@pytest.mark.parametrize("replacement", [partial(FaultyBot, answer="concede"), LastMoveBot])
def test_systematic_forfeit_must_be_reproduced(replacement):
    factory = MutableFactory(FaultyBot)
    play = partial(match, Cardia(), (factory, RandomBot), on_error="forfeit")
    previous = play(4)
    assert play(6, resume=previous) == play(6)
    factory.factory = replacement
    with pytest.raises(RulesError, match=r"game 0 (differs|has a different ending)"):
        play(6, resume=previous)


def test_transient_forfeit_does_not_prevent_resume():
    factory = MutableFactory(object)
    play = partial(match, Cardia(), (factory, RandomBot), on_error="forfeit")
    previous = play(6, progress=lambda done, total: setattr(factory, "factory", LastMoveBot))
    assert list(play(8, resume=previous).errors) == [0]


def test_timeout_need_not_be_reproduced_but_earlier_moves_must():
    factory, readings = MutableFactory(LastMoveBot), iter(range(10**6))
    play = partial(match, Cardia(), (factory, RandomBot), move_seconds=1)
    # The clock jumps during every move after the fourth of the match.
    previous = play(2, clock=lambda: 10.0 * max(next(readings) - 9, 0))
    assert (previous.endings, previous.lengths) == ({"time": 2}, (5, 1))
    assert play(4, clock=float, resume=previous).endings["time"] == 2
    factory.factory = FaultyBot
    with pytest.raises(RulesError, match="game 0 differs at move 0"):
        play(4, clock=float, resume=previous)


def test_verification_runs_on_executor():
    threads = set()
    factory = MutableFactory(LastMoveBot)
    previous = match(Cardia(), (factory, RandomBot), 4)
    factory.factory = lambda seed: threads.add(current_thread()) or RandomBot(seed=seed)
    with ThreadPoolExecutor(1) as pool, pytest.raises(RulesError, match="differs"):
        match(Cardia(), (factory, RandomBot), 6, executor=pool, resume=previous)
    assert len(threads - {current_thread()}) == len(threads) == 1


def test_interrupt_during_verification_preserves_stored_games():
    factory = MutableFactory(LastMoveBot)
    factories = {"a": factory, "b": RandomBot}
    result, standings = match(Cardia(), (factory, RandomBot), 4), tournament(Cardia(), factories, 4)
    factory.factory = interrupt
    with pytest.raises(Interrupted) as caught:
        match(Cardia(), (factory, RandomBot), 6, resume=result)
    assert caught.value.result == result
    with pytest.raises(Interrupted) as caught:
        tournament(Cardia(), factories, 6, resume=standings)
    assert caught.value.standings == standings


@pytest.mark.parametrize("changed_name", "abcd")
def test_tournament_rejects_changed_bot_before_playing(changed_name):
    factories, calls = {name: MutableFactory(RandomBot) for name in "abcd"}, []
    play = partial(tournament, Cardia(), {"broken": object, **factories}, on_error="forfeit")
    previous = play(2)
    factories[changed_name].factory = LastMoveBot
    with pytest.raises(RulesError, match=rf"\b{changed_name} .*must play as before"):
        play(4, resume=previous, progress=lambda *call: calls.append(call))
    assert calls == []
    assert play(4, resume=previous, assume_same_bots=True).results["a", "b"].games == 4


def test_tournament_skips_pairs_of_verified_bots():
    factories = {name: MutableFactory(RandomBot) for name in "abcd"}
    tournament(Cardia(), factories, 2, resume=tournament(Cardia(), factories, 2))
    assert factories["d"].call_count == 3 * 2 + 2


def test_standings_of_release_1_1_resume():
    previous = Standings.from_json((GOLDEN_DIRECTORY / "1.1.json").read_bytes())
    factories = {name: FaultyBot if name == "faulty" else RandomBot for name in previous.names}
    result = previous.results["faulty", "random"]
    play = partial(
        tournament, result.rules, factories, 6, result.seed, setup=result.setup, on_error="forfeit"
    )
    assert play(resume=previous) == play()


def test_result_of_release_1_2_with_makers_key_resumes():
    text = (GOLDEN_DIRECTORY / "timed-1.2.json").read_text("utf-8")
    assert "makers" in json.loads(text)
    play = partial(play_timed_match, 6, move_seconds=0.5)
    assert play(resume=Result.from_json(text)) == play()
