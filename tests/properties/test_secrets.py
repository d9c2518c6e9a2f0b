"""No output for a seat depends on information that is hidden from it."""

from copy import replace

import pytest

from cardrules import Game, dumps, loads, render
from cardrules.cardia import Cardia
from cardrules.encoding import Encoding
from cardrules.prestige import Prestige
from tests.properties.attempts import get_rejection, sample_move_texts
from tests.properties.tables import (
    SEATS,
    VIEWERS,
    Table,
    for_all_tables,
    play_to_end,
    snapshot_game,
)
from tests.properties.test_play import check_conserved
from tests.properties.twins import create_twin, get_private_data


def collect_api_outputs(game, viewer, move_texts):
    view = game.view(viewer)
    outputs = [view, view.key, view.to_dict(), game.events(viewer), game.to_act, game.outcome]
    if viewer is not None:
        outputs += [game.legal_moves(viewer), game.information_key(viewer)]
        outputs += [get_rejection(game, viewer, text) for text in move_texts]
    return outputs


def collect_rendered_outputs(game, viewer):
    view = game.view(viewer)
    outputs = [repr(game), str(game), game._repr_svg_(), repr(view), dumps(view)]
    outputs += [render.text(view), render.svg(view)]
    if viewer is not None:
        encoding = Encoding(game.rules)
        outputs += [encoding.observation(view), encoding.action_mask(view)]
    return outputs


@for_all_tables(cardia=2, prestige=1)
def test_outputs_do_not_depend_on_hidden_cards(table):
    """Rendering and encoding are slow and use only views, so they are checked on a sample."""
    rng = table.create_rng("twins")
    for game in table.decisions():
        viewer = rng.choice(VIEWERS)
        twin, move_texts = (
            create_twin(game, table, viewer, rng),
            sample_move_texts(game.view(viewer), rng, 2),
        )
        assert collect_api_outputs(twin, viewer, move_texts) == collect_api_outputs(
            game, viewer, move_texts
        )
        if rng.random() < 0.1:
            assert collect_rendered_outputs(twin, viewer) == collect_rendered_outputs(game, viewer)
        seat = rng.choice(SEATS)
        if twin.view(seat) != game.view(seat):
            assert twin.information_key(seat) != game.information_key(seat)
            assert twin.view(seat).key != game.view(seat).key


@pytest.mark.parametrize("rules", [Cardia(), Cardia("II", "scrapyard"), Prestige()])
def test_sealed_choices_are_indistinguishable_to_other_viewers(rules):
    for game in Table(rules, 2).decisions():
        for seat in SEATS if game.to_act == SEATS else ():
            twins = [game.copy() for _ in game.legal_moves(seat)]
            for twin, move in zip(twins, game.legal_moves(seat), strict=True):
                twin.apply(seat, move)
            for viewer in (1 - seat, None):
                first, *others = (collect_api_outputs(twin, viewer, ["pass"]) for twin in twins)
                assert all(other == first for other in others)


def test_twins_differ_in_hidden_cards():
    for table in (Table(Cardia("II", "scrapyard"), 1), Table(Prestige(), 1)):
        rng = table.create_rng("twins")
        differences = [
            get_private_data(create_twin(game, table, 0, rng)) != get_private_data(game)
            for game in table.decisions()
        ]
        assert sum(differences) > len(differences) / 2


@for_all_tables(cardia=3, prestige=1)
def test_sample_reproduces_view_and_plays_to_end(table):
    rng = table.create_rng("samples")
    for game in table.decisions():
        view, seed = game.view(rng.choice(VIEWERS)), rng.getrandbits(32)
        sample = Game.from_view(view, seed)
        assert replace(sample.view(view.seat), event_count=view.event_count) == view
        assert (sample.history, sample.events(None)) == ((), ())
        check_conserved(sample)
        check_conserved(play_to_end(sample, rng))


@for_all_tables(cardia=2, prestige=1)
def test_unsealed_sample_reopens_choice_and_round_trips(table):
    rng, was_simultaneous = table.create_rng("samples"), False
    for game in table.decisions():
        viewer = rng.choice(game.to_act or SEATS)
        sample = Game.from_view(game.view(viewer), rng.getrandbits(32), unseal=True)
        assert sample.to_act == (SEATS if was_simultaneous else game.to_act)
        assert sample.legal_moves(viewer) == game.legal_moves(viewer)
        check_conserved(sample)
        if was_simultaneous or rng.random() < 0.1:
            play_to_end(sample, rng)
            assert snapshot_game(loads(dumps(sample))) == snapshot_game(sample)
        was_simultaneous = game.to_act == SEATS


@for_all_tables(cardia=2, prestige=1)
def test_samples_depend_only_on_view_and_seed(table):
    rng = table.create_rng("twins")
    for game in table.decisions():
        twin = create_twin(game, table, 0, rng)
        first = Game.from_view(game.view(0), 0).view(1)
        assert Game.from_view(twin.view(0), 0).view(1) == first
        # more than one hand is possible
        if twin.view(1).players[1].hand != game.view(1).players[1].hand:
            assert any(Game.from_view(game.view(0), seed).view(1) != first for seed in range(2_000))
