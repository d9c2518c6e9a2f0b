"""Playouts, chance branches and keys match ordinary play at every decision."""

import pickle
from itertools import islice

import pytest

from cardrules import Game
from cardrules._core.engine import get_engine
from cardrules._core.game import get_immutable_state
from cardrules._core.playout import play_in_place
from tests.properties.tables import (
    SEATS,
    VIEWERS,
    choose_option,
    choose_random_move,
    for_all_tables,
    snapshot_game,
)
from tests.properties.test_play import check_conserved

MAX_BRANCHES = 60


@for_all_tables(cardia=4, prestige=2)
def test_in_place_play_matches_game_apply(table):
    """The same moves and draws give the same events and positions, and mutate no other state."""
    game, rng, engine = table.new_game(), table.create_rng(), get_engine(table.rules)
    start = game.copy()
    before, actual = snapshot_game(start), get_immutable_state(game)
    state = actual.copy_without_history(actual.chance)
    for seat, original in zip(state.seats, actual.seats, strict=True):
        seat.pool = original.pool
    while game.to_act:
        seat, move = choose_random_move(game, rng)
        game.apply(seat, move)
        state.log = []
        play_in_place(engine, state, seat, move)
        assert (state.get_key(), state.log) == (
            get_immutable_state(game).get_key(),
            get_immutable_state(game).log,
        )
    assert snapshot_game(start) == before


@for_all_tables(cardia=2, prestige=1)
def test_playout_terminates_is_deterministic_and_does_not_mutate_game(table):
    rng = table.create_rng("playouts")
    for game in table.decisions():
        if rng.random() < 0.2 or game.outcome:
            before, key, seed = snapshot_game(game), game.key, rng.getrandbits(32)
            outcome = game.playout(seed)
            assert outcome == game.playout(seed) == (game.outcome or outcome)
            assert game.playout(seed, lambda seat, moves: choose_option(rng, moves)).reason
            assert (snapshot_game(game), game.key) == (before, key)


@for_all_tables(cardia=2, prestige=1)
def test_chance_branches_sum_to_one_and_include_actual_outcome(table):
    rng = table.create_rng("chances")
    for game in table.decisions():
        if not game.to_act or rng.random() < 0.6:
            continue
        (seat, move), key = choose_random_move(game, rng), game.key
        branches = list(islice(game.chances(seat, move), MAX_BRANCHES))
        actual = game.copy()
        actual.apply(seat, move)
        if len(branches) < MAX_BRANCHES:
            assert sum(probability for probability, _ in branches) == pytest.approx(1)
            assert actual.key in {after.key for _, after in branches}
        _, after = rng.choice(branches)
        check_conserved(after)
        if after.to_act:
            after.apply(*choose_random_move(after, rng))
            if rng.random() < 0.1:
                assert snapshot_game(pickle.loads(pickle.dumps(after))) == snapshot_game(after)
            after.undo()
        assert after.undo() == (seat, move)
        after.apply(seat, move)
        assert (after.key, game.key) == (actual.key, key)


@for_all_tables(cardia=3, prestige=1)
def test_keys_are_equal_exactly_when_positions_are(table):
    views_by_key = {}
    for game in table.decisions():
        samples = [Game.from_view(game.view(0), seed) for seed in SEATS]
        for compared_game in (game, *samples):
            views = tuple(compared_game.view(viewer).key for viewer in VIEWERS[:2])
            assert views_by_key.setdefault(compared_game.key, views) == views
    assert len(views_by_key) == len(set(views_by_key.values()))
