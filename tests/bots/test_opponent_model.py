"""`ExpertBot`'s model of an opponent who cannot see its hand."""

import pytest

from cardrules import Game
from cardrules.bots import ExpertBot, RandomBot
from cardrules.bots._expert_search import ExpertSearch
from cardrules.bots._opponent_model import OpponentModel
from cardrules.cardia import Cardia, Location, Play

RESPONSES = (Play("judge"), Play("djinn"))


def predict_djinn_probability(*samples):
    model = OpponentModel()
    for responses, scores in samples:
        model.update(responses, scores)
    return model.predict_probabilities(RESPONSES)[1]


def test_model_favors_best_response_without_excluding_others():
    assert predict_djinn_probability() == pytest.approx(0.5)
    assert 0.9 < predict_djinn_probability((RESPONSES, [[0.9, 0.1]])) < 0.99


def test_only_level_2_opponent_expects_bot_to_avoid_bad_move():
    djinn_is_better_only_against_a_bad_move = [[0.6, 0.8], [0.3, 0.0], [0.3, 0.0]]
    assert (
        0.3 < predict_djinn_probability((RESPONSES, djinn_is_better_only_against_a_bad_move)) < 0.5
    )


def test_model_is_keyed_by_move_not_index():
    assert predict_djinn_probability(((Play("djinn"), Play("surgeon")), [[0.2, 0.8]])) > 0.9


def test_blend_weights_columns_by_best_response_probability():
    assert OpponentModel().blend_scores(RESPONSES, [[0.0, 1.0]], 1) == [[0.0, 1.0]]
    assert OpponentModel().blend_scores(RESPONSES, [[0.0, 1.0]], 0.5) == [
        pytest.approx([0.25, 0.75])
    ]


@pytest.mark.parametrize("location", [None, *Location])
def test_opponent_sample_retains_opponent_hand_and_resamples_bot_hand(location, monkeypatch):
    legal_moves_by_call, build_matrix, resampled_count = [], ExpertSearch._build_score_matrix, 0
    monkeypatch.setattr(
        ExpertSearch,
        "_build_score_matrix",
        lambda self, state: legal_moves_by_call.append(state.legal) or build_matrix(self, state),
    )
    game, random_bot = Game(Cardia(("I", "II"), location), 1), RandomBot(seed=1)
    while game.to_act:
        view = game.view(game.to_act[0])
        if view.me == 1 and view.prompt.kind in ("play", "bury") and view.players[1].deck_size:
            legal_moves_by_call.clear()
            ExpertBot(seed=1, level=3).policy(view)
            for opponent_sample, own_sample in zip(
                legal_moves_by_call[::2], legal_moves_by_call[1::2], strict=True
            ):
                assert (opponent_sample[0], own_sample[1]) == (own_sample[0], view.legal_moves)
                resampled_count += opponent_sample[1] != own_sample[1]
        game.apply(view.me, random_bot.choose(view))
    assert resampled_count
