"""Discounts on the cost of playing a card."""

import pytest

from cardrules import dumps, loads_view, render
from cardrules.prestige.cards import (
    YOU,
    Description,
    Discount,
    Gain,
    Item,
)
from tests.prestige.duel import Duel, place_opposing, place_own, play_spell

GAIN = [Gain(YOU, 1)]


def create_discount_item(description=None, amount=1):
    return Item("sale", 1, abilities=[Discount(description or Description("card"), amount)])


@pytest.mark.parametrize(
    ("card", "discount_count", "expected_cost"),
    [
        ("rinaldo", 1, 3),
        ("rinaldo", 2, 2),
        ("rinaldo", 5, 1),
        ("charlemagne", 6, 2),
        ("plain", 3, 1),
    ],
)
def test_discounts_stack_down_to_1_or_letter_count(card, discount_count, expected_cost):
    cards = [create_discount_item(), Item("plain", 2)]
    duel = Duel(
        *[place_own("sale")] * discount_count,
        place_opposing("sale"),
        hand=card,
        ready="OOOO",
        cards=cards,
    )
    assert duel.apply(f"play {card}").view.players[0].exhausted == "O" * expected_cost


def test_discount_matches_cards_by_base_cost():
    cards = [create_discount_item(Description("character", max_cost=4), 2)]
    duel = Duel(place_own("sale"), hand="rinaldo orlando call-to-arms", ready="OOOA", cards=cards)
    view = duel.game.view(0)
    assert duel.options == ["play call-to-arms", "play rinaldo", "pass"]
    assert str(view.why_not("play orlando")).startswith("Orlando costs 6 O")
    assert "now costs 2 O" in render.text(view)
    assert duel.apply("play rinaldo").options == ["pay OO", "pay OA"]
    assert duel.view.prompt.text == "Rinaldo: choose how to pay 2 O."
    assert loads_view(dumps(duel.view)) == duel.view


def test_discount_keeps_letters_and_error_reports_reduced_cost():
    duel = Duel(place_own("sale"), hand="rinaldo", ready="AAA", cards=[create_discount_item()])
    assert duel.game.view(0).why_not("play rinaldo").details["cost"] == "3 O"


def test_discount_applies_to_reaction_but_not_ability_or_assign():
    cards = [create_discount_item(amount=9)]
    duel = play_spell(
        GAIN, place_opposing("sale"), their_hand="dispel", their_ready="I", cards=cards
    )
    assert duel.apply("play dispel").prestige == (20, 20)
    field = place_own("sale"), place_own("war-chest"), place_own("hippogriff"), place_own("squire")
    assert Duel(*field, ready="O", cards=cards).options == ["pass"]
