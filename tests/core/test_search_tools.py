"""Playouts, chance outcomes and keys, in positions small enough to compute exactly."""

import pytest

from cardrules import Game, IllegalMoveError, RulesError
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.cardia.table import Table
from tests.prestige.duel import Duel, place_own


def test_playout_ignores_game_seed_and_stacked_draws():
    hands = (["judge", "djinn", "surgeon", "mediator", "inventor"],) * 2
    stacked = [[*hand, "ambusher", "saboteur"] for hand in hands]
    games = [Game(Cardia(), 1, draws=hands), Game(Cardia(), 2, draws=stacked)]
    first, second = ([game.playout(seed=seed) for seed in range(30)] for game in games)
    assert first == second
    assert len(set(first)) > 2
    assert games[0].key == games[1].key


def test_playout_policy_plays_both_seats():
    outcome = Game(Prestige(first=0), 1).playout(1, lambda seat, moves: moves[-1])
    assert (outcome.winner, outcome.reason) == (0, "empty-deck")
    assert Game(Prestige(first=0), 1).playout(1, lambda seat, moves: str(moves[-1])) == outcome


@pytest.mark.parametrize("policy_result", [None, "concede", 3])
def test_playout_rejects_illegal_policy_result(policy_result):
    with pytest.raises(IllegalMoveError, match="a policy must return"):
        Game(Cardia(), 1).playout(1, lambda seat, moves: policy_result)


def test_invalid_arguments_are_rejected_eagerly():
    game = Game(Cardia(), 1)
    with pytest.raises(RulesError, match="policy must be a function"):
        game.playout(1, "random")
    with pytest.raises(RulesError, match="a seed"):
        game.playout("1")
    with pytest.raises(IllegalMoveError):
        game.chances(0, "pass")


def test_chances_merges_copies_of_a_card():
    game = Game(Prestige(first=0), 1, draws=([], ["marauder"] * 3 + ["ferrau", "gano"]))
    for seat, move in [(0, "keep"), (1, "keep"), (0, "pass"), (0, "pass")]:
        game.apply(seat, move)
    odds = {
        successor.events(1)[-2].card: probability
        for probability, successor in game.chances(0, "pass")
    }
    assert (odds["outrider"], odds["ferrau"]) == (3 / 35, 2 / 35)
    assert not odds.keys() & {"marauder", "gano"}


def test_chances_is_lazy():
    game = Game(Prestige(), 1)
    game.apply(0, "mulligan")
    probability, successor = next(game.chances(1, "mulligan"))
    assert 0 < probability < 1e-9
    assert successor.view(None).turn == 1


def test_key_is_equal_for_transpositions():
    field = place_own("squire"), place_own("rinaldo"), place_own("orlando")
    move_orders = [
        ("attack #1", "attack #2"),
        ("attack #2", "attack #1"),
        ("attack #1", "attack #3"),
    ]
    one, other, third = (Duel(*field).apply("pass", *moves).game.key for moves in move_orders)
    assert one == other != third
    one, other = (
        Table("revolutionary envoy", "successor envoy poisoner prodigy")
        .play_round("revolutionary", "successor", *(f"discard {card}" for card in cards))
        .game.key
        for cards in (["envoy", "prodigy"], ["prodigy", "envoy"])
    )
    assert len({one, other}) == 1
