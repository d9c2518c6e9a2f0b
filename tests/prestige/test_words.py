"""English text of prompts and events."""

import pytest

from cardrules import Game
from cardrules.prestige import Prestige
from tests.prestige.duel import Duel, place_opposing, place_own


def get_prompt_summary(game):
    prompt = game.view(None).prompt
    return prompt.kind, prompt.card, prompt.text


def test_setup_prompts_and_events_have_expected_text():
    game = Game(Prestige(first=1), seed=1)
    assert get_prompt_summary(game) == ("mulligan", None, "Keep your hand, or take a mulligan.")
    start = game.view(0).event_count
    game.apply(1, "keep")
    game.apply(0, "mulligan")
    assert get_prompt_summary(game) == ("resource", None, "Bring a resource into play, or pass.")
    game.apply(1, "resource F")
    assert [str(event) for event in game.events(1, start)] == [
        "Seat 1 chooses to keep.",
        "Seat 0 chooses in secret.",
        "Seat 0 shuffles their hand back.",
        *["Seat 0 draws a card."] * 5,
        "Seat 1 keeps their hand.",
        "Turn 1 begins: seat 1.",
        "The ready phase begins.",
        "The draw phase begins.",
        "The resource phase begins.",
        "Seat 1 brings Fury into play.",
        "The first main phase begins.",
    ]
    assert str(game.events(0, start)[1]) == "Seat 0 chooses a mulligan."


def test_event_and_reaction_have_expected_text():
    duel = Duel(
        place_opposing("squire"),
        hand="joust",
        ready="OOOA",
        their_hand="feigned-retreat",
        their_ready="G",
    )
    moves = ["play joust", "target #1", "pay OOA", "play feigned-retreat", "target #1"]
    assert [get_prompt_summary(duel.apply(move).game) for move in moves] == [
        ("target", "joust", "Joust: choose an enemy unit."),
        ("pay", "joust", "Joust: choose how to pay 3 O."),
        ("react", "joust", "Seat 0 plays Joust, targeting Squire #1: play a Reaction, or pass."),
        ("target", "feigned-retreat", "Feigned Retreat: choose a unit of yours."),
        ("action", None, "Take an action, or pass to go to combat."),
    ]
    assert duel.get_event_texts() == [
        "Seat 0 plays Joust.",
        "Seat 0 targets Squire #1.",
        "Seat 0 pays OOA.",
        "Seat 1 answers with Feigned Retreat.",
        "Seat 1 targets Squire #1.",
        "Seat 1 pays G.",
        "Squire #1 returns to seat 1's hand.",
        "Feigned Retreat goes to seat 1's discard pile.",
        "The effect of Joust comes to nothing.",
        "Joust goes to seat 0's discard pile.",
    ]


def test_combat_prompts_and_events_have_expected_text():
    duel = Duel(
        place_own("rinaldo"), place_opposing("pinabello"), place_opposing("squire"), hand="orlando"
    )
    moves = ["pass", "attack #1", "block #2 #1", "block #3 #1", "deal 4 #2", "discard orlando"]
    assert [get_prompt_summary(duel.apply(move).game) for move in moves] == [
        ("attack", None, "Declare an attacker, or pass when done."),
        ("block", None, "Declare a blocker, or pass when done."),
        ("block", None, "Declare a blocker, or pass when done."),
        ("deal", "rinaldo", "Rinaldo #1 has 4 damage left: choose how much goes to Pinabello #2."),
        ("discard", "pinabello", "Pinabello: discard 1 card."),
        ("action", None, "Take an action, or pass to end your turn."),
    ]
    assert duel.get_event_texts() == [
        "Seat 0 passes.",
        "The combat phase begins.",
        "Rinaldo #1 attacks.",
        "Rinaldo #1 is exhausted.",
        "Pinabello #2 blocks #1.",
        "Squire #3 blocks #1.",
        "Pinabello #2 is to take 4 of the damage.",
        "Pinabello #2 takes 4 damage.",
        "Rinaldo #1 takes 2 damage.",
        "Rinaldo #1 takes 1 damage.",
        "Pinabello #2 dies.",
        "Seat 1's Pinabello #2 triggers.",
        "Seat 0 discards Orlando.",
        "The second main phase begins.",
    ]


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        (["play walls-of-paris"], "Fountain of Love #4 is replaced."),
        (["play walls-of-paris"], "Walls of Paris #6 enters play for seat 0."),
        (["play call-to-arms"], "Astolfo #1 gets +1/+1 and vigilance."),
        (["play taken-prisoner", "target #5"], "Gano #5 is captured."),
        (["activate #1", "target #2"], "Seat 0 activates Astolfo #1."),
        (["activate #1", "target #2"], "Squire #2 stops loving."),
        (["activate #1", "target #2"], "Squire #2 is readied."),
        (["ransom #2"], "Seat 0 ransoms Squire #2."),
        (["ransom #2"], "Squire #2 is freed."),
        (["assign #3", "target #1"], "Seat 0 assigns Durindana #3."),
        (["assign #3", "target #1"], "Durindana #3 is assigned to #1."),
        (["pass", "attack #1", "pass"], "Seat 1 loses 2 prestige."),
    ],
)
def test_action_events_have_expected_text(moves, sentence):
    squire = place_own("squire", captive=True, exhausted=True, loves=1)
    field = (
        place_own("astolfo"),
        squire,
        place_own("durindana"),
        place_own("fountain-of-love"),
        place_opposing("gano"),
    )
    duel = Duel(*field, hand="walls-of-paris call-to-arms taken-prisoner", ready="OO")
    assert sentence in duel.apply(*moves).get_event_texts()


def test_bond_seize_and_cancel_events_have_expected_text():
    field = place_opposing("gano"), place_opposing("durindana", bearer=1)
    story = (
        Duel(*field, hand="angelica", ready="AAA")
        .apply("play angelica", "target #1")
        .get_event_texts()
    )
    assert story[-1] == "Gano #1 falls in love with #3."
    story = (
        Duel(*field, hand="brunello", ready="GG")
        .apply("play brunello", "target #2")
        .get_event_texts()
    )
    assert story[-2:] == ["Durindana #2 has no bearer now.", "Seat 0 seizes Durindana #2."]
    duel = Duel(hand="medoro", ready="A", their_hand="treachery", their_ready="G")
    assert (
        "The effect of Medoro is cancelled."
        in duel.apply("play medoro", "play treachery").get_event_texts()
    )


def test_turn_change_events_have_expected_text():
    duel = Duel(place_own("squire", damage=1), hand="medoro", ready="A").apply("play medoro")
    story = duel.advance_turn().advance_turn().get_event_texts(0)
    assert {
        "Squire #1 loses its damage and boosts.",
        "Seat 0 readies A.",
        "Seat 0 draws Filler.",
    } <= set(story)
