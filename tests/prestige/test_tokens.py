"""The `Create` step and its tokens."""

import pytest

from cardrules import RulesError, dumps, loads, loads_view
from cardrules.prestige import CARDS, Placed
from cardrules.prestige.cards import (
    YOU,
    Aura,
    Create,
    Damage,
    Description,
    Destroy,
    Dies,
    Each,
    Enters,
    Event,
    Gain,
    Item,
    Return,
    Troop,
)
from cardrules.words import Narrator
from tests.prestige.duel import Duel, place_opposing, place_own, play_spell

RECRUIT = Troop("recruit", 1, 1, 1)

LEVY = Event("levy", 1, [Create(RECRUIT, 2)])

UNIT = Description("unit")


def test_tokens_enter_with_ids_and_triggers():
    herald = Troop("herald", 1, 1, 1, abilities=[Enters([Gain(YOU, 1)])])
    duel = play_spell([Create(herald, 2)], place_opposing("squire"))
    assert [(c.id, c.controller, c.token, c.new) for c in duel.view.field[1:]] == [
        (2, 0, True, True),
        (3, 0, True, True),
    ]
    assert (duel.prestige, duel.game.rules.cards["herald"]) == ((22, 20), herald)
    narration = Narrator(duel.game.rules).story(duel.game.events(0))
    assert narration[0] == "Seat 0 plays Spell: seat 0 creates Herald #2 and Herald #3."


def test_no_state_check_runs_between_tokens():
    others = Description("troop", "mine", other=True)
    wisp = Troop("wisp", 1, 0, 0, abilities=[Aura(others, 0, 1)])
    assert play_spell([Create(wisp, 2)]).in_play == [1, 2]
    assert play_spell([Create(wisp, 1)]).in_play == []


@pytest.mark.parametrize(
    ("step", "prestige"),
    [(Destroy(Each(UNIT)), 21), (Damage(Each(UNIT), 1), 21), (Return(Each(UNIT)), 20)],
)
def test_removed_token_enters_no_hand_or_discard_pile(step, prestige):
    martyr = Troop("martyr", 1, 1, 1, abilities=[Dies([Gain(YOU, 1)])])
    duel = play_spell([Create(martyr), step])
    assert (duel.in_play, duel.get_hand(0), duel.get_discards(0)) == ([], "", "spell")
    assert duel.prestige == (prestige, 20)


def test_token_limit_of_12_includes_seized_tokens():
    coin = Item("coin", 1)
    seized = [Placed("coin", 1, owner=0, token=True)] * 5
    duel = play_spell([Create(coin, 1), Create(RECRUIT, 99)], *seized)
    assert [card.card for card in duel.view.field] == ["coin"] * 6 + ["recruit"] * 6


def test_token_creation_is_limited_to_24_per_turn():
    steps = [Create(RECRUIT, 10), Destroy(Each(UNIT))] * 2 + [Create(RECRUIT, 10)]
    duel = play_spell(steps, hand="levy", ready="OO", cards=[LEVY], deck="levy", deck_sizes=(1, 9))
    assert (len(duel.apply("play levy").in_play), duel.view.players[0].tokens_made) == (4, 24)
    assert len(duel.advance_turn().advance_turn().apply("play levy").in_play) == 6


def test_token_can_be_equipment_or_deck_card():
    duel = play_spell(
        [Create(CARDS["squire"]), Create(CARDS["durindana"])], place_own("squire"), ready="OO"
    )
    assert duel.apply("assign #3", "target #2").format_stats(2) == "3/2"
    assert loads_view(dumps(duel.view)) == duel.view


def test_setup_accepts_only_creatable_tokens_within_limit():
    token = place_own("recruit", token=True)
    duel = Duel(token, hand="levy", cards=[LEVY])
    assert (duel[1].token, loads(dumps(duel.game)).view(None)) == (True, duel.view)
    with pytest.raises(RulesError, match="no card of these decks creates a token 'recruit'"):
        Duel(token)
    with pytest.raises(RulesError, match="a seat owns 12 tokens in play at most"):
        Duel(*[token] * 13, hand="levy", cards=[LEVY])
