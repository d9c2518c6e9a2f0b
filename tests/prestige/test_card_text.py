"""Generated rules text for amounts, conditions, modes and tokens."""

import re

import pytest

from cardrules.prestige import Prestige
from cardrules.prestige.cards import (
    ANY_UNIT,
    BEARER,
    BOTH,
    ENEMY_UNIT,
    MY_UNIT,
    OPPONENT,
    SELF,
    T1,
    T2,
    THAT,
    YOU,
    AtLeast,
    AttackOf,
    Aura,
    Boost,
    Capture,
    Character,
    Count,
    Create,
    Damage,
    Description,
    Destroy,
    Discount,
    Draw,
    Each,
    Equipment,
    Event,
    Exhaust,
    Fits,
    Gain,
    Grow,
    HandSize,
    Heal,
    Hits,
    If,
    Item,
    Lose,
    Mill,
    Mode,
    OneOf,
    PrestigeOf,
    Ready,
    Recover,
    Return,
    Search,
    Troop,
    TurnEnd,
    Whenever,
)
from cardrules.words import LANGUAGES, Narrator

KNIGHT = Description("unit", tag="knight")


def build_unit(*abilities):
    return Character("x", 1, 1, 1, abilities=abilities)


def build_event(*steps, targets=()):
    return Event("x", 1, steps, targets)


TEXTS = {
    "Choose an enemy unit. Deal 2 damage to it for each unit of yours.": build_event(
        Damage(T1, Count(MY_UNIT, times=2)), targets=[ENEMY_UNIT]
    ),
    "You draw a card for each character of yours in love.": build_event(
        Draw(YOU, Count(Description("character", "mine", loving=True)))
    ),
    "Choose a unit of yours and an enemy unit. Deal X damage to the second, where X "
    "is the attack of the first.": build_event(
        Damage(T2, AttackOf(T1)), targets=[MY_UNIT, ENEMY_UNIT]
    ),
    "The opponent loses X prestige, where X is 2 times the number of cards in the "
    "opponent's hand. You gain X prestige, where X is the opponent's prestige.": build_event(
        Lose(OPPONENT, HandSize(OPPONENT, times=2)), Gain(YOU, PrestigeOf(OPPONENT))
    ),
    "Choose an enemy unit. It gets -X/-X this turn, where X is the number of cards in"
    " your hand.": build_event(
        Boost(T1, HandSize(YOU, times=-1), HandSize(YOU, times=-1)), targets=[ENEMY_UNIT]
    ),
    "Choose a unit of yours. It gets +X/+Y and flight for as long as it stays in "
    "play, where X is the number of units and Y is the attack of the chosen unit.": build_event(
        Grow(T1, Count(ANY_UNIT), AttackOf(T1), ["flight"]), targets=[MY_UNIT]
    ),
    "Choose up to one troop of yours. Heal and ready it.": build_event(
        Heal(T1), Ready(T1), targets=[Description("troop", "mine", optional=True)]
    ),
    "Choose up to two items. Exhaust the first. Exhaust the second.": build_event(
        Exhaust(T1), Exhaust(T2), targets=[Description("item", optional=True)] * 2
    ),
    "Create 2 Recruit tokens (1/1 troop).": build_event(Create(Troop("recruit", 1, 1, 1), 2)),
    'Create 1 ill omen token (item: "At the end of your turn, the opponent discards '
    'the top card of their deck.").': build_event(
        Create(Item("omen", 1, name="ill omen", abilities=[TurnEnd([Mill(OPPONENT, 1)])]))
    ),
    "You may take a Reaction that costs 2 or less from your deck into your hand, face"
    " up. Take a knight card from your discard pile into your hand.": build_event(
        Search(Description("reaction", "mine", max_cost=2)),
        Recover(Description("card", tag="knight")),
    ),
    "Each player discards the top 3 cards of their deck.": build_event(Mill(BOTH, 3)),
    "Choose one. (1) Choose an enemy unit. Deal 3 damage to it. (2) The opponent "
    "loses 3 prestige.": build_event(
        OneOf(Mode([Damage(T1, 3)], [ENEMY_UNIT]), Mode([Lose(OPPONENT, 3)]))
    ),
    "If you have at least 6 prestige, you draw a card. Otherwise, you draw 3 cards.": build_event(
        If(AtLeast(PrestigeOf(YOU), 6), [Draw(YOU, 1)], otherwise=[Draw(YOU, 3)])
    ),
    "Unless you have a card in hand, you draw 2 cards.": build_event(
        If(AtLeast(HandSize(YOU), 1), [], otherwise=[Draw(YOU, 2)])
    ),
    "Choose an enemy unit. If it is a knight unit, capture it, then (if it has at "
    "least 4 attack, you gain 2 prestige; otherwise, you gain 1 prestige). Otherwise,"
    " return the chosen unit to its owner's hand.": build_event(
        If(
            Fits(T1, KNIGHT),
            [Capture(T1), If(AtLeast(AttackOf(T1), 4), [Gain(YOU, 2)], [Gain(YOU, 1)])],
            [Return(T1)],
        ),
        targets=[ENEMY_UNIT],
    ),
    "If there are at least 3 knight units, destroy each enemy card in play.": build_event(
        If(AtLeast(Count(KNIGHT, times=2), 5), [Destroy(Each(Description("card", "theirs")))])
    ),
    "This character gets +1/+0 for each other knight unit of yours.": build_unit(
        Aura(SELF, attack=Count(Description("unit", "mine", other=True, tag="knight")))
    ),
    "Each unit of yours gets +1/+X and overrun, where X is the number of enemy units.": build_unit(
        Aura(MY_UNIT, 1, Count(ENEMY_UNIT), ["overrun"])
    ),
    "Whenever another unit of yours dies, this character gets +1/+1 for as long as it"
    " stays in play.": build_unit(
        Whenever("dies", Description("unit", "mine", other=True), [Grow(SELF, 1, 1)])
    ),
    "Whenever an enemy unit enters play, deal 1 damage to that unit. Exhaust it.": build_unit(
        Whenever("enters", ENEMY_UNIT, [Damage(THAT, 1), Exhaust(THAT)])
    ),
    "You play each Event for 1 less energy.": build_unit(Discount(Description("event", "mine"), 1)),
    "At the end of your turn, choose one. (1) Heal this character. "
    "(2) You gain 1 prestige.": build_unit(
        TurnEnd([OneOf(Mode([Heal(SELF)]), Mode([Gain(YOU, 1)]))])
    ),
    "Weapon: its bearer gets +1/+0. Assign 1. When this equipment's bearer hits the "
    "opponent, it gets +1/+0 for as long as it stays in play.": Equipment(
        "x", 1, "weapon", 1, abilities=[Hits([Grow(BEARER, 1)])]
    ),
    "Tags: knight, monster. Flight. Glory.": Troop(
        "x", 1, 1, 1, keywords=["glory", "flight"], tags=["Knight", "monster"]
    ),
}


@pytest.mark.parametrize("text", TEXTS)
def test_generated_text_matches_expected(text):
    assert (TEXTS[text].text, TEXTS[text].warnings) == (text, ())


@pytest.mark.parametrize("language", LANGUAGES)
def test_distinct_cards_have_distinct_text_in_each_language(language):
    texts = [Narrator(Prestige(), language).say(card) for card in TEXTS.values()]
    assert len(set(texts)) == len(TEXTS)
    assert not re.search(r"[{}]|\bNone\b", " ".join(texts))


def test_italian_adjectives_agree_with_feminine_noun():
    card = build_event(Heal(T1), targets=[Description("troop", "theirs", exhausted=True)])
    assert Narrator(Prestige(), "it").say(card) == ("Scegli una truppa nemica esaurita. Curala.")
