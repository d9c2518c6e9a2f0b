"""`hand_odds` matches `from_view`, and `hand=` conditions the samples correctly."""

import random
from collections import Counter
from math import comb

import pytest

from cardrules import Game, RulesError, cardia, dumps, loads, loads_view, prestige
from cardrules.cardia import Cardia
from cardrules.prestige import Deck, Placed, Prestige
from cardrules.prestige import cards as c
from tests.properties import EFFORT
from tests.properties.tables import SEATS, Table, iterate_decisions
from tests.properties.test_memory import play_revealing_game

DYNASTY = ["mediator", "judge", "treasurer", "djinn"]
SAMPLE_COUNT = 2_000
TOLERANCE = 0.04  # Over three standard errors at SAMPLE_COUNT.


def apply_moves(game, *moves):
    for move in moves:
        game.apply(int(move[0]), move[2:])
    return game


def create_game_after_ambush(location=None):
    """Seat 1 held no Dynasty card, and has drawn since."""
    draws = (["ambusher"], ["inventor", "surgeon", "saboteur", "puppeteer", "magistra"])
    game = Game(Cardia("I", location), 0, draws=draws)
    return apply_moves(game, "0 play ambusher", "1 play inventor", "0 name dynasty")


def create_game_with_sealed_card():
    return apply_moves(create_game_after_ambush(), "1 play surgeon")


def create_game_after_burial():
    return apply_moves(create_game_after_ambush("scrapyard"), "1 bury surgeon")


def create_game_with_face_down_card():
    """Seat 1 took Judge back, and has laid a card face down since."""
    hands = (["djinn", "judge", "mediator", "surgeon"], ["swamp-guardian", "surgeon", "mediator"])
    setup = cardia.Setup(hands=hands, encounters=[("saboteur", "judge")])
    game = Game(Cardia("I", "foggy-swamp"), 0, setup=setup)
    apply_moves(game, "0 play djinn", "1 play swamp-guardian", "0 play judge", "1 play mediator")
    return apply_moves(game, "1 target my judge", "0 play surgeon", "1 play surgeon")


SCOUT = c.Troop("scout", "1", 1, 1, abilities=[c.Activated("1", [c.Return(c.SELF)])])
TROOPS = [c.Troop(id, "1", 1, 1) for id in ("levy", "pike", "bow")]
SCOUTS = Prestige(Deck([SCOUT] * 4 + [*TROOPS] * 12, "OOOOOOOOOO"))


def create_game_with_returned_card():
    """Seat 1 holds a known Scout, and three unknown cards."""
    setup = prestige.Setup(
        hands=([], ["levy", "levy", "pike"]), field=[Placed("scout", 1)], ready=("", "O"), active=1
    )
    return apply_moves(Game(SCOUTS, 0, setup=setup), "1 activate #1")


def sample_hands(view, count=SAMPLE_COUNT, **options):
    return [Game.from_view(view, seed, **options).view(1).hand for seed in range(count)]


def compute_frequencies(hands, ids):
    return {card: sum(card in hand for hand in hands) / len(hands) for card in ids}


def test_odds_after_ambush_allow_faction_only_in_later_draw():
    view = create_game_after_ambush().view(0)
    odds = view.hand_odds()
    assert [odds[card] for card in DYNASTY] == pytest.approx([1 / 11] * 4)
    assert (odds["inventor"], odds["surgeon"]) == (0, pytest.approx(4 / 11 + 7 / 11 / 11))
    match_count = sum(not set(hand).isdisjoint(DYNASTY) for hand in sample_hands(view))
    assert match_count / SAMPLE_COUNT == pytest.approx(4 / 11, abs=TOLERANCE)


def test_returned_card_is_face_down_with_uniform_probability():
    view = create_game_with_face_down_card().view(0)
    assert view.hand_odds()["judge"] == pytest.approx(1 - 1 / view.players[1].hand_size)


def test_odds_during_elemental_are_uniform_over_hands_with_instant():
    setup = cardia.Setup(hands=(["successor"], ["elemental", "envoy", "counselor"]))
    game = apply_moves(Game(Cardia("II"), 0, setup=setup), "0 play successor", "1 play elemental")
    assert game.view(0).hand_odds()["counselor"] == pytest.approx(12 / (comb(15, 2) - comb(3, 2)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("create_position", "unseal"),
    [
        (create_position, unseal)
        for create_position in (create_game_with_sealed_card, create_game_after_burial)
        for unseal in (False, True)
    ]
    + [(create_game_with_face_down_card, False), (create_game_with_returned_card, False)],
)
def test_sample_frequencies_match_hand_odds(create_position, unseal):
    view = create_position().view(0)
    odds, sampled_hands = view.hand_odds(unseal=unseal), sample_hands(view, unseal=unseal)
    assert compute_frequencies(sampled_hands, view.rules.deck_list(1)) == pytest.approx(
        odds, abs=TOLERANCE
    )
    if isinstance(view.rules, Cardia):
        assert sum(odds.values()) == pytest.approx(view.players[1].hand_size + unseal)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("create_position", "given_cards"),
    [
        (create_game_with_sealed_card, ["saboteur"]),
        (create_game_after_burial, ["saboteur"]),
        (create_game_with_face_down_card, ["djinn"]),
        (create_game_with_returned_card, ["levy"]),
        (create_game_with_returned_card, ["scout", "pike", "pike"]),
    ],
)
def test_given_hand_matches_rejection_sampling(create_position, given_cards):
    view = create_position().view(0)
    required_cards = Counter(given_cards)
    filtered_hands = [
        hand for hand in sample_hands(view, 2 * SAMPLE_COUNT) if required_cards <= Counter(hand)
    ]
    sampled_hands = sample_hands(view, SAMPLE_COUNT // 2, hand=given_cards)
    assert all(required_cards <= Counter(hand) for hand in sampled_hands)
    for card in set(view.rules.deck_list(1)):
        expected, actual = (
            sum(h.count(card) for h in samples) / len(samples)
            for samples in (filtered_hands, sampled_hands)
        )
        assert actual == pytest.approx(expected, abs=2 * TOLERANCE), card


@pytest.mark.slow
@pytest.mark.parametrize("location", [None, "scrapyard", "foggy-swamp", "bazaar"])
def test_actual_hand_is_always_accepted(location):
    for seed in range(10 * EFFORT):
        for game in play_revealing_game(Table(Cardia(("I", "I,II,II,II"), location), seed)):
            for seat in SEATS:
                view, actual_hand = game.view(1 - seat), game.view(seat).hand
                sample = Game.from_view(view, seed, hand=actual_hand)
                assert sample.view(seat).hand == actual_hand
                assert sample.view(1 - seat).key == view.key
                odds = view.hand_odds()
                assert all(0 < odds[card] <= 1 for card in actual_hand)


@pytest.mark.parametrize(
    "create_position",
    [create_game_with_sealed_card, create_game_after_burial, create_game_with_returned_card],
)
def test_given_hand_sample_is_independent_of_order_and_saving(create_position):
    game = create_position()
    view, partial_hand = game.view(0), game.view(1).hand[1:3]
    sample = Game.from_view(view, 5, hand=partial_hand)
    for equivalent_sample in (
        Game.from_view(loads_view(dumps(view)), 5, hand=reversed(partial_hand)),
        loads(dumps(sample)),
    ):
        assert equivalent_sample.view(1) == sample.view(1)
    assert Game.from_view(view, 5, hand=[]).view(1) == Game.from_view(view, 5).view(1)
    assert partial_hand[0] in Game.from_view(view, 5, hand={partial_hand[0]}).view(1).hand


@pytest.mark.parametrize(
    "create_position", [create_game_with_sealed_card, create_game_after_burial]
)
def test_sealed_card_is_in_hand_only_with_unseal(create_position):
    game = create_position()
    view, full_hand = game.view(0), {*game.view(1).hand, "surgeon"}
    assert set(Game.from_view(view, 0, hand=full_hand, unseal=True).view(1).hand) == full_hand
    with pytest.raises(RulesError, match=f"at most {len(full_hand) - 1} cards"):
        Game.from_view(view, 0, hand=full_hand)


@pytest.mark.parametrize(
    ("create_position", "hand", "expected_message"),
    [
        (
            create_game_after_ambush,
            ["judge", "djinn"],
            "since play has shown this: At least 4 in hand among",
        ),
        (create_game_after_ambush, ["inventor"], "'inventor', which has been played"),
        (create_game_after_ambush, ["judge", "judge"], "only 1 of 'judge'"),
        (create_game_after_ambush, ["jugde"], "did you mean 'judge'"),
        (create_game_after_ambush, "judge", "hand must be a list"),
        (create_game_after_ambush, [8], "a card in hand must be"),
        (create_game_with_returned_card, ["levy"] * 4, "known to hold: scout"),
        (create_game_with_returned_card, ["levy"] * 5, "names 5 cards, but seat 1 holds 4"),
        (create_game_with_returned_card, ["judge"], "has no card 'judge'"),
    ],
)
def test_hand_that_contradicts_view_is_rejected(create_position, hand, expected_message):
    with pytest.raises(RulesError, match=expected_message):
        Game.from_view(create_position().view(0), 0, hand=hand)


def test_hand_with_discarded_copies_is_rejected():
    setup = prestige.Setup(hands=([], ["levy"] * 3), discards=([], ["scout"] * 3))
    with pytest.raises(RulesError, match="can hold 1 of 'scout' at most"):
        Game.from_view(Game(SCOUTS, 0, setup=setup).view(0), 0, hand=["scout"] * 2)


@pytest.mark.parametrize(
    "create_position", [create_game_after_ambush, create_game_with_returned_card]
)
def test_spectator_hand_odds_require_seat(create_position):
    game = create_position()
    assert game.view(None).hand_odds(1) == game.view(0).hand_odds()
    own = game.view(1).hand_odds(1)
    assert own == {card: card in game.view(1).hand for card in game.rules.deck_list(1)}
    with pytest.raises(RulesError, match="seat is required for a spectator"):
        game.view(None).hand_odds()
    with pytest.raises(RulesError, match=r"view\.seat is None"):
        Game.from_view(game.view(None), 0, hand=game.view(1).hand)
    with pytest.raises(RulesError, match="must be 0 or 1"):
        game.view(0).hand_odds(2)


def test_prestige_odds_are_calibrated_with_known_cards():
    """Every card can return to the hand, so the set of known copies changes often."""
    scouts = [c.Troop(f"scout-{n}", "1", 1, 1, abilities=SCOUT.abilities) for n in range(10)]
    rules, rng = Prestige(Deck(scouts * 4, "OOOOOOOOOO")), random.Random(0)
    errors = {"seen": [], "unseen": []}
    for seed in range(150 * EFFORT):
        game = Game(rules, seed)
        for number, _ in zip(range(60), iterate_decisions(game, rng), strict=False):
            if number % 10 == 9 and (view := game.view(0)).players[1].known:
                hand, player = game.view(1).hand, view.players[1]
                assert Counter(player.known) <= Counter(hand)
                seen = {card.card for card in view.field if card.owner == 1}
                for card, probability in view.hand_odds().items():
                    errors["seen" if card in seen else "unseen"].append(
                        probability - (card in hand)
                    )
    for group in errors.values():
        assert len(group) > 200
        assert abs(sum(group) / len(group)) < 0.03
