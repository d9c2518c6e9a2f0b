"""Validation of amounts, conditions, modes, tokens and tags."""

import re

import pytest

from cardrules import RulesError
from cardrules.prestige import CARDS, Deck, Prestige
from cardrules.prestige.cards import (
    BEARER,
    BOTH,
    ENEMY_UNIT,
    MY_UNIT,
    SELF,
    T1,
    THAT,
    YOU,
    AtLeast,
    AttackOf,
    Attacks,
    Aura,
    Cancel,
    Character,
    Count,
    Create,
    Description,
    Destroy,
    Dies,
    Discount,
    Each,
    Enters,
    Event,
    Fits,
    Gain,
    Grow,
    HandSize,
    Heal,
    If,
    Item,
    Mode,
    OneOf,
    PrestigeOf,
    Recover,
    Search,
    Troop,
    Whenever,
)

KNIGHT = Description("unit", tag="knight")

GAIN = [Gain(YOU, 1)]

HAS_SIX_PRESTIGE = AtLeast(PrestigeOf(YOU), 6)

RECRUIT = Troop("recruit", 1, 1, 1)


def build_unit(*abilities):
    return Character("x", 1, 1, 1, abilities=abilities)


def build_event(*steps, targets=()):
    return Event("x", 1, steps, targets)


def build_nested_if(depth):
    return If(HAS_SIX_PRESTIGE, [build_nested_if(depth - 1)]) if depth else GAIN[0]


TWO_MODES = OneOf(Mode(GAIN), Mode(GAIN))

OUTSIDE_PLAY_ERROR = "selects your cards outside play, so it may set only kind, tag and max_cost"

INVALID_CARDS = {
    "steps[0] references that, which is valid only in a Whenever": lambda: build_event(
        Destroy(THAT)
    ),
    "abilities[0].steps[0] references that, which is valid only in a Whenever": lambda: build_unit(
        Dies([Gain(YOU, AttackOf(THAT))])
    ),
    "abilities[0].steps[0] references bearer, which is valid only on equipment": lambda: build_unit(
        Attacks([Heal(BEARER)])
    ),
    "steps[0] references T1, but there is no such description in targets": lambda: build_event(
        If(Fits(T1, KNIGHT), GAIN)
    ),
    "steps[0].modes[1].steps[0] references T1, but there is no such description in "
    "steps[0].modes[1].targets": lambda: build_event(
        OneOf(Mode([Heal(T1)], [MY_UNIT]), Mode([Heal(T1)]))
    ),
    "steps[0].amount.subject must be one card, got an Each": lambda: build_event(
        Gain(YOU, AttackOf(Each(MY_UNIT)))
    ),
    "steps[0].condition.subject must be one card, got an Each": lambda: build_event(
        If(Fits(Each(MY_UNIT), KNIGHT), GAIN)
    ),
    "steps[0].condition.amount.who must be one seat, got both": lambda: build_event(
        If(AtLeast(HandSize(BOTH), 1), GAIN)
    ),
    "steps[0].condition.amount.times must be positive in a condition, got -1": lambda: build_event(
        If(AtLeast(HandSize(YOU, times=-1), 1), GAIN)
    ),
    "abilities[0].attack must be an int or a Count in an Aura, got AttackOf": lambda: build_unit(
        Aura(MY_UNIT, AttackOf(SELF))
    ),
    "steps[0].steps[0].steps[0]: If depth must be at most 2, got 3": lambda: build_event(
        build_nested_if(300)
    ),
    "steps[0].steps must not be empty": lambda: build_event(If(HAS_SIX_PRESTIGE, [])),
    "steps[0].otherwise[0]: Cancel is valid only in a Reaction": lambda: build_event(
        If(HAS_SIX_PRESTIGE, GAIN, [Cancel()])
    ),
    "steps must have at most 16 steps, including nested ones, got 17 or more": lambda: build_event(
        If(HAS_SIX_PRESTIGE, GAIN * 8, GAIN * 8)
    ),
    "abilities[0].steps must have at most 16 steps, "
    "including nested ones, got 17 or more": lambda: build_unit(
        Enters([OneOf(Mode(GAIN * 8), Mode(GAIN * 8))])
    ),
    "steps[0]: OneOf must be the only step of its effect": lambda: build_event(TWO_MODES, *GAIN),
    "steps[0].steps[0]: OneOf must be the only step of its effect": lambda: build_event(
        If(HAS_SIX_PRESTIGE, [TWO_MODES])
    ),
    "targets must be empty: each Mode has its own, got 1": lambda: build_event(
        TWO_MODES, targets=[MY_UNIT]
    ),
    "steps[0].modes must have 2 to 4 modes, got 1": lambda: build_event(OneOf(Mode(GAIN))),
    "steps[0].modes must have 2 to 4 modes, got 5": lambda: build_event(OneOf(*[Mode(GAIN)] * 5)),
    "steps[0].modes[1].steps must not be empty": lambda: build_event(OneOf(Mode(GAIN), Mode([]))),
    "steps[0].card: the token 'hive' must not contain a Create": lambda: build_event(
        Create(Item("hive", 1, abilities=[Dies([If(HAS_SIX_PRESTIGE, [Create(RECRUIT)])])]))
    ),
    "steps[0].card: a token must be a unit or an object, got 'siege-camp'": lambda: build_event(
        Create(CARDS["siege-camp"])
    ),
    f"steps[0].description {OUTSIDE_PLAY_ERROR}": lambda: build_event(Search(ENEMY_UNIT)),
    f"steps[1].description {OUTSIDE_PLAY_ERROR}": lambda: build_event(
        *GAIN, Recover(Description("unit", loving=True))
    ),
    f"abilities[0].description {OUTSIDE_PLAY_ERROR}": lambda: build_unit(
        Discount(Description("unit", other=True), 1)
    ),
    "steps[0].subject.description: optional must be False except in targets, got True": lambda: (
        build_event(Heal(Each(Description("unit", optional=True))))
    ),
    "tags must be a list, not 'knight'": lambda: Item("x", 1, tags="knight"),
    "tags may hold 8 items at most, got 9 or more": lambda: Item("x", 1, tags=list("abcdefghi")),
    "a tag must be a word of 1 to 32 letters, digits and hyphens, got '<b>'": lambda: Item(
        "x", 1, tags=["<b>"]
    ),
}


@pytest.mark.parametrize("message", INVALID_CARDS)
def test_invalid_card_error_names_card_and_field(message):
    with pytest.raises(RulesError) as exc_info:
        INVALID_CARDS[message]()
    assert str(exc_info.value) == f"card 'x': {message}"


def test_card_at_limits_is_accepted():
    assert build_event(build_nested_if(2), *GAIN * 13).text.startswith(
        "If you have at least 6 prestige, (if"
    )
    assert "(4)" in build_event(OneOf(*[Mode([build_nested_if(1)])] * 3, Mode(GAIN * 9))).text


INVALID_PARTS = {
    "Count's times must not be 0": lambda: Count(MY_UNIT, times=0),
    "HandSize's times must be an integer from -99 to 99": lambda: HandSize(YOU, times=100),
    "Count's description must be of type Description": lambda: Count(Each(MY_UNIT)),
    "AtLeast's amount must be a Count": lambda: AtLeast(3, 2),
    "AtLeast's n must be an integer from 0 to 99": lambda: AtLeast(HandSize(YOU), 100),
    "If's condition must be an AtLeast or a Fits": lambda: If(HandSize(YOU), GAIN),
    "Create's card must be of type Card": lambda: Create("recruit"),
    "Create's amount must be an integer from 1 to 99": lambda: Create(RECRUIT, 0),
    "Grow's attack must be an integer from -99 to 99": lambda: Grow(T1, 100),
    "Discount's amount must be an integer from 1 to 99": lambda: Discount(KNIGHT, Count(KNIGHT)),
    "each of OneOf's modes must be of type Mode": lambda: OneOf(GAIN, GAIN),
    "unknown happening 'die'; did you mean 'dies'?": lambda: Whenever("die", KNIGHT, GAIN),
    "Aura's description must be of type Description": lambda: Aura(T1, 1),
}


@pytest.mark.parametrize("message", INVALID_PARTS)
def test_invalid_part_is_rejected_by_its_constructor(message):
    with pytest.raises(RulesError, match=re.escape(message)):
        INVALID_PARTS[message]()


def test_token_with_conflicting_id_is_rejected():
    levy = build_event(Create(Troop("squire", 1, 9, 9)))
    with pytest.raises(RulesError, match="two different cards have the id 'squire'"):
        Deck([levy, "squire"] * 20, "O" * 10)
    with pytest.raises(RulesError, match="two different cards have the id 'squire'"):
        Prestige((Deck([levy] * 40, "O" * 10), "paladins"))


def test_tags_are_normalized_and_sorted():
    card = Item("x", 1, tags={"Sa\u0301rka\u0301ny", "KNIGHT"})
    assert card.tags == ("knight", "sárkány")
