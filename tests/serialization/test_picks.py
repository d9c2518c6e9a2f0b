"""A save preserves the chance outcomes that ``Game.chances`` forced instead of the seed's."""

import json

import pytest

from cardrules import Game, SaveError, dumps, loads
from cardrules.prestige import Prestige
from tests.properties.tables import snapshot_game
from tests.saves.mutations import edit_save


@pytest.fixture(scope="module")
def game():
    game = Game(Prestige(first=0), 1)
    game.apply(0, "keep")
    _, game = next(game.chances(1, "mulligan"))
    for _ in range(12):
        game.apply(game.to_act[0], game.legal_moves(game.to_act[0])[-1])
    return game


def test_game_with_picks_round_trips(game):
    save = json.loads(dumps(game))
    assert list(save["picks"]) == ["2"]
    assert snapshot_game(loads(save)) == snapshot_game(game)
    assert dumps(loads(save)) == dumps(game)


@pytest.mark.parametrize(
    ("mutate", "message"),
    [
        (lambda picks: {"2": picks[:-1]}, "picks of move 2"),
        (lambda picks: {"2": [*picks, picks[0]]}, "picks of move 2"),
        (lambda picks: {"2": ["nobody", *picks[1:]]}, "picks of move 2"),
        (lambda picks: {"1": [], "2": picks}, "picks of move 1"),
        (lambda picks: {"2": picks, "99": picks}, "must be move numbers, got '99'"),
        (lambda picks: {"2": [1]}, r"picks\['2'\]\[0\] must be text"),
        (lambda picks: picks, "picks must be an object"),
    ],
)
def test_invalid_picks_are_rejected(game, mutate, message):
    picks = json.loads(dumps(game))["picks"]["2"]
    with pytest.raises(SaveError, match=message):
        loads(edit_save(dumps(game), {"picks": mutate(picks)}))
