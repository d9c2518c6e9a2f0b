"""Rules cases and random games for the encoding and adapter tests."""

import random
from itertools import product

import pytest

from cardrules import Game
from cardrules.cardia import Cardia
from cardrules.prestige import CARDS, Deck, Prestige
from cardrules.prestige.cards import (
    ANY_UNIT,
    BOTH,
    MY_UNIT,
    SELF,
    T1,
    Activated,
    Attacks,
    Aura,
    Boost,
    Character,
    Damage,
    Description,
    Dies,
    Discard,
    Each,
    Enters,
    Item,
    Reaction,
    Return,
    Seize,
    Troop,
)
from tests.saves.golden_checks import get_released_cards

OWN_CARDS = [
    Troop("levy", 1, 1, 1, abilities=[Dies([Damage(T1, 1)], [ANY_UNIT])]),
    Character("drummer", 1, 1, 3, name='Drum, "fife" & <ü>', abilities=[Attacks([Boost(SELF, 2)])]),
    Character("herald", 2, 1, 2, abilities=[Enters([Boost(Each(MY_UNIT), 1)]), Aura(MY_UNIT, 1)]),
    Character("thief", 2, 2, 2, abilities=[Enters([Seize(T1)], [Description("object", "theirs")])]),
    Item("horn", 1, abilities=[Activated(0, [Return(T1)], [MY_UNIT])]),
    Reaction("panic", 1, [Boost(T1, 3), Discard(BOTH, 1)], [ANY_UNIT]),
]
OWN_DECK = Deck([*OWN_CARDS * 6, *["durindana"] * 4], "OOFFIIAAGG")
_ENCHANTMENTS = [
    CARDS[id] for id in get_released_cards("prestige") if "I" in CARDS[id].cost.letters
]
ENCHANTED_DECK = Deck([*_ENCHANTMENTS * 4, *["squire"] * 4], "OOIIIIIIII")

CARDIA = {
    "cardia": Cardia(),
    "mixed-scrapyard": Cardia(("I,II,II,I", "II,I,I,II"), "scrapyard"),
    "two-decks-random": Cardia(("I", "II"), "random"),
}
PRESTIGE = {
    "prestige": Prestige(),
    "own-cards": Prestige((OWN_DECK, ENCHANTED_DECK)),
    "enchanters": Prestige(("enchanters", "raiders")),
}


def parametrize_rules(*groups):
    cases = {name: rules for group in groups for name, rules in group.items()}
    return pytest.mark.parametrize("rules", cases.values(), ids=cases.keys())


def iter_positions(rules, seeds):
    """Yield every position of a random game for each of `seeds`, including the final one."""
    for seed in seeds:
        game, rng = Game(rules, seed), random.Random(seed)
        yield game.copy()
        while game.to_act:
            seat = rng.choice(game.to_act)
            game.apply(seat, rng.choice(game.legal_moves(seat)))
            yield game.copy()


def apply_moves(game, *moves):
    """Apply each of `moves` for the first seat in `game.to_act`, and return `game`."""
    for move in moves:
        game.apply(game.to_act[0], move)
    return game


def read_section(encoding, view, name):
    """Return the nonzero entries of observation section `name`, keyed by their labels."""
    section = encoding.observation_sections[name]
    numbers = encoding.observation(view)[section.span]
    return {labels: n for labels, n in zip(product(*section.axes), numbers, strict=True) if n}


def get_row(buffer, index):
    """Return row `index` of a two-dimensional `memoryview` as a list."""
    return buffer[index : index + 1].tolist()[0]


def list_legal_actions(step, index):
    return [action for action, is_legal in enumerate(get_row(step.action_masks, index)) if is_legal]
