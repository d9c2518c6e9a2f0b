"""The encoding's bounds hold through a whole game for any valid cards."""

import pytest
from hypothesis import given

from cardrules.encoding import Encoding
from cardrules.encoding._encoding import get_max_game_length
from cardrules.prestige import Prestige
from tests.encoding.cases import iter_positions
from tests.properties import create_settings
from tests.properties.card_generator import deck_pairs


@pytest.mark.slow
@create_settings(10)
@given(deck_pairs())
def test_generated_decks_stay_within_encoding_bounds(decks):
    encoding = Encoding(Prestige(decks))
    max_attack = encoding.action_sections["deal"].axes[0][-1]
    for move_count, game in enumerate(iter_positions(encoding.rules, [0])):
        view = game.view(game.to_act[0] if game.to_act else 0)
        assert len(encoding.legal_actions(view)) == len(view.legal_moves)
        assert len(encoding.observation(view)) == encoding.observation_size
        assert all((card.attack or 0) <= max_attack for card in view.field)
        assert move_count <= get_max_game_length(encoding)
