"""Each reader has one work limit for a call, which real games are far below."""

import json
import random
import re
from difflib import get_close_matches

import pytest

from cardrules import Game, RulesError, SaveError, dumps, loads, loads_view, records
from cardrules._core import work
from cardrules._core.error_text import find_closest_match
from cardrules.arena import Result, Standings, match, tournament
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import CARDS, DECKS, Deck, Placed, Prestige, Setup
from cardrules.prestige import cards as c
from tests.properties.tables import play_to_end
from tests.saves import costly_inputs
from tests.saves.test_limits import PAGE

LOWERED_LIMIT = 500_000
GAME = play_to_end(Game(Prestige(), 1), random.Random(1))
CROWDED_GAME = costly_inputs.create_muster_game(c.Aura(c.ANY_UNIT, 1))
READERS = [
    (loads, dumps(GAME)),
    (loads_view, dumps(CROWDED_GAME.view(0))),
    (records.read, records.write(GAME)),
    (records.read, records.write(Game.from_view(CROWDED_GAME.view(0), 1))),
    (records.read_all, records.write(GAME) * 2),
    (records.read_view, records.write_view(GAME, 0)),
]
for_each_reader = pytest.mark.parametrize(
    ("read", "source"), READERS, ids=[read.__name__ for read, _ in READERS]
)


@pytest.fixture
def lowered_limit(monkeypatch):
    monkeypatch.setattr(work, "BASE_WORK", LOWERED_LIMIT)


def count_work(read, source):
    meter = work.WorkMeter(10**12)
    with meter.activate():
        read(source)
    return meter.limit - meter.remaining


def test_documented_numbers_equal_constants():
    text = " ".join(PAGE.read_text(encoding="utf-8").split())
    assert f"{work.BASE_WORK:,} units" in text
    assert f"{work.MOVE_ALLOWANCE:,} for each move" in text
    assert f"{work.GAME_ALLOWANCE:,} for each game" in text


@pytest.mark.slow
@pytest.mark.parametrize("factory", costly_inputs.COSTLY_REPLAYS)
def test_costly_input_is_rejected(factory):
    read, source = factory()
    with pytest.raises(SaveError, match=r"work limit of 12,000,000 units.*work_limit=None"):
        read(source)


@pytest.mark.usefixtures("lowered_limit")
def test_view_dict_with_pending_triggers_raises_rules_error():
    view = costly_inputs.create_pending_triggers()
    with pytest.raises(RulesError, match="work limit"):
        view.rules.view_from_dict(json.loads(json.dumps(view.to_dict())))


def test_unreachable_moves_add_no_search_work():
    def count_search_work(round_count):
        def read(text):
            with pytest.raises(records.IncompleteError):
                records.read_view(text)

        return count_work(read, "[Game cardia][Viewer none]" + "0:? 1:? " * round_count)

    assert count_search_work(1_200) == count_search_work(100) < work.BASE_WORK


@for_each_reader
def test_integer_limit_rejects_and_none_accepts(read, source, monkeypatch):
    with pytest.raises(SaveError, match=r"work limit of 100 units;.*work_limit=None"):
        read(source, work_limit=100)
    for name in ("BASE_WORK", "GAME_ALLOWANCE", "MOVE_ALLOWANCE"):
        monkeypatch.setattr(work, name, 0)
    with pytest.raises(SaveError, match="work limit"):
        read(source)
    assert read(source, work_limit=None)
    assert read(source, work_limit=10**9)


@for_each_reader
@pytest.mark.parametrize("work_limit", [-1, 1.5, True, "none"])
def test_invalid_work_limit_is_rejected(read, source, work_limit):
    with pytest.raises(SaveError, match="work_limit must be 'auto', None or an integer"):
        read(source, work_limit=work_limit)


@pytest.mark.parametrize(
    "replay",
    [lambda result: result.game(0).key, Result.card_stats, Result.starting_seat_score.fget],
    ids=["game", "card_stats", "starting_seat_score"],
)
def test_limit_applies_to_replays_of_loaded_result(replay, monkeypatch):
    result = match(Prestige(), (RandomBot, RandomBot), 2)
    text, expected = result.to_json(), replay(result)
    assert replay(Result.from_json(text)) == expected
    monkeypatch.setattr(work, "BASE_WORK", 100)
    loaded_result = Result.from_json(text)
    with pytest.raises(SaveError, match="work limit"):
        replay(loaded_result)
    assert replay(Result.from_json(text, work_limit=None)) == replay(result) == expected


def test_allowance_covers_setup_of_each_game_of_loaded_result(monkeypatch):
    banner = c.Troop("banner", 1, 1, 1, abilities=[c.Aura(c.ANY_UNIT, 1, 1)])
    rules, setup = Prestige(Deck([banner] * 40, "O" * 10)), Setup(field=[Placed("banner", 0)])
    result = match(rules, (RandomBot, RandomBot), 10, setup=setup)
    monkeypatch.setattr(
        work, "BASE_WORK", 2 * count_work(loads, dumps(Game(rules, 0, setup=setup)))
    )
    assert Result.from_json(result.to_json()).starting_seat_score == result.starting_seat_score


def test_limit_applies_to_replays_of_loaded_standings():
    text = tournament(Cardia(), {"a": RandomBot, "b": RandomBot}, 2).to_json()
    with pytest.raises(SaveError, match="work limit of 100 units"):
        Standings.from_json(text, work_limit=100).results["a", "b"].game(0)


def test_work_is_deterministic_and_summed_over_games():
    text = records.write(GAME)
    units = count_work(records.read, text)
    assert len(records.read_all(text * 3, work_limit=3 * units)) == 3
    with pytest.raises(SaveError, match=r"^game 3, line \d+: .*work limit"):
        records.read_all(text * 3, work_limit=3 * units - 1)


@pytest.mark.parametrize("rules", [Cardia("II", "scrapyard"), *map(Prestige, DECKS)], ids=str)
def test_real_game_uses_under_a_third_of_its_allowance(rules):
    for seed in range(3):
        game = play_to_end(Game(rules, seed), random.Random(seed))
        assert count_work(loads, dumps(game)) < len(game.history) * work.MOVE_ALLOWANCE / 3


@pytest.mark.usefixtures("lowered_limit")
def test_game_over_limit_is_written_and_read_without_limit():
    game = records.read(costly_inputs.write_event_heavy_record(2), work_limit=None).game
    save, record = dumps(game), records.write(game)
    with pytest.raises(SaveError, match="work limit"):
        loads(save)
    assert loads(save, work_limit=None).view(0) == game.view(0)
    assert records.read(record, work_limit=None).game.view(0) == game.view(0)


@pytest.mark.usefixtures("lowered_limit")
def test_cheap_moves_do_not_raise_limit():
    meter = work.WorkMeter()
    for _ in range(1_000):
        meter.add_allowance(work.MOVE_ALLOWANCE)
    with pytest.raises(SaveError, match="work limit"):
        meter.charge(LOWERED_LIMIT + 1)


@pytest.mark.usefixtures("lowered_limit")
def test_valid_games_are_read_after_costly_games():
    errors, costly_record = [], costly_inputs.write_event_heavy_record()
    text = (costly_record + records.write(GAME)) * 3
    games = [record.game for record in records.read_all(text, on_error=errors.append)]
    assert [game.history for game in games] == [GAME.history] * 3
    assert [re.match(r"game (\d).*work limit", str(error))[1] for error in errors] == list("135")


@pytest.mark.usefixtures("lowered_limit")
def test_limit_does_not_apply_to_play_after_loading():
    cheer = c.Whenever("enters", c.ANY_UNIT, [c.Boost(c.Each(c.ANY_UNIT), 1)])
    save = costly_inputs.append_muster(game := costly_inputs.create_muster_game(cheer))
    with pytest.raises(SaveError, match="work limit"):
        loads(save)
    loaded_game = loads(dumps(game))
    loaded_game.apply(0, "play muster")
    assert loaded_game.view(0).event_count > LOWERED_LIMIT / work.EVENT_COST


@pytest.mark.slow
@pytest.mark.parametrize("factory", costly_inputs.COSTLY_DECK_LISTS)
def test_deck_check_omits_suggestions_beyond_limit(factory):
    parse, text = factory()
    problems = Deck.check(text, **parse.keywords).problems
    unknown_cards = [problem for problem in problems if problem.code == "unknown-card"]
    assert len(unknown_cards) == 200
    assert unknown_cards[0].details["suggestion"].startswith("card-")
    assert unknown_cards[-1].details.get("suggestion") is None


def test_deck_check_suggests_among_ten_thousand_cards():
    cards = costly_inputs.create_similar_cards()
    text = "\n".join(f"2 {card.name[:2]}{card.name[3:]}" for card in cards[::2_600])
    suggestions = [
        problem.details["suggestion"] for problem in Deck.check(text, cards).problems[:4]
    ]
    assert suggestions == [card.id for card in cards[::2_600]]


def test_unchecked_line_is_not_skipped_as_title(monkeypatch):
    text = f"{DECKS['paladins']}Sqire"
    monkeypatch.setattr(work, "BASE_WORK", 0)
    assert [problem.code for problem in Deck.check(text).problems] == ["unknown-card"]


def test_closest_match_equals_difflib_match():
    rng = random.Random(0)
    for id in CARDS:
        word = "".join(rng.choice([letter, letter, letter, "", "e"]) for letter in id)
        assert find_closest_match(word, CARDS) == next(iter(get_close_matches(word, CARDS)), None)
