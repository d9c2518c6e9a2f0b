"""Digests of seeded games, independent of the Python version and the process.

``python -m tests.properties.digests`` prints them, and ``digests.json`` is that output. They cover
saves and keys but not ``to_dict()``, so a new dict key or reworded text changes none.
"""

import json
import random
from hashlib import sha256

from cardrules import Game, dumps
from cardrules.cardia import Cardia
from cardrules.prestige import Deck, Prestige
from tests.saves.golden_checks import get_released_cards
from tests.saves.mutations import edit_save

# The cards and locations of 1.0, so that new ones change no digest.
_IDS = sorted(get_released_cards("prestige"))
_ALL_CARDS = [Deck(ids, "OOFFIIAAGG") for ids in (_IDS[:40], _IDS[-40:])]
_LOCATIONS = ["serpent-temple", "bazaar", "founders-day", "grand-library", "scrapyard"]
_LOCATIONS += ["auction-house", "haunted-catacombs", "foggy-swamp", "random"]
RULES = {
    **{
        f"cardia {location}": Cardia(("I,II,II,I", "II,I,I,II"), location)
        for location in (None, *_LOCATIONS)
    },
    "prestige starters": Prestige(),
    "prestige all cards": Prestige(_ALL_CARDS),
}


def play_to_end(game, seed):
    rng = random.Random(seed)  # only `random()` is stable across Python versions
    while game.outcome is None:
        seat = game.to_act[int(rng.random() * len(game.to_act))]
        moves = game.legal_moves(seat)
        game.apply(seat, moves[int(rng.random() * len(moves))])
    return game


def dump_as_format_1(game):
    """Return the save of `game` with version 1, so that a new format changes no digest."""
    return json.dumps(edit_save(dumps(game), {"version": 1}), separators=(",", ":"))


def digest_games(games):
    """Return a digest of `games`. Information keys cover all events, without their text."""
    parts = [
        [dump_as_format_1(game), game.information_key(0), game.information_key(1), game.view(0).key]
        for game in games
    ]
    return sha256(json.dumps(parts).encode()).hexdigest()[:16]


def compute_digests():
    digests_by_name = {}
    for name, rules in RULES.items():
        games = [play_to_end(Game(rules, seed), seed) for seed in (0, -1, 2**200)]
        halfway = games[0].copy()
        for _ in range(len(halfway.history) // 2):
            halfway.undo()
        digests_by_name[name] = digest_games(games)
        digests_by_name[f"{name}, sampled"] = digest_games(
            [play_to_end(Game.from_view(halfway.view(0), 1), 1)]
        )
    return digests_by_name


if __name__ == "__main__":
    print(json.dumps(compute_digests(), indent=2))
