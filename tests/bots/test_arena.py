"""`match`, its arguments and its result."""

import json
import pickle
from collections import Counter
from functools import partial
from itertools import pairwise

import pytest

from cardrules import RulesError
from cardrules.arena import SequentialTest, match
from cardrules.bots import ISMCTSBot, RandomBot
from cardrules.cardia import Cardia, Setup
from cardrules.prestige import Prestige

RANDOM_FACTORIES = (RandomBot, RandomBot)
ENDGAME_SETUP = Setup(hands=(["surgeon", "judge"], ["djinn", "ambusher"]))


class LastMoveBot:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return view.legal_moves[-1]


class FaultyBot(LastMoveBot):
    """Raises, or returns `answer`, from the third round on, and only in seat 0."""

    def __init__(self, seed, answer=None):
        self.answer = answer

    def choose(self, view):
        if view.round < 3 or view.seat == 1:
            return view.legal_moves[0]
        return self.answer or 1 / 0


class ConcedingBot(LastMoveBot):
    def choose(self, view):
        return "concede"


def get_opening_hands(game):
    while game.history:
        game.undo()
    return game.view(0).players[0].hand, game.view(1).players[1].hand


def test_result_totals_match_its_games():
    result = match(
        Cardia(location="haunted-catacombs"), (LastMoveBot, RandomBot), games=101, seed=3
    )
    outcomes = [result.game(number).outcome for number in range(101)]
    winners = [
        None if outcome.winner is None else outcome.winner ^ number % 2
        for number, outcome in enumerate(outcomes)
    ]
    assert result.games == 101
    assert result.wins == (winners.count(0), winners.count(1))
    assert result.draws == winners.count(None) > 0
    assert result.score == (winners.count(0) + result.draws / 2) / 101
    assert result.game_scores == tuple({0: 1, 1: 0, None: 0.5}[winner] for winner in winners)
    assert result.interval[0] < result.score < result.interval[1]
    seats = [outcome.winner for outcome in outcomes]
    assert result.seat_scores == tuple(
        (seats.count(seat) + result.draws / 2) / 101 for seat in (0, 1)
    )
    assert result.endings == Counter(outcome.reason for outcome in outcomes)
    assert json.loads(json.dumps(result.to_dict()))["wins"] == list(result.wins)
    assert pickle.loads(pickle.dumps(result)) == result


def test_result_str_and_repr_summarize_match():
    conceding_factory = partial(FaultyBot, answer="concede")
    result = match(Cardia(), (LastMoveBot, conceding_factory), games=2)
    assert str(result).startswith(
        "LastMoveBot scores 50.0% against FaultyBot(answer='concede') (95% "
    )
    assert "2 games: 1 won, 1 lost, 0 drawn\nSeat 0 scores 0.0%, seat 1 100.0%\n" in str(result)
    assert "concession 1" in str(result)
    assert repr(result) == "<Result of LastMoveBot against FaultyBot(answer='concede'): 50.0% of 2>"
    assert result.game(1).outcome.reason == "concession"
    search_factory = partial(ISMCTSBot, iterations=1, stop=bool)
    assert match(Cardia(), (search_factory, partial(LastMoveBot)), 1).names == (
        "ISMCTSBot(iterations=1, stop=bool)",
        "LastMoveBot",
    )


def test_each_deal_is_played_twice_independently_of_bots():
    deals = [
        get_opening_hands(match(Cardia(), RANDOM_FACTORIES, games=6).game(number))
        for number in range(6)
    ]
    assert deals[::2] == deals[1::2]
    assert len(set(deals)) == 3
    assert (
        get_opening_hands(match(Cardia(), (LastMoveBot, LastMoveBot), games=4).game(2)) == deals[2]
    )
    assert (
        get_opening_hands(match(Cardia(), RANDOM_FACTORIES, games=2, seed=1).game(0)) not in deals
    )


def test_swap_seats_false_gives_each_game_its_own_deal():
    result = match(Cardia(), (LastMoveBot, RandomBot), games=20, swap_seats=False)
    assert len({get_opening_hands(result.game(number)) for number in range(20)}) == 20
    assert result.seat_scores[0] == result.score


def test_each_bot_instance_gets_unique_seed():
    seeds = []
    match(Cardia(), (lambda seed: seeds.append(seed) or LastMoveBot(seed),) * 2, games=10)
    assert len(set(seeds)) == 20


def test_progress_is_reported_once_per_batch():
    calls = []
    match(
        Cardia(), (LastMoveBot, LastMoveBot), games=401, progress=lambda *call: calls.append(call)
    )
    assert calls == [(done, 401) for done in [*range(2, 401, 2), 401]]


def test_deal_seeds_and_dict_keys_match_first_release():
    result = match(Cardia(), RANDOM_FACTORIES, games=4, seed=3)
    assert [result.game(number).seed for number in (0, 2)] == [
        11171825711530992843,
        6113148027290693054,
    ]
    assert " ".join(result.to_dict()) == "names games wins draws score interval seat_scores endings"


def test_setup_starts_every_game_with_per_deal_seed():
    result = match(Cardia(), RANDOM_FACTORIES, games=6, setup=ENDGAME_SETUP)
    games = [result.game(number) for number in range(6)]
    assert len({game.seed for game in games}) == 3
    assert {get_opening_hands(game) for game in games} == {
        (("surgeon", "judge"), ("ambusher", "djinn"))
    }
    assert result.setup == ENDGAME_SETUP


@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=["cardia", "prestige"])
def test_observe_receives_each_seat_event_once_before_choose(rules):
    bots = []

    class Observer:
        def __init__(self, seed):
            self.observed, self.choose_randomly = [], RandomBot(seed=seed).choose
            bots.append(self)

        def observe(self, events):
            self.observed += events

        def choose(self, view):
            assert len(self.observed) == view.event_count
            return self.choose_randomly(view)

    result = match(rules, (Observer, Observer), games=2)
    for index, bot in enumerate(bots):
        number, seat = divmod(index, 2)
        assert len(bot.observed) > 10
        assert tuple(bot.observed) == result.game(number).events(seat)[: len(bot.observed)]


def test_stop_is_called_after_each_deal_and_ends_match():
    game_counts, calls = [], []
    result = match(
        Cardia(),
        RANDOM_FACTORIES,
        games=1_000,
        progress=lambda *call: calls.append(call),
        stop=lambda partial_result: (
            game_counts.append(partial_result.games) or partial_result.games >= 11
        ),
    )
    assert game_counts == [2, 4, 6, 8, 10, 12]
    assert calls[-1] == (12, 1_000)
    assert result == match(Cardia(), RANDOM_FACTORIES, games=12)


def test_stop_interval_is_at_most_one_percent_of_long_match():
    game_counts = []
    match(
        Cardia(),
        (ConcedingBot,) * 2,
        1_100,
        swap_seats=False,
        stop=lambda result: game_counts.append(result.games),
    )
    assert game_counts[:256] == list(range(1, 257))
    assert all(later <= 1.01 * games for games, later in pairwise(game_counts[255:]))
    assert len(game_counts) < 600


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": Cardia}, "rules must be a rules object"),
        ({"makers": [RandomBot]}, "makers must be a pair"),
        ({"makers": (RandomBot(), RandomBot)}, "got a RandomBot; give a bot's class"),
        ({"games": 0}, "games must be"),
        ({"games": 10**9}, "games must be"),
        ({"seed": 0.5}, "seed must be"),
        ({"executor": 4}, "get_executor"),
        ({"progress": True}, "progress must be"),
        ({"setup": "mine"}, "setup must be a cardia.Setup"),
        ({"setup": Setup(hands=(["squire"], ["judge"]))}, "no card 'squire'"),
        ({"on_error": "skip"}, "'raise' or 'forfeit', got 'skip'"),
        ({"stop": 100}, "stop must be a function"),
        ({"stop": SequentialTest}, r"write SequentialTest\(\)"),
        ({"resume": "{}"}, "resume must be of type Result"),
        ({"swap_seats": "no"}, "swap_seats must be"),
    ],
)
def test_match_rejects_invalid_argument(arguments, message):
    with pytest.raises(RulesError, match=message):
        match(**{"rules": Cardia(), "makers": RANDOM_FACTORIES, **arguments})


@pytest.mark.parametrize("number", [-1, 2, "0"])
def test_result_game_rejects_invalid_number(number):
    with pytest.raises(RulesError, match="from 0 to 1"):
        match(Cardia(), RANDOM_FACTORIES, games=2).game(number)
