"""No fast path changes a game, and no card affects a rule that it does not use."""

from contextlib import contextmanager
from copy import replace
from unittest.mock import patch

import pytest

import cardrules
from benchmarks.crowded import SCENARIOS, build_crowded_game
from cardrules._core.base_types import get_rules_key
from cardrules._core.game import peek_state
from cardrules._core.values import compute_digest
from cardrules.cardia import Cardia
from cardrules.cardia._engine import row
from cardrules.cardia._engine.bitsets import get_deck_list
from cardrules.prestige import cards as c
from cardrules.prestige._engine import state as prestige_state
from cardrules.prestige._engine import unit_stats
from cardrules.prestige._engine.card_data import get_card_set
from cardrules.prestige.cards import Keyword
from tests.builds import pure_only
from tests.properties import EFFORT, single_feature_cards
from tests.properties.single_feature_cards import SPARE, create_table
from tests.properties.tables import for_all_tables, iterate_decisions


def trace_game(table, game=None):
    """Return the position at each decision of `table`'s random game, and all its events."""
    game = game or table.new_game()
    positions = [
        (
            current_game.view(None)._to_canonical_dict(),
            current_game.legal_moves(0),
            current_game.legal_moves(1),
        )
        for current_game in iterate_decisions(game, table.create_rng())
    ]
    return positions, [(event, event.cause) for event in game.events(0)]


class NonCachingDict(dict):
    def __setitem__(self, key, value):
        pass


class DisabledStatsCache:
    unit_stats = aura_stats = matching_ids = NonCachingDict()


@contextmanager
def disable_caches():
    """Disable the fast paths that have no flag. The patches do not affect compiled code."""
    always_true = property(lambda state: True, lambda state, value: None)
    with (
        patch.object(unit_stats, "FieldStatsCache", DisabledStatsCache),
        patch.object(prestige_state.State, "any_unit_marked", always_true),
        patch.object(
            row, "_recount_token_dependents", lambda state, *_: row.recount_all_signets(state)
        ),
    ):
        yield


def trace_game_without_fast_paths(table):
    """Like `trace_game`, with every feature flag set and every cache disabled."""
    # a copy, so that other tests do not share its flags
    table = replace(table, rules=replace(table.rules))
    cardia = isinstance(table.rules, Cardia)
    holders = [*map(get_deck_list, table.rules.decks)] if cardia else [get_card_set(table.rules)]
    flags = [
        (holder, name, getattr(holder, name))
        for holder in holders
        for name in dir(holder)
        if "has_" in name
    ]
    assert flags
    flags += [] if cardia else [(holders[0], "keywords", holders[0].keywords)]
    try:
        for holder, name, _ in flags:
            setattr(holder, name, frozenset(Keyword) if name == "keywords" else True)
        if cardrules.compiled:
            return trace_game(table, table.new_game().copy())
        with disable_caches():
            return trace_game(table, table.new_game().copy())
    finally:
        for holder, name, value in flags:
            setattr(holder, name, value)


@for_all_tables(cardia=3, prestige=3, long=1)
def test_game_is_identical_without_fast_paths(table):
    assert trace_game(table) == trace_game_without_fast_paths(table)


@for_all_tables(cardia=10)
def test_incremental_signets_match_full_recount(table):
    for game in table.decisions():
        left, right = (seat.row for seat in peek_state(game).seats)
        for index, (first, second) in enumerate(zip(left, right, strict=True)):
            assert (first.signets, second.signets) == row.compute_signets(left, right, index)


@for_all_tables(cardia=1, prestige=1)
def test_incremental_key_matches_full_digest(table):
    for game in table.decisions():
        content = game.view(0)._to_canonical_dict()
        del content["event_count"]
        assert game.view(0).key == compute_digest([get_rules_key(table.rules), content])


_ANY = c.Description("card")
_ALL_FEATURES_CARD = replace(
    SPARE,
    keywords=list(c.Keyword),
    abilities=[
        c.Whenever("dies", _ANY, [c.Create(c.Item("relic", 1)), c.Grow(c.SELF, -1, -1)]),
        c.TurnEnd([c.Mill(c.BOTH, 1)]),
        c.Discount(_ANY, 1),
        c.Aura(c.Description("unit", captive=True), c.Count(_ANY)),
    ],
)


@pytest.mark.slow
@pytest.mark.parametrize("shard_index", range(4))
def test_single_feature_card_is_unaffected_by_fast_paths_tags_and_other_cards(shard_index):
    for table in single_feature_cards.create_tables(EFFORT)[shard_index::4]:
        card, trace = table.rules.cards["word"], trace_game(table)
        assert trace == trace_game_without_fast_paths(table), card
        assert trace == trace_game(create_table(replace(card, tags=["inert"]), table.seed)), card
        assert trace == trace_game(create_table(card, table.seed, _ALL_FEATURES_CARD)), card


@pure_only
def test_unit_stats_are_computed_once_per_relevant_change():
    game = build_crowded_game(16, *SCENARIOS["Each trigger deals damage"])
    with patch.object(
        unit_stats, "_compute_field_stats", wraps=unit_stats._compute_field_stats
    ) as compute_stats:
        game.apply(0, "play muster")
    assert compute_stats.call_count == 16
    assert game.view(0).field[0].damage == 30
