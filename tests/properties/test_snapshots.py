"""A game that is loaded from a snapshot plays on like the original, from every decision."""

from cardrules import Ending, Game, dumps, loads
from tests.properties.tables import (
    SEATS,
    VIEWERS,
    choose_option,
    choose_random_move,
    for_all_tables,
)

FINAL_ENTRIES = [(0, "concede"), (1, Ending(0, "forfeit")), (0, Ending(None, "time"))]


def describe_view(view):
    """Return every field of `view`. Its `key` covers the others, and is faster than `to_dict`."""
    return view.key, view.event_count, view.legal_moves, view.outcome and view.outcome.cause


def describe_game(game, since):
    """Return all that a snapshot must preserve. Dicts include causes, which equality ignores."""
    return {
        "key": game.key,
        "seed": game.seed,
        "outcome": game.outcome and (game.outcome.to_dict(), str(game.outcome)),
        "information_keys": [game.information_key(seat) for seat in SEATS],
        "views": [describe_view(game.view(viewer)) for viewer in VIEWERS],
        "events": [[event.to_dict() for event in game.events(viewer, since)] for viewer in VIEWERS],
    }


def reload_snapshot(game):
    text = dumps(game, history=False)
    loaded, since = loads(text), game.view(None).event_count
    assert describe_game(loaded, since) == describe_game(game, since)
    assert dumps(loaded) == text
    return loaded


def check_stateless_play(game, rng):
    """Play `game` beside a clone that is reloaded from its own snapshot after every move."""
    clone = reload_snapshot(game)
    while game.to_act:
        if rng.random() < 0.1:
            finished_game = game.copy()
            finished_game.apply(*choose_option(rng, FINAL_ENTRIES))
            reload_snapshot(finished_game)
        since, entry = game.view(None).event_count, choose_random_move(game, rng)
        game.apply(*entry)
        clone.apply(*entry)
        assert describe_game(clone, since) == describe_game(game, since)
        clone = loads(dumps(clone, history=False))
        since = game.view(None).event_count
        assert describe_game(clone, since) == describe_game(game, since)
    assert dumps(clone) == dumps(game, history=False)


@for_all_tables(cardia=2, prestige=1, long=1)
def test_snapshot_at_every_decision_plays_on_identically(table):
    check_stateless_play(table.new_game(), table.create_rng())


@for_all_tables(cardia=1, prestige=1)
def test_snapshot_preserves_stacked_draws(table):
    rng = table.create_rng("draws")
    draws = [rng.choices(table.rules.deck_list(seat), k=20) for seat in SEATS]
    game = Game(table.rules, table.seed, draws=draws, setup=table.setup)
    check_stateless_play(game, rng)


@for_all_tables(cardia=1, prestige=1)
def test_snapshot_of_sample_with_forced_picks_plays_on_identically(table):
    rng = table.create_rng("sample")
    views = [game.view(choose_option(rng, VIEWERS)) for game in table.decisions()]
    game = Game.from_view(choose_option(rng, views), table.seed, unseal=rng.random() < 0.5)
    for _ in range(4):
        if game.to_act:
            _, game = next(game.chances(*choose_random_move(game, rng)))
    check_stateless_play(game, rng)
