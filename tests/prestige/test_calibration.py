"""The error of `hand_odds` in Prestige comes only from which cards a seat chooses to play."""

import random
from collections import Counter, defaultdict

import pytest

from cardrules import Game
from cardrules.prestige import Deck, Play, Prestige, Take
from cardrules.prestige import cards as c
from tests.properties import EFFORT

ANY_CARD = c.Description("card")
STEPS_BY_ID = {
    "returner": [c.Return(c.SELF)],
    "searcher": [c.Search(ANY_CARD)],
    "recoverer": [c.Recover(ANY_CARD)],
    "miller": [c.Mill(c.BOTH, 1)],
    "drawer": [c.Draw(c.YOU, 1)],
    "discarder": [c.Discard(c.OPPONENT, 1)],
}
FILLERS = [c.Item(f"filler-{index}", 1) for index in range(4)]


def collect_errors(games, choose_move, get_groups):
    """Return probability minus outcome at each turn's start, in lists keyed by `get_groups`."""
    errors = defaultdict(list)
    for game in games:
        turn, previously_known = 0, (set(), set())
        while game.outcome is None:
            seat = game.to_act[0]
            game.apply(seat, choose_move(game.view(seat)))
            view = game.view(None)
            for known, player in zip(previously_known, view.players, strict=True):
                known.update(player.known)
            if view.turn == turn:
                continue
            turn, seat = view.turn, 1 - view.active
            hand = game.view(seat).hand
            for card, probability in view.hand_odds(seat).items():
                if 0 < probability < 1:
                    for group in get_groups(view.rules.cards[card], card in previously_known[seat]):
                        errors[group].append(probability - (card in hand))
                else:
                    assert probability == (card in hand)
    return {group: sum(values) / len(values) for group, values in errors.items()}


@pytest.mark.slow
def test_odds_are_calibrated_if_choices_ignore_card_identity():
    """Every card is always playable. A seat picks a known card, or else a random copy."""
    items = [c.Item(id, 1, abilities=[c.Enters(steps)]) for id, steps in STEPS_BY_ID.items()]
    rules, rng = Prestige(Deck((items + FILLERS) * 3, "O" * 10, size=30)), random.Random(0)

    def choose_move(view):
        player, moves = view.players[view.seat], view.legal_moves
        moves_by_card = {move.card: move for move in moves if hasattr(move, "card")}
        if not moves_by_card or (isinstance(moves[0], Play) and rng.random() < 0.5):
            return moves[-1] if moves_by_card else moves[0]
        if not isinstance(moves[0], Take):
            return moves_by_card[rng.choice(player.known or player.hand)]
        if view.announcement.card == "recoverer":
            return rng.choice(moves)
        deck = Counter(rules.deck_list(view.seat))
        deck.subtract([*player.hand, *player.discard])
        deck.subtract(card.card for card in view.field if card.owner == view.seat)
        return moves_by_card[rng.choice(list(deck.elements()))]

    games = (Game(rules, seed) for seed in range(300 * EFFORT))
    errors = collect_errors(games, choose_move, lambda card, was_known: [card.id, was_known])
    assert len(errors) == len(items + FILLERS) + 2
    assert max(map(abs, errors.values())) < 0.03


@pytest.mark.slow
def test_random_play_errors_match_manual():
    decks, rng = ["paladins", "raiders", "enchanters"], random.Random(0)
    games = (Game(Prestige(tuple(rng.choices(decks, k=2))), seed) for seed in range(120 * EFFORT))
    errors = collect_errors(
        games, lambda view: rng.choice(view.legal_moves), lambda card, _: ["all", card.kind]
    )
    assert abs(errors["all"]) < 0.01
    assert errors["reaction"] == pytest.approx(-0.10, abs=0.03)
    assert errors["equipment"] == pytest.approx(0.06, abs=0.03)
