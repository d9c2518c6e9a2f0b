"""Sampled games are consistent with the public constraints on hidden cards."""

from cardrules import Game
from tests.cardia.table import Table

DECK = "hired-blade void-mage mediator saboteur fortune-teller palace-guard clockmaker"


def sample_hands(table, *, seat):
    view = table.game.view(1 - seat)
    games = [Game.from_view(view, seed=seed) for seed in range(30)]
    hands = [set(game.view(seat).players[seat].hand) for game in games]
    assert any(hand != hands[0] for hand in hands)
    return hands


def test_card_returned_by_swamp_guardian_is_in_every_sampled_hand():
    table = Table("swamp-guardian", "djinn judge", row=["judge surgeon"], decks=(DECK, ""))
    table.play_round("swamp-guardian", "djinn", "target my judge")
    assert [str(clue) for clue in table.view.players[0].clues] == ["Judge is in hand."]
    assert all("judge" in hand for hand in sample_hands(table, seat=0))


def test_after_ambusher_only_a_newly_drawn_card_can_be_of_the_faction():
    table = Table("ambusher judge", "djinn judge treasurer magistra", decks=("", DECK))
    table.play_round("ambusher", "djinn", "name guild")
    guild = {"palace-guard", "clockmaker"}
    assert max(len(hand & guild) for hand in sample_hands(table, seat=1)) == 1
    assert str(table.view.players[1].clues[0]).startswith("At least 3 in hand among Hired Blade, ")


def test_after_a_skipped_elemental_only_a_newly_drawn_card_can_be_instant():
    deck = "poisoner envoy prodigy librarian mechanical-djinn"
    table = Table("elemental aristocrat counselor", "djinn judge", decks=(deck, ""))
    table.play_round("elemental", "djinn")
    ongoing = {"aristocrat", "counselor", "mechanical-djinn"}
    assert all(len(hand - ongoing) <= 1 for hand in sample_hands(table, seat=0))


def test_faction_card_missed_by_witch_king_is_sampled_as_the_face_down_card():
    table = Table(
        "witch-king judge mediator",
        "djinn inventor judge",
        decks=("", DECK),
        location="foggy-swamp",
    )
    table.play_round("witch-king", "djinn").play_round("judge", "inventor", "name guild")
    samples = [Game.from_view(table.game.view(0), seed=seed) for seed in range(10)]
    assert {game.view(1).players[1].face_down.card for game in samples} == {"inventor"}
