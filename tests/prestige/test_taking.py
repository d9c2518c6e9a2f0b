"""Search and Recover."""

from cardrules import Game
from cardrules.prestige.cards import (
    YOU,
    Description,
    Gain,
    Recover,
    Search,
)
from tests.prestige.duel import FILLER, play_spell

UNIT = Description("unit")


def get_rejection(duel, move):
    error = duel.game.view(duel.pending_decision[0]).why_not(move)
    return error.code, str(error)


def test_search_reveals_card_and_every_sample_contains_it():
    duel = play_spell(
        [Search(Description("character", max_cost=4)), Gain(YOU, 1)],
        deck="rinaldo squire squire orlando joust",
    )
    assert duel.options == ["take rinaldo", "take squire", "pass"]
    duel.apply("take rinaldo")
    assert (duel.get_hand(0), duel.view.players[0].deck_size, duel.prestige) == (
        "rinaldo",
        8,
        (21, 20),
    )
    assert "Seat 0 takes Rinaldo from their deck." in duel.get_event_texts(1)
    assert duel.game.view(1).hand_odds()["rinaldo"] == 1
    samples = [Game.from_view(duel.game.view(1), seed) for seed in range(5)]
    assert {sample.view(0).hand for sample in samples} == {("rinaldo",)}


def test_search_can_be_declined():
    assert play_spell([Search(UNIT), Gain(YOU, 1)], deck="squire").apply("pass").prestige == (
        21,
        20,
    )


def test_search_prompt_is_independent_of_deck_contents():
    steps = [Search(Description("event"))]
    in_deck, in_hand = (
        play_spell(steps, deck="joust", hand="filler", cards=[FILLER]),
        play_spell(steps, hand="joust"),
    )
    assert (in_deck.options, in_hand.options) == (["take joust", "pass"], ["pass"])
    assert in_deck.game.view(1) == in_hand.game.view(1)
    assert play_spell(steps, deck_sizes=(0, 9)).view.prompt.kind == "action"


def test_illegal_take_reports_reason():
    duel = play_spell(
        [Search(Description("character")), Recover(UNIT)], deck="joust", hand="squire", pile="gano"
    )
    assert duel.view.prompt.text == "Spell: take a character from your deck, or pass."
    assert get_rejection(duel, "take joust") == (
        "bad-choice",
        "Joust is not an option: take a character.",
    )
    assert get_rejection(duel, "take squire") == ("bad-choice", "Squire is not in your deck.")
    assert get_rejection(duel, "take sqire")[0] == "unknown-card"
    assert (
        get_rejection(duel.apply("pass"), "take squire")[1] == "Squire is not in your discard pile."
    )
    assert get_rejection(duel, "pass")[0] == "not-asked"


def test_recover_is_mandatory_and_reveals_card():
    duel = play_spell([Recover(Description("character"))], pile="squire joust squire gano")
    assert duel.options == ["take gano", "take squire"]
    duel.apply("take squire")
    assert (duel.get_discards(0), duel.view.players[0].known) == (
        "squire joust gano spell",
        ("squire",),
    )
    assert Game.from_view(duel.game.view(1), seed=3).view(0).hand == ("squire",)


def test_recover_is_skipped_without_match_and_excludes_own_event():
    duel = play_spell([Recover(Description("event")), Gain(YOU, 1)], pile="squire")
    assert (duel.get_hand(0), duel.prestige) == ("", (21, 20))


def test_preview_continues_through_own_search():
    duel = play_spell([Search(UNIT)], deck="squire")
    duel.game.undo()
    preview = duel.game.view(0).preview(["play spell", "take squire"])
    assert (preview.stopped, preview.view.hand) == (None, ("squire",))
