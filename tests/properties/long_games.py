"""Factories for unusually long or crowded games."""

from cardrules import Game
from cardrules.prestige import Deck, Placed, Prestige, Setup
from cardrules.prestige import cards as c

RESERVE = "OOOOOAAAAA"


def create_crowded_game(card, count_per_seat):
    """Return a game in which each seat has `count_per_seat` copies of `card` in play."""
    field = [Placed(card.id, seat) for seat in (0, 1) for _ in range(count_per_seat)]
    return Game(Prestige(Deck([card] * 40, RESERVE)), 0, setup=Setup(field=field))


def create_long_game(move_count):
    """Return a game after `move_count` moves, in which zero-attack units attack and block."""
    game = create_crowded_game(c.Troop("drill", "9", 0, 1, keywords=["vigilance"]), 20)
    for _ in range(move_count):
        seat = game.to_act[0]
        game.apply(seat, game.legal_moves(seat)[0])
    return game
