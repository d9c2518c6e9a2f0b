"""The API of a game that is loaded from a snapshot, and the rejection of tampered snapshots."""

import json
import pickle
import random
from itertools import islice

import pytest

from cardrules import Game, RulesError, SaveError, dumps, loads, loads_view, records
from cardrules.bots import HeuristicBot
from cardrules.cardia import Cardia, Setup
from cardrules.prestige import Deck, Prestige
from cardrules.prestige import cards as c
from tests.properties.tables import SEATS, Table, choose_random_move, play_to_end
from tests.properties.test_snapshots import describe_game, reload_snapshot
from tests.saves.mutations import edit_save
from tests.saves.write_golden import find_game

ALL_RULES = {"cardia": Cardia(), "prestige": Prestige()}


def play_moves(rules, move_count):
    return next(islice(Table(rules, 3).decisions(), move_count, None))


@pytest.fixture(params=ALL_RULES)
def original(request):
    return play_moves(ALL_RULES[request.param], 7)


@pytest.fixture
def loaded(original):
    return loads(dumps(original, history=False))


def test_history_and_undo_start_at_snapshot(original, loaded):
    since = original.view(None).event_count
    assert loaded.history == ()
    assert not any(map(loaded.can_take_back, SEATS))
    entry = choose_random_move(original, random.Random(0))
    moved = original.copy()
    for game in (loaded, moved):
        game.apply(*entry)
    assert loaded.history == (entry,)
    assert loaded.can_take_back(entry[0]) == moved.can_take_back(entry[0])
    assert loaded.undo() == entry
    with pytest.raises(RulesError, match=r"no move to undo.*snapshot"):
        loaded.undo()
    assert describe_game(loaded, since) == describe_game(original, since)


def test_events_start_at_snapshot(original, loaded):
    since = original.view(None).event_count
    assert len(original.events(0)) == len(original.events(0, 0)) == since
    assert loaded.events(0) == ()
    for game in (original, loaded):
        game.end(0, "time")
    assert loaded.events(0) == loaded.events(0, since) == original.events(0, since) != ()
    for earlier in (0, since - 1):
        with pytest.raises(RulesError, match=f"since must be at least {since}.*snapshot"):
            loaded.events(0, earlier)
    with pytest.raises(RulesError, match="since must be an integer"):
        loaded.events(0, since + 2)


@pytest.mark.parametrize(
    "clone",
    [Game.copy, lambda game: pickle.loads(pickle.dumps(game)), lambda game: loads(dumps(game))],
    ids=["copy", "pickle", "save"],
)
def test_clone_keeps_moves_since_snapshot(original, loaded, clone):
    since = original.view(None).event_count
    for game in (original, loaded):
        play_to_end(game, random.Random(0))
    cloned_game = clone(loaded)
    assert cloned_game.history == original.history[7:]
    assert describe_game(cloned_game, since) == describe_game(original, since)
    while cloned_game.history:
        assert cloned_game.undo() == original.undo()
    assert describe_game(cloned_game, since) == describe_game(original, since)


def test_search_tools_match_original(original, loaded):
    seat, move = choose_random_move(original, random.Random(0))
    assert loaded.playout(1) == original.playout(1)
    expected, actual = (
        [(odds, game.key) for odds, game in islice(parent.chances(seat, move), 5)]
        for parent in (original, loaded)
    )
    assert actual == expected
    view = loads_view(dumps(loaded.view(seat)))
    assert HeuristicBot(seed=1).choose(view) == HeuristicBot(seed=1).choose(original.view(seat))


@pytest.mark.parametrize("write", [records.write, lambda game: records.write_view(game, 0)])
def test_record_of_snapshot_is_rejected(loaded, write):
    with pytest.raises(SaveError, match="loaded from a snapshot"):
        write(loaded)


def test_history_must_be_boolean(original):
    with pytest.raises(SaveError, match="history must be True or False, got 'no'"):
        dumps(original, history="no")
    assert dumps(original.view(0), history=False) == dumps(original.view(0))


@pytest.mark.parametrize("choices", [[], [(0, "keep")], [(1, "keep")], [(1, "mulligan")]])
def test_sealed_mulligan_survives_end_of_game(choices):
    game = Game(Prestige(), 1)
    for entry in choices:
        game.apply(*entry)
    reload_snapshot(game)
    game.end(None, "agreement")
    reload_snapshot(game)


def test_size_does_not_grow_with_move_count():
    deck = Deck([c.Event("idle", 1, [c.Gain(c.YOU, 1)])] * 100, "O" * 10, size=100)
    game, sizes = Game(Prestige(deck), 1), []
    for seat in SEATS:
        game.apply(seat, "keep")
    for _ in range(500):
        game.apply(game.to_act[0], "pass")
        save = json.loads(dumps(game, history=False))
        del save["snapshot"]["secrets"]["cards"], save["snapshot"]["pools"]  # They vary in size.
        sizes.append(len(json.dumps(save)))
    assert max(sizes) < min(sizes) + 100


def test_snapshot_with_a_modifier_past_the_limit_is_not_written():
    setup = Setup(hands=(["inventor"], ["djinn"]), encounters=[("djinn", "judge")])
    changes = {"snapshot.view.encounters.0.0.modifier": 10**6}
    changes["snapshot.view.encounters.0.0.influence"] = 10**6 + 16
    game = loads(edit_save(dumps(Game(Cardia(), 1, setup=setup), history=False), changes))
    for seat, move in [(0, "play inventor"), (1, "play djinn"), (0, "target my djinn")]:
        game.apply(seat, move)
    with pytest.raises(SaveError, match="cannot be saved: encounters: modifier must be"):
        dumps(game, history=False)


def test_snapshot_that_could_not_be_loaded_is_not_written(original):
    game = loads(edit_save(dumps(original, history=False), {"snapshot.view.event_count": 10**9}))
    game.end(0, "time")
    with pytest.raises(SaveError, match="cannot be saved: event_count must be"):
        dumps(game, history=False)


def test_previous_target_of_single_target_ability_is_rejected():
    game = find_game(Cardia("II"), lambda view: view.agenda and view.agenda[0].ability == "prodigy")
    target = {"type": "target", "side": "my", "card": game.view(None).agenda[0].acting}
    with pytest.raises(SaveError, match="not a valid target step"):
        loads(edit_save(dumps(game, history=False), {"snapshot.view.agenda.0.target": target}))


def test_delayed_ability_of_other_deck_is_rejected():
    game = find_game(
        Cardia(("I", "II")), lambda view: view.agenda and view.agenda[0].ability == "ambusher"
    )
    changes = {"snapshot.view.agenda.0.ability": "blackmailer"}
    with pytest.raises(SaveError, match="ability must be in seat 0's deck, got 'blackmailer'"):
        loads(edit_save(dumps(game, history=False), changes))


TAMPERED_FIELDS = [
    ({"snapshot": None}, "snapshot must be an object"),
    ({"snapshot.view": ...}, "lacks the key 'view'"),
    ({"snapshot.secrets": ...}, "snapshot lacks the key 'secrets'"),
    ({"snapshot.pools": ...}, "snapshot lacks the key 'pools'"),
    ({"snapshot.extra": 1}, "snapshot has the unknown key 'extra'"),
    ({"snapshot.pools.0": "-1"}, r"pools\[0\] must be 1 to 128 lowercase hexadecimal"),
    ({"snapshot.pools.1": "f" * 129}, r"pools\[1\] must be 1 to 128"),
    ({"snapshot.pools.1": "01"}, r"pools\[1\] must be '1'"),
    ({"snapshot.information_keys.0": "abc"}, r"information_keys\[0\] must be 32"),
    ({"snapshot.seed_label": "arena"}, "seed_label must be 'deal' or 'sample'"),
    ({"snapshot.view.seat": 0}, "seat must be null"),
    ({"snapshot.view.legal_moves": ["pass"]}, "legal_moves"),
    ({"snapshot.view.event_count": -1}, "event_count must be at least 0"),
    ({"snapshot.view.to_act": []}, r"snapshot\.view\.to_act must be"),
    ({"snapshot.secrets.cards.0.0": ...}, r"secrets\.cards\[0\] must have"),
    ({"snapshot.secrets.cards.1.0": "nothing"}, "has no card 'nothing'"),
    ({"snapshot.outcome_cause": {"rule": "host"}}, "outcome_cause must be null exactly if"),
    ({"draws.0": ["nothing"]}, "has no card 'nothing'"),
    ({"sample": {}}, "sample must be None"),
    ({"setup": {}}, "setup must be None"),
]


@pytest.mark.parametrize(("changes", "message"), TAMPERED_FIELDS)
def test_tampered_snapshot_is_rejected(original, changes, message):
    with pytest.raises(SaveError, match=message):
        loads(edit_save(dumps(original, history=False), changes))


@pytest.mark.parametrize(
    ("game_name", "changes", "message"),
    [
        ("cardia", {"outcome_cause": None}, "must be null exactly if"),
        ("cardia", {"outcome_cause.rule": "signets"}, "must fit the position"),
        ("prestige", {"outcome_cause.card": "nothing"}, "must fit the position"),
        ("prestige", {"outcome_cause.seat": 2}, "must fit the position"),
        ("prestige", {"secrets.mulligans.0": True}, r"mulligans\[0\] must be None"),
    ],
)
def test_tampered_snapshot_of_finished_game_is_rejected(game_name, changes, message):
    game = play_moves(ALL_RULES[game_name], 7)
    game.apply(0, "concede")
    changes = {f"snapshot.{path}": value for path, value in changes.items()}
    with pytest.raises(SaveError, match=message):
        loads(edit_save(dumps(game, history=False), changes))
