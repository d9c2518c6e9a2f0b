"""Slots, sections and bounds in Prestige."""

from functools import partial

import pytest

from cardrules import Game, RulesError
from cardrules.encoding import Encoding
from cardrules.prestige import DECKS, Deck, Placed, Prestige, Setup
from cardrules.prestige.cards import (
    MY_UNIT,
    T1,
    Activated,
    Aura,
    Boost,
    Each,
    Enters,
    Equipment,
    Event,
    Item,
    Return,
    Troop,
    Unit,
)
from tests.encoding.cases import apply_moves, read_section

RULES = Prestige()
ENCODING = Encoding(RULES)


def get_moves_by_action_name(game, seat):
    encoding = Encoding(game.rules)
    legal = encoding.legal_actions(game.view(seat))
    return {encoding.action_name(action): str(move) for action, move in legal.items()}


def test_mirrored_position_with_other_ids_has_same_observation():
    field = [Placed("squire", 0), Placed("durindana", 0, bearer=1), Placed("marauder", 1)]
    mirrored = [Placed("marauder", 0), Placed("durindana", 1, bearer=3), Placed("squire", 1)]
    game = apply_moves(Game(RULES, 0, setup=Setup(field=field)), "pass", "attack #1")
    rules = Prestige(("raiders", "paladins"))
    other = apply_moves(Game(rules, 0, setup=Setup(field=mirrored, active=1)), "pass", "attack #3")
    for seat in (0, 1):
        view, mirrored_view = game.view(seat), other.view(1 - seat)
        assert ENCODING.observation(view) == Encoding(rules).observation(mirrored_view)
        assert ENCODING.action_mask(view) == Encoding(rules).action_mask(mirrored_view)
    assert get_moves_by_action_name(game, 1) == {"block 0 0": "block #3 #1", "pass": "pass"}
    section = partial(read_section, ENCODING, game.view(1))
    assert section("field") == {
        ("my", 0, "marauder"): 1,
        ("their", 0, "squire"): 1,
        ("their", 23, "durindana"): 1,
    }
    assert section("field_bearer") == {("their", 23): 1 + 32}
    assert section("unit_attack") == {("my", 0): 2, ("their", 0): 3}
    assert section("combat_attackers") == {("their", 0): 1}


def test_damage_division_is_encoded():
    field = [Placed("orlando", 0), *[Placed("marauder", 1)] * 3]
    game = apply_moves(Game(RULES, 0, setup=Setup(field=field)), "pass", "attack #1")
    apply_moves(game, "block #2 #1", "block #3 #1", "block #4 #1", "deal 4 #2")
    assert get_moves_by_action_name(game, 0) == {f"deal {n}": f"deal {n} #3" for n in range(3)}
    section = partial(read_section, ENCODING, game.view(0))
    assert section("combat_blocks") == {("their", slot): 1 for slot in range(3)}
    assert section("combat_shares") == {("their", 0): 4}
    assert section("combat_dividing") == {("their", 1): 2}


def test_announcement_reaction_and_returned_card_are_encoded():
    hands = (["joust"], ["feigned-retreat"])
    setup = Setup(field=[Placed("gano", 1)], hands=hands, ready=("OOO", "G"))
    game = apply_moves(
        Game(RULES, 0, setup=setup), "play joust", "target #1", "play feigned-retreat"
    )
    assert get_moves_by_action_name(game, 1) == {"target my 0": "target #1"}
    section = partial(read_section, ENCODING, game.view(1))
    assert section("announced") == {("announcement", "their"): 1, ("reaction", "my"): 1}
    assert section("announced_targets") == {("announcement", "my", 0): 1}
    assert section("resources") == {
        ("my", "reserve", "F"): 5,
        ("my", "reserve", "G"): 4,
        ("my", "ready", "G"): 1,
        ("their", "reserve", "O"): 2,
        ("their", "reserve", "A"): 5,
        ("their", "exhausted", "O"): 3,
    }
    assert read_section(ENCODING, apply_moves(game, "target #1").view(0), "known") == {
        ("their", "gano"): 1
    }


def test_pending_trigger_is_encoded():
    field = [Placed("marfisa", 1), Placed("marfisa", 1), Placed("squire", 0)]
    game = apply_moves(
        Game(RULES, 0, setup=Setup(field=field, active=1)), "pass", "attack #1", "attack #2"
    )
    section = partial(read_section, ENCODING, game.view(1))
    assert section("announced_source") == {("announcement",): 1}
    assert section("trigger") == {(0, "my"): 1}
    assert section("trigger_card") == {(0, "marfisa"): 1}
    assert section("trigger_source") == {(0,): 2}


def test_full_field_uses_last_slot_and_every_block_has_action():
    field = [Placed("walls-of-paris", 0)]
    for seat, deck in enumerate(RULES.decks):
        field += [Placed(card.id, seat) for card in deck.cards if isinstance(card, Unit)]
        field += [
            Placed(c.id, 0, owner=seat) for c in deck.cards if isinstance(c, Equipment | Item)
        ]
    game = apply_moves(Game(RULES, 0, setup=Setup(field=field)), "pass")
    own_slots = [
        slot for side, slot, _ in read_section(ENCODING, game.view(0), "field") if side == "my"
    ]
    assert tuple(own_slots) == ENCODING.observation_sections["field"].axes[1]
    while game.to_act == (0,):
        game.apply(0, game.legal_moves(0)[0])
    assert len(ENCODING.legal_actions(game.view(1))) == 23 * 22 + 1


def test_maximally_boosted_attack_has_action_for_each_share():
    giant, banner = Troop("giant", 1, 20, 1), Item("banner", 1, abilities=[Aura(MY_UNIT, 7)])
    piper = Troop("piper", 1, 0, 1, abilities=[Enters([Boost(Each(MY_UNIT), 9)])])
    recall = Item("recall", 1, abilities=[Activated(0, [Return(T1)], [MY_UNIT])])
    deck = Deck([giant, banner, piper, *[recall] * 37], "F" * 10)
    field = [Placed("giant", 0), Placed("banner", 0), *[Placed("marauder", 1)] * 2]
    field += [Placed("recall", 0)] * 9
    setup = Setup(field=field, hands=(["piper"], []), ready=("F" * 10, ""))
    game = apply_moves(Game(Prestige((deck, "raiders")), 0, setup=setup), "play piper")
    for replay_index in range(9):
        apply_moves(
            game, f"activate #{5 + replay_index}", f"target #{14 + replay_index}", "play piper"
        )
    apply_moves(game, "pass", "attack #1", "block #3 #1", "block #4 #1")
    assert list(get_moves_by_action_name(game, 0)) == [
        f"deal {n}" for n in range(20 + 7 + 10 * 9 + 1)
    ]


def test_decks_without_permanents_can_be_encoded():
    rules = Prestige(Deck(["plunder"] * 40, "G" * 10))
    encoding = Encoding(rules)
    assert encoding.action_sections["block"].shape == (0, 0)
    assert read_section(encoding, Game(rules, 0).view(0), "hand") == {("plunder",): 5}


def test_decks_exceeding_attack_bound_are_rejected():
    frenzy = Event("frenzy", 1, [Boost(Each(MY_UNIT), 99)] * 16)
    with pytest.raises(RulesError, match=r"cannot be encoded.*9999 at most"):
        Encoding(Prestige((Deck([frenzy] * 40, "F" * 10), DECKS["raiders"])))
