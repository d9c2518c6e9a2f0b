"""The third deck, of Enchantment and Love. Its cards too are our own, out of the *Furioso*.

Its magic wears its own deck down, or it would win every long game.
"""

from cardrules.prestige.cards import (
    BOTH,
    ENEMY_CHARACTER,
    ENEMY_UNIT,
    MY_UNIT,
    SELF,
    T1,
    THAT,
    YOU,
    Activated,
    AtLeast,
    AttackOf,
    Attacks,
    Aura,
    Bond,
    Boost,
    Cancel,
    Card,
    Character,
    Count,
    Create,
    Damage,
    Description,
    Dies,
    Discard,
    Discount,
    Draw,
    Each,
    Enters,
    Equipment,
    Event,
    Exhaust,
    Free,
    Gain,
    Grow,
    Heal,
    If,
    Item,
    Mill,
    Mode,
    OneOf,
    Place,
    PrestigeOf,
    Reaction,
    Ready,
    Recover,
    Return,
    Search,
    Troop,
    TurnEnd,
    Unbond,
    Whenever,
)

_ANOTHER_UNIT = Description("unit", "mine", other=True)
_MY_TROOP = Description("troop", "mine")
_MONSTER = Description("unit", tag="monster")

PHANTOM = Troop("phantom", "1 I", 1, 1)
"""A token."""

# Each card with its number of copies. The first nine were released without a deck.
ENCHANTERS: dict[Card, int] = {
    Character(
        "melissa",
        "2 I",
        0,
        4,
        abilities=[Enters([Free(T1), Ready(T1)], [Description("unit", "mine", captive=True)])],
    ): 1,
    Equipment("hippogriff", "2 I", "mount", +1, +1, keywords=["vigilance", "assault"], assign=2): 1,
    Character(
        "atlante",
        "4 I",
        2,
        4,
        abilities=[Enters([Return(T1)], [Description("unit", "theirs", max_cost=3)])],
    ): 2,
    Character(
        "alcina",
        "5 II",
        3,
        4,
        abilities=[Activated("2 I", [Bond(T1, SELF)], [ENEMY_CHARACTER], exhaust=True)],
    ): 1,
    Place("palace-of-illusions", "4 I", abilities=[Aura(ENEMY_UNIT, -1, +0)]): 1,
    Event("voyage-to-the-moon", "2 I", [Draw(BOTH, 2), Discard(BOTH, 1)]): 1,
    Event("blinding-shield", "3 I", [Exhaust(Each(ENEMY_UNIT))]): 1,
    Event(
        "turned-to-myrtle",
        "3 I",
        [Boost(T1, -4, -4)],
        [Description("unit", "theirs", exhausted=True)],
    ): 2,
    Reaction("dispel", "3 I", [Cancel()]): 1,
    Troop("harpy", "2 I", 2, 1, keywords=["flight"], tags=["monster"]): 2,
    Character(
        "olimpia", "2 A", 2, 2, abilities=[Whenever("dies", _ANOTHER_UNIT, [Gain(YOU, 1)])]
    ): 3,
    Character(
        "hermit",
        "1 A",
        1,
        2,
        abilities=[Enters([If(AtLeast(PrestigeOf(YOU), 15), [Mill(YOU, 4)], [Gain(YOU, 3)])])],
    ): 3,
    Character("zerbino", "3 A", 3, 2, keywords=["glory"]): 3,
    Character("malagigi", "3 I", 2, 2, abilities=[Enters([Search(_MONSTER)])]): 2,
    Character(
        "morgana",
        "3 IA",
        3,
        3,
        abilities=[Aura(SELF, attack=Count(_MY_TROOP)), TurnEnd([Mill(YOU, 2)])],
    ): 3,
    Character("orrilo", "4 I", 3, 2, tags=["monster"], abilities=[Dies([Recover(_MONSTER)])]): 1,
    Troop("orc-of-ebuda", "6 II", 6, 4, keywords=["overrun"], tags=["monster"]): 1,
    Equipment(
        "lance-of-argalia",
        "2 I",
        "weapon",
        +1,
        +0,
        abilities=[Attacks([Exhaust(T1)], [Description("unit", "theirs", optional=True)])],
    ): 1,
    Item("book-of-spells", "1 I", abilities=[Discount(Description("event"), 1)]): 1,
    Item(
        "net-of-caligorante", "2 I", abilities=[Whenever("attacks", ENEMY_UNIT, [Damage(THAT, 1)])]
    ): 1,
    Place(
        "isle-of-alcina",
        "3 A",
        abilities=[TurnEnd([If(AtLeast(Count(_MY_TROOP), 1), [Gain(YOU, 1)], [Create(PHANTOM)])])],
    ): 1,
    Event("phantom-host", "4 I", [Create(PHANTOM, 3)]): 2,
    Event("lovesickness", "2 A", [Damage(T1, AttackOf(T1))], [ENEMY_UNIT]): 3,
    Event(
        "voice-of-merlin",
        "2 I",
        [OneOf(Mode([Recover(Description("character"))]), Mode([Damage(Each(ENEMY_UNIT), 1)]))],
    ): 1,
    Event("vial-of-wits", "2 A", [Heal(T1), Unbond(T1), Grow(T1, +1, +2)], [MY_UNIT]): 1,
}
