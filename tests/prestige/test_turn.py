"""The set-up, the phases, paying, and how a game ends."""

import pytest

from cardrules import Game
from cardrules.prestige import Deck, Prestige, Setup
from cardrules.prestige.cards import OPPONENT, YOU, Draw, Event, Gain, Lose, Troop
from tests.prestige.duel import Duel, place_opposing, place_own


def keep_both_hands(game):
    game.apply(0, "keep")
    game.apply(1, "keep")
    return game


def test_mulligan_is_sealed_until_both_seats_choose():
    first = ["joust", "joust", "squire", "squire", "squire"]
    second = ["orlando", "rinaldo", "squire", "squire", "squire"]
    game = Game(Prestige(), seed=1, draws=(first + second, []))
    game.apply(0, "mulligan")
    view = game.view(1)
    assert (view.turn, view.active, view.phase) == (0, None, "mulligan")
    assert view.players[0].mulligan is None
    assert list(game.view(0).players[0].hand) == first
    game.apply(1, "keep")
    assert set(second) <= set(game.view(0).players[0].hand)
    assert game.view(0).players[0].deck_size == 35


def test_first_seat_is_random_unless_rules_set_it():
    def collect_first_seats(rules):
        return {keep_both_hands(Game(rules, seed=seed)).view(None).active for seed in range(20)}

    assert collect_first_seats(Prestige()) == {0, 1}
    assert collect_first_seats(Prestige(first=1)) == {1}


def test_only_first_turn_skips_draw():
    game = keep_both_hands(Game(Prestige(first=0), seed=1))
    for _ in ("resource", "first-main", "second-main"):
        game.apply(0, "pass")
    assert [player.hand_size for player in game.view(None).players] == [5, 6]


def test_resource_enters_play_ready():
    game = keep_both_hands(Game(Prestige(first=0), seed=1))
    assert list(map(str, game.legal_moves(0))) == ["resource O", "resource A", "pass"]
    game.apply(0, "resource A")
    player = game.view(0).players[0]
    assert (player.reserve, player.ready, game.view(0).phase) == ("OOOOOAAAA", "A", "first-main")


def test_resource_phase_is_skipped_with_empty_reserve():
    duel = Duel(their_ready="F" * 10).apply("pass", "pass")
    assert (duel.view.active, duel.view.phase) == (1, "first-main")


def test_both_main_phases_always_prompt():
    duel = Duel()
    assert (duel.view.phase, duel.options) == ("first-main", ["pass"])
    assert (duel.apply("pass").view.phase, duel.options) == ("second-main", ["pass"])


def test_cards_and_resources_ready_only_in_controllers_turn():
    duel = Duel(place_own("squire", exhausted=True), hand="squire", ready="O").apply("play squire")
    duel.advance_turn()
    assert (duel[1].exhausted, duel[2].new, duel.view.players[0].ready) == (True, True, "")
    duel.advance_turn()
    assert (duel[1].exhausted, duel[2].new, duel.view.players[0].ready) == (False, False, "O")


def test_turn_start_abilities_resolve_before_draw():
    duel = Duel(place_opposing("siege-camp"), prestige=(2, 20), deck_sizes=(9, 0)).advance_turn()
    assert duel.result == (1, "prestige")


def test_rules_allow_any_reserve_and_duplicate_cards():
    rules = Prestige(Deck(["orlando"] * 40, "G" * 10))
    game = Game(rules, seed=1, setup=Setup(field=[place_own("orlando"), place_own("orlando")]))
    assert [card.card for card in game.view(0).field] == ["orlando", "orlando"]


@pytest.mark.parametrize(
    ("cost", "ready", "payable"),
    [
        ("4 O", "OAAA", True),
        ("4 O", "OOOO", True),
        ("4 O", "AAAA", False),
        ("4 O", "OOO", False),
        ("4 OA", "OAGG", True),
        ("4 OA", "OOOO", False),
        ("3 OO", "OOA", True),
        ("3 OO", "OAA", False),
        ("2", "FG", True),
    ],
)
def test_cost_requires_energy_and_resource_per_letter(cost, ready, payable):
    duel = Duel(hand="levy", ready=ready, cards=[Troop("levy", cost, 1, 1)])
    assert ("play levy" in duel.options) == payable


def test_payment_is_exact_and_prompted_only_if_ambiguous():
    duel = Duel(hand="rinaldo squire", ready="OOOAA").apply("play rinaldo")
    assert duel.options == ["pay OOOA", "pay OOAA"]
    assert duel.apply("pay OOAA", "play squire").in_play == [1, 2]


def test_end_phase_clears_damage_and_boosts_for_both_seats():
    duel = Duel(
        place_own("squire"), place_opposing("rinaldo", damage=3), hand="call-to-arms", ready="OO"
    )
    duel.apply("play call-to-arms").advance_turn()
    assert (duel.format_stats(1), duel[2].damage) == ("1/2", 0)


def test_end_phase_clears_damage_and_boost_simultaneously():
    duel = Duel(
        place_opposing("paris-guard", damage=1),
        hand="joust",
        ready="OOO",
        their_hand="raised-shield",
        their_ready="O",
    )
    duel.apply("play joust", "target #1", "play raised-shield", "target #1")
    assert (duel[1].defense, duel[1].damage) == (5, 4)
    assert duel.advance_turn().in_play == [1]


def test_second_seat_loses_on_turn_72_if_both_only_pass():
    game = keep_both_hands(Game(Prestige(first=0), seed=1))
    while game.to_act:
        game.apply(game.to_act[0], "pass")
    assert (game.view(None).turn, game.outcome.winner, game.outcome.reason) == (72, 0, "empty-deck")


def resolve_event(*steps, **position):
    return Duel(hand="deed", ready="O", cards=[Event("deed", 1, steps)], **position).apply(
        "play deed"
    )


def test_seat_loses_at_zero_or_less_and_prestige_is_unbounded():
    duel = resolve_event(Lose(OPPONENT, 25), Gain(YOU, 99))
    assert (duel.result, duel.prestige) == ((0, "prestige"), (119, -5))


def test_no_state_check_runs_during_resolution():
    assert resolve_event(Lose(YOU, 20), Gain(YOU, 1)).result is None


def test_overdraw_draws_remaining_cards_and_loses():
    duel = resolve_event(Draw(YOU, 3), deck_sizes=(2, 9))
    assert (duel.get_hand(0), duel.result) == ("filler filler", (1, "empty-deck"))


def test_drawing_last_card_causes_no_loss():
    assert resolve_event(Draw(YOU, 2), deck_sizes=(2, 9)).result is None


def test_simultaneous_loss_is_draw_and_prefers_prestige_reason():
    assert resolve_event(Draw("both", 10)).result == (None, "empty-deck")
    assert resolve_event(Lose("both", 20)).result == (None, "prestige")
    assert resolve_event(Draw(YOU, 10), Lose(OPPONENT, 20)).result == (None, "prestige")


def test_loss_ends_game_before_deaths():
    duel = Duel(
        place_opposing("isabella", damage=2), hand="blind-fury", ready="FFF", prestige=(9, 2)
    )
    duel.apply("play blind-fury")
    assert (duel.result, duel.in_play, duel.get_hand(1)) == ((0, "prestige"), [1], "")


def test_inactive_seat_can_concede():
    duel = Duel()
    duel.game.apply(1, "concede")
    assert duel.result == (0, "concession")
