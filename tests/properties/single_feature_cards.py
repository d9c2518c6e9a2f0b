"""Cards that each use one feature, or one pair of features, and games that play them.

A deck that uses every feature disables every fast path, and would hide a defect in one.
"""

import random
from contextlib import suppress
from itertools import count, product
from typing import get_args

from attrs import fields

from cardrules import RulesError
from cardrules.prestige import CARDS, Deck, Placed, Prestige, Setup
from cardrules.prestige import cards as c
from tests.properties.card_generator import RESERVE
from tests.properties.tables import Table

_GAIN = c.Gain(c.YOU, 1)
_ALL = c.Each(c.ANY_UNIT)
_ARGUMENTS = {
    **dict.fromkeys(["subject", "lover", "beloved"], c.Each(c.Description("character"))),
    "attack": 1,
    "defense": -1,
    "amount": 1,
    "who": c.YOU,
    "keywords": (),
    "description": c.ANY_UNIT,
    "card": c.Troop("token", 1, 1, 1),
    "condition": c.AtLeast(c.Count(c.MY_UNIT), 2),
    "steps": [_GAIN],
    "otherwise": [],
    "modes": [c.Mode([_GAIN]), c.Mode([c.Lose(c.OPPONENT, 1)])],
}
STEPS = [cls(**{f.name: _ARGUMENTS[f.name] for f in fields(cls)}) for cls in get_args(c.Step)]
STEPS += [c.Seize(c.Each(c.Description("object")))]
STEPS += [cls(_ALL, keywords=[keyword]) for cls in (c.Boost, c.Grow) for keyword in c.Keyword]

_STATE_DESCRIPTIONS = [
    c.Description("unit", **{flag: True}) for flag in ("captive", "exhausted", "loving")
]
_STATE_DESCRIPTIONS += [c.MY_UNIT, c.Description("unit", other=True)]
_STATIC_ABILITIES = [
    c.Aura(description, 1, change)
    for description in [*_STATE_DESCRIPTIONS, c.SELF]
    for change in (1, -1)
]
_STATIC_ABILITIES += [
    c.Aura(c.ANY_UNIT, c.Count(description)) for description in _STATE_DESCRIPTIONS
]
_STATIC_ABILITIES += [c.Aura(c.MY_UNIT, keywords=[keyword]) for keyword in c.Keyword]
_STATIC_ABILITIES += [c.Discount(c.ANY_UNIT, 1)]

_ABILITY_FACTORIES = [
    *(c.Enters, c.Dies, c.Attacks, c.Hits, c.TurnStart, c.TurnEnd),
    lambda steps: c.Activated(0, steps),
    *(
        lambda steps, happening=happening: c.Whenever(happening, c.ANY_UNIT, steps)
        for happening in c.Happening
    ),
]
_PERMANENT_FACTORIES = [
    lambda **options: c.Character("word", 1, 2, 3, **options),
    lambda **options: c.Troop("word", 1, 2, 3, **options),
    lambda **options: c.Equipment("word", 1, "mount", **options),
    lambda **options: c.Item("word", 1, **options),
    lambda **options: c.Place("word", 1, **options),
]


def _generate_cards():
    rng = random.Random(0)
    for factory, ability in product(_PERMANENT_FACTORIES, _ABILITY_FACTORIES):
        for step in (_GAIN, rng.choice(STEPS)):
            with suppress(RulesError):  # such as an item that attacks
                yield factory(abilities=[ability([step])])
    yield from (
        rng.choice(_PERMANENT_FACTORIES[:3])(abilities=[static_ability])
        for static_ability in _STATIC_ABILITIES
    )
    yield from (
        factory(keywords=[keyword])
        for factory in _PERMANENT_FACTORIES[1:3]
        for keyword in c.Keyword
    )
    yield from (c.Reaction("word", 1, [step]) for step in STEPS if isinstance(step, c.Cancel))
    yield from (c.Event("word", 1, [step]) for step in STEPS if not isinstance(step, c.Cancel))


SINGLE_FEATURE_CARDS = list(dict.fromkeys(_generate_cards()))

# Format 1 cards that together change every property that an aura can depend on.
_SUPPORT_CARDS = [
    c.Character("knight", 1, 2, 4),
    c.Event("snare", 1, [c.Capture(c.T1)], [c.ANY_UNIT]),
    c.Event("vow", 1, [c.Bond(c.T1, c.T2)], [c.Description("character")] * 2),
    c.Event("theft", 1, [c.Seize(c.Each(c.Description("object", "theirs")))]),
    CARDS["durindana"],
]
SPARE = c.Troop("spare", 99, 1, 1)
"""Too expensive to play, so any card with the same id and cost can replace it."""


def create_table(card, seed, spare=SPARE):
    """Return a short game that starts with `card` in hand and, if it is a permanent, in play."""
    deck = Deck([card] * 8 + _SUPPORT_CARDS * 3 + [_SUPPORT_CARDS[0]] * 6 + [spare] * 11, RESERVE)
    field = [Placed("knight", seat) for seat in (0, 1, 0, 1)]
    if isinstance(card, c.Permanent):
        has_bearer = isinstance(card, c.Equipment)
        field += [Placed("word", seat, bearer=seat + 1 if has_bearer else None) for seat in (0, 1)]
    discards = ["spare"] * 11 + ["word"] * 3 + ["knight"] * 6 + ["snare", "theft", "vow"] * 2
    setup = Setup(
        field=field,
        hands=[["word", "word", "snare", "vow", "theft", "durindana"]] * 2,
        discards=[discards, discards],
        ready=[RESERVE] * 2,
    )
    return Table(Prestige(deck), seed, setup)


def create_tables(effort=1):
    seeds = count()
    return [create_table(card, next(seeds)) for card in SINGLE_FEATURE_CARDS for _ in range(effort)]
