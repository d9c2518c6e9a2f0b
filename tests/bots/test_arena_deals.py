"""`duplicate_deals` and `on_game`."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations
from pathlib import Path
from threading import Event

import pytest

from cardrules import RulesError
from cardrules.arena import BotError, Interrupted, Result, Standings, match, tournament
from cardrules.arena._ratings import fit_ratings
from cardrules.arena._statistics import estimate_score
from cardrules.bots import HeuristicBot, RandomBot
from cardrules.cardia import Cardia
from tests.bots.test_arena import FaultyBot, LastMoveBot

FACTORIES = {"last": LastMoveBot, "random": RandomBot, "again": RandomBot}
play_match = partial(match, Cardia(), (HeuristicBot, RandomBot), duplicate_deals=False)
play_tournament = partial(tournament, Cardia(), duplicate_deals=False)


def list_seeds(result):
    return [result.game(number).seed for number in range(result.games)]


def test_seats_alternate_and_deals_differ():
    result = play_match(20)
    assert len(set(list_seeds(result))) == 20
    winners = [result.game(number).outcome.winner for number in range(20)]
    assert result.wins[0] == sum(winner == number % 2 for number, winner in enumerate(winners))
    assert result.interval == estimate_score([[score] for score in result.game_scores], 1).interval


def test_duplicate_deals_has_no_effect_without_swap_seats():
    assert play_match(4, swap_seats=False) == play_match(4, swap_seats=False, duplicate_deals=True)


def test_match_round_trips_and_resumes():
    loaded = Result.from_json(play_match(5).to_json())
    assert list_seeds(loaded) == list_seeds(play_match(5))
    assert play_match(8, resume=loaded) == play_match(8)
    with pytest.raises(RulesError, match="duplicate_deals must be the same"):
        play_match(8, resume=loaded, duplicate_deals=True)


def test_duplicate_deals_must_be_bool():
    with pytest.raises(RulesError, match="duplicate_deals"):
        play_match(2, duplicate_deals="no")


def test_tournament_repeats_no_deal_across_pairs():
    results = play_tournament(FACTORIES, 4).results
    assert len({seed for result in results.values() for seed in list_seeds(result)}) == 12
    result = Result.from_json(results["last", "again"].to_json())
    replayed = match(Cardia(), (LastMoveBot, RandomBot), 4, result.seed, duplicate_deals=False)
    assert replayed.game(3).history == result.game(3).history


def test_tournament_round_trips_and_resumes_with_new_bot():
    loaded = Standings.from_json(play_tournament(FACTORIES, 3).to_json())
    factories = {"new": RandomBot, **FACTORIES}
    assert play_tournament(factories, 4, resume=loaded) == play_tournament(factories, 4)
    with pytest.raises(RulesError, match="duplicate_deals must be the same"):
        play_tournament(FACTORIES, 4, resume=loaded, duplicate_deals=True)
    with pytest.raises(RulesError, match="seed must be the same"):
        play_tournament(FACTORIES, 4, seed=1, resume=loaded)


def test_standings_of_version_3_load():
    golden = Standings.from_json((Path(__file__).parent / "golden" / "2.0.json").read_bytes())
    standings = play_tournament(FACTORIES, 2, seed=5)
    assert (golden, golden.ratings) == (standings, standings.ratings)
    assert golden.results["random", "again"].game(1).outcome is not None


def test_rating_interval_has_nominal_coverage_with_independent_games():
    rng, true_elos, covered_count = random.Random(0), (100, 0, -100), 0
    for _ in range(200):
        matches = {}
        for first, second in combinations(range(3), 2):
            expected = 1 / (1 + 10 ** ((true_elos[second] - true_elos[first]) / 400))
            matches[first, second] = [[float(rng.random() < expected)] for _ in range(20)]
        for elo, rating in zip(true_elos, fit_ratings(3, matches, shares_deals=False), strict=True):
            covered_count += rating.interval[0] <= elo <= rating.interval[1]
    assert 0.93 <= covered_count / 600 <= 0.99


def test_on_game_reports_each_new_game_before_next_begins():
    calls = []

    def create_bot(seed):
        calls.append("created")
        return RandomBot(seed=seed)

    def record_call(game, names, error):
        calls.append((game.history, names, error))

    factories = create_bot, LastMoveBot
    earlier = match(Cardia(), factories, 1)
    calls.clear()
    result = match(
        Cardia(), factories, 3, resume=earlier, assume_same_bots=True, on_game=record_call
    )
    assert calls == [
        "created",
        (result.game(1).history, ("LastMoveBot", "create_bot"), None),
        "created",
        (result.game(2).history, ("create_bot", "LastMoveBot"), None),
    ]


def test_on_game_reports_forfeits_and_skips_failed_game():
    errors = []
    play = partial(
        match, Cardia(), (RandomBot, FaultyBot), 4, on_game=lambda *args: errors.append(args[2])
    )
    result = play(on_error="forfeit")
    assert errors == [result.errors.get(number) for number in range(4)] != [None] * 4
    errors.clear()
    with pytest.raises(BotError) as raised:
        play()
    assert errors == [None] * raised.value.result.games


def test_on_game_reports_later_games_after_interrupt():
    seeds, has_finished = [], Event()

    def interrupt_when_finished(done, total):
        pool.submit(has_finished.set)  # the one worker runs this after every game
        has_finished.wait()
        raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as pool, pytest.raises(Interrupted):
        play_match(
            4, 0, pool, interrupt_when_finished, on_game=lambda game, *_: seeds.append(game.seed)
        )
    assert seeds == list_seeds(play_match(4))
