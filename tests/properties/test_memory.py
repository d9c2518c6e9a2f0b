"""A Cardia view's clues encode exactly the information that play has revealed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import Game
from cardrules.cardia import CARDS, Bury, Cardia, Location, Play, Setup
from tests.properties import EFFORT, create_settings
from tests.properties.inference_oracle import (
    InferenceOracle,
    World,
    get_true_world,
    satisfies_clues,
)
from tests.properties.tables import SEATS, Table, choose_random_move, seeds

REVEALING_CARDS = (
    "swamp-guardian",
    "ambusher",
    "witch-king",
    "elemental",
    "magistra",
    "illusionist",
)
# Each deck holds at least two of those cards.
decks = st.sampled_from(["I", "II", "I,II,I,I", "I,II,II,II", "II,II,I,I"])


def play_revealing_game(table):
    """Yield a game after each move, with play biased towards abilities that reveal information."""
    game, rng = table.new_game(), table.create_rng()
    while game.outcome is None:
        seat, move = choose_random_move(game, rng)
        if isinstance(move, Play) and rng.random() < 0.8:
            ranked = sorted(game.legal_moves(seat), key=lambda move: CARDS[move.card].influence)
            leads = seat == game.view(None).round % 2
            preferred_moves = (
                [move for move in ranked if move.card in REVEALING_CARDS] if leads else ranked[-1:]
            )
            move = rng.choice(preferred_moves or ranked[:1])
        game.apply(seat, move)
        yield game


def perturb_world(world, rng):
    """Return `world` after a few random swaps, to probe the boundary of what is possible."""
    cards = [card for part in world for card in part]
    for _ in range(rng.randint(1, 4) if cards else 0):
        a, b = rng.randrange(len(cards)), rng.randrange(len(cards))
        cards[a], cards[b] = cards[b], cards[a]
    return World(*(tuple(cards.pop(0) for _ in part) for part in world))


def check_clues_match_oracle(table, play):
    start, rng = table.new_game(), table.create_rng("worlds")
    for game in play(table):
        for seat in SEATS:
            view, oracle = game.view(1 - seat), InferenceOracle(start, game, seat)
            if not oracle.distinguished_sets:
                assert not view.players[seat].clues
                continue
            true_world = get_true_world(game, seat)
            assert oracle.is_possible(true_world)
            assert satisfies_clues(true_world, view.players[seat])
            assert oracle.is_possible(
                get_true_world(Game.from_view(view, rng.getrandbits(32)), seat)
            )
            for _ in range(3):
                world = perturb_world(true_world, rng)
                assert satisfies_clues(world, view.players[seat]) == oracle.is_possible(world), (
                    world
                )


@pytest.mark.slow
@pytest.mark.parametrize("location", [None, *Location])
def test_clues_allow_exactly_the_worlds_consistent_with_events(location):
    hides_cards = location in (Location.SCRAPYARD, Location.FOGGY_SWAMP)
    rules = st.builds(Cardia, st.tuples(decks, decks), st.just(location))

    @create_settings(12 if hides_cards else 5)
    @given(st.builds(Table, rules, seeds))
    def check(table):
        check_clues_match_oracle(table, play_revealing_game)

    check()


@pytest.mark.parametrize("location", [Location.SCRAPYARD, Location.FOGGY_SWAMP])
@pytest.mark.parametrize("second_attack_card", ["witch-king", "revolutionary", "blackmailer"])
def test_returned_card_is_tracked_through_later_effects(location, second_attack_card):
    """Seat 0 returns a card and may hide it. Then its deck is shuffled or its hand discarded."""
    script = ["swamp-guardian", "djinn", "successor", second_attack_card]

    def play_scripted_game(table):
        game, rng = table.new_game(), table.create_rng()
        while game.outcome is None and len(game.history) < 18:
            seat, move = choose_random_move(game, rng)
            legal = game.legal_moves(seat)
            if isinstance(move, Play):
                move = next((Play(card) for card in script if Play(card) in legal), move)
            elif isinstance(move, Bury):
                move = rng.choice([bury for bury in legal if bury.card not in script] or legal)
            game.apply(seat, move)
            yield game

    setup = Setup(hands=(script[:2], script[2:]), encounters=[("inventor", "counselor")])
    for seed in range(8 * EFFORT):
        check_clues_match_oracle(
            Table(Cardia(("I", "II"), location), seed, setup), play_scripted_game
        )
