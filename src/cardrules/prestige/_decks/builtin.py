"""The project's own cards, named after Ariosto's *Orlando Furioso*, and the starter decks."""

from collections.abc import Mapping
from types import MappingProxyType

from cardrules.prestige._decks.enchanters import ENCHANTERS, PHANTOM
from cardrules.prestige.cards import (
    ANY_UNIT,
    BOTH,
    ENEMY_CHARACTER,
    ENEMY_UNIT,
    MY_CHARACTER,
    MY_UNIT,
    OPPONENT,
    SELF,
    T1,
    T2,
    YOU,
    Activated,
    Attacks,
    Aura,
    Bond,
    Boost,
    Cancel,
    Capture,
    Card,
    Character,
    Damage,
    Description,
    Destroy,
    Dies,
    Discard,
    Draw,
    Each,
    Enters,
    Equipment,
    Event,
    Exhaust,
    Free,
    Gain,
    Hits,
    Item,
    Lose,
    Place,
    Reaction,
    Ready,
    Return,
    Seize,
    Troop,
    TurnStart,
    Unbond,
)

_ANOTHER_UNIT = Description("unit", "mine", other=True)
_ANOTHER_CHARACTER = Description("character", "mine", other=True)

# Each deck maps a card to its number of copies.
PALADINS: dict[Card, int] = {
    Character("squire", "1 O", 1, 2): 3,
    Character("medoro", "1 A", 1, 1, abilities=[Enters([Gain(YOU, 2)])]): 2,
    Troop("paris-guard", "2 O", 2, 2, keywords=["vigilance"]): 3,
    Character(
        "fiordiligi", "2 A", 2, 2, abilities=[Enters([Bond(SELF, T1)], [_ANOTHER_CHARACTER])]
    ): 2,
    Character("isabella", "2 A", 1, 3, abilities=[Dies([Draw(YOU, 1)])]): 2,
    Character("brandimarte", "3 O", 3, 3, keywords=["vigilance"]): 2,
    Character("angelica", "3 A", 2, 3, abilities=[Enters([Bond(T1, SELF)], [ENEMY_CHARACTER])]): 2,
    Character(
        "astolfo",
        "3 O",
        2,
        3,
        abilities=[Activated(1, [Free(T1), Unbond(T1), Ready(T1)], [_ANOTHER_UNIT], exhaust=True)],
    ): 1,
    Character(
        "bradamante", "4 OA", 3, 2, abilities=[Enters([Exhaust(T1), Capture(T1)], [ENEMY_UNIT])]
    ): 2,
    Character("rinaldo", "4 O", 4, 4): 2,
    Character(
        "charlemagne",
        "7 OO",
        4,
        5,
        keywords=["vigilance"],
        abilities=[Aura(_ANOTHER_CHARACTER, +1, +1)],
    ): 1,
    Character("orlando", "6 O", 6, 6): 1,
    Equipment("durindana", "1 O", "weapon", +2, +0): 1,
    Equipment("armor-of-hector", "1 O", "armor", +1, +2, keywords=["vigilance"]): 1,
    Equipment("baiardo", "1 O", "mount", +1, +1, keywords=["assault"]): 1,
    Equipment("ring-of-angelica", "1 A", "talisman", +1, +1): 1,
    Place("walls-of-paris", "2 O", abilities=[Aura(MY_UNIT, +0, +1)]): 1,
    Place("fountain-of-love", "1 A", abilities=[TurnStart([Gain(YOU, 2)])]): 1,
    Event("taken-prisoner", "2 O", [Exhaust(T1), Capture(T1), Draw(YOU, 1)], [ENEMY_UNIT]): 2,
    Event(
        "sworn-love",
        "1 A",
        [Bond(T1, T2), Bond(T2, T1), Draw(YOU, 1)],
        [MY_CHARACTER, MY_CHARACTER],
    ): 2,
    Event("joust", "3 O", [Damage(T1, 3)], [ENEMY_UNIT]): 2,
    Event("call-to-arms", "2 O", [Boost(Each(MY_UNIT), +1, +1, ["vigilance"])]): 1,
    Reaction("raised-shield", "1 O", [Boost(T1, +0, +3)], [MY_UNIT]): 2,
    Reaction("plea-for-mercy", "1 A", [Cancel()], answers="event"): 2,
}

RAIDERS: dict[Card, int] = {
    Troop("marauder", "1 F", 2, 1): 3,
    Troop("outrider", "2 F", 2, 1, keywords=["assault"]): 3,
    Character(
        "brunello",
        "2 G",
        1,
        1,
        abilities=[Enters([Seize(T1)], [Description("equipment", "theirs")])],
    ): 2,
    Character("pinabello", "2 G", 2, 2, abilities=[Dies([Discard(OPPONENT, 1)])]): 2,
    Character("ferrau", "3 F", 3, 2, keywords=["assault"]): 3,
    Character(
        "gano", "3 G", 2, 3, abilities=[Activated("1 G", [Capture(T1)], [ENEMY_UNIT], exhaust=True)]
    ): 1,
    Character("marfisa", "4 F", 4, 3, abilities=[Attacks([Damage(T1, 1)], [ENEMY_UNIT])]): 2,
    Character("mandricardo", "4 F", 4, 3, abilities=[Hits([Draw(YOU, 1)])]): 2,
    Character("agramante", "5 FG", 3, 5, abilities=[Aura(_ANOTHER_UNIT, +1, +0)]): 1,
    Character("gradasso", "5 F", 5, 4): 2,
    Character("rodomonte", "6 FF", 6, 4, keywords=["assault"]): 1,
    Equipment("sword-of-nimrod", "1 F", "weapon", +2, +0): 1,
    Equipment("dragon-hide", "1 F", "armor", +0, +3): 1,
    Equipment("frontino", "1 G", "mount", +1, +1, keywords=["assault"]): 1,
    Item("war-chest", "2 G", abilities=[Activated(2, [Draw(YOU, 1)], exhaust=True)]): 1,
    Place("siege-camp", "3 F", abilities=[TurnStart([Lose(OPPONENT, 2)])]): 1,
    Place(
        "perilous-bridge",
        "1 G",
        abilities=[Activated(1, [Exhaust(T1)], [ENEMY_UNIT], exhaust=True)],
    ): 1,
    Event("ambush", "1 G", [Exhaust(T1), Capture(T1), Lose(OPPONENT, 1)], [ENEMY_UNIT]): 2,
    Event("savage-blow", "2 F", [Damage(T1, 3)], [ENEMY_UNIT]): 2,
    Event("plunder", "2 G", [Discard(OPPONENT, 1), Draw(YOU, 1)]): 2,
    Event("sack-the-city", "2 G", [Destroy(T1), Draw(YOU, 2)], [Description("place", "theirs")]): 1,
    Event("blind-fury", "3 F", [Damage(Each(ANY_UNIT), 2), Lose(BOTH, 2)]): 1,
    Reaction("treachery", "1 G", [Cancel()], answers="ability"): 2,
    Reaction("feigned-retreat", "1 G", [Return(T1)], [MY_UNIT]): 1,
    Reaction("reprisal", "1 F", [Damage(T1, 2)], [ENEMY_UNIT]): 1,
}

CARDS: Mapping[str, Card] = MappingProxyType(
    {card.id: card for card in [*PALADINS, *RAIDERS, *ENCHANTERS, PHANTOM]}
)
