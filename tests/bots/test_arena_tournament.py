"""`tournament` and its standings."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from cardrules import RulesError
from cardrules.arena import (
    BotError,
    Interrupted,
    Standings,
    _tournament,
    match,
    tournament,
)
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from tests.bots.test_arena import ENDGAME_SETUP, RANDOM_FACTORIES, ConcedingBot, LastMoveBot

BOTS = {"quitter": ConcedingBot, "random": RandomBot, "highest": LastMoveBot}


def test_tournament_plays_every_pair_and_sorts_by_rating():
    calls = []
    standings = tournament(Cardia(), BOTS, 10, 3, progress=lambda *call: calls.append(call))
    assert calls == [(done, 30) for done in range(1, 31)]
    assert list(standings.results) == list(combinations(BOTS, 2))
    for (first, second), result in standings.results.items():
        single_match = match(Cardia(), (BOTS[first], BOTS[second]), 10, 3)
        assert (result.game_scores, result.names) == (single_match.game_scores, (first, second))
    elos = [rating.elo for rating in standings.ratings.values()]
    assert elos == sorted(elos, reverse=True)
    assert sum(elos) == pytest.approx(0, abs=1e-6)
    assert standings.ratings["quitter"].interval[1] < 0
    assert json.loads(json.dumps(standings.to_dict()))["ratings"]["quitter"]["elo"] == elos[-1]
    assert repr(standings) == "<Standings of quitter, random and highest: 30 games>"
    with ThreadPoolExecutor(2) as pool:
        assert tournament(Cardia(), BOTS, 10, 3, pool) == standings


def test_table_shows_forfeits_and_sweep_warning():
    standings = tournament(
        Cardia(), {"broken": object, "sound": LastMoveBot}, 40, on_error="forfeit"
    )
    assert str(standings).splitlines() == [
        "Bot      Elo  95% interval   Score  Games  Forfeits",
        "sound   +382  +131 to +728  100.0%     40         0",
        "broken  -382  -728 to -131    0.0%     40        40",
        "sound won every game against broken: that lead may be any amount larger.",
    ]
    tied_table = str(
        tournament(Cardia(), {"a": ConcedingBot, "b": ConcedingBot}, 2, setup=ENDGAME_SETUP)
    ).splitlines()
    assert [line.split()[:2] for line in tied_table] == [["Bot", "Elo"], ["a", "+0"], ["b", "+0"]]
    assert "Forfeits" not in tied_table[0]


def test_tournament_resumes_after_interrupt_with_new_bot():
    def interrupt(done, total):
        if done == 5:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        tournament(Cardia(), BOTS, 4, progress=interrupt)
    partial_standings = Standings.from_json(caught.value.standings.to_json())
    assert [result.games for result in partial_standings.results.values()] == [4, 1, 0]
    assert caught.value.result == partial_standings.results["quitter", "highest"]
    extended_bots, calls = {"new": RandomBot, **BOTS}, []
    resumed = tournament(
        Cardia(),
        extended_bots,
        4,
        progress=lambda *call: calls.append(call),
        resume=partial_standings,
    )
    assert calls == [(done, 24) for done in range(6, 25)]
    assert resumed == tournament(Cardia(), extended_bots, 4)


def test_interrupt_between_matches_preserves_results(monkeypatch):
    def create_runner(config, previous, on_game):
        if config.names == ("random", "highest"):
            raise KeyboardInterrupt
        return runner_class(config, previous)

    runner_class = _tournament.MatchRunner
    monkeypatch.setattr(_tournament, "MatchRunner", create_runner)
    with pytest.raises(Interrupted) as caught:
        tournament(Cardia(), BOTS, 2)
    assert [result.games for result in caught.value.standings.results.values()] == [2, 2, 0]


def test_bot_error_uses_tournament_name():
    with pytest.raises(BotError, match=r"^mine \(bot 1") as caught:
        tournament(Cardia(), {"a": LastMoveBot, "b": LastMoveBot, "mine": object}, 2)
    rows = {line.split()[0]: line.split()[-2:] for line in str(caught.value.standings).splitlines()}
    assert (rows["a"], rows["mine"]) == (["50.0%", "2"], ["-", "0"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"makers": RANDOM_FACTORIES}, "a dict of factories"),
        ({"makers": {"alone": LastMoveBot}}, "two bots or more"),
        ({"makers": dict.fromkeys(map(str, range(101)), LastMoveBot)}, "100 items at most"),
        ({"makers": {1: LastMoveBot, 2: LastMoveBot}}, "a line of text"),
        ({"makers": {**BOTS, "made": RandomBot()}}, "must be callable"),
        ({"makers": dict(reversed(BOTS.items()))}, "must include quitter, random and highest"),
        ({"seed": 1}, "seed must be the same"),
        ({"resume": {}}, "of type Standings"),
    ],
)
def test_tournament_rejects_invalid_argument(arguments, message):
    defaults = {"rules": Cardia(), "makers": BOTS, "games": 1}
    with pytest.raises(RulesError, match=message):
        tournament(**{**defaults, "resume": tournament(**defaults), **arguments})
