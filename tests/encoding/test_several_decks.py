"""One layout for every pairing of some decks, and masks written into a buffer."""

import pickle
from array import array
from itertools import product

import pytest

from cardrules import Game, RulesError
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from cardrules.encoding import Encoding
from cardrules.prestige import DECKS, Prestige

DECK_NAMES = ("paladins", "raiders", "enchanters")


@pytest.mark.parametrize(("rules_type", "decks"), [(Prestige, DECK_NAMES), (Cardia, ("I", "II"))])
def test_pairings_share_layout_and_differ_in_deck_section(rules_type, decks):
    shared, bot = Encoding(rules_type(), decks=decks), RandomBot(seed=1)
    for pairing in product(decks, repeat=2):
        own, game = Encoding(rules_type(pairing), decks=decks), Game(rules_type(pairing), 1)
        assert own.action_sections == shared.action_sections
        assert own.observation_sections == shared.observation_sections
        while game.to_act:
            view = game.view(game.to_act[0])
            move = bot.choose(view)
            assert shared.move(view, own.action(view, move)) == move
            game.apply(view.seat, move)
        for seat in (0, 1):
            numbers = shared.observation(game.view(seat))
            assert numbers == own.observation(game.view(seat))
            expected = [deck == pairing[side] for side in (seat, 1 - seat) for deck in decks]
            assert numbers[shared.observation_sections["deck"].span] == expected


def test_decks_accept_names_or_objects_and_survive_pickling():
    encoding = Encoding(Prestige(), decks=[DECKS[name] for name in DECK_NAMES])
    assert pickle.loads(pickle.dumps(encoding)) == Encoding(Prestige(), decks=DECK_NAMES)
    assert "deck" not in Encoding(Prestige()).observation_sections


@pytest.mark.parametrize(
    "decks", ["paladins", [], DECK_NAMES[1:], DECK_NAMES * 2, [*DECK_NAMES, "elves"], 3]
)
def test_invalid_decks_are_rejected(decks):
    with pytest.raises(RulesError):
        Encoding(Prestige(), decks=decks)


def test_decks_as_single_string_is_rejected():
    with pytest.raises(RulesError, match="decks must be a list, not 'II'"):
        Encoding(Cardia(), decks="II")


def test_view_of_other_deck_or_game_is_rejected():
    encoding = Encoding(Prestige(), decks=DECK_NAMES[:2])
    for rules in (Prestige("enchanters"), Cardia()):
        with pytest.raises(RulesError, match="other rules"):
            encoding.observation(Game(rules, 1).view(0))


@pytest.mark.parametrize("typecode", "bBqf")
def test_action_mask_overwrites_buffer(typecode):
    encoding, view = Encoding(Cardia()), Game(Cardia(), 1).view(0)
    out = array(typecode, [7]) * encoding.action_count
    assert encoding.action_mask(view, out=out) is out
    assert list(out) == encoding.action_mask(view)
    with pytest.raises(RulesError, match="shape"):
        encoding.action_mask(view, out=out[1:])


def test_action_mask_error_lists_accepted_types():
    encoding, view = Encoding(Cardia()), Game(Cardia(), 1).view(0)
    characters = memoryview(bytearray(encoding.action_count)).cast("c")
    with pytest.raises(RulesError, match="booleans, native integers"):
        encoding.action_mask(view, out=characters)


def test_pettingzoo_shares_encoding_and_mask_accepts_numpy_booleans():
    np = pytest.importorskip("numpy")
    pytest.importorskip("pettingzoo")
    from cardrules.adapters.pettingzoo import env, parallel_env

    first, second = (
        env(Prestige(), decks=DECK_NAMES),
        env(Prestige(DECK_NAMES[2]), decks=DECK_NAMES),
    )
    assert parallel_env(Prestige(), decks=DECK_NAMES).encoding == first.encoding
    assert first.observation_space("player_0") == second.observation_space("player_0")
    first.reset(seed=1)
    mask = np.ones(first.encoding.action_count, bool)
    first.encoding.action_mask(first.game.view(0), out=mask)
    assert (mask == first.observe("player_0")["action_mask"]).all()


@pytest.mark.parametrize(
    ("rules", "decks", "other_rules"),
    [
        (Prestige(), DECK_NAMES, Prestige("raiders", first=0)),
        (Prestige(), DECK_NAMES, Prestige("raiders", starting_prestige=99)),
        (Prestige(), DECK_NAMES, Prestige(starting_hand=7)),
        (Cardia(), ["I", "II"], Cardia("II", "bazaar")),
    ],
)
def test_view_with_encoded_decks_and_other_options_is_rejected(rules, decks, other_rules):
    with pytest.raises(RulesError, match=r"view\.rules must match"):
        Encoding(rules, decks=decks).observation(Game(other_rules, 0).view(0))
