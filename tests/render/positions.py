"""Positions for rendering tests: random games, and the largest and most unusual positions."""

import random

from cardrules import Game, cardia, prestige
from cardrules.prestige import cards

UNUSUAL_NAMES = [
    '<script>&"',
    "]]></text><script>alert(1)</script>",
    "\x1b[2J\x07\x00red\x9b31m\x7f",
    "two\nlines\r\tand\u2028more\x85",
    "W" * 200,
    "word " * 40,
    "龍" * 200,
    "🐉 dragon 👩\u200d🚀",
    "אביר השולחן העגול",
    "سيف \u202eقديم",
    "Z" + "\u0301" * 199,
    "\u0301",
    "\ufffe\uffff",
    " \u200b ",
    "[bold red]Ferraù[/]",
]


def generate_random_positions(rules, seed):
    """Yield one `Game` object repeatedly, once at each position of a random game."""
    game, rng = Game(rules, seed), random.Random(seed)
    yield game
    while game.to_act:
        seat = rng.choice(game.to_act)
        game.apply(seat, rng.choice(game.legal_moves(seat)))
        yield game


def apply_moves(game, *moves):
    """Apply each of `moves` for the lowest seat to act, and return `game`."""
    for move in moves:
        game.apply(game.to_act[0], move)
    return game


def create_sixteen_encounter_game():
    rules = cardia.Cardia(decks=("I", "II"))
    *rows, last = zip(rules.deck_list(0), rules.deck_list(1), strict=True)
    modifiers = [99, -99, *[0, 3, -5] * 5]
    encounters = [
        [cardia.Placed(card, modifier, cardia.CARDS[card].ongoing) for card in pair]
        for pair, modifier in zip(rows, modifiers, strict=False)
    ]
    setup = cardia.Setup(hands=([last[0]], [last[1]]), encounters=encounters)
    return apply_moves(Game(rules, 0, setup=setup), "play djinn", "play successor")


def create_thirty_attacker_game():
    """Return a game with 30 attackers, at a decision with 900 legal blocks."""
    deck = prestige.Deck(["marauder", "paris-guard", "rinaldo", "isabella"] * 10, "OOFFIIAAGG")
    field = [prestige.Placed(card.id, seat) for seat in (0, 1) for card in deck.cards[:30]]
    game = Game(prestige.Prestige(deck), 0, setup=prestige.Setup(field=field))
    return apply_moves(game, "pass", *(f"attack #{id}" for id in range(1, 31)))


def create_game_with_cards(custom_cards):
    """Return a game with each of `custom_cards` in seat 0's hand, field and discard pile."""
    ids = [card.id for card in custom_cards]
    deck = prestige.Deck([*custom_cards * 3, *["squire"] * 40][:40], "OOFFIIAAGG")
    setup = prestige.Setup(
        hands=(ids, []),
        discards=(ids, []),
        field=[prestige.Placed(id, 0) for id in ids],
        ready=("OOFFIIAAGG", ""),
    )
    return Game(prestige.Prestige(deck), 0, setup=setup)


def create_game_with_card_names(*names):
    return create_game_with_cards(
        [cards.Troop(f"odd-{n}", 1, 1, 1, name=x) for n, x in enumerate(names)]
    )


def create_long_text_game():
    """Return a game with maximal card ids, costs and stats, and a very long rules text."""
    abilities = [
        ability
        for id in ("bradamante", "astolfo", "charlemagne", "marfisa", "mandricardo", "pinabello")
        for ability in prestige.CARDS[id].abilities
    ]
    return create_game_with_cards(
        [
            cards.Character("w" * 64, "4 OFIA", 99, 99, abilities=abilities),
            cards.Character("dear", "99 " + "O" * 99, 0, 1),
            cards.Character("three-pips", "3 OFI", 0, 1),
            cards.Equipment("long-" * 11 + "lance", "3 OFI", "weapon", 99, 99),
        ]
    )
