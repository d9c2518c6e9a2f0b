"""Intervals, the sequential test, ratings and card scores, against known true values."""

import math
import random
from itertools import combinations, product

import pytest

from cardrules import RulesError
from cardrules._core.events import Drew, Outcome
from cardrules.arena import (
    Result,
    SequentialTest,
    match,
)
from cardrules.arena._ratings import fit_ratings
from cardrules.arena._schedule import GameSummary
from cardrules.arena._statistics import estimate_score, group_by_deal
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.bots.test_arena import (
    ENDGAME_SETUP,
    RANDOM_FACTORIES,
    ConcedingBot,
    FaultyBot,
    LastMoveBot,
)


def compute_interval(scores, games_per_deal):
    return estimate_score(group_by_deal(scores, games_per_deal), games_per_deal).interval


def test_interval_has_nominal_coverage_with_correlated_games():
    rng = random.Random(0)
    for true_value in (0.5, 0.9):
        matches = ([float(rng.random() < true_value) for _ in range(50)] for _ in range(400))
        intervals = [compute_interval([s for s in deals for _ in (0, 1)], 2) for deals in matches]
        assert 0.93 <= sum(low <= true_value <= high for low, high in intervals) / 400 <= 0.99


def test_interval_narrows_when_seat_swap_cancels_variance():
    assert compute_interval([1, 0] * 50, 1) == pytest.approx(
        (0.4038, 0.5962), abs=1e-4
    )  # Agresti-Coull
    assert compute_interval([1, 0] * 50, 2) == pytest.approx((0.4643, 0.5357), abs=1e-4)
    assert compute_interval([1] * 10, 1) == pytest.approx((0.6791, 1), abs=1e-4)


def simulate_sequential_test(test, true_value, rng):
    games = []
    while True:
        for seat in (0, 1):
            winner = seat if rng.random() < true_value else 1 - seat
            games.append(GameSummary(len(games), Outcome(winner, "signets"), ""))
        if verdict := test.verdict(Result(RULES, ("a", "b"), tuple(games), True, True)):
            return verdict


RULES = Cardia()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("true_value", "wrong_verdict", "rate"), [(0.5, "better", 0.05), (0.65, "no better", 0.2)]
)
def test_sequential_test_error_rates_match_alpha_and_beta(true_value, wrong_verdict, rate):
    test, rng = SequentialTest(0.5, 0.65, alpha=0.05, beta=0.2), random.Random(0)
    verdicts = [simulate_sequential_test(test, true_value, rng) for _ in range(400)]
    assert rate / 4 < verdicts.count(wrong_verdict) / 400 < rate * 1.25


def test_sequential_test_stops_one_sided_match_early():
    test = SequentialTest()
    for factories, verdict in [
        ((LastMoveBot, ConcedingBot), "better"),
        ((ConcedingBot, LastMoveBot), "no better"),
    ]:
        result = match(Cardia(), factories, stop=test)
        assert test.verdict(result) == verdict
        assert 10 < result.games < 100
        assert test.verdict(match(Cardia(), factories, result.games - 2)) is None


@pytest.mark.parametrize(
    "options", [{"low": 0.6}, {"high": 55}, {"alpha": 0.5}, {"beta": math.nan}]
)
def test_sequential_test_rejects_invalid_parameter(options):
    with pytest.raises(RulesError, match=f"{next(iter(options))} must"):
        SequentialTest(**options)


def compute_expected_score(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def test_ratings_recover_true_elo():
    true_value = [300, 0, -100, -200]
    pairs = combinations(range(4), 2)
    matches = {
        (a, b): [[compute_expected_score(true_value[a] - true_value[b])] * 2] * 2_000
        for a, b in pairs
    }
    assert [rating.elo for rating in fit_ratings(4, matches)] == pytest.approx(true_value, abs=0.5)


@pytest.mark.slow
def test_rating_intervals_have_nominal_coverage_with_shared_deals():
    true_value, rng, covered = [250, -50, -200], random.Random(0), 0
    for _ in range(300):
        deal_rolls = [rng.random() for _ in range(40)]
        matches = {
            (a, b): [
                [float(roll < compute_expected_score(true_value[a] - true_value[b]))] * 2
                for roll in deal_rolls
            ]
            for a, b in combinations(range(3), 2)
        }
        for elo, rating in zip(true_value, fit_ratings(3, matches), strict=True):
            covered += rating.interval[0] < elo < rating.interval[1]
    assert 0.92 < covered / 900 < 0.98


def test_unbeaten_bot_has_finite_rating_that_grows_with_games():
    one, some, many = (fit_ratings(2, {(0, 1): [[1, 1]] * deals})[0] for deals in (1, 20, 5_000))
    assert 0 < one.elo < some.elo < many.elo < many.interval[1] < 2_000
    assert one.interval[0] < 0 < some.interval[0] < many.interval[0]
    assert str(some) == "+382 (+131 to +728)"


@pytest.mark.parametrize(
    ("rules", "setup"), [(Cardia(), None), (Cardia(), ENDGAME_SETUP), (Prestige(), None)]
)
@pytest.mark.parametrize("filters", [{}, {"bot": 1}, {"seat": 0}, {"bot": 0, "seat": 1}])
def test_card_stats_match_drawn_and_played_cards(rules, setup, filters):
    result = match(rules, RANDOM_FACTORIES, 6, setup=setup)
    stats = result.card_stats(**filters)
    drawn, played = ({card: [] for card in stats} for _ in range(2))
    for number, seat in product(range(6), (0, 1)):
        if (
            filters.get("seat", seat) != seat
            or filters.get("bot", seat ^ number % 2) != seat ^ number % 2
        ):
            continue
        game = result.game(number)
        points = {seat: 1, None: 0.5}.get(game.outcome.winner, 0)
        moves = [str(move).split() for mover, move in game.history if mover == seat]
        draws = [e.card for e in game.events(seat) if type(e) is Drew and e.seat == seat]
        for card in {*draws, *(setup.hands[seat] if setup else ())}:
            drawn[card].append(points)
        for card in {words[1] for words in moves if words[0] in ("play", "react")}:
            played[card].append(points)
    assert any(played.values())
    for card, card_stats in stats.items():
        for actual, scores in ((card_stats.drawn, drawn[card]), (card_stats.played, played[card])):
            assert actual.games == len(scores)
            assert actual.score == (sum(scores) / len(scores) if scores else 0.5)
            assert actual.interval[0] <= actual.score <= actual.interval[1]


def test_card_stats_exclude_forfeits():
    result = match(Cardia(), (FaultyBot, FaultyBot), 2, on_error="forfeit")
    assert {card_stats.drawn.games for card_stats in result.card_stats().values()} == {0}
    with pytest.raises(RulesError, match="seat must be 0 or 1"):
        result.card_stats(seat=2)
